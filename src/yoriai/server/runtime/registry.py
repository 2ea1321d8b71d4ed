"""The tables in memory. Each takes one change at a time: check it, store it, then tell."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Collection, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import TypeVar

from yoriai.server.hosting.logs import label, log, where
from yoriai.server.runtime.live_table import LiveTable
from yoriai.server.runtime.storage import Storage
from yoriai.tables import limits, lobby
from yoriai.tables.db import queries
from yoriai.tables.identity import Caller
from yoriai.tables.refusal import Refusal
from yoriai.tables.stored import StoredTable
from yoriai.tables.table import Table

T = TypeVar("T")

_WALKED_AT_ONCE = 100

Listener = Callable[[StoredTable | None, LiveTable], None]
"""Hears of each stored change: what was stored before, or `None` for a new table, and the table."""


class Registry:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.listeners: list[Listener] = []
        self.load_listeners: list[Callable[[StoredTable], None]] = []
        self._loaded: dict[str, LiveTable] = {}
        self._damaged: set[str] = set()

    def get(self, table_id: str) -> LiveTable:
        """The table, loaded if need be. It may be unloaded during any wait, unless it is `held`."""
        live = self._loaded.get(table_id)
        if live is None:
            live = self._install(self._load(table_id))
            for listener in self.load_listeners:
                listener(live.table.stored)
        live.used = self.storage.now()
        return live

    def loaded(self) -> list[LiveTable]:
        return list(self._loaded.values())

    async def walk(self) -> AsyncIterator[LiveTable]:
        """The loaded tables, with pauses: thousands of them at once would hold up moves."""
        for count, table_id in enumerate(list(self._loaded), 1):
            if live := self._loaded.get(table_id):
                yield live
            if count % _WALKED_AT_ONCE == 0:
                await asyncio.sleep(0.001)

    @contextmanager
    def held(self, table_id: str) -> Iterator[LiveTable]:
        live = self.get(table_id)
        live.holders += 1
        try:
            yield live
        finally:
            live.holders -= 1

    @asynccontextmanager
    async def locked(self, table_id: str) -> AsyncIterator[LiveTable]:
        """The table, while no other change is made to it."""
        with self.held(table_id) as live:
            async with live.lock:
                if self._loaded.get(table_id) is not live:
                    raise _no_table()
                yield live

    async def change(self, table_id: str, edit: Callable[[Table, float], T]) -> T:
        """Calls `edit(draft, now)`, which may refuse. Whatever it changed is stored, then told."""
        async with self.locked(table_id) as live:
            draft = live.table.draft()
            answer = edit(draft, self.storage.now())
            if draft.stored != live.table.stored:
                await self.commit((live, draft))
            return answer

    async def commit(
        self,
        *changes: tuple[LiveTable | None, Table],
        also: Callable[[sqlite3.Connection], None] = lambda db: None,
    ) -> None:
        """Stores drafts together: each of a table that the caller has `locked`, or a new one."""
        olds = [live.table.stored if live else None for live, _ in changes]
        for _, table in changes:
            table.stored.revision += 1
            table.stored.updated = time.time()

        def save(db: sqlite3.Connection) -> None:
            for (_, table), old in zip(changes, olds, strict=True):
                queries.save(db, table, old)
            also(db)

        await self.storage.write(save)
        for (live, table), old in zip(changes, olds, strict=True):
            live = live or self._loaded.get(table.stored.id) or self._install(table)
            if old is not None:
                live.replace(table, self.storage.now())
            if old is None or old.status != table.stored.status:
                log.info(
                    "%s (%s): %s", label(table.stored.id), table.stored.game, table.stored.status
                )
            for listener in self.listeners:
                try:
                    listener(old, live)
                except Exception:
                    log.exception("A listener failed at %s", label(table.stored.id))

    async def rematch(
        self,
        table_id: str,
        caller: Caller,
        allow: Callable[[], None],
        unwelcome: Collection[str | None] = (),
    ) -> str:
        """The id of the table's rematch. If it has to be made, `allow` may refuse."""
        async with self.locked(table_id) as live:
            asked = live.table.stored.rematch
            if asked is not None and queries.has_table(self.storage.db, asked):
                return asked
            draft = live.table.draft()
            again = lobby.rematch(
                draft, caller, live.spectators() > 0, self.storage.now(), unwelcome
            )
            allow()
            await self.commit((None, again), (live, draft))
            return again.stored.id

    async def close_lobby(self, table_id: str, caller: Caller) -> None:
        async with self.locked(table_id) as live:
            live.table.require_host(caller)
            lobby.require_lobby(live.table)
            await self._remove(live, "closed")

    async def close_unstarted(self, table_id: str) -> bool:
        """False if its game has begun."""
        if queries.has_table(self.storage.db, table_id):
            async with self.locked(table_id) as live:
                if live.table.stored.status != "lobby":
                    return False
                await self._remove(live, "closed")
        return True

    async def delete_loaded(self, doomed: Callable[[StoredTable], bool]) -> None:
        for table_id in [it.table.stored.id for it in self.loaded() if doomed(it.table.stored)]:
            with suppress(Refusal):  # It has gone meanwhile.
                async with self.locked(table_id) as live:
                    await self._remove(live, "deleted")

    async def _remove(self, live: LiveTable, why: str) -> None:
        """Deletes a table that the caller has `locked`, and sends away whoever is in it."""
        stored = live.table.stored
        await self.storage.write(lambda db: queries.delete(db, stored.id))
        del self._loaded[stored.id]
        log.info("%s: %s", label(stored.id), why)
        for watcher in live.watchers:
            watcher.dismiss(_no_table())

        def withdraw(before: Table, now: float) -> None:
            if before.stored.rematch == stored.id:
                before.stored.rematch = None

        if stored.rematch_of is not None:
            with suppress(Refusal):  # Asking for the rematch again mends it too.
                await self.change(stored.rematch_of, withdraw)

    async def unload_idle(self) -> None:
        """Unloads tables that nobody has used for a while, and the oldest of too many."""
        idle = sorted([live async for live in self.walk() if live.idle], key=lambda it: it.used)
        excess = len(self._loaded) - limits.LOADED_TABLES
        stale = self.storage.now() - limits.IDLE_SECONDS
        for rank, live in enumerate(idle):
            if live.idle and (rank < excess or live.used < stale):
                self._loaded.pop(live.table.stored.id, None)

    async def expire_lobbies(self, wall_time: float) -> None:
        for table_id in queries.stale_lobbies(self.storage.db, wall_time):
            with suppress(Refusal):  # The log has the cause, and the others still expire.
                await self._expire(table_id, wall_time)

    async def _expire(self, table_id: str, wall_time: float) -> None:
        async with self.locked(table_id) as live:
            if not live.watchers and live.table.stored.updated < wall_time - limits.LOBBY_SECONDS:
                await self._remove(live, "expired")

    def _install(self, table: Table) -> LiveTable:
        live = self._loaded[table.stored.id] = LiveTable(table, self.storage.now())
        return live

    def _load(self, table_id: str) -> Table:
        if table_id not in self._damaged:
            try:
                table = queries.load(self.storage.db, table_id)
            except Exception as error:
                log.error("%s cannot be loaded: %s", label(table_id), where(error))
                if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_IO", "SQLITE_BUSY")):
                    raise Refusal(429, "storage", "the server cannot read its disk") from None
                self._damaged.add(table_id)
                self.storage.damage_suspected.set()
            else:
                if table is None:
                    raise _no_table()
                return table
        raise Refusal(410, "damaged", "this table is damaged, or needs a newer release of Yoriai")


def _no_table() -> Refusal:
    message = "there is no such table; a lobby can be closed, and expires after a week unused"
    return Refusal(404, "no_table", message)
