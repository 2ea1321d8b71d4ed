"""Sentences for players. Each area has a package `texts`, with one TOML file a language.

An entry is a whole sentence with named slots, and `tools/mypy_texts.py` checks every use of one.
A slot may hold another message or a `Text`, and takes a format: Python's own, `{move:quote}` for
something that a user typed, or `{names:list}`. An entry that is a table of `one` and `other` is
chosen by its slot `count`.
"""

import json
import reprlib
import string
import tomllib
from functools import cached_property
from importlib.resources import files
from typing import Any, Literal, Self

from yoriai.core.data import Text

Language = Literal["en", "ja"]
LANGUAGES: tuple[Language, ...] = ("en", "ja")


class Message(str):
    """An English sentence that carries its Japanese, so that it can be raised as plain text is."""

    ja: str
    key: str
    """That of its entry, for a page that has words of its own for it."""

    def __new__(cls, en: str, ja: str, key: str = "") -> Self:
        message = super().__new__(cls, en)
        message.ja, message.key = ja, key
        return message

    def __reduce__(self) -> tuple[type[Self], tuple[str, str, str]]:
        return type(self), (str(self), self.ja, self.key)

    @property
    def text(self) -> Text:
        return {"en": str(self), "ja": self.ja}

    def at(self, place: str) -> "Message":
        """This message after the place of its fault. A key is the same in both languages."""
        return Message(f"{place}: {self}", f"{place}：{self.ja}")


class Filler(string.Formatter):
    """Fills an entry's slots in one language."""

    def __init__(self, language: Language) -> None:
        self.language: Language = language

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "quote":
            return quote_ja(value) if self.language == "ja" else quote(value)
        if format_spec == "list":
            comma = "、" if self.language == "ja" else ", "
            return comma.join(self.format_field(item, "") for item in value)
        if isinstance(value, Message):
            value = value.text
        return format(value[self.language] if isinstance(value, dict) else value, format_spec)


class Catalogue:
    """`say = Catalogue(__name__)` in a `texts` package, and then `say("key", slot=value)`."""

    def __init__(self, package: str, filler: type[Filler] = Filler) -> None:
        self._package, self._filler = package, filler

    def __call__(self, key: str, /, **slots: object) -> Message:
        return Message(self._filled("en", key, slots), self._filled("ja", key, slots), key)

    def _filled(self, language: Language, key: str, slots: dict[str, object]) -> str:
        entry = self._entries[language][key]
        if isinstance(entry, dict):
            entry = entry["one" if slots["count"] == 1 else "other"]
        return self._filler(language).vformat(entry, (), slots)

    @cached_property
    def _entries(self) -> dict[Language, dict[str, Any]]:
        folder = files(self._package)
        return {
            language: tomllib.loads(folder.joinpath(f"{language}.toml").read_text("utf-8"))
            for language in LANGUAGES
        }


_HUGE = "a huge number"
_SHORT = reprlib.Repr()
_SHORT.maxstring = 60


def quote(value: object) -> str:
    """A user's value as it may stand in a message: short, and with control characters escaped."""
    try:
        return _SHORT.repr(value)
    except ValueError:  # An integer with more digits than Python will print.
        return _HUGE


def quote_ja(value: object) -> str:
    """As `quote`, for a Japanese sentence."""
    shown = quote(value)
    if isinstance(value, str):
        return f"「{shown[1:-1]}」"
    if isinstance(value, list | tuple | dict):
        return "キーと値の表" if isinstance(value, dict) else f"{len(value)}項目のリスト"
    if isinstance(value, bool | None):
        return f"「{json.dumps(value)}」"
    return "大きすぎる数" if shown == _HUGE else f"「{shown}」"
