"""What a designer asks of a tuning: which numbers may move, and to what end."""

import math
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple, get_args

from yoriai.core.catalogue import quote
from yoriai.core.data import is_integer
from yoriai.core.errors import unknown
from yoriai.core.game import Game
from yoriai.core.sets.fields import fold
from yoriai.lab.shapes import GoalName
from yoriai.lab.sweep import holder_of, span_of, with_values

MOST_NUMBERS = 12
GOALS: tuple[GoalName, ...] = get_args(GoalName)

_LENGTHS = re.compile(r"length=(\d{1,4}(?:\.\d{1,4})?)(?:\.\.|~|〜)(\d{1,4}(?:\.\d{1,4})?)")

Values = tuple[int, ...]
"""One for each number that may move."""


class Brief(NamedTuple):
    game: Game
    ranges: Mapping[str, range]
    """By key. Each may also keep the value that it has."""
    present: Values
    goals: tuple[GoalName, ...]
    length: tuple[float, float] | None
    """In place of the game's own goal."""
    seconds: float
    seed: int

    def changes(self, values: Values) -> dict[str, int]:
        moved = zip(self.ranges, self.present, values, strict=True)
        return {key: value for key, present, value in moved if value != present}

    def changed(self, values: Values) -> Game:
        return with_values(self.game, self.changes(values), "tuned")

    @property
    def sets(self) -> int:
        """How many there are to choose from."""
        pairs = zip(self.ranges.values(), self.present, strict=True)
        return math.prod(len(span) + (present not in span) for span, present in pairs)


def read_brief(
    game: Game, moves: Iterable[str], goals: Iterable[str], seconds: float, seed: int = 0
) -> Brief:
    """Each of `moves` is as `cards.purge.cost=2..4`. With no `goals`, all are pursued."""
    ranges = dict(_read_move(game, text) for text in moves)
    if not 1 <= len(ranges) <= MOST_NUMBERS:
        raise ValueError(f"1 to {MOST_NUMBERS} numbers may move, not {len(ranges)}")
    names, length = [], None
    for text in (fold(goal).replace(" ", "") for goal in goals):
        if (span := _LENGTHS.fullmatch(text)) and float(span[1]) <= float(span[2]):
            text, length = "length", (float(span[1]), float(span[2]))
        if text not in GOALS:
            raise ValueError(unknown("goal", text, [*GOALS, "length=4..6"]))
        names.append(text)
    if "length" in names and not (length or "length" in game.rules.study().goals):
        raise ValueError(f"{game.name} has no usual length; give one, as in length=20..30")
    present = tuple(_present(game, key) for key in ranges)
    return Brief(game, ranges, present, tuple(names) or GOALS, length, seconds, seed)


def _read_move(game: Game, text: str) -> tuple[str, range]:
    key, _, listed = fold(text).replace(" ", "").partition("=")
    if not (span := span_of(listed)):
        raise ValueError(f"a number moves as in cards.purge.cost=2..4, not {quote(text)}")
    with_values(game, {key: _present(game, key)}, key)  # A misspelt key is told as in a file.
    return key, span


def _present(game: Game, key: str) -> int:
    """A number that the set leaves out is 0, but for those of a step, which are 1."""
    table, last = holder_of(game.set_data, key)
    value = table.get(last, int("do" in table))
    if not is_integer(value):
        raise ValueError(f"{quote(key)} is no number, but {quote(value)}")
    return int(value)
