"""Playing a game at a table."""

from functools import partial

from msgspec import Struct

from yoriai.core.data import Json, Text
from yoriai.server.api.common import ForSeat, Since, body_for
from yoriai.server.http.calls import Call
from yoriai.server.http.routing import Routes
from yoriai.tables import absence, messages, play
from yoriai.tables.messages import Body
from yoriai.tables.requests import Count, NewMoves, Version

routes = Routes()


class Undo(Struct):
    version: Version
    seat: Count | None = None


class Attempt(ForSeat, kw_only=True):
    move: str


class WhyNot(Struct):
    version: int
    reason: Text | None


@routes("POST", "/api/tables/{id}/moves")
async def make_moves(call: Call, body: NewMoves, query: Since) -> Body:
    """Plays `move`, or all or none of `moves`, and answers once that is on disk."""
    await call.change(partial(body.apply, call.caller))
    return body_for(call, body.seat, query.since, query.changes)


@routes("POST", "/api/tables/{id}/why-not")
async def ask_why_not(call: Call, body: Attempt) -> WhyNot:
    """Why `move` is not legal, in words for a player; null if it is. Nothing is played."""
    table = call.table
    seat = table.acting_seat(call.caller, body.seat)
    return WhyNot(table.stored.version, play.why_not(table, seat, body.move))


@routes("POST", "/api/tables/{id}/undo")
async def undo_move(call: Call, body: Undo) -> Body:
    """Takes back the caller's last choice, if it taught them nothing and nobody has moved since."""
    await call.change(
        lambda table, now: play.undo(
            table, table.acting_seat(call.caller, body.seat), body.version, now
        )
    )
    return body_for(call, body.seat)


@routes("POST", "/api/tables/{id}/resign")
async def resign(call: Call, body: ForSeat) -> Body:
    """Ends a game for two. With more seats, a bot finishes for the caller."""
    await call.change(
        lambda table, now: absence.resign(table, table.acting_seat(call.caller, body.seat), now)
    )
    return body_for(call, body.seat)


@routes("POST", "/api/tables/{id}/seats/{seat:int}/away")
async def leave_seat(call: Call) -> Body:
    """A bot plays the seat until its player returns. The host may ask this for an absent one."""
    seat = call.path["seat"]
    await call.change(
        lambda table, now: absence.hand_over(table, seat, call.caller, call.live.absent(seat), now)
    )
    return body_for(call, None)


@routes("POST", "/api/tables/{id}/seats/{seat:int}/back")
async def return_to_seat(call: Call) -> Body:
    """The seat's own player takes it back from the bot."""
    seat = call.path["seat"]
    await call.change(
        lambda table, now: absence.come_back(table, table.acting_seat(call.caller, seat), now)
    )
    return body_for(call, seat)


@routes("GET", "/api/tables/{id}/record")
async def read_record(call: Call) -> Json:
    """The record, with the seats' names and any resignations, once the game is over."""
    return messages.record(call.table)
