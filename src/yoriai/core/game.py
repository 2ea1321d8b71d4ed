"""A game, a state of it and a view of that. Each leads to the others, so they share a module."""

import hashlib
import json
import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache, reduce
from typing import Any, NamedTuple

import msgspec

from yoriai.core.catalogue import quote
from yoriai.core.coach import Coach
from yoriai.core.data import Event, Json, Result, clone, is_integer
from yoriai.core.errors import IllegalMove, reason
from yoriai.core.observation import AnyObservation, view_data
from yoriai.core.options import read_options
from yoriai.core.playouts import fully_rewarded, play_out
from yoriai.core.position import NOBODY, Knowledge, Moves, Position
from yoriai.core.records.format import RECORD_FORMAT
from yoriai.core.records.moves import read_move
from yoriai.core.records.texts import say
from yoriai.core.rng import Rng
from yoriai.core.rules import Rules
from yoriai.core.sets.checking import CheckedSet, check_set


class Playouts(NamedTuple):
    """The total of moves, and the wins by seat, of some random games."""

    moves: int
    wins: tuple[int, ...]


class Game:
    """A game with its set, number of players and options chosen."""

    def __init__(
        self, kind: type[Rules[Any]], checked: CheckedSet, players: int, options: Mapping[str, Any]
    ) -> None:
        if not is_integer(players) or players not in kind.player_counts:
            each = map(str, kind.player_counts)
            counts = reduce(lambda one, other: say("either", one=one, other=other), each)
            raise ValueError(say("wrong_players", game=kind.name, counts=counts, players=players))
        options = read_options(kind, checked.components, players, options)
        self.name = kind.name
        self.players = players
        self.set_data = checked.data
        self.rules = kind(checked.components, players, options)
        self.spell: Callable[[int], str] = lru_cache(maxsize=None)(self.rules.spell)

    def new(self, seed: int | None = None, deal: Json | None = None) -> "State":
        """A state before the first move: from a seed, from a deal, or securely shuffled."""
        if seed is not None and deal is not None:
            raise ValueError("give a seed or a deal, not both")
        if deal is None:
            deal = self.rules.deal(secrets.randbelow if seed is None else _rng(seed).below)
        elif isinstance(deal, dict):
            self.rules.check_deal(deal)
            deal = clone(deal)
        else:
            raise ValueError(f"a deal is a dict, not {quote(deal)}")
        return State(self, self.rules.start(deal), deal)

    def playouts(self, n: int, seed: int) -> Playouts:
        """Plays `n` whole games of uniformly random legal moves, on one core."""
        if not is_integer(n) or n < 0:
            raise ValueError(f"the number of playouts is a whole number from 0, not {quote(n)}")
        rng, scratch = _rng(seed), Moves()
        moves, wins = 0, [0] * self.players
        for _ in range(n):
            position = self.rules.random_start(rng)
            moves += play_out(position, rng, scratch)
            for seat in self.winners(position):
                wins[seat] += 1
        return Playouts(moves, tuple(wins))

    def winners(self, position: Position) -> Sequence[int]:
        """Those of a finished game. A result is slow to make, so whole rewards come first."""
        return fully_rewarded(position, self.players) or self.rules.result(position).winners

    @cached_property
    def coach(self) -> Coach:
        return self.rules.coach()

    @cached_property
    def set_json(self) -> str:
        return json.dumps(self.set_data)

    def imagine(self, position: Position, view: "View") -> "State":
        """A state at a sampled position, whose only past is what `view` saw."""
        state = State(self, self.rules.recall(position, view), None)
        state.history = list(view.history)
        if view.own_moves:
            state.own_moves = {view.seat: view.own_moves}
        if state.history:
            last = state.history[-1].public
            state.ply = last["ply"]
            state.resigner = last["seat"] if last["type"] == "resign" else None
        return state

    def __reduce__(self) -> tuple[Any, ...]:
        kind, options = type(self.rules), self.rules.options
        return _unpickled_game, (kind, kind.version, self.set_json, self.players, options)

    def __repr__(self) -> str:
        return f"<Game {self.name} for {self.players}>"


