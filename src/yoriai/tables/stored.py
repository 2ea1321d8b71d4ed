"""All that is stored about a table. A field may be added with a default, but never renamed."""

from typing import Any, Literal

from msgspec import Struct

from yoriai.core.catalogue import Language
from yoriai.core.data import Json, Result
from yoriai.tables.identity import Caller
from yoriai.tables.placing import Placing, place
from yoriai.tables.shelved import Fun

HUMAN = "human"

Status = Literal["lobby", "playing", "over"]
Mode = Literal["online", "screen", "practice"]
Away = Literal["clock", "left", "host", "resigned"]
WebhookState = Literal["trying", "gone", "refused", "unreachable"]


class Seat(Struct, frozen=True, omit_defaults=True):
    kind: str
    name: str | None = None
    token: str | None = None
    player: str | None = None
    away: Away | None = None
    resigned_at: int | None = None
    """The number of moves played when they resigned. The first release did not keep it."""
    choice: Any = None
    """Their part of an option that seats choose. It is their secret until the deal."""
    chooses: bool = False
    """Whether they asked to be waited for while they choose, which holds for a rematch too."""
    awaited_since: float | None = None
    """Until they have chosen. In the server's running time."""
    fun: Fun | None = None
    """Their verdict on a game with a set from the shelf."""

    @property
    def human(self) -> bool:
        return self.kind == HUMAN

    @property
    def free(self) -> bool:
        return self.human and self.token is None

    @property
    def automatic(self) -> bool:
        """Whether a bot makes this seat's moves."""
        return not self.human or self.away is not None

    def held_by(self, caller: Caller) -> bool:
        if self.token is None:
            return False
        return self.token == caller.token or (bool(self.player) and self.player == caller.player)


class Step(Struct, frozen=True, array_like=True, gc=False):
    """Moves that were sent together, and the version that they were sent at."""

    version: int
    seat: int | None
    moves: tuple[str, ...]


class Resignation(Struct, frozen=True):
    seat: int
    ply: int | None


class StoredTable(Struct, omit_defaults=True):
    """Fields are replaced and never changed in place, so a shallow copy is a draft."""

    id: str
    game: str
    rules: int
    """The version that it was made with, which it keeps as it does its set."""
    set_digest: str
    set_name: str
    options: Json
    seats: tuple[Seat, ...]
    hosts: tuple[str, ...]
    """The digests of the tokens and keys that may arrange the table."""
    mode: Mode = "online"
    status: Status = "lobby"
    manual: bool = False
    shuffle: bool = False
    notebook: bool = True
    clock: float | None = None
    circle: str | None = None
    webhook: str | None = None
    webhook_state: WebhookState | None = None
    """How the last message to it went, unless it arrived."""
    language: Language = "en"
    rematch: str | None = None
    rematch_of: str | None = None
    host_away: bool = False
    """Whether the lobby is left to those who sit in it."""
    freed: tuple[str, ...] = ()
    """The players whose seats someone else has freed, and who have not sat down since."""
    hints: bool = False
    script: tuple[str, ...] = ()
    shelved: str | None = None
    """The `Shelved.key` of its set."""
    contest: str | None = None
    reserved: tuple[str, ...] = ()
    """At a contest's table, the member whom each seat is for."""

    version: int = 0
    revision: int = 0
    """Counts every stored change, where `version` leaves out those beside the game."""
    updated: float = 0.0
    """Seconds since the epoch."""

    deal: Json | None = None
    steps: tuple[Step, ...] = ()
    resigned: int | None = None
    """Who ended a game for two."""
    pending: tuple[Step, ...] = ()
    undo_to: tuple[int, ...] = ()
    """The numbers of steps that the last mover may go back to."""
    undo_time: float | None = None
    """What the last mover had left on the clock."""
    deadline: float | None = None
    """In the server's running time, which stands still while it is down."""

    # These follow from the game. They are kept so that a list of tables needs no replay.
    waiting: tuple[int, ...] = ()
    result: Result | None = None

    @property
    def rated(self) -> bool:
        return self.circle is not None and self.mode == "online" and not self.hints

    @property
    def resignations(self) -> list[Resignation]:
        """Those after which a bot played on."""
        return [
            Resignation(number, seat.resigned_at)
            for number, seat in enumerate(self.seats)
            if seat.away == "resigned"
        ]

    @property
    def placing(self) -> Placing | None:
        if self.result is None:
            return None
        return place(self.result, [resignation.seat for resignation in self.resignations])

    @property
    def due(self) -> float | None:
        """When the server must act at this table without being asked."""
        return 0.0 if any(self.seats[seat].automatic for seat in self.waiting) else self.deadline

    @property
    def choosing(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.awaited_since is not None]

    @property
    def host_seats(self) -> list[int]:
        hosts = self.hosts
        return [n for n, it in enumerate(self.seats) if it.token in hosts or it.player in hosts]

    def mine(self, caller: Caller) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.held_by(caller)]

    def urgency(self, caller: Caller) -> tuple[bool, bool, float]:
        """Sorts those that wait for the caller first, and finished ones last."""
        return set(self.mine(caller)).isdisjoint(self.waiting), self.status == "over", -self.updated

    def hosted_by(self, caller: Caller) -> bool:
        return caller.token in self.hosts or caller.player in self.hosts
