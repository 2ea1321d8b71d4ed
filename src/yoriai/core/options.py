"""A game's options: switches, which are true or false, and others, which hold any JSON."""

import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from yoriai.core.data import Json
from yoriai.core.errors import reason, unknown
from yoriai.core.records.texts import say
from yoriai.core.sets.fields import fold
from yoriai.core.typed import as_meant

OptionReader = Callable[[Any, int, object], Any]
"""From a set's components, the number of players and an option's value to that value, clean.

It raises `ValueError` for a value that does not fit them, and returns None for the default.
"""

_WORDS = re.compile(r"[^\s,、]+")
_BRACKETED = re.compile(r"\[([\w\s,]*)\]")


class SeatChoice(NamedTuple):
    """An option with a value for each seat, which at a table each seat chooses in secret."""

    option: str
    offered: Sequence[Any]
    """Bots choose among these, and a person who does not choose gets the first."""
    read: Callable[[object], Any]
    """One seat's value, clean. It raises `ValueError` for one that may not be chosen."""


class HasOptions(Protocol):
    """The part of a game's class of `Rules` that its options are read by."""

    @property
    def name(self) -> str: ...

    @property
    def option_defaults(self) -> Mapping[str, bool]: ...

    @property
    def option_readers(self) -> Mapping[str, OptionReader]: ...


def read_options(kind: HasOptions, components: Any, players: int, given: Mapping[str, Any]) -> Json:
    """Every switch, and those of the other options that were given and are not the default."""
    options: Json = dict(kind.option_defaults)
    for option, value in given.items():
        if option in kind.option_defaults:
            if not isinstance(value, bool):
                raise ValueError(say("wrong_option", option=option, value=value))
            options[option] = value
        elif option not in kind.option_readers:
            known = [*kind.option_defaults, *kind.option_readers]
            raise ValueError(unknown(f"{kind.name} option", option, known))
        elif value is not None:
            try:
                clean = kind.option_readers[option](components, players, value)
            except ValueError as error:
                raise ValueError(reason(error).at(option)) from None
            if clean is not None:
                options[option] = clean
    return options


def parse_value(text: str) -> Any:
    """A value as it is typed in one line: TOML, a word, or a list of words without quotes."""
    try:
        return tomllib.loads(as_meant(f"value = {text}"))["value"]
    except (ValueError, RecursionError):
        if listed := _BRACKETED.fullmatch(as_meant(fold(text))):  # A shell has eaten the quotes.
            return _WORDS.findall(listed[1])
        if fold(text).startswith(("[", "{")):
            raise ValueError(say("option_not_toml", text=text)) from None
    words = _WORDS.findall(fold(text))
    return words[0] if len(words) == 1 else words
