"""Taking names, chat, tables and circles out of the database for good."""

from collections.abc import Iterable
from sqlite3 import Connection

import msgspec
from msgspec.structs import replace

from yoriai.tables.circles.charter import Act, Charter
from yoriai.tables.db import circles, queries
from yoriai.tables.identity import unlike
from yoriai.tables.stored import StoredTable

ERASED = "…"


def anonymise(stored: StoredTable, player: str) -> None:
    """Their results stay, since their opponents' ratings rest on them."""
    others = [seat.name for seat in stored.seats if seat.player != player]
    seats = []
    for seat in stored.seats:
        if seat.player == player and seat.name:
            others.append(name := unlike(ERASED, others))
            seat = replace(seat, name=name)
        seats.append(seat)
    stored.seats = tuple(seats)


def tables_of(db: Connection, player: str) -> list[str]:
    return [id for (id,) in db.execute("SELECT table_id FROM members WHERE player = ?", (player,))]


def erase_at(db: Connection, player: str, tables: Iterable[str]) -> None:
    """A line from before speakers' keys were kept is known by its seat's name."""
    for stored in [it for id in tables if (it := queries.read(db, id))]:
        db.executemany(
            "UPDATE chat SET player = ? WHERE table_id = ? AND name = ? AND player IS NULL",
            [(player, stored.id, seat.name) for seat in stored.seats if seat.player == player],
        )
        anonymise(stored, player)
        sheet = msgspec.json.encode(stored).decode()
        db.execute("UPDATE tables SET sheet = ? WHERE id = ?", (sheet, stored.id))


def erase_elsewhere(db: Connection, player: str) -> None:
    """From chat, rosters and standings."""
    erasing = "UPDATE chat SET name = ?1, text = ?1, player = NULL WHERE player = ?2"
    db.execute(erasing, (ERASED, player))

    def edit(charter: Charter) -> list[Act]:
        charter.revision += 1
        for row in charter.members.values():
            if player in charter.member(row.id).keys:
                row.name = unlike(ERASED, (it.name for it in charter.members.values() if it != row))
        return []

    listing = db.execute("SELECT circle FROM charters WHERE instr(body, ?)", (player,)).fetchall()
    for circle in {*circles.names(db, player, ()), *(circle for (circle,) in listing)}:
        circles.amend(db, circle, edit)
        db.execute("DELETE FROM books WHERE circle = ?", (circle,))


def tables_in(db: Connection, circle: str, most: int) -> list[str]:
    rows = db.execute("SELECT id FROM tables WHERE circle = ? LIMIT ?", (circle, most))
    return [id for (id,) in rows]


def tables_before(db: Connection, time: float) -> list[str]:
    return [id for (id,) in db.execute("SELECT id FROM tables WHERE updated < ?", (time,))]


def delete_tables(db: Connection, tables: Iterable[str]) -> None:
    for id in tables:
        db.execute(
            "DELETE FROM books WHERE circle = (SELECT circle FROM tables WHERE id = ?)", (id,)
        )
        queries.delete(db, id)


def delete_circle(db: Connection, circle: str) -> None:
    """With any tables that it still has."""
    delete_tables(db, tables_in(db, circle, -1))
    for kind in "charters", "acts", "books", "circle_sets", "contests":
        db.execute(f"DELETE FROM {kind} WHERE circle = ?", (circle,))
    db.execute("DELETE FROM pictures WHERE owner = ?", (circle,))
    db.execute("DELETE FROM circles WHERE id = ?", (circle,))


def empty_the_log(db: Connection) -> bool:
    """SQLite's write-ahead log still has the old pages. False while a reader holds it up."""
    ((patience,),) = db.execute("PRAGMA busy_timeout")
    db.execute("PRAGMA busy_timeout = 10")  # Every table's next move waits for this.
    try:
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        db.execute(f"PRAGMA busy_timeout = {patience}")
