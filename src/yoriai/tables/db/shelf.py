"""Sets on the shelf, and their versions."""

import json
from sqlite3 import Connection
from typing import NamedTuple

from msgspec import Raw

from yoriai.core.data import Json
from yoriai.tables import limits
from yoriai.tables.db import pictures, reports
from yoriai.tables.db.queries import readable
from yoriai.tables.identity import new_id
from yoriai.tables.refusal import Refusal
from yoriai.tables.shelved import Design, Shelved, Spine, Version
from yoriai.tables.stored import StoredTable

_SPINE = "id, game, name, share, updated"


class Draft(NamedTuple):
    """A set without faults that is to be kept."""

    data: Json
    source: str
    note: str


def spines(db: Connection, owner: str) -> list[Spine]:
    query = f"SELECT {_SPINE} FROM designs WHERE owner = ? ORDER BY updated DESC"
    return [Spine(*row) for row in db.execute(query, (owner,)).fetchall()]


def find(db: Connection, design: str, player: str | None, to_change: bool = False) -> Spine:
    """By its id for its owner, and by its link for anyone who only reads."""
    query = f"SELECT {_SPINE} FROM designs WHERE id = ? AND owner = ? OR share = ?"
    for row in db.execute(query, (design, player, None if to_change else design)).fetchall():
        return Spine(*row)
    raise Refusal(404, "no_design", "there is no such set on the shelf, or it is no longer shared")


def read(db: Connection, design: str, player: str | None) -> Design:
    spine = find(db, design, player)
    query = "SELECT number, parent, note, created, body FROM versions WHERE design = ?"
    rows = db.execute(f"{query} ORDER BY number DESC", (spine.id,)).fetchall()
    versions = [Version(n, parent, note, at, Raw(body)) for n, parent, note, at, body in rows]
    listed, own = reports.of_design(db, spine.id), spine.id == design
    spine.id = design
    return Design(spine, own, versions, listed)


def contents(db: Connection, place: Shelved) -> Draft:
    """`place` has the design's own id."""
    query = "SELECT body, source, note FROM versions WHERE design = ? AND number = ?"
    for body, source, note in db.execute(query, (place.design, place.version)).fetchall():
        return Draft(json.loads(body), source, note)
    raise Refusal(404, "no_version", "there is no such version")


def locate(db: Connection, given: Shelved, player: str | None, to_change: bool = False) -> Shelved:
    """With the design's own id."""
    return Shelved(find(db, given.design, player, to_change).id, given.version)


def save(db: Connection, owner: str, draft: Draft, after: Shelved | None, now: float) -> Shelved:
    """As a new version of the design that it follows, or else as a new design.

    A draft that equals a version of that design is that version, so a request may be repeated.
    """
    body, name = json.dumps(draft.data), draft.data.get("name", "")
    design = find(db, after.design, owner, True).id if after else _add_design(db, owner, draft, now)
    query = "SELECT number, body FROM versions WHERE design = ? ORDER BY number DESC"
    kept = dict(db.execute(query, (design,)).fetchall())
    if same := next((number for number, each in kept.items() if _is_same(each, body)), None):
        if draft.note and not contents(db, Shelved(design, same)).note:
            annotate(db, Shelved(design, same), draft.note)
        return Shelved(design, same)
    if len(kept) >= limits.VERSIONS:
        raise Refusal(409, "shelf_full", f"a set has at most {limits.VERSIONS} versions")
    parent = after.version if after and after.version in kept else None
    if parent and json.loads(kept[parent]).get("name", "") != name:
        rename(db, design, name)
    change = "UPDATE designs SET last_number = last_number + 1, updated = ? WHERE id = ?"
    db.execute(change, (now, design))
    ((number,),) = db.execute("SELECT last_number FROM designs WHERE id = ?", (design,))
    row = design, number, parent, draft.note, now, body, draft.source
    db.execute("INSERT INTO versions VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    pictures.claim(db, owner, draft.data, now)
    return Shelved(design, number)


def _is_same(one: str, other: str) -> bool:
    """The order of roles, cards and decks decides a deal, and that of other keys nothing."""
    if len(one) != len(other):
        return False
    sets = json.loads(one), json.loads(other)
    orders = [{key: [*part] for key, part in it.items() if isinstance(part, dict)} for it in sets]
    return sets[0] == sets[1] and orders[0] == orders[1]


def _add_design(db: Connection, owner: str, draft: Draft, now: float) -> str:
    """Unless the owner has one that holds this draft and nothing else."""
    query = (
        "SELECT id FROM designs JOIN versions ON design = id"
        " WHERE owner = ? AND last_number = 1 AND body = ? AND note = ?"
    )
    for (design,) in db.execute(query, (owner, json.dumps(draft.data), draft.note)).fetchall():
        return str(design)
    if len(spines(db, owner)) >= limits.DESIGNS:
        raise Refusal(409, "shelf_full", f"a shelf holds at most {limits.DESIGNS} sets")
    row = (design := new_id()), owner, draft.data["game"], draft.data.get("name", ""), now
    db.execute("INSERT INTO designs VALUES (?, ?, ?, ?, NULL, 0, ?)", row)
    return design


def rename(db: Connection, design: str, name: str) -> None:
    db.execute("UPDATE designs SET name = ? WHERE id = ?", (name, design))


def share(db: Connection, design: str, shared: bool) -> None:
    """A link that was withdrawn never works again."""
    query = "UPDATE designs SET share = CASE WHEN ? THEN coalesce(share, ?) END WHERE id = ?"
    db.execute(query, (shared, new_id(), design))


def annotate(db: Connection, place: Shelved, note: str) -> None:
    query = "UPDATE versions SET note = ? WHERE design = ? AND number = ?"
    db.execute(query, (note, place.design, place.version))


def delete(db: Connection, owner: str, design: str, version: int | None = None) -> None:
    """One version or all, with their reports and the pictures that only they had."""
    where, which = "design = ? AND coalesce(? = number, 1)", (design, version)
    rows = db.execute(f"SELECT number, parent, body FROM versions WHERE {where}", which).fetchall()
    db.execute(f"DELETE FROM versions WHERE {where}", which)
    for number, parent, body in rows:
        query = "UPDATE versions SET parent = ? WHERE design = ? AND parent = ?"
        db.execute(query, (parent, design, number))
        db.execute("DELETE FROM reports WHERE design = ? AND version = ?", (design, number))
        pictures.release(db, owner, json.loads(body))
    empty = "NOT EXISTS (SELECT 1 FROM versions WHERE design = id)"
    db.execute(f"DELETE FROM designs WHERE id = ? AND {empty}", (design,))


def games(db: Connection, place: Shelved) -> list[StoredTable]:
    """The latest that were finished."""
    query = "SELECT CAST(sheet AS BLOB) FROM tables WHERE shelved = ? AND finished IS NOT NULL"
    rows = db.execute(f"{query} ORDER BY finished DESC LIMIT ?", (place.key, limits.VERSION_GAMES))
    return list(readable(rows))
