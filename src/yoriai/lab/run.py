"""Filling a journal from a pool."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future

from yoriai.lab.batch import Batch, play_batch
from yoriai.lab.journal import Journal
from yoriai.lab.pools import NoCluster, Pool

_BATCH_SECONDS = 0.4
_BATCHES_A_WORKER = 3


def play_deals(journal: Journal, deals: int, pool: Pool) -> Iterator[int]:
    """Plays the deals that the journal lacks, and yields how many it has after each batch."""
    plan = journal.plan
    fingerprint = plan.fingerprint()
    waiting: deque[Future[Batch]] = deque()
    kept = given = len(journal)
    size = 1
    while kept < deals:
        while given < deals and len(waiting) < _BATCHES_A_WORKER * pool.workers:
            # Batches shrink towards the end, so that the workers finish together.
            share = max(1, (deals - given) // (2 * pool.workers), size // 8)
            numbers = range(given, min(given + min(size, share), deals))
            waiting.append(pool.executor.submit(play_batch, plan, numbers))
            given = numbers.stop
        batch = waiting.popleft().result()
        if batch.fingerprint != fingerprint:
            raise NoCluster("a worker has another release of Yoriai; install the same one on all")
        journal.append(batch.rows)
        kept += batch.deals
        size = batch.next_size(_BATCH_SECONDS)
        yield kept
