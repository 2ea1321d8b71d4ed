"""Spending a budget."""

import math
from typing import final

from mypy_extensions import i64

from yoriai.bots.budget import Budget


@final
class Meter:
    def __init__(self, budget: Budget) -> None:
        self.iterations: i64 = 0
        self.spent = 0.0
        """The share of the budget that is gone; the search must stop at 1."""
        self._allowed = float(budget.iterations)
        self._clock = budget.clock
        self._seconds = float(budget.seconds)
        self._timed = math.isfinite(budget.seconds)
        self._start = budget.clock()

    def tick(self) -> None:
        """Counts an iteration."""
        self.iterations += 1
        self.spent = float(self.iterations) / self._allowed
        if self._timed:
            # One iteration more is charged, so that the last one ends in time.
            elapsed = (self._clock() - self._start) * (1.0 + 1.0 / float(self.iterations))
            self.spent = max(self.spent, elapsed / self._seconds)