class State:
    """The whole truth about one game. Hand players and bots a `view()`, never this."""

    def __init__(self, game: Game, position: Position, deal: Json | None) -> None:
        self.game = game
        self.position = position
        self.deal = deal
        self.played: list[str] = []
        self.pushed: list[int] = []
        """The integers of `played`."""
        self.ply = 0
        self.last_mover = NOBODY
        self.history: list[Event] = []
        self.own_moves: dict[int | None, tuple[str, ...]] = {}
        """By seat, unless `Rules.events_tell_moves`."""
        self.resigner: int | None = None
        self.people: Json = {}
        """The `names` and `resignations` of the record that this came from."""
        self._legal: dict[str, int] | None = None
        self._told: dict[int | None, tuple[Event, ...]] = {}
        """By seat, the history of its last view, so that the next only adds to it."""

    @property
    def to_move(self) -> int | None:
        """The seat to move, from 0, or `None` when the game is over."""
        seat = self.position.to_move()
        return None if seat == NOBODY or self.resigner is not None else seat

    @property
    def result(self) -> Result | None:
        """The winners and scores, or `None` while the game goes on."""
        if self.resigner is not None:
            return self.game.rules.resigned(self.position, self.resigner)
        return self.game.rules.result(self.position) if self.to_move is None else None

    def moves(self) -> list[str]:
        """The legal moves, each once."""
        return list(self.legal())

    def play(self, move: str) -> None:
        """Plays a move. An illegal one raises `IllegalMove` and changes nothing."""
        text = read_move(move)
        if self.to_move is None:
            raise IllegalMove(say("move_refused", move=text, why=say("game_over")))
        if text not in self.legal():
            refusal = self.game.rules.refuse(self.position, text.split())
            raise type(refusal)(say("move_refused", move=text, why=reason(refusal)))
        self.push(self.legal()[text])

    def push(self, number: int) -> None:
        """Plays the integer of a legal move, unchecked."""
        rules, text, seat = self.game.rules, self.game.spell(number), self.position.to_move()
        events = rules.play(self.position, number)
        if not rules.events_tell_moves:
            self.own_moves[seat] = (*self.own_moves.get(seat, ()), text)
        self.played.append(text)
        self.pushed.append(number)
        self.ply += 1
        self.last_mover = seat
        self.note(events)

    def copy(self) -> "State":
        """An independent copy."""
        twin = State(self.game, self.position.copy(), self.deal)
        twin.played = self.played.copy()
        twin.pushed = self.pushed.copy()
        twin.ply = self.ply
        twin.last_mover = self.last_mover
        twin.history = self.history.copy()
        twin.own_moves = self.own_moves.copy()
        twin.resigner = self.resigner
        twin.people = self.people
        twin._legal = self._legal
        twin._told = self._told.copy()
        return twin

    def view(self, seat: int | None) -> "View":
        """What `seat` may know, now and from the past. `None` is a spectator."""
        game = self.game
        if seat is not None and not (is_integer(seat) and 0 <= seat < game.players):
            raise ValueError(f"the seats are 0 to {game.players - 1} or None, not {quote(seat)}")
        told = self._told.get(seat, ())
        news = [
            e if e.owner in (None, seat) else Event(e.public) for e in self.history[len(told) :]
        ]
        told = self._told[seat] = told + tuple(news)
        rules, to_move = game.rules, self.to_move
        moves = tuple(self.legal()) if seat == to_move else ()
        facts, memory = rules.observe(self.position, seat), rules.remember(self.position, seat)
        own_moves = self.own_moves.get(seat, ())
        return View(
            game, seat, to_move, self._phase(to_move), facts, moves, told, memory, own_moves
        )

    def record(self) -> Json:
        """The deal and the moves, secret ones included, as data fit for JSON."""
        if self.deal is None:
            raise ValueError("a sampled state has no true past, and so no record")
        game = self.game
        record = {
            "format": RECORD_FORMAT,
            "rules": game.rules.version,
            "game": game.name,
            "players": game.players,
            "options": clone(game.rules.options),
            "set": clone(game.set_data),
            "deal": clone(self.deal),
            "moves": self.played.copy(),
        }
        if self.resigner is not None:
            record["ended"] = {"resigned": self.resigner}
        return {**record, **clone(self.people)}

    def legal(self) -> dict[str, int]:
        """The legal moves' spellings, each with its integer."""
        if self._legal is None:
            moves = Moves()
            if self.to_move is not None:
                self.position.legal(moves)
            self._legal = {self.game.spell(move): move for move in moves.to_list()}
        return self._legal

    def note(self, events: list[Event]) -> None:
        """Adds to the history after the position changed. `n` counts events and `ply` moves."""
        self._legal = None
        for event in events:
            self.history.append(event.stamped(len(self.history) + 1, self.ply))

    def seen(self, seat: int | None) -> Json:
        """`view(seat).to_dict()` without its copying. Parts may be shared: do not change them."""
        rules, to_move = self.game.rules, self.to_move
        facts = rules.observe(self.position, seat)
        return view_data(rules.name, seat, to_move, self._phase(to_move), facts)

    def _phase(self, to_move: int | None) -> str:
        return "over" if to_move is None else self.game.rules.phase(self.position)

    def received(self, seat: int | None, since: int = 0) -> list[Json]:
        """The events numbered above `since`, as `seat` received them."""
        return [event.as_received(seat) for event in self.history[since:]]

    def resign(self, seat: int) -> None:
        """Ends a game for two. With more seats, someone else has to play on for the leaver."""
        if self.to_move is None:
            raise IllegalMove(say("game_over"))
        if self.game.players != 2 or not is_integer(seat) or seat not in (0, 1):
            raise IllegalMove(say("cannot_resign"))
        self.resigner = seat
        self.note([Event({"type": "resign", "seat": seat})])

    def __deepcopy__(self, memo: dict[int, Any]) -> "State":
        return self.copy()

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        record = self.record()
        past = record["deal"], record["moves"], self.resigner, self.people
        return unpickled_state, (self.game, *past)

    def __repr__(self) -> str:
        return f"<State of {self.game.name} after {self.ply} moves>"


