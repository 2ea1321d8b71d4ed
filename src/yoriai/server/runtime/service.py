"""The parts of a running server, and its housekeeping."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager

from yoriai.server.hosting.logs import log, where
from yoriai.server.hosting.settings import Settings
from yoriai.server.notices.notifier import Notifier
from yoriai.server.notices.push import Pusher, new_key
from yoriai.server.notices.sender import Clock, Sender
from yoriai.server.runtime.audience import Audience
from yoriai.server.runtime.backup_schedule import BackupSchedule
from yoriai.server.runtime.botplay import BotPlay
from yoriai.server.runtime.chat import Chat
from yoriai.server.runtime.contests import Contests
from yoriai.server.runtime.labruns import LabRuns
from yoriai.server.runtime.lobbywatch import LobbyWatch
from yoriai.server.runtime.polls import Polls
from yoriai.server.runtime.rates import Rates
from yoriai.server.runtime.recipients import LiveRecipients
from yoriai.server.runtime.registry import Registry
from yoriai.server.runtime.reviews import Reviews
from yoriai.server.runtime.standings import Standings
from yoriai.server.runtime.storage import Storage
from yoriai.server.tasks import cancel_all
from yoriai.server.workers.pool import WorkerPools
from yoriai.tables import limits
from yoriai.tables.db import queries, subscriptions
from yoriai.tables.db.damage import is_damage
from yoriai.tables.db.database import DATABASE, connect
from yoriai.tables.refusal import Refusal

_TICK_SECONDS = 0.25
_TIDY_SECONDS = 5
_EXPIRE_SECONDS = 10 * limits.MINUTE


class Service:
    def __init__(self, settings: Settings) -> None:
        """The data folder must be locked and prepared."""
        self.settings = settings
        database = settings.data / DATABASE
        with closing(connect(database)) as db:
            self.pusher = Pusher(subscriptions.signing_key(db, new_key), settings.public_url)
        self.storage = Storage(database)
        self.registry = Registry(self.storage)
        self.rates = Rates()
        self.audience = Audience(self.registry)
        self.polls = Polls(self.audience)
        self.chat = Chat(self.registry, self.rates)
        self.lobby_watch = LobbyWatch(self.registry)
        self.workers = WorkerPools()
        self.standings = Standings(self.storage, self.workers, database)
        self.bots = BotPlay(self.registry, self.workers, settings.pace)
        self.reviews = Reviews(self.storage, self.workers, settings.pace)
        self.lab_runs = LabRuns(self.workers, self.storage, settings.data / "lab-runs")
        self.backups = BackupSchedule(settings.data, self.storage, self.workers)
        self.recipients = LiveRecipients(self.registry)
        self.notifier = Notifier(self.recipients, Sender(Clock()), self.pusher, settings.public_url)
        self.contests = Contests(self.registry, self.notifier)
        self._failures: set[str] = set()
        self.registry.listeners += [
            lambda old, live: self.bots.attend(live),
            lambda old, live: self.notifier.changed(live.table.stored, old),
            self.contests.table_changed,
        ]
        self.registry.load_listeners.append(self.notifier.loaded)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores: dict[Callable[[], Awaitable[None] | None], float] = {
            self._attend_due_tables: _TICK_SECONDS,
            self._attend_loaded_tables: _TIDY_SECONDS,
            self.registry.unload_idle: _TIDY_SECONDS,
            self._save_uptime: _TIDY_SECONDS,
            lambda: self.registry.expire_lobbies(time.time()): _EXPIRE_SECONDS,
            self.workers.retire_idle: limits.IDLE_SECONDS,
            self.backups.attend: 1,
            self.lobby_watch.look: 1,
            self.contests.reconsider: limits.MINUTE,
            self.contests.attend: 1,
        }
        tasks = [asyncio.create_task(self._repeat(*chore)) for chore in chores.items()]
        try:
            yield
        finally:
            await cancel_all(tasks)
            for part in self.bots, self.notifier, self.reviews, self.lab_runs, self.workers:
                await part.close()
            with self._contained():
                await self._save_uptime()
            with self._contained():
                self.backups.close()
            await self.storage.close()

    async def _repeat(self, chore: Callable[[], Awaitable[None] | None], pause: float) -> None:
        """Each chore has a task of its own, so one that fails or is slow holds up no other."""
        while True:
            with self._contained():
                if work := chore():
                    await work
            await asyncio.sleep(pause)

    @contextmanager
    def _contained(self) -> Iterator[None]:
        try:
            yield
        except Refusal:
            pass  # The log has the cause, and the next round tries again.
        except Exception as error:
            if is_damage(error):
                self.storage.damage_suspected.set()
            if (failure := where(error)) not in self._failures:
                self._failures.add(failure)
                log.error("A step of housekeeping failed, and the others go on: %s", failure)

    async def _attend_due_tables(self) -> None:
        """Clocks run out here, and bots resume after a restart or a full disk."""
        for table_id in queries.due_tables(self.storage.db, self.storage.now()):
            if table_id not in self.bots.attended:
                with self._contained():
                    self.bots.attend(self.registry.get(table_id))
                await asyncio.sleep(0)

    async def _attend_loaded_tables(self) -> None:
        """Their clocks run out even if the database's list of due tables is damaged."""
        async for live in self.registry.walk():
            self.bots.attend(live)

    async def _save_uptime(self) -> None:
        if queries.clocks_run(self.storage.db):
            await self.storage.write(lambda db: None)  # Every commit saves it.
