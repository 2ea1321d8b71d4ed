"""The errors that bad input raises, and the words that go in them."""

import difflib
import reprlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class IllegalMove(ValueError):
    """A move that the rules do not allow now. The message says why."""


class UnreadableMove(IllegalMove):
    """Text that is no move of this game at all."""


class RecordError(ValueError):
    """A record that does not lead to a game. The message names the key or the move's number."""


class Fault(NamedTuple):
    """One thing wrong with a set, at a key such as `("cards", "purge", "cost")`."""

    path: tuple[str | int, ...]
    en: str
    ja: str
    line: int | None = None

    @property
    def key(self) -> str:
        parts = (f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in self.path)
        return "".join(parts).removeprefix(".")

    def describe(self, source: str, language: str = "en") -> str:
        place = source if self.line is None else f"{source}:{self.line}"
        return ": ".join(filter(None, (place, self.key, self.ja if language == "ja" else self.en)))


class SetError(ValueError):
    """A set that cannot be played. The message has a line for each of its `faults`."""

    def __init__(self, source: str, faults: Sequence[Fault]) -> None:
        super().__init__(source, tuple(faults))
        self.source = source
        self.faults = tuple(faults)

    def __str__(self) -> str:
        return "\n".join(fault.describe(self.source) for fault in self.faults)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a slip for."""
    return next(iter(difflib.get_close_matches(word[:80], list(known), n=1)), None)


def unknown(kind: str, word: object, known: Iterable[str]) -> str:
    """A sentence refusing `word`, with the likely fix or else the choices."""
    choices = list(known)
    guess = nearest(word, choices) if isinstance(word, str) else None
    advice = f"did you mean {guess}?" if guess else f"choose from {', '.join(choices)}"
    return f"there is no {kind} {quote(word)}" + (f"; {advice}" if choices else "")


_SHORT = reprlib.Repr()
_SHORT.maxstring = 60


def quote(value: object) -> str:
    """A user's value as it may stand in a message: short, and with control characters escaped."""
    try:
        return _SHORT.repr(value)
    except ValueError:  # An integer with more digits than Python will print.
        return "a huge number"
