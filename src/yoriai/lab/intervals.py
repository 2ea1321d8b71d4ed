"""How sure a win rate is."""

import math
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def wilson(points: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for `points` out of `games`. With draws as halves it errs wide."""
    if games == 0:
        return 0.0, 1.0
    rate, pull = points / games, _Z**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    reach = _Z * math.sqrt(rate * (1 - rate) / games + pull / (4 * games)) / (1 + pull)
    return max(0.0, centre - reach), min(1.0, centre + reach)
