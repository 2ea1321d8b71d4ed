"""Tables on a known deal: lessons, uploaded records, and playing on from a position."""

from collections.abc import Sequence

from yoriai.core.data import Json
from yoriai.core.errors import RecordError
from yoriai.core.record import parse_record
from yoriai.core.state import RECORD_FORMAT, State
from yoriai.games import find_rules, replay
from yoriai.tables import limits, lobby
from yoriai.tables.identity import Caller
from yoriai.tables.play import settle
from yoriai.tables.refusal import Refusal
from yoriai.tables.sheet import HUMAN, Step
from yoriai.tables.table import Table


def read_record(content: bytes) -> Json:
    """The record in an uploaded file, checked and clean."""
    try:
        return replay(parse_record(content)).record()
    except RecordError as error:
        raise Refusal(422, "bad_record", str(error)) from None


def prepare(content: bytes, ply: int | None, script: Sequence[str]) -> tuple[Json, list[str]]:
    """The record cut after `ply` moves, and the script, both checked and clean."""
    try:
        clean = replay(_completed(parse_record(content))).record()
    except RecordError as error:
        raise Refusal(422, "bad_record", str(error)) from None
    if ply is not None:
        if ply > len(clean["moves"]):
            raise Refusal(422, "bad_record", f"ply: the record has {len(clean['moves'])} moves")
        clean |= {"moves": clean["moves"][:ply], "ended": None}
    if len(clean["moves"]) > limits.PRACTICE_MOVES:
        message = f"a practice table starts after at most {limits.PRACTICE_MOVES} moves"
        raise Refusal(422, "bad_record", message)
    try:
        return clean, replay(clean | {"moves": list(script), "ended": None})._played
    except RecordError as error:
        raise Refusal(422, "bad_script", f"script: {error}") from None


def _completed(record: object) -> Json:
    """A lesson need give no more than `game`, `players` and `deal`."""
    if not isinstance(record, dict):
        raise RecordError("a record is an object with keys")
    try:
        built_in = lobby.built_in_set(find_rules(record.get("game", "")).name)
    except ValueError as error:
        raise RecordError(f"game: {error}") from None
    return {"format": RECORD_FORMAT, "options": {}, "set": built_in, "moves": [], **record}


def practice_table(
    record: Json, script: Sequence[str], seat: int, level: str, name: str, host: Caller, now: float
) -> Table:
    """One person against bots, from what `prepare` gave."""
    if seat >= record["players"]:
        raise Refusal(422, "bad_seats", f"the seats are 0 to {record['players'] - 1}")
    table = lobby.new_table(record["game"], record["set"], host)
    kinds = [HUMAN if number == seat else f"bot:{level}" for number in range(record["players"])]
    lobby.arrange(table, kinds, record["options"])
    lobby.seat_host(table, host, [name])
    sheet = table.sheet
    sheet.mode, sheet.script, sheet.deal = "practice", tuple(script), record["deal"]
    sheet.steps = (Step(0, None, tuple(record["moves"])),)
    sheet.resigned = (record.get("ended") or {}).get("resigned")
    table.state = table.replayed()
    settle(table, now)
    return table


def scripted_move(script: Sequence[str], state: State) -> str | None:
    """The script's next move, while play has followed it."""
    done = len(state._played)
    return script[done] if len(script) > done and list(script[:done]) == state._played else None
