"""Copying what can still be read of a damaged database, for a host who has no backup."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from yoriai.games import list_games
from yoriai.tables import lobby
from yoriai.tables.db.damage import Damaged, readable_tables
from yoriai.tables.db.database import MIGRATIONS, connect, prepare, schema_version
from yoriai.tables.identity import Caller
from yoriai.tables.refusal import Refusal
from yoriai.tables.texts import say

_WIDEST_GAP = 10_000
"""After so many unreadable rows together, the end of a table is taken to be lost."""


def salvage(source: Path, folder: Path, name: Path) -> None:
    """Gives an empty folder a database of the readable rows of `source`, which is a copy."""
    try:
        with closing(sqlite3.connect(source)) as old:
            old.execute("PRAGMA writable_schema = ON")  # Or a file that is cut short is refused.
            if not (version := schema_version(old, name)):
                raise Damaged(say("file_empty", file=name))
            with closing(connect(prepare(folder, MIGRATIONS[:version]))) as new:
                new.execute("BEGIN")
                _copy_all(old, new)
                new.commit()
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise Damaged(say("file_beyond_salvage", file=name, cause=error)) from None


def _copy_all(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    names = [name for (name,) in new.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    of_a_table = [n for n in names if new.execute(f"PRAGMA foreign_key_list({n})").fetchall()]
    for name in set(names) - set(of_a_table):
        if rows := _rows(old, name):
            new.execute(f"DELETE FROM {name}")
            _insert(new, name, rows)
    for game in list_games():  # Most tables share these few rows, which are known anyway.
        with suppress(Refusal):
            table = lobby.new_table(game, None, Caller("nobody"))
            new.execute(
                "REPLACE INTO sets VALUES (?, ?)", (table.stored.set_digest, table.set_json)
            )
    kept = {stored.id for stored in readable_tables(new)}
    if not kept and not ("versions" in names and _rows(new, "versions")):
        raise sqlite3.DatabaseError("no table can be read")
    new.executemany(
        "DELETE FROM tables WHERE id = ?",
        [row for row in new.execute("SELECT id FROM tables").fetchall() if row[0] not in kept],
    )
    for name in of_a_table:
        for table_id in kept:
            with suppress(sqlite3.DatabaseError):
                found = old.execute(f"SELECT * FROM {name} WHERE table_id = ?", (table_id,))
                _insert(new, name, found.fetchall())


def _rows(db: sqlite3.Connection, name: str) -> list[tuple[object, ...]]:
    """One at a time, since a plain scan would stop at the first bad page."""
    query = f"SELECT rowid, * FROM {name} WHERE rowid > ? ORDER BY rowid LIMIT 1"
    rows, after, gap = list[tuple[object, ...]](), 0, 0
    while gap < _WIDEST_GAP:
        try:
            if (row := db.execute(query, (after,)).fetchone()) is None:
                break
            rows.append(row[1:])
            after, gap = max(row[0], after + 1), 0
        except sqlite3.DatabaseError:
            after, gap = after + 1, gap + 1
    return rows


def _insert(db: sqlite3.Connection, name: str, rows: list[tuple[object, ...]]) -> None:
    for row in rows:
        with suppress(sqlite3.IntegrityError):
            db.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)
