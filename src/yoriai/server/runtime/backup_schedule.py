"""When a running server checks its database and backs it up."""

import math
from pathlib import Path

from yoriai.server.hosting.logs import log
from yoriai.server.runtime.storage import Storage
from yoriai.server.workers.pool import WorkerPools
from yoriai.tables import limits
from yoriai.tables.db import checkup, daily_backups, queries

_RECHECK_SECONDS = 10 * limits.MINUTE


class BackupSchedule:
    def __init__(self, folder: Path, storage: Storage, workers: WorkerPools) -> None:
        self._folder = folder
        self._storage = storage
        self._workers = workers
        self._due = -math.inf
        self._tried = -math.inf
        self._saved_commits: int | None = None
        self._told: list[str] = []
        if not checkup.is_small(folder):  # Then it was not checked whole as the server started.
            storage.damage_suspected.set()

    async def attend(self) -> None:
        """Does the work in a worker, if it is due or if damage is suspected."""
        storage, now = self._storage, self._storage.now()
        suspected = storage.damage_suspected.is_set() and now >= self._tried + _RECHECK_SECONDS
        if suspected or self._is_due(now):
            storage.damage_suspected.clear()
            self._tried, self._due, commits = now, now + limits.HOUR, storage.commits
            self._tell(await self._workers.run(checkup.check_and_back_up, self._folder))
            self._saved_commits = None if self._told else commits

    def close(self) -> None:
        """A last one, so that what damages the file before the next evening costs nothing."""
        if checkup.is_small(self._folder) and self.has_news():
            self._tell(checkup.check_and_back_up(self._folder))

    def _is_due(self, now: float) -> bool:
        if now < self._due:
            return False
        self._due = now + limits.MINUTE
        pause = limits.HOUR if checkup.is_small(self._folder) else limits.DAY
        return self.has_news() and daily_backups.age(self._folder) >= pause

    def has_news(self) -> bool:
        storage = self._storage
        return storage.commits != self._saved_commits and queries.has_anything(storage.db)

    def _tell(self, warnings: list[str]) -> None:
        for warning in warnings:
            if warning not in self._told:
                log.error("%s", warning)
        self._told = warnings
