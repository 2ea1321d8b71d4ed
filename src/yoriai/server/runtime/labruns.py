"""The workshop's lab runs. They take turns, in the workers, behind live games."""

import asyncio
import io
import secrets
import shutil
import time
import zipfile
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from yoriai.core.data import Json, Text
from yoriai.lab.batch import Batch, play_batch
from yoriai.lab.brief import Brief
from yoriai.lab.journal import Journal
from yoriai.lab.plan import Plan
from yoriai.lab.run import Schedule
from yoriai.lab.shapes import Results, Tuning
from yoriai.lab.tuning import Tuner
from yoriai.server.hosting.logs import log, where
from yoriai.server.runtime.storage import Storage
from yoriai.server.tasks import cancel_all
from yoriai.server.texts import say
from yoriai.server.workers.measuring import conclude_run
from yoriai.server.workers.pool import WorkerPools
from yoriai.server.workers.process import WorkFailed
from yoriai.tables import limits
from yoriai.tables.db import reports, shelf
from yoriai.tables.refusal import Refusal
from yoriai.tables.shelved import Report, ReportKind, Shelved

_TUNING_STEPS = 100


class Run(Struct):
    id: str
    kind: ReportKind
    games: int
    """For a tuning, this and `played` are only a measure of its progress."""
    status: Literal["waiting", "running", "done", "failed"] = "waiting"
    played: int = 0
    results: Results | None = None
    tuning: Tuning | None = None
    varied: str = ""
    values: list[str] = []
    """Those that a sweep gave the key `varied`."""
    failure: Text | None = None


@dataclass
class _Entry:
    run: Run
    set: Json
    players: int | None
    options: Json
    files: bytes = b""
    task: asyncio.Task[None] | None = None


class LabRuns:
    """A run on a version goes to the shelf. Others last until pushed out, or the server stops."""

    def __init__(self, workers: WorkerPools, storage: Storage, folder: Path) -> None:
        self._workers = workers
        self._storage = storage
        self._folder = folder
        self._turn = asyncio.Lock()
        self._entries: dict[str, _Entry] = {}
        shutil.rmtree(folder, ignore_errors=True)

    def measure(self, plan: Plan, games: int, place: Shelved | None = None) -> Run:
        kind: ReportKind = "sweep" if plan.sweep else "compare" if plan.against else "measure"
        run = Run(secrets.token_hex(16), kind, games, varied=plan.varied)
        run.values = [arm.label for arm in plan.sweep]
        game = plan.main.game
        entry = _Entry(run, game.set_data, game.players, dict(game.rules.options))
        return self._start(entry, partial(self._measure, plan), place)

    def tune(self, brief: Brief, place: Shelved) -> Run:
        run = Run(secrets.token_hex(16), "tune", _TUNING_STEPS)
        entry = _Entry(run, brief.game.set_data, None, {})
        return self._start(entry, partial(self._tune, brief), place)

    def find(self, run_id: str) -> Run:
        if entry := self._entries.get(run_id):
            return entry.run
        return msgspec.json.decode(self._kept(run_id)[1], type=Run)

    def set_with(self, run_id: str, deal: int) -> tuple[Json, int | None, Json]:
        """The set, the number of players and the options of a run that has played this deal."""
        run = self.find(run_id)
        if deal > (played := 0 if run.kind == "tune" else run.played):
            raise Refusal(404, "no_deal", f"this lab run has played {played:,} deals")
        if entry := self._entries.get(run_id):
            return entry.set, entry.players, entry.options
        return shelf.contents(self._storage.db, self._kept(run_id)[0]).data, None, {}

    def file(self, run_id: str, language: str, name: str) -> bytes:
        if self.find(run_id).results is None:
            raise Refusal(409, "run_unfinished", "this lab run has no results")
        entry = self._entries.get(run_id)
        files = entry.files if entry else reports.files(self._storage.db, run_id)
        return zipfile.ZipFile(io.BytesIO(files)).read(f"{language}/{name}")

    async def stop(self, run_id: str) -> None:
        """A report that is on the shelf stays there."""
        entry = self._entries.pop(self.find(run_id).id, None)
        if entry and entry.task:
            await cancel_all([entry.task])

    async def close(self) -> None:
        await asyncio.gather(*map(self.stop, list(self._entries)))

    def _kept(self, run_id: str) -> tuple[Shelved, str]:
        if found := reports.find(self._storage.db, run_id):
            return found
        raise Refusal(404, "no_run", "there is no such lab run, or it is no longer kept")

    def _start(
        self, entry: _Entry, work: Callable[[_Entry], Awaitable[None]], place: Shelved | None
    ) -> Run:
        over = [id for id, each in self._entries.items() if each.task and each.task.done()]
        if len(self._entries) - len(over) >= limits.UNFINISHED_LAB_RUNS:
            raise Refusal(429, "lab_busy", "other lab runs are waiting; try again in a minute")
        if len(self._entries) >= limits.KEPT_LAB_RUNS:
            del self._entries[over[0]]
        self._entries[entry.run.id] = entry
        entry.task = asyncio.create_task(self._conduct(entry, work, place))
        return entry.run

    async def _conduct(
        self, entry: _Entry, work: Callable[[_Entry], Awaitable[None]], place: Shelved | None
    ) -> None:
        run = entry.run
        async with self._turn:
            run.status = "running"
            try:
                await work(entry)
                if place:
                    await self._shelve(entry, place)
                run.status = "done"
            except Exception as error:  # Whatever it is, the page must not wait for ever.
                foreseen = isinstance(error, WorkFailed | OSError | Refusal)
                log.warning("A lab run failed: %s", error if foreseen else where(error))
                run.status, run.failure = "failed", say("lab_failed").text
            finally:
                shutil.rmtree(self._folder, ignore_errors=True)

    async def _shelve(self, entry: _Entry, place: Shelved) -> None:
        run = msgspec.structs.replace(entry.run, status="done")
        answer = run.results["answer"] if run.results else None
        report = Report(run.id, place.version, run.kind, time.time(), answer and answer["text"])
        text = msgspec.json.encode(run)
        await self._storage.write(
            lambda db: reports.add(db, place.design, report, text, entry.files)
        )
        self._entries.pop(run.id, None)

    async def _measure(self, plan: Plan, entry: _Entry) -> None:
        run, journal = entry.run, Journal(plan, self._folder)
        self._folder.mkdir(exist_ok=True)
        schedule = Schedule(journal, run.games, self._workers.at_once)
        deadline = time.monotonic() + limits.LAB_SECONDS
        waiting: deque[asyncio.Task[Batch]] = deque()
        try:
            while run.played < run.games:
                for due in schedule.due():
                    batch = self._workers.run(play_batch, plan, due, owner=self)
                    waiting.append(asyncio.create_task(batch))
                schedule.keep(await waiting.popleft())
                run.played = schedule.kept
                if time.monotonic() > deadline:
                    run.games = run.played
        finally:
            await cancel_all(waiting)
        concluded = await self._workers.run(conclude_run, journal, run.played, owner=self)
        run.results, entry.files = concluded

    async def _tune(self, brief: Brief, entry: _Entry) -> None:
        tuner = Tuner(brief, self._workers.at_once)
        while tuner.tuning is None:
            work = (self._workers.run(job, *given, owner=self) for job, given in tuner.due)
            tasks = [asyncio.create_task(each) for each in work]
            try:
                tuner.keep(await asyncio.gather(*tasks))
            finally:
                await cancel_all(tasks)
            entry.run.played = int(tuner.done * _TUNING_STEPS)
        entry.run.tuning = tuner.tuning
