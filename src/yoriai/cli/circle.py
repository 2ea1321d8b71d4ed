"""`yoriai circle`: what only the server's owner can do for a circle. The server may be running."""

import re
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from sqlite3 import Connection, Error
from typing import Annotated

import typer

from yoriai.cli.failure import fail
from yoriai.cli.options import Data


@contextmanager
def transaction(data: Path | None, alone: bool = False) -> Iterator[Connection]:
    """With `alone`, no server may be running. An older database is upgraded unless one is."""
    from yoriai.tables.db import database
    from yoriai.tables.refusal import Refusal

    folder = (data or database.default_folder()).expanduser()
    if not (path := folder / database.DATABASE).exists():
        fail(f"{folder} has no database; give the server's folder with --data")
    try:
        with ExitStack() as stack:
            db = stack.enter_context(closing(database.connect(path)))
            if alone or database.schema_version(db, path) < database.SCHEMA_VERSION:
                stack.enter_context(database.locked(folder))
                database.prepare(folder)
            database.begin(db)
            yield db
            db.commit()
    except Refusal as refusal:
        fail(refusal.message)
    except (database.DataError, Error) as error:
        fail(str(error))


def id_in(link: str, route: str) -> str:
    """An id may be given as the link that has it."""
    found = re.search(rf"#/{route}/(\w+)", link)
    return found[1] if found else link.strip()


def list_circles(data: Data = None) -> None:
    """Print each circle's id, its name and its organisers."""
    from yoriai.tables.db import circles

    with transaction(data) as db:
        for id, name in circles.all_names(db).items():
            members = circles.charter(db, id).members.values()
            organisers = ", ".join(member.name for member in members if member.organiser)
            print(f"{id}  {name}  ({organisers or 'no organiser'})")


def link(
    circle: Annotated[str, typer.Argument(help="The circle's link, or its id.")], data: Data = None
) -> None:
    """Print a link that makes whoever opens it first an organiser."""
    from yoriai.tables.circles.charter import Act, Charter
    from yoriai.tables.db import circles

    id, codes = id_in(circle, "c"), []

    def issue(charter: Charter) -> Iterator[Act]:
        codes.append(charter.issue(None, now := time.time()))
        yield Act("organisers_link", now)

    with transaction(data) as db:
        circles.amend(db, id, issue)
    address = circle.strip().partition("#")[0] if "#" in circle else ""
    print(f"{address}#/c/{id}/join/{codes[0]}")
    hint = "" if address else "Put the server's address before it. "
    print(f"{hint}It works once, within a week.", file=sys.stderr)
