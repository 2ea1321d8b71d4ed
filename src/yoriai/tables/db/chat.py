"""A table's chat lines."""

from sqlite3 import Connection

from msgspec import Struct

from yoriai.tables import limits
from yoriai.tables.refusal import Refusal


class ChatLine(Struct):
    n: int
    name: str
    seat: int | None
    """Where the speaker sat then. In a lobby, seats change hands and are shuffled."""
    text: str
    time: float
    nonce: str | None


def said_before(db: Connection, table_id: str, nonce: str | None) -> int | None:
    """The number of the line that was sent with this nonce."""
    found = db.execute("SELECT n FROM chat WHERE table_id = ? AND nonce = ?", (table_id, nonce))
    return next((int(n) for (n,) in found.fetchall()), None)


def next_number(db: Connection, table_id: str) -> int:
    last = db.execute("SELECT max(n) FROM chat WHERE table_id = ?", (table_id,)).fetchone()[0] or 0
    if last >= limits.CHAT_LINES:
        raise Refusal(409, "chat_full", f"a table holds at most {limits.CHAT_LINES} chat lines")
    return last + 1


def add(db: Connection, table_id: str, line: ChatLine, player: str | None) -> None:
    values = table_id, line.n, line.name, line.seat, line.text, line.time, line.nonce, player
    db.execute("INSERT INTO chat VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values)


def latest(db: Connection, table_id: str) -> list[ChatLine]:
    rows = db.execute(
        "SELECT n, name, seat, text, time, nonce FROM chat"
        " WHERE table_id = ? ORDER BY n DESC LIMIT ?",
        (table_id, limits.CHAT_SHOWN),
    )
    return [ChatLine(*row) for row in reversed(rows.fetchall())]
