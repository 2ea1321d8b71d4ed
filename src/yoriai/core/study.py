"""What a game tells the lab."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, Final, NamedTuple

from yoriai.core.data import Event, Json, Text
from yoriai.core.records.texts import say

COMEBACK: Final = "comeback"
"""The id of the measure that tells how often the side that is behind at half time wins."""


class Subject(NamedTuple):
    """A part of a set whose worth the lab measures."""

    kind: str
    """`card` or `class`, which one side is banned from using, or `role`, which dies early."""
    id: str
    name: Text
    copies: Sequence[int] = ()
    """Of a card, by seat."""
    certain: bool = False
    """Whether every seat has it in every game, so that its strength is nobody's luck."""
    sometimes: bool = False
    """Whether some deals leave it out."""


class Measure(NamedTuple):
    """A share of some occasions in a game, such as the executions that were guesses."""

    name: Text
    about: Text
    least: float = 0.0
    most: float = 1.0
    warning: Text | None = None
    """For a share that is surely outside those two."""
    once: bool = False
    """Whether a whole game is the occasion."""


class Summary(NamedTuple):
    """What the lab notes about one finished game."""

    first: int
    length: int
    """In the study's `unit`."""
    ending: str
    """A key of the study's `endings`."""
    start: str = ""
    """A key of the study's `starts`, if the deal sets such a condition."""


class Study:
    """What the lab can measure in a game."""

    subjects: Sequence[Subject] = ()
    unit: Text = say("unit_moves").text
    endings: Mapping[str, Text] = {"end": say("played_out").text}
    starts: Mapping[str, Text] = {}
    measures: Mapping[str, Measure] = {}
    bluffs = False
    """Whether the game's evaluator knows a bluff when it sees one."""
    decks: Mapping[str, Text] = {}
    """The names of what a seat may choose to play with, in the order in which it is offered."""
    goals: Mapping[str, tuple[float, float]] = {}
    """Where a good set has `length`, `careless`, `random` and each measure."""
    drawing: Sequence[str] = ()
    """The ids of the cards that draw others, besides what they do."""
    pairs = False
    """Whether to measure every two cards together, as where players choose which ones meet."""
    abilities = False
    """Whether a ban is on taking a card, and `abilities_in` tells what its holder does with it."""

    def left_out(self, deal: Json) -> Collection[int]:
        """The subjects that this deal does not have."""
        return ()

    def abilities_in(self, position: Any, move: int) -> Iterable[int]:
        """The subjects whose abilities this legal move uses."""
        return ()

    def without_draws(self) -> Json:
        """The set, with those cards drawing none."""
        raise NotImplementedError

    def tally(self, state: Any, moves: Sequence[int]) -> Iterator[tuple[str, bool]]:
        """Plays a whole game on a new state. For each occasion, its measure and if it counts."""
        return iter(())

    def summary(self, position: Any, deal: Json, moves: int) -> Summary:
        return Summary(first=0, length=moves, ending="end")

    def strike(self, position: Any, seat: int, subject: int) -> list[Event] | None:
        """Kills one of the seat's characters with that role; `None` while it is too early to."""
        return []
