"""The lab's finished runs on versions of the shelf."""

from sqlite3 import Connection

import msgspec

from yoriai.tables import limits
from yoriai.tables.shelved import Report, Shelved

_OF_THE_SAME_OWNER = (
    "SELECT reports.id FROM reports JOIN designs ON designs.id = design"
    " WHERE owner = (SELECT owner FROM designs WHERE id = ?)"
    " ORDER BY created DESC LIMIT -1 OFFSET ?"
)


def add(db: Connection, design: str, report: Report, run: bytes, files: bytes) -> None:
    """Its owner's oldest makes room. One whose version was deleted meanwhile is not kept."""
    entry, place = msgspec.json.encode(report).decode(), (design, report.version)
    db.execute(
        "INSERT INTO reports SELECT ?, design, number, ?, ?, ?, ? FROM versions"
        " WHERE design = ? AND number = ?",
        (report.id, report.created, entry, run.decode(), files, *place),
    )
    db.execute(f"DELETE FROM reports WHERE id IN ({_OF_THE_SAME_OWNER})", (design, limits.REPORTS))


def of_design(db: Connection, design: str) -> list[Report]:
    query = "SELECT entry FROM reports WHERE design = ? ORDER BY created DESC"
    return [
        msgspec.json.decode(it, type=Report) for (it,) in db.execute(query, (design,)).fetchall()
    ]


def find(db: Connection, run: str) -> tuple[Shelved, str] | None:
    """Its version, and the run as JSON."""
    rows = db.execute("SELECT design, version, run FROM reports WHERE id = ?", (run,)).fetchall()
    return next(((Shelved(design, version), text) for design, version, text in rows), None)


def files(db: Connection, run: str) -> bytes:
    ((archive,),) = db.execute("SELECT files FROM reports WHERE id = ?", (run,))
    return bytes(archive)
