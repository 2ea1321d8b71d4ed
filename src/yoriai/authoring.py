"""The names that a game in another package is written with. See docs/new-game.md."""

from yoriai.core.data import Event, Result
from yoriai.core.position import NOBODY, Knowledge, Moves, Position
from yoriai.core.rng import Rng, shuffled
from yoriai.core.rules import Rules

__all__ = [
    "NOBODY",
    "Event",
    "Knowledge",
    "Moves",
    "Position",
    "Result",
    "Rng",
    "Rules",
    "shuffled",
]
