"""Circles: their charters and logs, and the tables that are played in them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from sqlite3 import Connection

from msgspec import json

from yoriai.tables import limits
from yoriai.tables.circles.charter import Act, Charter
from yoriai.tables.circles.counting import Book, Finished
from yoriai.tables.db.queries import readable
from yoriai.tables.refusal import Refusal
from yoriai.tables.stored import StoredTable

_FINISHED = "FROM tables WHERE circle = ? AND status = 'over'"


def add(db: Connection, circle: str, name: str, wall_time: float) -> None:
    db.execute("INSERT INTO circles VALUES (?, ?, ?)", (circle, name, wall_time))


def require(db: Connection, circle: str) -> str:
    """The circle's name."""
    for (name,) in db.execute("SELECT name FROM circles WHERE id = ?", (circle,)).fetchall():
        return str(name)
    raise Refusal(404, "no_circle", "there is no such circle")


def names(db: Connection, player: str, also: Sequence[str]) -> dict[str, str]:
    """By id, the circles that the player has had a table in, and those of `also` that exist."""
    rows = db.execute(
        "SELECT id, name FROM circles WHERE id IN ("
        "SELECT circle FROM members JOIN tables ON tables.id = table_id WHERE player = ?"
        f") OR id IN ({', '.join('?' * len(also))})",
        (player, *also),
    )
    return dict(rows.fetchall())


def rename(db: Connection, circle: str, name: str) -> None:
    db.execute("UPDATE circles SET name = ? WHERE id = ?", (name, circle))


def all_names(db: Connection) -> dict[str, str]:
    return dict(db.execute("SELECT id, name FROM circles ORDER BY created").fetchall())


def charter(db: Connection, circle: str) -> Charter:
    require(db, circle)
    for (body,) in db.execute("SELECT body FROM charters WHERE circle = ?", (circle,)).fetchall():
        return json.decode(body, type=Charter)
    return Charter()


def amend(db: Connection, circle: str, edit: Callable[[Charter], Iterable[Act]]) -> None:
    """Changes the charter, and logs what `edit` says that it did."""
    acts = list(edit(changed := charter(db, circle)))
    db.execute("REPLACE INTO charters VALUES (?, ?)", (circle, json.encode(changed).decode()))
    log(db, circle, *acts)


def log(db: Connection, circle: str, *acts: Act) -> None:
    rows = [(circle, json.encode(act).decode()) for act in acts]
    db.executemany("INSERT INTO acts (circle, body) VALUES (?, ?)", rows)


def acts(db: Connection, circle: str, page: int) -> list[Act]:
    """The latest first, and one more than a page if there is one."""
    query = "SELECT body FROM acts WHERE circle = ? ORDER BY n DESC LIMIT ? OFFSET ?"
    rows = db.execute(query, (circle, limits.PAGE + 1, page * limits.PAGE)).fetchall()
    return [json.decode(body, type=Act) for (body,) in rows]


def latest_open(db: Connection, circle: str) -> Iterator[StoredTable]:
    query = (
        "SELECT CAST(sheet AS BLOB) FROM tables WHERE circle = ?"
        " AND status IN ('lobby', 'playing') ORDER BY updated DESC LIMIT ?"
    )
    return readable(db.execute(query, (circle, limits.LISTED_TABLES)))


def latest_finished(db: Connection, circle: str, most: int, skipped: int = 0) -> list[Finished]:
    return list(_finished(db, "ORDER BY finished DESC LIMIT ? OFFSET ?", circle, most, skipped))


def finished_after(db: Connection, circle: str, time: float) -> Iterator[Finished]:
    """The oldest first."""
    return _finished(db, "AND finished > ? ORDER BY finished", circle, time)


def count_finished(db: Connection, circle: str, after: float = 0.0) -> tuple[int, float]:
    """With the time of the last."""
    query = f"SELECT count(*), max(finished) {_FINISHED} AND finished > ?"
    ((count, last),) = db.execute(query, (circle, after))
    return count, last or after


def has_finished(db: Connection, circle: str, table: str) -> bool:
    return bool(db.execute(f"SELECT 1 {_FINISHED} AND id = ?", (circle, table)).fetchall())


def has_played(db: Connection, circle: str, player: str) -> bool:
    """Whether the player key has a finished table there."""
    query = (
        "SELECT 1 FROM members CROSS JOIN tables ON id = table_id"
        " WHERE player = ? AND over AND circle = ? LIMIT 1"
    )
    return bool(db.execute(query, (player, circle)).fetchall())


def _finished(db: Connection, which: str, *values: object) -> Iterator[Finished]:
    for time, sheet in db.execute(
        f"SELECT finished, CAST(sheet AS BLOB) {_FINISHED} {which}", values
    ):
        for stored in readable([(sheet,)]):
            yield Finished(time, stored)


def book(db: Connection, circle: str) -> Book | None:
    for (body,) in db.execute("SELECT body FROM books WHERE circle = ?", (circle,)).fetchall():
        with suppress(ValueError):
            return json.decode(body, type=Book)
    return None


def save_book(db: Connection, circle: str, kept: Book) -> None:
    """Unless the charter has changed meanwhile, as when someone erased their name."""
    if charter(db, circle).revision == kept.revision:
        db.execute("REPLACE INTO books VALUES (?, ?)", (circle, json.encode(kept).decode()))
