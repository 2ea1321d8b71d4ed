"""Finds out when a lobby's host has gone, so that those who wait there can go on without them."""

from contextlib import suppress
from functools import partial

from yoriai.server.runtime.live_table import LiveTable
from yoriai.server.runtime.registry import Registry
from yoriai.tables import limits, lobby
from yoriai.tables.refusal import Refusal


class LobbyWatch:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._missed_since: dict[str, float] = {}

    async def look(self) -> None:
        now = self._registry.storage.now()
        lobbies = {
            live.table.stored.id: live
            async for live in self._registry.walk()
            if live.table.stored.status == "lobby" and not live.table.stored.reserved
        }
        self._missed_since = {
            table_id: self._missed_since.get(table_id, now)
            for table_id, live in lobbies.items()
            if not any(live.table.stored.hosted_by(watcher.caller) for watcher in live.watchers)
        }
        for table_id, live in lobbies.items():
            away = self._host_away(live, now)
            if away != live.table.stored.host_away:
                with suppress(Refusal):  # It has started or closed meanwhile, or cannot be saved.
                    await self._registry.change(table_id, partial(lobby.note_host, away=away))

    def _host_away(self, live: LiveTable, now: float) -> bool:
        stored, here = live.table.stored, live.connected()
        if stored.host_away:
            return not any(seat in here for seat in stored.host_seats)
        # A host on a phone is offline while pasting the link into another app, so give them time.
        return bool(here) and now - self._missed_since.get(stored.id, now) >= limits.ABSENT_SECONDS
