"""Where a good set has each figure. Comparing and tuning both go by this."""

from typing import NamedTuple

from yoriai.core.study import Subject
from yoriai.lab.figures import Figures

MATTERS = 0.02
"""A shift of a win rate that a designer would care about."""
SLIGHT = 0.01
"""What a card must be worth."""
LOPSIDED = 0.05
RARE = 0.05
MANY_DRAWS = 0.03
CRUSHING = 0.25
"""Of a fair win rate, for a card's worth; of all games, for its worth in those that use it."""

_LENGTH_THAT_MATTERS = 0.03


class Goal(NamedTuple):
    least: float
    most: float
    unit: float = MATTERS
    """Misses of different figures are added up in these."""

    def miss(self, value: float) -> float:
        return max(self.least - value, value - self.most, 0.0) / self.unit


def goal_of(measure: str, subject: Subject | None, figures: Figures) -> Goal | None:
    fair, own = figures.fair, figures.plan.main.game.rules.study().goals
    match measure:
        case "first_rate":
            return Goal(fair - MATTERS, fair + MATTERS)
        case "draw_rate":
            return Goal(0.0, MANY_DRAWS, SLIGHT)
        case "deck":
            return Goal(0.5 - LOPSIDED, 0.5 + LOPSIDED)
        case "worth" if subject:
            return Goal(SLIGHT, 1.0 if subject.certain else CRUSHING * fair, SLIGHT)
    bounds = own.get(subject.id if subject and measure == "depth" else measure)
    return bounds and (length_goal(*bounds) if measure == "length" else Goal(*bounds))


def length_goal(least: float, most: float) -> Goal:
    return Goal(least, most, max(most, 1.0) * _LENGTH_THAT_MATTERS)
