"""Cutting a run into batches, and filling its journal with them."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future

from yoriai.lab.batch import Batch, play_batch
from yoriai.lab.journal import Journal
from yoriai.lab.match import BotFailure
from yoriai.lab.pools import Pool, PoolFailure

_BATCH_SECONDS = 0.3
_BATCHES_A_WORKER = 4


class Schedule:
    """Hands out the deals that a journal lacks, and takes their batches back in the same order."""

    def __init__(self, journal: Journal, deals: int, workers: int) -> None:
        self.kept = self._given = len(journal)
        self._journal = journal
        self._deals = deals
        self._workers = workers
        self._out = 0
        self._size = 1

    def due(self) -> Iterator[range]:
        while self._given < self._deals and self._out < _BATCHES_A_WORKER * self._workers:
            left = self._deals - self._given
            # Batches shrink towards the end, so that the workers finish together.
            share = max(1, left // (2 * self._workers), self._size // 8)
            start, self._given = self._given, self._given + min(self._size, share, left)
            self._out += 1
            yield range(start, self._given)

    def keep(self, batch: Batch) -> None:
        if batch.fingerprint != self._journal.fingerprint:
            raise PoolFailure("a worker has another release of Yoriai; install the same one on all")
        self._journal.append(batch.rows)
        self.kept += batch.deals
        self._out -= 1
        fitting = int(batch.deals * _BATCH_SECONDS / max(batch.seconds, 1e-6))
        self._size = max(1, min(fitting, 8 * batch.deals))


def play_deals(journal: Journal, deals: int, pool: Pool) -> Iterator[int]:
    """Plays the deals that the journal lacks, and yields how many it has after each batch."""
    schedule = Schedule(journal, deals, pool.workers)
    waiting: deque[Future[Batch]] = deque()
    while schedule.kept < deals:
        try:
            for due in schedule.due():
                waiting.append(pool.executor.submit(play_batch, journal.plan, due))
            batch = waiting.popleft().result()
        except BotFailure:
            raise
        except Exception as error:  # A dead process, a lost scheduler, or a missing module.
            raise PoolFailure(f"the workers failed: {type(error).__name__}: {error}") from error
        schedule.keep(batch)
        yield schedule.kept
