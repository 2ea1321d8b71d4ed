"""What the workers do with a designer's set: checking it, and writing its file."""

import json
from collections.abc import Iterable

from msgspec import Struct

from yoriai.core.data import Json, Text
from yoriai.core.errors import Fault, SetError, reason
from yoriai.core.game import Game
from yoriai.core.sets import checking
from yoriai.core.sets.reading import SetFile, parse_set_file
from yoriai.core.sets.writing import set_text
from yoriai.core.shapes import SetData
from yoriai.games import rules_for
from yoriai.tables import limits
from yoriai.tables.refusal import ErrorCode, Refusal


class SetFault(Struct):
    path: list[str | int]
    line: int | None
    text: Text
    kind: str
    """For a form, which has words of its own where the text speaks of a file."""


class Checked(Struct):
    set: SetData | None
    faults: list[SetFault]
    warnings: list[SetFault]
    source: str = ""
    """A file's text, with which its comments can be written again."""


def check_set(given: Json | bytes) -> Checked:
    def listed(faults: Iterable[Fault]) -> list[SetFault]:
        return [
            SetFault(
                list(path),
                line if isinstance(given, bytes) else None,
                Text(en=str(en), ja=ja),
                getattr(en, "key", ""),
            )
            for path, en, ja, line in faults
        ]

    of_file: list[SetFault] = []
    try:
        file = (
            parse_set_file(given, "set") if isinstance(given, bytes) else SetFile("set", "", given)
        )
        of_file = listed(file.warnings)
        checked = checking.check_set_file(rules_for(file), file)
    except SetError as error:
        return Checked(None, listed(error.faults), of_file)
    return Checked(checked.data, [], of_file + listed(checked.warnings), file.text)


def game_with(data: Json, players: int | None = None, options: Json | None = None) -> Game:
    """By default, for the fewest players that it takes."""
    try:
        kind = rules_for(SetFile("set", "", data))
        seats = min(kind.player_counts) if players is None else players
        return Game(kind, checking.check_set(kind, data, "set"), seats, options or {})
    except SetError as error:
        raise Refusal(422, "bad_set", reason(error)) from None
    except ValueError as error:
        code: ErrorCode = "bad_options" if seats in kind.player_counts else "bad_seats"
        raise Refusal(422, code, reason(error)) from None


def clean_set(data: Json) -> Json:
    return game_with(data).set_data


def fit_for_shelf(data: Json, source: str) -> Json:
    clean = clean_set(data)
    if max(len(json.dumps(clean)), len(source.encode(errors="replace"))) > limits.VERSION_BYTES:
        message = f"a set on the shelf has at most {limits.VERSION_BYTES // 1024} kB"
        raise Refusal(413, "too_large", message)
    return clean


def write_set(data: Json, source: str, as_is: bool) -> str:
    try:
        return set_text(data if as_is else clean_set(data), source)
    except (ValueError, TypeError, RecursionError):
        raise Refusal(422, "bad_set", "this holds a value that no set file can") from None
