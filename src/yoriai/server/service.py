"""The parts of a running server, and its housekeeping."""

import asyncio
import itertools
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from yoriai.server.botplay import BotPlay
from yoriai.server.hall import Hall
from yoriai.server.logs import log
from yoriai.server.rates import Rates
from yoriai.server.settings import Settings
from yoriai.server.storage import Storage
from yoriai.server.workers import Workers
from yoriai.tables import store
from yoriai.tables.database import DATABASE
from yoriai.tables.refusal import Refusal

T = TypeVar("T")

_TICK_SECONDS = 0.25
_RETRY_SECONDS = 5
_TICKS_TO_TIDY = 20
_TICKS_TO_EXPIRE = 2400


class Service:
    def __init__(self, settings: Settings) -> None:
        """The data folder must be locked and prepared."""
        self.settings = settings
        self.storage = Storage(settings.data / DATABASE)
        self.hall = Hall(self.storage)
        self.workers = Workers()
        self.bots = BotPlay(self.hall, self.workers, settings.pace)
        self.rates = Rates()
        self.push_key: str | None = None
        self._parts: dict[type, Any] = {}
        self.hall.listeners.append(lambda old, room: self.bots.attend(room))

    def add(self, part: object) -> None:
        """Keeps what a module of routes needs between requests."""
        self._parts[type(part)] = part

    def part(self, kind: type[T]) -> T:
        part: T = self._parts[kind]
        return part

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        keeper = asyncio.create_task(self._keep_house())
        try:
            yield
        finally:
            keeper.cancel()
            await self.bots.close()
            await self.workers.close()
            with suppress(Refusal):
                await self._save_uptime()
            await self.storage.close()

    async def _keep_house(self) -> None:
        for tick in itertools.count():
            try:
                await self._attend_due_tables()
                if tick % _TICKS_TO_TIDY == 0:
                    self.hall.unload_idle()
                    await self._save_uptime()
                if tick % _TICKS_TO_EXPIRE == 0:
                    await self.hall.expire_lobbies(time.time())
            except Refusal:
                pass  # The log has the cause, and a later tick tries again.
            except Exception:
                log.exception("Housekeeping failed")
                await asyncio.sleep(_RETRY_SECONDS)
            await asyncio.sleep(_TICK_SECONDS)

    async def _attend_due_tables(self) -> None:
        """Clocks run out here, and bots resume after a restart or a full disk."""
        for table_id in store.due_tables(self.storage.db, self.storage.now()):
            if table_id not in self.bots.attended:
                with suppress(Refusal):
                    self.bots.attend(self.hall.room(table_id))
                await asyncio.sleep(0)

    async def _save_uptime(self) -> None:
        if store.clocks_run(self.storage.db):
            await self.storage.write(lambda db: None)  # Every commit saves it.
