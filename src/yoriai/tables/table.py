"""A table in memory: what is stored of it, and the state that its deal and moves lead to."""

import copy
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from yoriai.core.game import Game, State, shared_game
from yoriai.core.rules import Rules
from yoriai.games import find_rules
from yoriai.tables.identity import Caller, unlike
from yoriai.tables.refusal import Refusal
from yoriai.tables.stored import Step, StoredTable


@lru_cache(maxsize=64)
def _shared(set_json: str) -> str:
    """One copy for the thousands of tables that have the same set."""
    return set_json


class Table:
    """A change is made to a `draft()`, which takes the table's place once it is on disk."""

    def __init__(self, stored: StoredTable, set_json: str, state: State | None = None) -> None:
        self.stored = stored
        self.set_json = _shared(set_json)
        self.state = state

    def draft(self) -> "Table":
        """The state is shared: whoever plays a move copies it first."""
        return Table(copy.copy(self.stored), self.set_json, self.state)

    @property
    def game(self) -> Game:
        if self.state is not None:
            return self.state.game
        stored = self.stored
        kind = find_rules(stored.game, stored.rules)
        return shared_game(kind, self.set_json, len(stored.seats), stored.options)

    @property
    def rules(self) -> Rules[Any]:
        return self.game.rules

    def replayed(self) -> State:
        state = self.game.new(deal=self.stored.deal)
        for step in self.stored.steps:
            for move in step.moves:
                state.play(move)
        if self.stored.resigned is not None:
            state.resign(self.stored.resigned)
        return state

    def started(self) -> State:
        if self.state is None:
            raise Refusal(409, "not_started", "the game has not started")
        return self.state

    def running(self) -> State:
        if self.stored.status == "over":
            raise Refusal(409, "game_over", "the game is over")
        return self.started()

    def finished(self) -> State:
        if self.state is None or self.stored.status != "over":
            raise Refusal(409, "not_over", "the game is not over yet")
        return self.state

    def pending(self, seat: int | None) -> Step | None:
        return next((step for step in self.stored.pending if step.seat == seat), None)

    def change_seat(self, number: int, **changes: Any) -> None:
        seats = list(self.stored.seats)
        seats[number] = replace(seats[number], **changes)
        self.stored.seats = tuple(seats)

    def name_seat(self, number: int, name: str) -> None:
        """Whoever has the name already keeps it, and the newcomer is numbered."""
        others = (seat.name for n, seat in enumerate(self.stored.seats) if n != number)
        self.change_seat(number, name=unlike(name, others))

    def admit(self, caller: Caller) -> list[int]:
        """The caller's seats. A token that this table does not know is refused."""
        stored, token = self.stored, caller.token
        if (
            token
            and token not in stored.hosts
            and all(seat.token != token for seat in stored.seats)
        ):
            raise Refusal(401, "wrong_token", "this token is not, or no longer, good at this table")
        return stored.mine(caller)

    def viewing_seat(self, caller: Caller, wanted: int | None) -> int | None:
        """The seat whose view the caller gets. One who has several must name it."""
        mine = self.admit(caller)
        if wanted is None:
            return mine[0] if len(mine) == 1 else None
        if wanted not in mine:
            raise Refusal(403, "not_your_seat", f"seat {wanted} is not yours")
        return wanted

    def acting_seat(self, caller: Caller, wanted: int | None) -> int:
        """The seat that the caller acts for."""
        if not self.admit(caller):
            raise Refusal(401, "no_seat", "this takes the token of a seat at this table")
        seat = self.viewing_seat(caller, wanted)
        if seat is None:
            raise Refusal(422, "which_seat", "you have several seats here; name one as `seat`")
        return seat

    def require_unresigned(self, number: int) -> None:
        if self.stored.seats[number].away == "resigned":
            raise Refusal(403, "resigned", "you have resigned, and a bot finishes for you")

    def require_host(self, caller: Caller) -> None:
        self.admit(caller)
        if not self.stored.hosted_by(caller):
            raise Refusal(403 if any(caller) else 401, "not_host", "only the host can do this")
