"""Who is looking at a table by socket or by polls."""

from typing import Protocol

import msgspec

from yoriai.tables.identity import Caller
from yoriai.tables.messages import Aside, Body, Dismissal, Telling
from yoriai.tables.refusal import Refusal
from yoriai.tables.table import Table


class Outlet(Protocol):
    """Messages wait here, so that a slow reader never holds up its table."""

    def write(self, message: bytes) -> None:
        """Does nothing after the end, which comes by itself if too much is unread."""

    def end(self) -> None: ...


class Watcher:
    def __init__(self, outlet: Outlet) -> None:
        self._outlet = outlet
        self.caller = Caller()
        self.seats: list[int] = []
        self.with_changes = False
        self._wanted: int | None = None
        self._seat: int | None = None
        self._seen = 0

    def greet(self, table: Table, caller: Caller, wanted: int | None, now: float) -> None:
        table.viewing_seat(caller, wanted)
        self.caller, self._wanted = caller, wanted
        self.find_seat(table)
        self.show(Telling(table, now), whole=True)

    def find_seat(self, table: Table) -> None:
        """Must follow each change of the seats, which are taken, left and shuffled in a lobby."""
        try:
            self.seats = table.admit(self.caller)
        except Refusal as refusal:
            self.seats = []
            self.dismiss(refusal)
            return
        seat = table.viewing_seat(self.caller, self._wanted if self._wanted in self.seats else None)
        if seat != self._seat:
            self._seat, self._seen = seat, 0

    def show(self, telling: Telling, whole: bool) -> None:
        since = 0 if whole else self._seen
        self.send(telling.body(self.caller, self._seat, since, self.with_changes))
        self._seen = telling.event_count

    def send(self, message: Body | Aside) -> None:
        self._outlet.write(msgspec.json.encode(message))

    def dismiss(self, refusal: Refusal) -> None:
        self.send(Dismissal(refusal.code, refusal.message))
        self._outlet.end()
