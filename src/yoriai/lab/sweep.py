"""`--vary cards.purge.cost=2..4`: the sets that differ from one set at one key."""

import re
from collections.abc import Mapping
from typing import Any

from yoriai.core.catalogue import quote
from yoriai.core.data import Json, clone
from yoriai.core.errors import unknown
from yoriai.core.game import Game
from yoriai.core.sets.checking import check_set
from yoriai.core.sets.fields import fold
from yoriai.lab.plan import Arm, narrow_arm

MAX_VALUES = 12

_NUMBER = r"-?\d{1,9}"
_RANGE = re.compile(rf"({_NUMBER})(?:\.\.|~|〜)({_NUMBER})")
_WORD = re.compile(rf"{_NUMBER}|[a-z][a-z0-9_]{{0,39}}")
_TRUTHS = {"true": True, "false": False}


def sweep(game: Game, text: str) -> tuple[str, tuple[Arm, ...]]:
    """The key that `text` varies, and an arm for each value. It tests what the key names."""
    key, equals, listed = fold(text).replace(" ", "").partition("=")
    if not (key and equals and listed):
        raise ValueError(f"--vary takes KEY=2..4 or KEY=1,3,5, not {quote(text)}")
    arms = []
    for word in _words(listed):
        value = int(word) if re.fullmatch(_NUMBER, word) else _TRUTHS.get(word, word)
        varied = with_values(game, {key: value}, f"--vary {key}={word}")
        arms.append(narrow_arm(word, varied, key.split(".")[1:2]))
    return key, tuple(arms)


def with_values(game: Game, values: Mapping[str, object], source: str) -> Game:
    """The keys are as in `cards.purge.cost`. The items of a list count from 1."""
    data, kind = clone(game.set_data), type(game.rules)
    for key, value in values.items():
        table, last = holder_of(data, key)
        table[last] = value
    return Game(kind, check_set(kind, data, source), game.players, game.rules.options)


def holder_of(data: Json, key: str) -> tuple[Json, str]:
    """The table in which a key's last part is, or could be."""
    *path, last = key.split(".")
    for part in path:
        tables: dict[str, Any] = {k: v for k, v in data.items() if isinstance(v, dict | list)}
        if part not in tables:
            raise ValueError(f"{quote(key)}: {unknown('table', part, tables)}")
        found = tables[part]
        data = found if isinstance(found, dict) else {str(n): it for n, it in enumerate(found, 1)}
    if path and isinstance(found, list):
        raise ValueError(f"{quote(key)} is an item of a list, and no key")
    return data, last


def span_of(text: str) -> range | None:
    """Of `2..4`."""
    span = _RANGE.fullmatch(text)
    return range(int(span[1]), int(span[2]) + 1) if span else None


def _words(listed: str) -> list[str]:
    if (numbers := span_of(listed)) is not None:
        words = [str(number) for number in numbers[: MAX_VALUES + 1]]
    else:
        words = list(dict.fromkeys(re.split("[,、]", listed)))
    if not 2 <= len(words) <= MAX_VALUES or not all(map(_WORD.fullmatch, words)):
        raise ValueError(
            f"--vary takes 2 to {MAX_VALUES} values, as in 2..4 or 1,3,5, not {quote(listed)}"
        )
    return words
