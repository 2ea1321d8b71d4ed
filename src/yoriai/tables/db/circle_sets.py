"""The sets that a circle keeps for its tables."""

import json
from sqlite3 import Connection

from msgspec import Struct

from yoriai.core.data import Json
from yoriai.tables import limits
from yoriai.tables.db import pictures
from yoriai.tables.identity import digest, distinct
from yoriai.tables.refusal import Refusal


class CircleSet(Struct):
    id: str
    game: str
    name: str


def listed(db: Connection, circle: str) -> list[CircleSet]:
    """A later version of a set has the same name, and is numbered."""
    query = "SELECT id, game, name FROM circle_sets WHERE circle = ? ORDER BY rowid"
    rows = db.execute(query, (circle,)).fetchall()
    names = distinct(name for *_, name in rows)
    return [CircleSet(id, game, name) for (id, game, _), name in zip(rows, names, strict=True)]


def read(db: Connection, circle: str, id: str) -> Json:
    query = "SELECT body FROM circle_sets WHERE circle = ? AND id = ?"
    for (body,) in db.execute(query, (circle, id)).fetchall():
        data: Json = json.loads(body)
        return data
    raise Refusal(404, "no_design", "the circle has no such set")


def add(db: Connection, circle: str, data: Json, now: float) -> CircleSet:
    """The circle gets its own copy of the set's pictures."""
    body, others = json.dumps(data), listed(db, circle)
    entry = CircleSet(digest(circle + body), data["game"], data.get("name", ""))
    if all(other.id != entry.id for other in others):
        if len(others) >= limits.DESIGNS:
            raise Refusal(409, "shelf_full", f"a circle keeps at most {limits.DESIGNS} sets")
        row = entry.id, circle, entry.game, entry.name, body
        db.execute("INSERT INTO circle_sets VALUES (?, ?, ?, ?, ?)", row)
        pictures.claim(db, circle, data, now)
    return entry


def remove(db: Connection, circle: str, id: str) -> str:
    """Gives its name."""
    data = read(db, circle, id)
    db.execute("DELETE FROM circle_sets WHERE id = ?", (id,))
    pictures.release(db, circle, data)
    return str(data.get("name", ""))
