"""A circle's leagues and tournaments."""

from sqlite3 import Connection

from msgspec import json

from yoriai.tables import limits
from yoriai.tables.circles.contest import Contest
from yoriai.tables.refusal import Refusal


def add(db: Connection, contest: Contest, set_json: str) -> None:
    query = "SELECT count(*) FROM contests WHERE circle = ? AND status != 'over'"
    if db.execute(query, (contest.circle,)).fetchone()[0] >= limits.OPEN_CONTESTS:
        raise Refusal(409, "circle_full", f"at most {limits.OPEN_CONTESTS} events can be open")
    row = contest.id, contest.circle, contest.status, json.encode(contest).decode(), set_json
    db.execute("INSERT INTO contests VALUES (?, ?, ?, ?, ?)", row)


def save(db: Connection, contest: Contest) -> None:
    """One that ends before its first round leaves no trace."""
    row = contest.status, json.encode(contest).decode(), contest.id
    db.execute("UPDATE contests SET status = ?, body = ? WHERE id = ?", row)
    if contest.status == "over" and not contest.rounds:
        db.execute("DELETE FROM contests WHERE id = ?", (contest.id,))


def read(db: Connection, id: str) -> Contest:
    for (body,) in db.execute("SELECT body FROM contests WHERE id = ?", (id,)).fetchall():
        return json.decode(body, type=Contest)
    raise Refusal(404, "no_contest", "there is no such event")


def set_of(db: Connection, id: str) -> str:
    ((body,),) = db.execute("SELECT set_body FROM contests WHERE id = ?", (id,))
    return str(body)


def of_circle(db: Connection, circle: str, page: int) -> list[Contest]:
    """Open ones and then the latest, and one more than a page if there is one."""
    query = (
        "SELECT body FROM contests WHERE circle = ?"
        " ORDER BY status = 'over', rowid DESC LIMIT ? OFFSET ?"
    )
    rows = db.execute(query, (circle, limits.PAGE + 1, page * limits.PAGE)).fetchall()
    return [json.decode(body, type=Contest) for (body,) in rows]


def running(db: Connection, circle: str | None = None) -> list[str]:
    query = "SELECT id FROM contests WHERE status = 'running' AND circle = coalesce(?, circle)"
    return [id for (id,) in db.execute(query, (circle,))]
