"""The errors that bad input raises, and the words that go in them."""

import difflib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from yoriai.core.catalogue import Message
from yoriai.core.texts import say

MISSING_KEY = say("key_missing")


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

    @classmethod
    def at(cls, path: tuple[str | int, ...], message: Message, line: int | None = None) -> "Fault":
        return cls(path, message, message.ja, line)

    @property
    def key(self) -> str:
        parts = (f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in self.path)
        return "".join(parts).removeprefix(".")

    def describe(self, source: str, language: str = "en") -> str:
        place = source if self.line is None else f"{source}:{self.line}"
        colon, text = ("：", self.ja) if language == "ja" else (": ", self.en)
        return colon.join(filter(None, (place, self.key, text)))


class SetError(ValueError):
    """A set that cannot be played. The message has a line for each of its `faults`."""

    def __init__(self, source: str, faults: Sequence[Fault]) -> None:
        super().__init__(source, tuple(faults))
        self.source = source
        self.faults = tuple(faults)

    def __str__(self) -> str:
        return self.describe("en")

    def describe(self, language: str) -> str:
        return "\n".join(fault.describe(self.source, language) for fault in self.faults)


def reason(error: Exception) -> Message:
    """What `error` says. A game from another package may have given English alone."""
    if isinstance(error, SetError):
        return Message(str(error), error.describe("ja"))
    if error.args and isinstance(error.args[0], Message):
        return error.args[0]
    return say("untranslated", english=str(error))


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a slip for."""
    return next(iter(difflib.get_close_matches(word[:80], list(known), n=1)), None)


def unknown(kind: str, word: object, known: Iterable[str]) -> Message:
    """A sentence refusing `word`, with the likely fix or else the choices."""
    choices = list(known)
    if isinstance(word, str) and (guess := nearest(word, choices)):
        return say("no_such_guess", kind=kind, word=word, guess=guess)
    if not choices:
        return say("no_such", kind=kind, word=word)
    return say("no_such_choose", kind=kind, word=word, choices=", ".join(choices))
