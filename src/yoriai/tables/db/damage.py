"""Telling a sound database from a damaged one, without changing it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from yoriai.tables.db import queries
from yoriai.tables.db.database import DataError, beside, connect_to_read, schema_version
from yoriai.tables.identity import digest
from yoriai.tables.stored import StoredTable
from yoriai.tables.texts import say

# `SQLITE_ERROR` is what a garbled schema leads to, as in "no such column".
_SIGNS = "SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR"


class Damaged(DataError):
    """The fault is in the file, and not in the disk or the release."""


class Contents(NamedTuple):
    tables: int
    unreadable: int
    """How many of the tables cannot be read, in a file that is otherwise sound."""
    games: set[str]
    """The ids of the readable tables that have started, and of those deleted on purpose."""


def is_damage(error: BaseException) -> bool:
    """Whether it tells of what is in the file, and not of the disk or of another program."""
    if name := getattr(error, "sqlite_errorname", ""):
        return name.startswith(_SIGNS)
    return isinstance(error, sqlite3.OperationalError)  # Python's own, for text that is garbled.


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


@contextmanager
def opened(path: Path, name: Path | None = None) -> Iterator[sqlite3.Connection]:
    """A connection for reading, after checks that take no longer on a large database.

    Damage that they or the caller meet raises `Damaged`, which calls the file `name`.
    """
    name = name or path
    if not size_of(path):  # SQLite would take it for a new one, and delete its log.
        raise Damaged(say("file_of_no_bytes" if path.exists() else "file_missing", file=name))
    try:
        with closing(connect_to_read(path)) as db:
            if schema_version(db, name) == 0:
                raise Damaged(say("file_empty", file=name))
            # SQLite reads zeros past the end. Only a page that its log holds can be spared.
            ((page,),) = db.execute("PRAGMA page_size")
            whole, over = divmod(size_of(path), page)
            if over and whole + 1 not in _logged_pages(beside(path, "-wal"), page):
                raise Damaged(say("file_cut_off", file=name, missing=page - over))
            for needed_to_start in "uptime", "secrets":
                _check_structure(db, needed_to_start)
            yield db
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if isinstance(error, sqlite3.OperationalError) and not is_damage(error):
            raise DataError(say("cannot_read", file=name, cause=error)) from None
        raise Damaged(say("file_damaged_or_foreign", file=name, cause=error)) from None


def examine(path: Path, name: Path | None = None) -> Contents:
    """Checks every page. SQLite keeps no checksums, so the tables are read as well."""
    with opened(path, name) as db:
        _check_structure(db, "1")
        ((tables,),) = db.execute("SELECT count(*) FROM tables")
        readable = [(stored.id, stored.status) for stored in readable_tables(db)]
        games = {table_id for table_id, status in readable if status != "lobby"}
        if db.execute("SELECT 1 FROM sqlite_master WHERE name = 'forgotten'").fetchall():
            games.update(id for (id,) in db.execute("SELECT id FROM forgotten"))
    return Contents(tables, tables - len(readable), games)


def readable_tables(db: sqlite3.Connection) -> Iterator[StoredTable]:
    sets = {
        kept
        for kept, body in db.execute("SELECT digest, CAST(body AS BLOB) FROM sets")
        if kept == digest(body.decode(errors="replace"))
    }
    rows = db.execute("SELECT CAST(sheet AS BLOB) FROM tables")
    return (stored for stored in queries.readable(rows) if stored.set_digest in sets)


def _check_structure(db: sqlite3.Connection, scope: str) -> None:
    """`scope` is a table's name, or else how many faults to look for in the whole file."""
    if (verdict := db.execute(f"PRAGMA integrity_check({scope})").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])


def _logged_pages(log: Path, page_size: int) -> list[int]:
    """After a header of 32 bytes, each page has one of 24, which starts with its number."""
    content = log.read_bytes() if log.exists() else b""
    return [int.from_bytes(content[at : at + 4]) for at in range(32, len(content), 24 + page_size)]
