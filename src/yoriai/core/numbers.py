"""A row of numbers from 0 to 1, written from left to right. Most are 0, and cost nothing."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

_ZEROS: Final = vec[float]([0.0] * 1024)


def squashed(count: float) -> float:
    """A count without a bound, as a number under 1."""
    return count / (count + 4.0)


@final
class Numbers:
    def __init__(self) -> None:
        self._items = _ZEROS[:]
        self._count: i64 = 0

    def skip(self, count: i64) -> i64:
        """Adds so many zeros, and returns the index of the first, for `put`."""
        first = self._count
        self._count = first + count
        while len(self._items) < self._count:
            self._items = extend(self._items, _ZEROS)
        return first

    def put(self, index: i64, value: float) -> None:
        self._items[index] = value

    def add(self, value: float) -> None:
        index = self.skip(1)
        self._items[index] = value

    def flag(self, holds: bool) -> None:
        self.add(1.0 if holds else 0.0)

    def share(self, part: i64, whole: i64) -> None:
        self.add(min(float(part) / float(whole), 1.0) if whole > 0 else 0.0)

    def tally(self, count: i64) -> None:
        self.add(squashed(float(count)))

    def one_of(self, index: i64, count: i64) -> None:
        """All are 0 if `index` is out of range."""
        first = self.skip(count)
        if 0 <= index < count:
            self._items[first + index] = 1.0

    def bits(self, mask: i64, count: i64) -> None:
        index = self.skip(count)
        while mask != 0 and index < self._count:
            if mask & 1 != 0:
                self._items[index] = 1.0
            mask >>= 1
            index += 1

    def vector(self) -> vec[float]:
        """NumPy reads this as a buffer, without boxing each number as a list would."""
        return self._items[: self._count]

    def to_list(self) -> list[float]:
        numbers = [0.0] * self._count
        for index in range(self._count):
            if self._items[index] != 0.0:
                numbers[index] = self._items[index]
        return numbers
