"""Each circle's book of standings, brought up to date when it is asked for."""

import asyncio
from contextlib import suppress
from pathlib import Path
from weakref import WeakValueDictionary

from yoriai.server.runtime.storage import Storage
from yoriai.server.workers.circles import Backlog, whole_book
from yoriai.server.workers.pool import Priority, WorkerPools
from yoriai.tables.circles.counting import Book, Counter
from yoriai.tables.db import circles
from yoriai.tables.db.database import snapshot
from yoriai.tables.refusal import Refusal

_AT_ONCE = 25
"""So many games take the event loop a few milliseconds."""


class Standings:
    def __init__(self, storage: Storage, workers: WorkerPools, database: Path) -> None:
        self.database = database
        self._storage = storage
        self._workers = workers
        self._locks = WeakValueDictionary[str, asyncio.Lock]()

    async def of(self, circle: str) -> tuple[Counter, Book]:
        async with self._locks.setdefault(circle, asyncio.Lock()):
            with snapshot(db := self._storage.db):
                counter = Counter(circle, circles.charter(db, circle))
                backlog = Backlog(db, circle, counter)
                if backlog.games <= _AT_ONCE:
                    book = backlog.catch_up()
            if backlog.games > _AT_ONCE:
                job = whole_book, self.database, circle
                book = await self._workers.run(*job, priority=Priority.ASKED, owner=circle)
                counter = Counter(circle, circles.charter(db, circle))
            if backlog.games:
                with suppress(Refusal):  # On a full disk it is worked out again.
                    await self._storage.write(lambda db: circles.save_book(db, circle, book))
            return counter, book
