"""Tables in SQLite. Whoever calls a function that writes holds the transaction."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from sqlite3 import Connection

import msgspec
from msgspec.structs import replace

from yoriai.games import find_rules
from yoriai.tables import limits
from yoriai.tables.identity import digest, distinct
from yoriai.tables.stored import StoredTable
from yoriai.tables.table import Table

_STORED = msgspec.json.Decoder(StoredTable)


def decode(text: str | bytes) -> StoredTable:
    stored = _STORED.decode(text)
    # The first release stored namesakes without their numbers.
    names = iter(distinct(seat.name for seat in stored.seats if seat.name))
    stored.seats = tuple(replace(s, name=next(names)) if s.name else s for s in stored.seats)
    return stored


def readable(rows: Iterable[tuple[bytes]]) -> Iterator[StoredTable]:
    """Leaves out damaged tables, so that one of them closes no list."""
    for (text,) in rows:
        with suppress(ValueError):
            yield decode(text)


def save(db: Connection, table: Table, old: StoredTable | None) -> None:
    """Stores a table, which was `old` until now."""
    stored = table.stored
    text = msgspec.json.encode(stored).decode()
    changing = stored.status, stored.rated, stored.updated, stored.due, text, stored.id
    if old is None:
        db.execute("INSERT OR IGNORE INTO sets VALUES (?, ?)", (stored.set_digest, table.set_json))
        db.execute(
            "INSERT INTO tables"
            " (set_digest, game, circle, shelved, status, rated, updated, due, sheet, id)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (stored.set_digest, stored.game, stored.circle, stored.shelved, *changing),
        )
    else:
        db.execute(
            "UPDATE tables SET status = ?, rated = ?, updated = ?, due = ?, sheet = ? WHERE id = ?",
            changing,
        )
    if old is None or old.status != stored.status or old.seats != stored.seats:
        _save_members(db, stored)
        if stored.status == "over":
            db.execute(
                "UPDATE tables SET finished = updated WHERE id = ? AND finished IS NULL",
                (stored.id,),
            )


def _save_members(db: Connection, stored: StoredTable) -> None:
    players = {seat.player for seat in stored.seats if seat.player} | set(stored.hosts)
    db.execute("DELETE FROM members WHERE table_id = ?", (stored.id,))
    db.executemany(
        "INSERT INTO members VALUES (?, ?, ?, ?)",
        [(stored.id, player, stored.status == "over", stored.updated) for player in players],
    )


def load(db: Connection, table_id: str) -> Table | None:
    """Whatever this raises means that the table is damaged, or needs a newer release."""
    row = db.execute(
        "SELECT sheet, body FROM tables LEFT JOIN sets ON digest = set_digest WHERE id = ?",
        (table_id,),
    ).fetchone()
    if row is None:
        return None
    table = Table(decode(row[0]), row[1])
    stored = table.stored
    if (
        digest(table.set_json) != stored.set_digest
        or stored.rules > find_rules(stored.game).version
    ):
        raise ValueError("the set or the rules are not those of this table")
    if stored.status != "lobby":
        if stored.deal is None:
            raise ValueError("the deal is missing")
        table.state = table.replayed()
    return table


def read(db: Connection, table_id: str) -> StoredTable | None:
    rows = db.execute("SELECT CAST(sheet AS BLOB) FROM tables WHERE id = ?", (table_id,))
    return next(readable(rows.fetchall()), None)


def of_player(db: Connection, player: str) -> list[StoredTable]:
    """A player's unfinished tables, then the latest finished ones."""
    rows = db.execute(
        "SELECT CAST(sheet AS BLOB) FROM members JOIN tables ON id = table_id WHERE player = ?"
        " ORDER BY over, members.updated DESC LIMIT ?",
        (player, limits.LISTED_TABLES),
    )
    return list(readable(rows))


def due_tables(db: Connection, now: float) -> list[str]:
    return [row[0] for row in db.execute("SELECT id FROM tables WHERE due <= ?", (now,))]


def clocks_run(db: Connection) -> bool:
    return db.execute("SELECT 1 FROM tables WHERE due > 0").fetchone() is not None


def stale_lobbies(db: Connection, wall_time: float) -> list[str]:
    """But for a contest's, which waits as long as the contest does."""
    rows = db.execute(
        "SELECT id FROM tables WHERE status = 'lobby' AND updated < ? AND NOT instr(sheet, ?)"
        " LIMIT 1000",
        (wall_time - limits.LOBBY_SECONDS, '"contest":"'),
    )
    return [row[0] for row in rows]


def delete(db: Connection, table_id: str) -> None:
    used = db.execute("SELECT set_digest FROM tables WHERE id = ?", (table_id,)).fetchall()
    begun = "SELECT id FROM tables WHERE id = ? AND status != 'lobby'"
    db.execute(f"INSERT OR IGNORE INTO forgotten {begun}", (table_id,))
    db.execute("DELETE FROM reviews WHERE table_id = ?", (table_id,))
    db.execute("DELETE FROM tables WHERE id = ?", (table_id,))
    db.executemany(
        "DELETE FROM sets WHERE digest = ?"
        " AND NOT EXISTS (SELECT 1 FROM tables WHERE set_digest = digest)",
        used,
    )


def has_table(db: Connection, table_id: str) -> bool:
    return db.execute("SELECT 1 FROM tables WHERE id = ?", (table_id,)).fetchone() is not None


def has_anything(db: Connection) -> bool:
    """Whether there is a table, a circle or a set on the shelf, or there has been a game."""
    kinds = "tables", "designs", "charters", "forgotten"
    return any(db.execute(f"SELECT 1 FROM {kind} LIMIT 1").fetchall() for kind in kinds)


def read_uptime(db: Connection) -> float:
    return float(db.execute("SELECT seconds FROM uptime").fetchone()[0])


def save_uptime(db: Connection, seconds: float) -> None:
    db.execute("UPDATE uptime SET seconds = ?", (seconds,))


def read_review(db: Connection, table_id: str) -> bytes | None:
    query = "SELECT CAST(body AS BLOB) FROM reviews WHERE table_id = ?"
    return next((text for (text,) in db.execute(query, (table_id,)).fetchall()), None)


def save_review(db: Connection, table_id: str, text: bytes) -> None:
    db.execute("REPLACE INTO reviews VALUES (?, ?)", (table_id, text.decode()))
