"""Where batches are played: in processes of this computer, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple

MAX_JOBS = 61  # The most that Windows allows in a pool.

_CONNECT_SECONDS = 10
_WORKER_SECONDS = 60


class Pool(NamedTuple):
    executor: Executor
    workers: int


class NoCluster(ValueError):
    """A cluster that cannot be reached, or has no worker."""


def cores() -> int:
    """How many cores this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return min(len(affinity(0)) if affinity else os.cpu_count() or 1, MAX_JOBS)


@contextmanager
def local_pool(jobs: int) -> Iterator[Pool]:
    executor = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _serve_parent)
    try:
        yield Pool(executor, jobs)
    finally:
        executor.shutdown(cancel_futures=True)


@contextmanager
def cluster_pool(address: str) -> Iterator[Pool]:
    from distributed import Client

    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise NoCluster(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError:
            raise NoCluster(f"no worker has joined the scheduler at {address}") from None
        yield Pool(client.get_executor(pure=False), max(1, sum(client.nthreads().values())))


def _serve_parent() -> None:
    """Leaves Ctrl-C to the parent, and never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    threading.Thread(target=follow, daemon=True).start()
