"""Where batches are played: in processes of this computer, or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

_T = TypeVar("_T")

MAX_JOBS = 61  # The most that Windows allows in a pool.

_CONNECT_SECONDS = 10
_WORKER_SECONDS = 60


class Pool(NamedTuple):
    executor: Executor
    workers: int


class PoolFailure(ValueError):
    """Workers that cannot be reached, or that failed."""


def outcome(future: Future[_T]) -> _T:
    try:
        return future.result()
    except Exception as error:  # A dead process, a lost scheduler, or a missing module.
        raise PoolFailure(f"the workers failed: {type(error).__name__}: {error}") from error


def cores() -> int:
    """How many cores this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return min(len(affinity(0)) if affinity else os.cpu_count() or 1, MAX_JOBS)


@contextmanager
def local_pool(jobs: int) -> Iterator[Pool]:
    context = multiprocessing.get_context("spawn")
    their_end, our_end = context.Pipe(duplex=False)
    executor = ProcessPoolExecutor(jobs, context, _serve_parent, (their_end,))
    with their_end, our_end:
        try:
            yield Pool(executor, jobs)
        except BaseException:
            our_end.close()  # A slow bot's batch is not worth waiting for.
            raise
        finally:
            executor.shutdown(cancel_futures=True)


@contextmanager
def cluster_pool(address: str) -> Iterator[Pool]:
    from distributed import Client

    # It logs tracebacks of failures that reach us as exceptions anyway.
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise PoolFailure(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError:
            raise PoolFailure(f"no worker has joined the scheduler at {address}") from None
        # Not `get_executor()`, whose futures wait for ever once the scheduler is lost.
        yield Pool(client, max(1, sum(client.nthreads().values())))


def _serve_parent(line: Any) -> None:
    """Leaves Ctrl-C to the parent, and exits as soon as it hangs up or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        try:
            line.recv()
        finally:
            os._exit(1)

    threading.Thread(target=follow, daemon=True).start()
