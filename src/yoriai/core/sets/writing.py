"""A set as the text of a file."""

from collections.abc import MutableMapping
from contextlib import suppress
from itertools import dropwhile, takewhile
from typing import Any, cast

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Comment, InlineTable, Table, Whitespace

from yoriai.core.data import Json
from yoriai.core.sets.fields import fold

_LINE = 100
_DEEPEST_TABLE = 3
"""As in `[roles.seer.ability]`."""


def set_text(data: Json, source: str = "") -> str:
    """`source` is an earlier text of the set: what has not changed stays, with its comments."""
    with suppress(TOMLKitError, RecursionError):
        if tomlkit.parse(text := _edited(source, data)).unwrap() == data:
            return text
    return _edited("", data)  # A layout that cannot be edited must not cost the changes.


def _edited(source: str, data: Json) -> str:
    document = tomlkit.parse(source)
    _update(document, data, 1)
    return tomlkit.dumps(document)


def _update(table: MutableMapping[str, Any], data: Json, depth: int) -> None:
    for written in list(table):
        if written not in data and fold(written) in data:
            table[fold(written)] = table.pop(written)
        elif written not in data:
            _remove(table, written)
    inline = isinstance(table, InlineTable)
    for key, value in data.items():
        old = table.get(key)
        if isinstance(value, dict) and isinstance(old, MutableMapping):
            _update(old, value, _DEEPEST_TABLE + 1 if inline else depth + 1)
        elif isinstance(old, AoT) and _are_tables(value, len(old)):
            for each, changed in zip(old, value, strict=True):
                _update(each, changed, _DEEPEST_TABLE + 1)
        elif old is None or tomlkit.item(old).unwrap() != value:
            table[key] = _inline(value) if inline else _item(key, value, depth)


def _remove(table: MutableMapping[str, Any], key: str) -> None:
    """The comments at the end of a table head what follows it, and so go to the one before."""
    before = list(takewhile(lambda other: other != key, table))
    heir, gone = _innermost(table[before[-1]]) if before else None, _innermost(table.pop(key))
    if heir is not None and gone is not None:
        ending = [item for _, item in takewhile(lambda it: it[0] is None, gone.value.body[::-1])]
        for item in dropwhile(lambda it: isinstance(it, Whitespace), reversed(ending)):
            heir.add(cast(Comment | Whitespace, item))


def _innermost(item: object) -> Table | None:
    """The table in which the text of this one ends."""
    if not isinstance(item, Table):
        return None
    return (_innermost(item.value.body[-1][1]) if item.value.body else None) or item


def _are_tables(value: Any, count: int) -> bool:
    return isinstance(value, list) and [type(each) for each in value] == [dict] * count


def _item(key: str, value: Any, depth: int) -> Any:
    item = _inline(value)
    fits = len(f"{key} = {item.as_string()}") <= _LINE
    if isinstance(value, dict) and (depth < _DEEPEST_TABLE or not fits) and depth <= _DEEPEST_TABLE:
        table = tomlkit.table()
        _update(table, value, depth + 1)
        return table
    return item.multiline(True) if isinstance(value, list) and not fits else item


def _inline(value: Any) -> Any:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(each) for key, each in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    return tomlkit.item(value)
