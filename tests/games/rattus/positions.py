"""Positions and sets written readably."""

import random
import tomllib

import pytest

import yoriai
from yoriai.core.game import Game, State
from yoriai.core.sets.checking import check_set
from yoriai.games.rattus.game import Rattus
from yoriai.games.rattus.rules.position import blank
from yoriai.games.rattus.rules.view import observe, restore

HARMLESS = "99 all"
VARIED = [
    (3, "prosperity", 33),
    (2, "rat_control", 0),
    (3, "war", 16),
    (4, ["crusader", "king", "knight", "serf", "soldier", "witch"], 2),
]


def base_set():
    return tomllib.loads(Rattus.set_file.read_text("utf-8"))


def custom(players=2, options=None, **changes):
    return Game(Rattus, check_set(Rattus, base_set() | changes, "set"), players, options or {})


def ring(regions, starting, regular, removed=0, players=2, **changes):
    """A game on a ring of the regions a0, a1, ..."""
    names = [f"a{n}" for n in range(regions)]
    return custom(
        players,
        regions={name: {"players": 2} for name in names},
        links=[[name, names[n - 1]] for n, name in enumerate(names) if n or regions > 2],
        tokens={"starting": starting, "regular": regular},
        removed=dict.fromkeys("234", removed),
        **changes,
    )


def position(
    players=2,
    *,
    cubes=None,
    rats=None,
    cards=None,
    supply=10,
    reserve=None,
    options=None,
    potions=None,
    **facts,
):
    """Seat 0 to act on the base map, with the plague in Italia.

    `rats` gives a region's faces, or a number of harmless ones; they are r1, r2, ... in the order
    given. Cubes that are in neither a region nor `reserve` are in the palace.
    """
    rats = {r: [HARMLESS] * n if isinstance(n, int) else n for r, n in (rats or {}).items()}
    faces = [face for each in rats.values() for face in each]
    tokens = {"starting": [HARMLESS] * 12, "regular": faces + [HARMLESS] * supply}
    game = custom(players, options, tokens=tokens, removed=dict.fromkeys("234", 0))
    possible = game.new(seed=0).position.possible
    view = observe(blank(possible), None)
    for region, counts in (potions or {}).items():
        view["regions"][region]["potions"] = counts
    ids = iter(f"r{n + 1}" for n in range(len(tokens["regular"])))
    for region, each in rats.items():
        view["regions"][region]["rats"] = [next(ids) for _ in each]
        view["traces"][region] = [{"original": False, "seen_by": []} for _ in each]
    for region, counts in (cubes or {}).items():
        view["regions"][region]["cubes"] = counts
    placed = [*(cubes or {}).values(), facts.get("baker", [0] * players)]
    unplaced = [20 - sum(counts[seat] for counts in placed) for seat in range(players)]
    view["reserve"] = reserve or unplaced
    view["palace"] = [off - kept for off, kept in zip(unplaced, view["reserve"], strict=True)]
    view |= {"plague": "italia", "stage": "actions", "turn": 1, "cards": cards or {}, **facts}
    board = blank(possible)
    restore(board, view)
    board.stock([board.layout.token_numbers[token] for token in ids])
    if "soldier" in view["cards"]:
        board.stock_spare(list(range(len(board.layout.tokens))))
    return State(game, board, None)


def final_round(players=2, **facts):
    """Seat 0's go, after seat 1 played the last turn."""
    return position(players, stage="final", last_seat=1, **facts)


def mixed(held="", players=2, *, rival="", table="", options=None, **facts):
    """A `position` with Pied Piper cards: those of seat 0, of seat 1, and on the table.

    Base cards on the table make up the six.
    """
    cards = dict.fromkeys(table.split()) | dict.fromkeys(held.split(), 0)
    cards |= dict.fromkeys(rival.split(), 1)
    others = [
        card
        for card in ("witch", "king", "monk", "merchant", "peasant", "knight")
        if card not in cards
    ]
    cards |= dict.fromkeys(others[: 6 - len(cards)])
    options = {"cards": list(cards), **(options or {})}
    return position(players, cards=cards, options=options, **facts)


def mixed_final(held="", players=2, **facts):
    """Seat 0's go, after seat 1 played the last turn."""
    return mixed(held, players, stage="final", last_seat=1, **facts)


def play(state, moves):
    """Plays moves separated by commas, and returns a spectator's view."""
    for move in moves.split(","):
        state.play(move)
    return state.view(None).to_dict()


def seen(state, seat=None):
    return state.view(seat).to_dict()


def cubes_in(state, region, key="cubes"):
    return seen(state)["regions"][region][key]


def tokens_in(state, region):
    """Their true ids."""
    return state.game.rules.secrets(state.position)["rats"][region]


def last(state, kind):
    """The latest event of a type, as a spectator has it, without its type and stamps."""
    event = [event for event in state.received(None) if event["type"] == kind][-1]
    return {key: value for key, value in event.items() if key not in ("type", "n", "ply")}


def binds(state, move):
    """Whether it could not be undone."""
    return state.game.rules.reveals_information(state.position, state.legal()[move])


def why_not(state, move):
    return state.game.rules.why_not(state.position, move.split())


def offered(state, start):
    return {move for move in state.moves() if move.startswith(start)}


def refused(state, move, why):
    before = state.view(state.to_move).to_dict()
    with pytest.raises(yoriai.IllegalMove, match=why):
        state.play(move)
    assert state.view(state.to_move).to_dict() == before


def random_game(game, seed):
    """Yields one state before each random move, and at the end."""
    state, luck = game.new(seed=seed), random.Random(seed)
    while state.result is None:
        yield state
        state.play(luck.choice(state.moves()))
    yield state


def varied_game(game, seed):
    """Likewise, but each verb is as likely as any other, however many moves it has."""
    state, luck = game.new(seed=seed), random.Random(seed)
    while state.result is None:
        yield state
        verb = luck.choice(sorted({move.split()[0] for move in state.moves()}))
        state.play(luck.choice([move for move in state.moves() if move.split()[0] == verb]))
    yield state


def varied_games():
    """Games that between them have every verb, phase and kind of event."""
    for players, cards, seed in VARIED:
        yield varied_game(yoriai.load("rattus", players, cards=cards), seed)
