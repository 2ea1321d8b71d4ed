"""Making tables, and their lobbies."""

from functools import partial
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Raw, Struct

from yoriai.core.records.format import MAX_RECORD_BYTES
from yoriai.server.api.common import ForSeat, Looking, TableId, allow_new_table, body_for
from yoriai.server.http.calls import Call
from yoriai.server.http.routing import Routes
from yoriai.server.notices.webhooks import set_webhook
from yoriai.server.workers.pool import Priority
from yoriai.tables import choosing, limits, lobby, messages, practice
from yoriai.tables.circles.charter import Charter
from yoriai.tables.db import circles, queries, shelf
from yoriai.tables.identity import digest, new_token
from yoriai.tables.messages import Body, Listing, Telling
from yoriai.tables.requests import Count, NewChoice, NewTable, NewVerdict, Sitting, TableChange
from yoriai.tables.stored import HUMAN
from yoriai.tables.table import Table

routes = Routes()

Level = Literal["easy", "normal", "hard"]


class Created(Struct):
    id: str
    host_token: str


class Seated(Struct):
    seat: int
    token: str


class NewPractice(Struct):
    record: Raw
    name: str
    seat: Count | None = None
    ply: Count | None = None
    level: Level = "normal"
    script: Annotated[list[str], Meta(max_length=limits.PRACTICE_MOVES)] = []
    passphrase: str | None = None


class MyTables(Struct):
    tables: list[Listing]


@routes("POST", "/api/tables", 201, limit=limits.SET_BODY_BYTES)
async def create_table(call: Call, body: NewTable) -> Created:
    """Makes a table. With `name`, the caller takes its first human seat."""
    call.require_passphrase(body.passphrase)
    allow_new_table(call, with_bots=any(kind != HUMAN for kind in body.seats))
    storage = call.service.storage
    if (charter := _charter(call, body.circle)).roster:
        member = charter.require_member(call.caller.player)
        body.name = body.name and member.name
    if body.shelved is not None:
        body.shelved = shelf.locate(storage.db, body.shelved, call.caller.player)
        body.set = shelf.contents(storage.db, body.shelved).data
    token, host = lobby.with_token(call.caller)
    table = body.make(host, storage.now())
    await call.service.registry.commit((None, table))
    return Created(table.stored.id, token)


@routes("GET", "/api/tables/{id}")
async def read_table(call: Call, query: Looking) -> Body:
    """The table as the caller may see it, with the events numbered above `since`."""
    return body_for(call, query.seat, query.since, query.changes)


@routes("PATCH", "/api/tables/{id}")
async def change_table(call: Call, body: TableChange) -> Body:
    """The host changes the lobby. After the start, only `webhook` and `language` can change."""

    def edit(table: Table, now: float) -> None:
        body.apply(call.caller, table, now)
        if body.webhook is not UNSET:
            set_webhook(table.stored, body.webhook)
            if body.webhook:
                call.spend(limits.NEW_SUBSCRIPTIONS)

    await call.change(edit)
    return body_for(call, None)


@routes("DELETE", "/api/tables/{id}")
async def close_lobby(call: Call) -> None:
    """The host closes a lobby, which deletes it with its chat."""
    await call.service.registry.close_lobby(call.table_id, call.caller)


@routes("POST", "/api/tables/{id}/seats", 201)
async def sit_down(call: Call, body: Sitting) -> Seated:
    """Takes the lowest free human seat."""
    token, charter = new_token(), _charter(call, call.table.stored.circle)
    sit = partial(body.apply, call.caller, digest(token), charter)
    return Seated(await call.change(sit), token)


@routes("DELETE", "/api/tables/{id}/seats/{seat:int}")
async def free_seat(call: Call) -> Body:
    """In the lobby, a player stands up or the host frees a seat. Its token dies."""
    seat, caller = call.path["seat"], call.caller
    await call.change(lambda table, _: lobby.stand(table, seat, caller))
    return Telling(call.table, call.service.storage.now()).body(caller, None, 0)


@routes("GET", "/api/tables/{id}/choice")
async def read_choice(call: Call, query: ForSeat) -> choosing.Chosen:
    """What the caller's seat may choose before the deal, such as its deck, and what it chose."""
    return choosing.chosen(call.table, call.table.acting_seat(call.caller, query.seat))


@routes("PUT", "/api/tables/{id}/choice")
async def make_choice(call: Call, body: NewChoice) -> Body:
    """In the lobby, a seat chooses or chooses again. Others learn only that it has chosen."""
    await call.change(partial(body.apply, call.caller))
    return body_for(call, body.seat)


@routes("POST", "/api/tables/{id}/start")
async def start_game(call: Call) -> Body:
    """The host deals, after shuffling the seats if the table is set to."""
    await call.change(lambda table, now: lobby.start_by(table, call.caller, now))
    return body_for(call, None)


@routes("POST", "/api/tables/{id}/rematch")
async def ask_rematch(call: Call) -> TableId:
    """The table of the next game, the same for all who ask. Tokens stay good there."""
    stored, gone = call.table.stored, []
    if (charter := _charter(call, stored.circle)).roster:
        charter.require_member(call.caller.player)
        gone = [seat.player for seat in stored.seats if not charter.acting(seat.player)]
    allow = partial(allow_new_table, call, with_bots=False)
    return TableId(await call.service.registry.rematch(call.table_id, call.caller, allow, gone))


@routes("PUT", "/api/tables/{id}/verdict")
async def give_verdict(call: Call, body: NewVerdict) -> Body:
    """After a game with a set from the shelf, a seat tells its designer how much fun it was."""
    await call.change(partial(body.apply, call.caller))
    return body_for(call, body.seat)


@routes("POST", "/api/practice", 201, limit=MAX_RECORD_BYTES)
async def create_practice(call: Call, body: NewPractice) -> Created:
    """One person against bots, on a known deal. It is never rated."""
    call.require_passphrase(body.passphrase)
    allow_new_table(call, with_bots=True)
    record, script = await call.service.workers.run(
        practice.read_start, bytes(body.record), body.ply, body.script, priority=Priority.ASKED
    )
    token, host = lobby.with_token(call.caller)
    now = call.service.storage.now()
    table = practice.practice_table(record, script, body.seat, body.level, body.name, host, now)
    await call.service.registry.commit((None, table))
    return Created(table.stored.id, token)


@routes("GET", "/api/me/tables")
async def my_tables(call: Call) -> MyTables:
    """The tables of the caller's player key, those waiting for their move first."""
    tables = queries.of_player(call.service.storage.db, call.player)
    tables.sort(key=lambda stored: stored.urgency(call.caller))
    return MyTables([messages.listing(stored, call.caller) for stored in tables])


def _charter(call: Call, circle: str | None) -> Charter:
    return Charter() if circle is None else circles.charter(call.service.storage.db, circle)
