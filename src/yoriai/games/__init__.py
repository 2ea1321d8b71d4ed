"""The games by name: the built-in ones, and those that other packages register."""

import os
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any

from yoriai.core.catalogue import quote
from yoriai.core.errors import SetError, unknown
from yoriai.core.game import Game, State
from yoriai.core.replay import replay_record
from yoriai.core.rules import Rules
from yoriai.core.sets.checking import load_set
from yoriai.core.sets.fields import Fields, fold
from yoriai.core.sets.finding import find_set
from yoriai.core.sets.reading import SetFile

_GROUP = "yoriai.games"
_BUILT_IN = {
    "rattus": "yoriai.games.rattus.game:Rattus",
    "therianthrope": "yoriai.games.therianthrope.game:Therianthrope",
}


@cache
def _registry() -> dict[str, EntryPoint]:
    found = {name: EntryPoint(name, target, _GROUP) for name, target in _BUILT_IN.items()}
    for point in sorted(entry_points(group=_GROUP), key=lambda point: point.name):
        found.setdefault(point.name, point)
    return found


def list_games() -> list[str]:
    """The names that `load` takes."""
    return list(_registry())


def find_rules(name: str, version: int | None = None) -> type[Rules[Any]]:
    """A game's newest rules, or those of that version."""
    point = _registry().get(fold(name)) if isinstance(name, str) else None
    if point is None:
        raise ValueError(unknown("game", name, _registry()))
    kind: type[Rules[Any]] = point.load()
    return kind if version is None else kind.at_version(version)


def rules_for(file: SetFile) -> type[Rules[Any]]:
    """The game that a set file says it is for."""
    fields = Fields(dict(file.data))
    name = fields.choice("game", list_games())
    if fields.faults:
        raise SetError(file.source, file.locate(fields.faults))
    return find_rules(name)


def list_sets(game: str) -> list[str]:
    """The names of a game's built-in sets, the usual one first."""
    return [file.stem for file in find_rules(game).built_in_sets()]


def built_in_file(game: str, name: str) -> Path:
    """Raises `LookupError` if the game has no built-in set of that name."""
    files = {file.stem: file for file in find_rules(game).built_in_sets()}
    if name not in files:
        raise LookupError(unknown("built-in set", name, files))
    return files[name]


def find_any_set(given: Path) -> Path:
    """The file at `given`, or else any game's built-in set of that name."""
    built_in: list[Path] = []
    for name in list_games():
        with suppress(ImportError):  # Another package's broken game must not hide the rest.
            built_in += find_rules(name).built_in_sets()
    return find_set(given, built_in)


def load(
    name: str, players: int = 2, set: str | os.PathLike[str] | None = None, **options: Any
) -> Game:
    """A game, with the set in the TOML file at `set`, or else the built-in one of that name."""
    return load_with(name, players, set, options)


def load_with(name: str, players: int, given: object, options: Mapping[str, Any]) -> Game:
    """As `load`, for options whose names a user typed, and which may be those of its arguments."""
    kind = find_rules(name)
    if not isinstance(given, str | os.PathLike | None):
        raise ValueError(f"set is the path of a TOML file or a set's name, not {quote(given)}")
    path = None if given is None else find_set(Path(given), kind.built_in_sets())
    return Game(kind, load_set(kind, path), players, options)


def replay(record: dict[str, Any]) -> State:
    """The state that a record leads to. A bad record raises `RecordError`."""
    return replay_record(record, find_rules)
