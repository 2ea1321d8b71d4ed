"""Estimates with intervals that all hold together.

Every figure is a ratio of two sums over the deals, such as wins over decided games. The sums of
the columns' products are then enough for any figure, and for the paired difference of any two.
"""

import math
from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import betaincinv, ndtri, stdtrit

RISK = 0.05
"""The chance that any interval of a report misses its true value."""

POWER = 0.8
"""The chance of detecting an effect of the size that a report calls detectable."""

EVERY = "every deal"


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def is_clear(self) -> bool:
        """Whether 0 is ruled out."""
        return self.low > 0 or self.high < 0


class Ratio(NamedTuple):
    """The sum of one column over that of another, and the bounds of one deal's value."""

    top: Hashable
    bottom: Hashable = EVERY
    least: float = 0.0
    most: float = 1.0


class Moments:
    """The sums of products of named columns. Its size does not depend on the number of rows."""

    def __init__(self) -> None:
        self._index: dict[Hashable, int] = {}
        self._products: Any = 0.0

    def add(self, columns: Mapping[Any, NDArray[Any]]) -> None:
        """Adds rows. Each call has the same columns, in the same order."""
        values = list(columns.values())
        matrix = np.array([np.ones(len(values[0])), *values], np.float64)
        self._index = {key: index for index, key in enumerate([EVERY, *columns])}
        self._products = self._products + matrix @ matrix.T

    def total(self, key: Hashable) -> float:
        return float(self._products[0, self._index[key]])

    def value(self, ratio: Ratio) -> float:
        return self.total(ratio.top) / (self.total(ratio.bottom) or math.inf)

    def variance(self, *terms: tuple[float, Ratio]) -> float:
        """Of a weighted sum of ratios, by the delta method."""
        weights = np.zeros(len(self._index))
        for weight, ratio in terms:
            count = self.total(ratio.bottom)
            weights[self._index[ratio.top]] += weight / count
            weights[self._index[ratio.bottom]] -= weight * self.value(ratio) / count
        return max(0.0, float(weights @ self._products @ weights))


class Family:
    """Makes `size` intervals, which share the risk equally (Bonferroni), and counts them."""

    def __init__(self, moments: Moments, size: int) -> None:
        self.moments = moments
        self.made = 0
        self._tail = RISK / 2 / size
        self._z = float(-ndtri(self._tail))

    def share(self, count: float, of: float) -> Estimate:
        """Clopper and Pearson's exact interval. With draws as part wins it errs wide."""
        self.made += 1
        low = betaincinv(count, of - count + 1, self._tail) if count > 0 else 0
        high = betaincinv(count + 1, of - count, 1 - self._tail) if count < of else 1
        return Estimate(count / of if of else 0.0, float(low), float(high))

    def rate(self, ratio: Ratio) -> Estimate:
        return self.share(self.moments.total(ratio.top), self.moments.total(ratio.bottom))

    def effect(self, ratio: Ratio) -> Estimate:
        """For differences between paired games, from -1 to 1.

        After Agresti and Coull, z² imagined pairs, half at each extreme, join the real ones. So a
        few pairs that happen to agree never give a narrow interval.
        """
        self.made += 1
        count, imagined = self.moments.total(ratio.bottom), self._z**2
        value = min(max(self.moments.value(ratio), -1.0), 1.0)
        centre = value * count / (count + imagined)
        squares = count**2 * self.moments.variance((1, ratio)) if count else 0.0
        squares += count * (value - centre) ** 2 + imagined * (1 + centre**2)
        reach = self._z * math.sqrt(squares) / (count + imagined)
        return Estimate(value, max(-1.0, centre - reach), min(1.0, centre + reach))

    def mean(self, ratio: Ratio) -> Estimate:
        """For a ratio whose bounds say little, such as a length."""
        return self._student([(1, ratio)], ratio.least, ratio.most)

    def difference(self, ratio: Ratio, *others: Ratio) -> Estimate:
        """`ratio` less the mean of `others`, paired wherever they count the same deals."""
        least = ratio.least - max(other.most for other in others)
        most = ratio.most - min(other.least for other in others)
        return self._student([(1, ratio), *((-1 / len(others), it) for it in others)], least, most)

    def detectable(self, estimate: Estimate) -> float:
        """The smallest effect that a figure as precise as this one would probably show."""
        error = (estimate.high - estimate.low) / 2 / self._z
        return min(1.0, (self._z + float(ndtri(POWER))) * error)

    def _student(self, terms: list[tuple[float, Ratio]], least: float, most: float) -> Estimate:
        """Student's interval, with z² imagined deals that are off by 1, for the same reason."""
        self.made += 1
        value = sum(weight * self.moments.value(ratio) for weight, ratio in terms)
        count = min(self.moments.total(ratio.bottom) for _, ratio in terms)
        if count < 2:
            return Estimate(value, least, most)
        variance = self.moments.variance(*terms) * count / (count - 1) + (self._z / count) ** 2
        reach = float(-stdtrit(count - 1, self._tail)) * math.sqrt(variance)
        return Estimate(value, max(least, value - reach), min(most, value + reach))
