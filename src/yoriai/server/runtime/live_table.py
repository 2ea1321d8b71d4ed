"""A loaded table, with those who watch it."""

import asyncio
import time

from yoriai.server.runtime.watchers import Watcher
from yoriai.tables import limits
from yoriai.tables.messages import Aside, Presence, Telling
from yoriai.tables.table import Table


class LiveTable:
    def __init__(self, table: Table, now: float) -> None:
        self.table = table
        """Only ever what is on disk."""
        self.lock = asyncio.Lock()
        self.watchers: list[Watcher] = []
        self.holders = 0
        """Requests and tasks that will use this table after a wait. They keep it loaded."""
        self.used = now
        self._announced: Presence | None = None

    @property
    def idle(self) -> bool:
        return not self.watchers and not self.holders

    def connected(self) -> list[int]:
        return sorted({seat for watcher in self.watchers for seat in watcher.seats})

    def absent(self, seat: int) -> bool:
        """Whether the seat is not connected, or has long kept the table waiting."""
        stored = self.table.stored
        silent = seat in stored.waiting and time.time() - stored.updated > limits.ABSENT_SECONDS
        return silent or seat not in self.connected()

    def spectators(self) -> int:
        return sum(not watcher.seats for watcher in self.watchers)

    def tell(self, message: Aside) -> None:
        for watcher in self.watchers:
            watcher.send(message)

    def announce_presence(self, newcomer: Watcher | None = None) -> None:
        presence = Presence(self.connected(), self.spectators())
        if presence != self._announced:
            self._announced = presence
            self.tell(presence)
        elif newcomer is not None:
            newcomer.send(presence)

    def replace(self, table: Table, now: float) -> None:
        old, self.table = self.table.stored, table
        undone = len(table.stored.steps) < len(old.steps)
        reseated = table.stored.seats is not old.seats
        telling = Telling(table, now)
        for watcher in self.watchers:
            if reseated:
                watcher.find_seat(table)
            watcher.show(telling, whole=undone)
        if reseated:
            self.announce_presence()
