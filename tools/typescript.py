"""Writes the annotations of msgspec Structs and TypedDicts as TypeScript.

It does not go by way of JSON Schema, which has no aliases or generics, and whose converters lose
tuples and the keys of a dict. `Annotated[X, Y]` is written as `Y`, which may be a type, a type
variable, or a string of TypeScript.
"""

import json
import re
from collections.abc import Iterator, Mapping
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from msgspec import Meta, Raw, Struct, UnsetType, structs

from yoriai.core.data import Json

_PLAIN: dict[object, str] = {
    **dict.fromkeys([None, NoneType], "null"),
    **dict.fromkeys([int, float], "number"),
    **dict.fromkeys([Any, Raw, Json, Mapping[str, Any]], "unknown"),
    bool: "boolean",
    **dict.fromkeys([str, bytes], "string"),  # JSON holds bytes in base64.
}


class Module:
    """One file's declarations. A class that is met is declared, under its own name by default."""

    def __init__(self, names: Mapping[Any, str], imported: Mapping[Any, str] = {}) -> None:
        self._names = {**names, **imported}
        self._met = {name: kind for kind, name in imported.items()}
        self.declarations: dict[str, str] = {}

    def write(self, kind: Any, request: bool = False) -> str:
        """A type as it is used. In a `request`, a key with a default may be left out."""
        if kind in _PLAIN:
            return _PLAIN[kind]
        if kind not in self._names and not isinstance(kind, type):
            return self._spell_out(kind, request)
        name = self._names.get(kind) or kind.__name__
        if name not in self._met:
            self._met[name] = kind
            is_class = isinstance(kind, type)
            self.declare(name, (self._object if is_class else self._spell_out)(kind, request))
        elif self._met[name] != kind:
            raise TypeError(f"{kind} and {self._met[name]} are both called {name}")
        return name

    def declare(self, name: str, definition: str) -> None:
        generic = "<T = unknown>" if re.search(r"\bT\b", definition) else ""
        self.declarations[name] = f"export type {name}{generic} = {definition};"

    def _spell_out(self, kind: Any, request: bool) -> str:
        if isinstance(kind, TypeVar):
            return "T"
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (Annotated, NotRequired, Required):
            *_, meant = (each for each in arguments if not isinstance(each, Meta))
            return meant if isinstance(meant, str) else self.write(meant, request)
        parts = [self.write(each, request) for each in arguments if each not in (..., UnsetType)]
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(parts))
        if origin is dict:
            return f"Record<{', '.join(parts)}>"
        if origin is list or (origin is tuple and ... in arguments):
            return f"Array<{parts[0]}>"
        if origin is tuple:
            return f"[{', '.join(parts)}]"
        raise TypeError(f"{kind} cannot be written as TypeScript")

    def _object(self, kind: type, request: bool) -> str:
        keys = (
            f"  {key}{'?' * optional}: {self.write(value, request)};\n"
            for key, value, optional in _keys(kind, request)
        )
        return f"{{\n{''.join(keys)}}}"


def _keys(kind: Any, request: bool) -> Iterator[tuple[str, Any, bool]]:
    """Each key of the JSON, with its type and whether it may be missing."""
    hints = get_type_hints(kind, include_extras=True)
    if not issubclass(kind, Struct):
        yield from ((key, value, key in kind.__optional_keys__) for key, value in hints.items())
        return
    config = kind.__struct_config__
    if config.tag_field:
        yield config.tag_field, Literal[config.tag], False
    for field in structs.fields(kind):
        value = hints[field.name]
        omitted = request or config.omit_defaults or UnsetType in get_args(value)
        yield field.encode_name, value, omitted and not field.required
