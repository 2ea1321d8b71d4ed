"""A run's rows on disk, in the order of their deals, so that memory stays flat and it resumes."""

from array import array
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from yoriai.lab.plan import Plan

Rows = NDArray[np.intc]

_CHUNK = 2000


class Journal:
    """Rows of one width, and nothing else: a crash can only cut the last one short."""

    def __init__(self, plan: Plan, folder: Path) -> None:
        self.plan = plan
        self.path = folder / f"unfinished-{plan.fingerprint()}.rows"
        self._row_bytes = plan.width * np.dtype(np.intc).itemsize

    def __len__(self) -> int:
        return self.path.stat().st_size // self._row_bytes if self.path.exists() else 0

    def append(self, rows: "array[int]") -> None:
        whole = len(self) * self._row_bytes
        with self.path.open("ab") as file:
            file.truncate(whole)
            rows.tofile(file)

    def chunks(self, deals: int) -> Iterator[tuple[range, list[Rows]]]:
        """The first `deals` rows, some at a time: their numbers, and each arm's columns."""
        borders = np.cumsum([arm.width for arm in self.plan.arms])[:-1]
        with self.path.open("rb") as file:
            for start in range(0, deals, _CHUNK):
                numbers = range(start, min(start + _CHUNK, deals))
                rows = np.frombuffer(file.read(len(numbers) * self._row_bytes), np.intc)
                yield numbers, np.hsplit(rows.reshape(len(numbers), -1), borders)
