"""From a record back to the state that it leads to."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from yoriai.core.data import Json, is_integer
from yoriai.core.errors import IllegalMove, RecordError, SetError, quote
from yoriai.core.fields import fold
from yoriai.core.files import UnreadableFile, decode
from yoriai.core.game import Game
from yoriai.core.rules import Rules
from yoriai.core.sets import MAX_DEPTH, check_set
from yoriai.core.state import RECORD_FORMAT, State
from yoriai.core.typed import as_meant

MAX_RECORD_BYTES = 2 * 1024 * 1024
MAX_RECORD_MOVES = 50_000

FindRules = Callable[[str], type[Rules[Any]]]

_KINDS = {int: "a whole number", str: "text", dict: "an object", list: "a list"}


def parse_record(content: bytes) -> Any:
    """The JSON in a record file, however it was saved."""
    try:
        return json.loads(as_meant(decode(content, MAX_RECORD_BYTES)), parse_float=_number)
    except UnreadableFile as error:
        raise RecordError(f"the record {error}") from None
    except RecursionError:
        raise RecordError("the record is nested too deeply") from None
    except ValueError as error:
        raise RecordError(f"the record is not valid JSON: {error}") from None


def _number(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number


def replay_record(record: object, find_rules: FindRules) -> State:
    if not isinstance(record, dict):
        raise RecordError(f"a record is an object with keys, not {quote(record)}")
    game = _game(record, find_rules)
    deal, moves = _field(record, "deal", dict), _field(record, "moves", list)
    if len(moves) > MAX_RECORD_MOVES:
        raise RecordError(f"moves: a record has at most {MAX_RECORD_MOVES} moves")
    state = _dealt(game, deal)
    for number, move in enumerate(moves, 1):
        try:
            state.play(move)
        except IllegalMove as error:
            raise RecordError(f"move {number}: {error}") from None
    if record.get("ended") is not None:
        try:
            state._resign(_field(record, "ended", dict).get("resigned"))
        except IllegalMove as error:
            raise RecordError(f"ended: {error}") from None
    return state


def _game(record: Json, find_rules: FindRules) -> Game:
    _check_version("format", _field(record, "format", int), RECORD_FORMAT)
    name = _field(record, "game", str)
    try:
        kind = find_rules(name)
    except ValueError as error:
        raise RecordError(f"game: {error}") from None
    _check_version("rules", _field({"rules": 1, **record}, "rules", int), kind.version)
    players, options = _field(record, "players", int), _field(record, "options", dict)
    try:
        return Game(kind, check_set(kind, _field(record, "set", dict), "set"), players, options)
    except (SetError, RecordError) as error:
        raise RecordError(str(error)) from None
    except ValueError as error:
        key = "options" if players in kind.player_counts else "players"
        raise RecordError(f"{key}: {error}") from None


def _dealt(game: Game, deal: Json) -> State:
    """A deal is first taken as it stands, since an outside game's may have capitals of its own."""
    with suppress(ValueError):
        return game.new(deal=deal)
    try:
        return game.new(deal=_folded(deal, MAX_DEPTH))
    except ValueError as error:
        raise RecordError(f"deal: {error}") from None


def _folded(value: Any, depth: int) -> Any:
    if isinstance(value, dict) and depth:
        return {_folded(key, 0): _folded(item, depth - 1) for key, item in value.items()}
    if isinstance(value, list) and depth:
        return [_folded(item, depth - 1) for item in value]
    return fold(value) if isinstance(value, str) else value


def _check_version(key: str, version: int, newest: int) -> None:
    if version > newest:
        raise RecordError(f"{key}: version {quote(version)} needs a newer release of Yoriai")
    if version < 1:
        raise RecordError(f"{key}: there is no version {quote(version)}")


def _field(record: Json, key: str, kind: type) -> Any:
    if key not in record:
        raise RecordError(f"{key}: this key is missing")
    value = record[key]
    if not (is_integer(value) if kind is int else isinstance(value, kind)):
        raise RecordError(f"{key}: must be {_KINDS[kind]}, not {quote(value)}")
    return value
