"""The requests that make a table, arrange it and play at it, with what each of them does."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from yoriai.core.catalogue import Language
from yoriai.core.shapes import OptionData
from yoriai.tables import choosing, limits, lobby, play
from yoriai.tables.circles.charter import Charter
from yoriai.tables.identity import Caller
from yoriai.tables.refusal import Refusal
from yoriai.tables.shelved import Fun, Shelved
from yoriai.tables.table import Table

Count = Annotated[int, Meta(ge=0, le=2**31)]
Version = Annotated[int, Meta(ge=-(2**53), le=2**53)]
_Seats = Annotated[list[str], Meta(max_length=limits.SEATS)]
Clock = Annotated[float, Meta(ge=limits.SHORTEST_CLOCK, le=limits.LONGEST_CLOCK)]

_LOBBY_ONLY = "seats", "options", "notebook", "clock", "shuffle"


class NewTable(Struct):
    game: str
    seats: _Seats
    start: Literal["auto", "manual"] = "auto"
    mode: Literal["online", "screen"] = "online"
    name: str | None = None
    names: _Seats = []
    options: OptionData = {}
    notebook: bool = True
    clock: Clock | None = None
    set: Any = None
    circle: str | None = None
    passphrase: str | None = None
    choice: Any = None
    choosing: bool = False
    shelved: Shelved | None = None
    """In place of `set`."""

    def make(self, host: Caller, now: float) -> Table:
        table = lobby.new_table(self.game, self.set, host)
        stored = table.stored
        stored.mode, stored.manual, stored.circle = self.mode, self.start == "manual", self.circle
        stored.notebook, stored.clock = self.notebook, self.clock
        stored.shelved = self.shelved.key if self.shelved else None
        lobby.arrange(table, self.seats, self.options)
        choosing.refuse_as_option(table)
        own = [] if self.name is None else [self.name]
        lobby.seat_host(table, host, (self.names or own) if self.mode == "screen" else own)
        for number in stored.mine(host):
            choosing.arrive(table, number, self.choice, self.choosing, now)
        lobby.start_if_full(table, now)
        return table


class TableChange(Struct):
    seats: _Seats | UnsetType = UNSET
    options: OptionData | UnsetType = UNSET
    notebook: bool | UnsetType = UNSET
    clock: Clock | UnsetType | None = UNSET
    shuffle: bool | UnsetType = UNSET
    webhook: str | UnsetType | None = UNSET
    language: Language | UnsetType = UNSET

    def apply(self, caller: Caller, table: Table, now: float) -> None:
        """All but the webhook itself, which only the server can check."""
        lobby.require_control(table, caller)
        if self.webhook is not UNSET or self.language is not UNSET:
            table.require_host(caller)
        stored = table.stored
        if any(getattr(self, name) is not UNSET for name in _LOBBY_ONLY):
            lobby.arrange(table, None if self.seats is UNSET else self.seats, self.options or {})
            choosing.refuse_as_option(table)
        for name in "notebook", "clock", "shuffle", "language":
            if (value := getattr(self, name)) is not UNSET:
                setattr(stored, name, value)
        if stored.mode == "screen":
            lobby.seat_host(table, Caller(stored.hosts[0], caller.player), [])
        lobby.start_if_full(table, now)


class Sitting(Struct):
    name: str
    choice: Any = None
    choosing: bool = False

    def apply(self, caller: Caller, token: str, charter: Charter, table: Table, now: float) -> int:
        """`charter` is that of the table's circle. Whoever has a seat already keeps it."""
        returning = bool(table.stored.mine(Caller(player=caller.player)))
        name, kept, reserved = self.name, None, table.stored.reserved
        if (charter.roster or reserved) and (not returning or charter.acting(caller.player)):
            member = charter.require_member(caller.player)
            own = (n for n, id in enumerate(reserved) if charter.member(id) is member)
            name, kept = member.name, next(own, None)
        number = lobby.sit(table, name, caller, token, kept)
        if table.stored.status == "lobby":
            # Sitting down again does not give more time to choose.
            choosing.arrive(table, number, self.choice, self.choosing and not returning, now)
        lobby.start_if_full(table, now)
        return number


class NewChoice(Struct):
    choice: Any
    seat: Count | None = None

    def apply(self, caller: Caller, table: Table, now: float) -> None:
        number = table.acting_seat(caller, self.seat)
        lobby.require_lobby(table)
        choosing.choose(table, number, self.choice)
        lobby.start_if_full(table, now)


class NewMoves(Struct):
    version: Version
    move: str | None = None
    moves: Annotated[list[str], Meta(min_length=1, max_length=limits.MOVES_AT_ONCE)] | None = None
    seat: Count | None = None

    def apply(self, caller: Caller, table: Table, now: float) -> None:
        seat = table.acting_seat(caller, self.seat)
        moves = self.moves if self.move is None else [self.move]
        if moves is None or (self.move is not None and self.moves):
            raise Refusal(400, "bad_request", "send one of `move` and `moves`")
        play.submit(table, seat, self.version, moves, now, whole=self.move is None)


class NewVerdict(Struct):
    fun: Fun
    seat: Count | None = None

    def apply(self, caller: Caller, table: Table, now: float) -> None:
        seat = table.acting_seat(caller, self.seat)
        table.finished()
        if table.stored.shelved is None:
            raise Refusal(404, "no_design", "this table's set is not from the shelf")
        table.change_seat(seat, fun=self.fun)
