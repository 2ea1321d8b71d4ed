"""The database as the event loop uses it: quick reads, and writes that share their commits."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from yoriai.server.hosting.logs import log
from yoriai.server.texts import say
from yoriai.tables.console import for_console
from yoriai.tables.db import forgetting, queries
from yoriai.tables.db.damage import is_damage
from yoriai.tables.db.database import attempt, begin, connect
from yoriai.tables.refusal import Refusal

T = TypeVar("T")
_Write = tuple[Callable[[sqlite3.Connection], Any], "asyncio.Future[Any]"]

_SLEPT_SECONDS = 30


class Uptime:
    """The time that clocks count in. It stands still while the server is down or asleep."""

    def __init__(self, seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._seconds = seconds
        self._clock = clock
        self._read_at = clock()

    def __call__(self) -> float:
        passed = self._clock() - self._read_at
        self._read_at += passed
        if passed < _SLEPT_SECONDS:  # A running server looks at it several times a second.
            self._seconds += passed
        return self._seconds


class Storage:
    def __init__(self, path: Path) -> None:
        self.db = connect(path, query_only=True)
        """For indexed reads, on the event loop. It sees only what is committed."""
        self.now: Callable[[], float] = Uptime(queries.read_uptime(self.db))
        self.damage_suspected = asyncio.Event()
        """Set by whoever meets damage, to have the whole database checked."""
        self.commits = 0
        self._writer = connect(path)
        self._thread = ThreadPoolExecutor(1, "commit")
        self._queue: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None
        self._failing = False
        self._scrubbing = False

    async def write(self, change: Callable[[sqlite3.Connection], T]) -> T:
        """Runs `change` whole or not at all, and returns once it is on disk."""
        loop = asyncio.get_running_loop()
        done: asyncio.Future[T] = loop.create_future()
        self._queue.append((change, done))
        if self._flushing is None:
            self._flushing = loop.create_task(self._flush())
        return await done

    async def scrub(self) -> None:
        """Leaves no trace in the files of what was deleted, or else tries again at each commit."""
        self._scrubbing = True
        await self.write(lambda db: None)

    async def close(self) -> None:
        if self._flushing is not None:
            await self._flushing
        self._thread.shutdown()
        self.db.close()
        self._writer.close()

    async def _flush(self) -> None:
        try:
            while self._queue:
                batch, self._queue = self._queue, []
                outcomes = await self._commit(batch)
                if self._scrubbing:
                    await self._empty_the_log()
                for (_, done), outcome in zip(batch, outcomes, strict=True):
                    if done.cancelled():
                        continue
                    if isinstance(outcome, Exception):
                        done.set_exception(outcome)
                    else:
                        done.set_result(outcome)
        finally:
            self._flushing = None

    async def _empty_the_log(self) -> None:
        loop = asyncio.get_running_loop()
        with suppress(sqlite3.Error):
            if await loop.run_in_executor(self._thread, forgetting.empty_the_log, self._writer):
                self._scrubbing = False

    async def _commit(self, batch: list[_Write]) -> list[Any]:
        # Statements only touch memory, and in a thread each would queue for the interpreter's lock.
        db = self._writer
        try:
            begin(db)
            outcomes = [attempt(db, change) for change, _ in batch]
            queries.save_uptime(db, self.now())
            await asyncio.get_running_loop().run_in_executor(self._thread, db.commit)
        except sqlite3.Error as error:
            with suppress(sqlite3.Error):
                db.rollback()
            if not self._failing:
                log.error(for_console(say("cannot_save", cause=error)))
            self._failing = True
            return [self._refusal(error) for _ in batch]
        self.commits += 1
        if self._failing:
            log.info(for_console(say("saving_again")))
        self._failing = False
        return [
            self._refusal(each) if isinstance(each, Exception) and is_damage(each) else each
            for each in outcomes
        ]

    def _refusal(self, error: Exception) -> Refusal:
        cause = "its disk may be full"
        if is_damage(error):
            self.damage_suspected.set()
            cause = "its database is damaged, and its log says what to do"
        message = f"the server cannot save ({error}), so nothing was changed; {cause}"
        return Refusal(429, "storage", message)
