"""The pictures of sets. A set names each by its digest, and each owner has a copy of their own."""

from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any

from yoriai.core.data import Json
from yoriai.tables import limits
from yoriai.tables.refusal import Refusal

KEY = "picture"

_UNUSED = (
    "NOT EXISTS (SELECT 1 FROM designs JOIN versions ON design = designs.id"
    " WHERE designs.owner = pictures.owner AND instr(body, pictures.id))"
    " AND NOT EXISTS (SELECT 1 FROM circle_sets WHERE circle = owner AND instr(body, pictures.id))"
)


def holders(value: Any) -> Iterator[Json]:
    """The tables of a set that name a picture."""
    if isinstance(value, dict) and isinstance(value.get(KEY), str):
        yield value
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from holders(item)


def read(db: Connection, picture: str) -> bytes | None:
    rows = db.execute("SELECT content FROM pictures WHERE id = ? LIMIT 1", (picture,)).fetchall()
    return next((bytes(content) for (content,) in rows), None)


def add(db: Connection, owner: str, picture: str, content: bytes, now: float) -> None:
    """The oldest that no version has make room."""
    db.execute("REPLACE INTO pictures VALUES (?, ?, ?, ?)", (picture, owner, now, content))
    ((count,),) = db.execute("SELECT count(*) FROM pictures WHERE owner = ?", (owner,))
    if (over := count - limits.PICTURES) > 0:
        spare = f"SELECT rowid FROM pictures WHERE owner = ? AND created < ? AND {_UNUSED}"
        query = f"DELETE FROM pictures WHERE rowid IN ({spare} ORDER BY created LIMIT ?)"
        if db.execute(query, (owner, now, over)).rowcount < over:
            raise Refusal(409, "shelf_full", f"a shelf holds at most {limits.PICTURES} pictures")


def claim(db: Connection, owner: str, data: Json, now: float) -> None:
    """So that a copy of a friend's set keeps its pictures when the friend deletes theirs."""
    own = {id for (id,) in db.execute("SELECT id FROM pictures WHERE owner = ?", (owner,))}
    for picture in {holder[KEY] for holder in holders(data)} - own:
        if content := read(db, picture):
            add(db, owner, picture, content, now)


def release(db: Connection, owner: str, data: Json) -> None:
    query = f"DELETE FROM pictures WHERE owner = ? AND id = ? AND {_UNUSED}"
    db.executemany(query, {(owner, holder[KEY]) for holder in holders(data)})
