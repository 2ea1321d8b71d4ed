"""A run's rows on disk, in the order of their deals, so that memory stays flat and it resumes."""

from array import array
from collections.abc import Iterator
from pathlib import Path

from yoriai.lab.plan import Plan

_CHUNK = 2000


class Journal:
    """Rows of one width, and nothing else: a crash can only cut the last one short."""

    def __init__(self, plan: Plan, folder: Path) -> None:
        self.plan = plan
        self.fingerprint = plan.fingerprint()
        self.path = folder / f"unfinished-{self.fingerprint}.rows"
        self._row_bytes = plan.width * array("i").itemsize

    def __len__(self) -> int:
        return self.path.stat().st_size // self._row_bytes if self.path.exists() else 0

    def append(self, rows: "array[int]") -> None:
        whole = len(self) * self._row_bytes
        with self.path.open("ab") as file:
            file.truncate(whole)
            rows.tofile(file)

    def chunks(self, deals: int) -> Iterator[tuple[range, "array[int]"]]:
        """The first `deals` rows, some at a time, with their numbers."""
        with self.path.open("rb") as file:
            for start in range(0, deals, _CHUNK):
                numbers = range(start, min(start + _CHUNK, deals))
                yield numbers, array("i", file.read(len(numbers) * self._row_bytes))
