"""Letting watchers in to a table, under the same limits whether they come by socket or by polls."""

from collections import Counter

from yoriai.server.runtime.live_table import LiveTable
from yoriai.server.runtime.registry import Registry
from yoriai.server.runtime.watchers import Watcher
from yoriai.tables import limits
from yoriai.tables.db import chat
from yoriai.tables.identity import Caller
from yoriai.tables.messages import ChatLines
from yoriai.tables.refusal import Refusal


class Audience:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._open: Counter[str | None] = Counter()

    def enter(self, table_id: str, address: str | None) -> LiveTable:
        """Holds a place until `leave`, for a watcher who hears nothing until it is greeted."""
        if address is not None and self._open[address] >= limits.SOCKETS_FROM_ADDRESS:
            raise Refusal(429, "crowded", "too many sockets are open from your address")
        live = self._registry.get(table_id)
        live.holders += 1
        self._open[address] += 1
        return live

    def leave(self, live: LiveTable, address: str | None, watcher: Watcher) -> None:
        live.holders -= 1
        self._open[address] -= 1
        if not self._open[address]:
            del self._open[address]
        if watcher in live.watchers:
            live.watchers.remove(watcher)
            live.announce_presence()

    def greet(self, live: LiveTable, watcher: Watcher, caller: Caller, seat: int | None) -> None:
        """Sends the whole table, and from then on each change."""
        storage = self._registry.storage
        new = watcher not in live.watchers
        # Spectators have their own places, so that they cannot keep the players out.
        seated = bool(live.table.admit(caller))
        alike = sum(bool(other.seats) == seated for other in live.watchers if other is not watcher)
        if alike >= limits.SOCKETS_AT_TABLE:
            raise Refusal(429, "crowded", "too many are watching this table")
        watcher.greet(live.table, caller, seat, storage.now())
        if new:
            live.watchers.append(watcher)
            if lines := chat.latest(storage.db, live.table.stored.id):
                watcher.send(ChatLines(lines))
        live.announce_presence(watcher)
