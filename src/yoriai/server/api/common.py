"""What several routes take and give."""

from msgspec import Struct
from starlette.responses import Response

from yoriai.core.catalogue import Language
from yoriai.server.http.calls import Call
from yoriai.server.workers.pool import Priority
from yoriai.tables import limits
from yoriai.tables.identity import clean_text
from yoriai.tables.messages import Body, Telling
from yoriai.tables.requests import Count


class Since(Struct):
    since: Count = 0
    changes: bool = False


class Looking(Since):
    seat: Count | None = None


class ForSeat(Struct):
    seat: Count | None = None


class InLanguage(Struct):
    language: Language = "en"


class Paging(Struct):
    page: Count = 0


class TableId(Struct):
    id: str


def body_for(call: Call, seat: int | None, since: int = 0, with_changes: bool = False) -> Body:
    table, caller = call.table, call.caller
    seat = table.viewing_seat(caller, seat)
    return Telling(table, call.service.storage.now()).body(caller, seat, since, with_changes)


def clean_note(note: str) -> str:
    """Unlike other text, it may be empty."""
    return clean_text(note, "text", limits.NOTE) if note.strip() else ""


def csv_download(name: str, sheet: bytes) -> Response:
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(sheet, headers=headers, media_type="text/csv")


def allow_new_table(call: Call, with_bots: bool) -> None:
    call.spend(limits.NEW_TABLES)
    if call.address is not None:
        call.service.rates.spend(limits.ALL_NEW_TABLES, None)
    if with_bots:
        call.service.workers.require_capacity(Priority.BOT)
