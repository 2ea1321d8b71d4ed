"""`yoriai set new` and `yoriai set check`"""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from yoriai.cli.failure import fail
from yoriai.cli.texts import say
from yoriai.core.catalogue import Language
from yoriai.core.errors import Fault, SetError, unknown
from yoriai.core.sets.checking import check_set_file
from yoriai.core.sets.fields import fold
from yoriai.core.sets.reading import read_set_file
from yoriai.games import find_any_set, find_rules, rules_for


def new(
    game: Annotated[str, typer.Argument(help="The game's name, such as therianthrope.")],
    file: Annotated[Path, typer.Argument(help="Where to write. It must not exist yet.")],
    name: Annotated[
        str | None, typer.Option("--from", help="The built-in set, if not the game's usual one.")
    ] = None,
    language: Annotated[Language, typer.Option(help="Of the messages.")] = "en",
) -> None:
    """Write a commented copy of a game's built-in set."""
    try:
        sources = {source.stem: source for source in find_rules(game).built_in_sets()}
    except ValueError as error:
        fail(str(error))
    if not sources:
        fail(f"{game} has no set")
    source = sources.get(next(iter(sources)) if name is None else fold(name))
    if source is None:
        fail(unknown("built-in set", name, sources))
    try:
        with file.open("xb") as copy:
            copy.write(source.read_bytes())
    except FileExistsError:
        fail(say("set_exists", file=file).text[language])
    except OSError as error:
        fail(f"{file} cannot be written: {error.strerror}")
    print(say("set_written", file=file).text[language])


def check(
    file: Annotated[Path, typer.Argument(help="A set file, or a built-in set's name.")],
    language: Annotated[Language, typer.Option(help="Of the messages.")] = "en",
) -> None:
    """List every fault of a set, with its line and the likely fix."""

    def warn(warnings: Iterable[Fault]) -> None:
        for warning in warnings:
            print(say("set_warning", warning=warning.describe(str(file), language)).text[language])

    try:
        parsed = read_set_file(find_any_set(file))
        warn(parsed.warnings)
        kind = rules_for(parsed)
        checked = check_set_file(kind, parsed)
    except SetError as error:
        heading = say("set_faults", count=len(error.faults)).text[language]
        fail(f"{heading}\n{error.describe(language)}")
    warn(checked.warnings)
    print(say("set_valid", file=file, game=kind.title).text[language])