class View(AnyObservation):
    """A snapshot of what a seat, or a spectator, may know. It has no path back to the state."""

    game: Game

    def __init__(
        self,
        game: Game,
        seat: int | None,
        to_move: int | None,
        phase: str,
        facts: Mapping[str, Any],
        moves: tuple[str, ...],
        history: tuple[Event, ...],
        memory: object = None,
        own_moves: tuple[str, ...] = (),
    ) -> None:
        self.seat = seat
        self.to_move = to_move
        self.phase = phase
        self.game = game
        self.facts = facts
        self.legal_moves = moves
        self.history = history
        self.memory = memory
        self.own_moves = own_moves

    def to_dict(self) -> Json:
        """The view as data fit for JSON."""
        data: Json = clone(self.data)
        return data

    def moves(self) -> list[str]:
        """The legal moves if this seat is to move, else none."""
        return list(self.legal_moves)

    def events(self) -> list[Json]:
        """All that this seat has been told, oldest first, as data fit for JSON."""
        events: list[Json] = clone(self.received)
        return events

    def key(self) -> str:
        """Equal for two views of a game exactly when they are the same information set."""
        try:
            text = msgspec.json.encode(self.recollection, order="sorted")
        except TypeError:  # Keys that are numbers can be sorted once JSON has made strings of them.
            text = msgspec.json.encode(json.loads(json.dumps(self.recollection)), order="sorted")
        return hashlib.sha256(text).hexdigest()

    def features(self) -> list[float]:
        """This view as numbers from 0 to 1, as many for every view of the game."""
        return self.game.rules.features(self)

    def odds(self) -> Any:
        """The exact odds of what is hidden."""
        return self.knowledge.odds()

    def sample(self, seed: int) -> State:
        """A playable state that fits all that this view knows, drawn by the odds."""
        rng = _rng(seed)
        return self.game.imagine(self.knowledge.sample(rng), self)

    @cached_property
    def knowledge(self) -> Knowledge:
        return self.game.rules.knowledge(self)

    def restricted_to(self, moves: list[str]) -> "View":
        """This view with fewer moves on offer, for a bot that plays under a ban."""
        return View(*self._parts(tuple(moves)))

    def _parts(self, moves: tuple[str, ...]) -> tuple[Any, ...]:
        heading = self.game, self.seat, self.to_move, self.phase
        return *heading, self.facts, moves, self.history, self.memory, self.own_moves

    def __reduce__(self) -> tuple[Any, ...]:
        return View, self._parts(self.legal_moves)

    def __repr__(self) -> str:
        return f"<View of {self.game.name} for seat {self.seat}, phase {self.phase}>"


def shared_game(
    kind: type[Rules[Any]], set_json: str, players: int, options: Mapping[str, Any]
) -> Game:
    """One `Game` for all the views and tables of a process that have the same setup."""
    # `dict` also takes the pairs that older pickles hold.
    return _shared_game(kind, set_json, players, json.dumps(dict(options)))


@lru_cache(maxsize=64)
def _shared_game(kind: type[Rules[Any]], set_json: str, players: int, options_json: str) -> Game:
    checked = check_set(kind, json.loads(set_json), "set")
    return Game(kind, checked, players, json.loads(options_json))


def _unpickled_game(kind: type[Rules[Any]], version: int, *setup: Any) -> Game:
    """The class of that name may have become a later version since it was pickled."""
    return shared_game(kind.at_version(version), *setup)


def unpickled_state(
    game: Game, deal: Json, moves: list[str], resigner: int | None, people: Json
) -> State:
    state = game.new(deal=deal)
    state.people = people
    for move in moves:
        state.play(move)
    if resigner is not None:
        state.resign(resigner)
    return state


def _rng(seed: int) -> Rng:
    if not is_integer(seed):
        raise ValueError(f"a seed is a whole number, not {quote(seed)}")
    return Rng(seed)
