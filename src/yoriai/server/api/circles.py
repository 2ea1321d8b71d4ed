"""A circle: the page that a group shares, with its tables and its standings."""

import time
from sqlite3 import Connection

from msgspec import Struct

from yoriai.core.shapes import SetData
from yoriai.server.api.common import Paging
from yoriai.server.http.calls import Call
from yoriai.server.http.routing import Routes
from yoriai.tables import limits, messages
from yoriai.tables.circles.charter import Act, Charter, Member, Membership, Season
from yoriai.tables.db import circle_sets, circles
from yoriai.tables.db.circle_sets import CircleSet
from yoriai.tables.identity import clean_name, new_id
from yoriai.tables.messages import Listing
from yoriai.tables.ratings import Standing

routes = Routes()


class NewCircle(Struct):
    name: str
    organiser: str = "Organiser"
    """The name of the caller, who runs the circle if they have a player key."""
    passphrase: str | None = None


class CircleId(Struct):
    id: str


class Circle(Struct):
    id: str
    name: str
    open: list[Listing]
    finished: list[Listing]
    standings: dict[str, list[Standing]]


class MemberRow(Struct):
    id: str
    name: str
    organiser: bool
    status: Membership
    merged_into: str | None

    @classmethod
    def of(cls, member: Member) -> "MemberRow":
        return cls(member.id, member.name, member.organiser, member.status, member.merged_into)


class CircleHome(Struct):
    id: str
    name: str
    roster: bool
    me: str | None
    invitation: str | None
    """For organisers."""
    members: list[MemberRow]
    seasons: list[Season]
    sets: list[CircleSet]
    open: list[Listing]
    """But for a contest's lobbies, whose seats are not free."""


class CircleLog(Struct):
    acts: list[Act]
    more: bool


class AlsoCircles(Struct):
    also: str = ""


class NamedCircles(Struct):
    circles: dict[str, str]


@routes("POST", "/api/circles", 201)
async def create_circle(call: Call, body: NewCircle) -> CircleId:
    """Makes a circle. Whoever has its id can see it and open tables in it."""
    call.require_passphrase(body.passphrase)
    circle, name = new_id(), clean_name(body.name)
    call.spend(limits.NEW_CIRCLES)

    def found(charter: Charter) -> list[Act]:
        charter.enrol(call.player, body.organiser).organiser = True
        return []

    def add(db: Connection) -> None:
        circles.add(db, circle, name, time.time())
        if call.caller.player:
            circles.amend(db, circle, found)

    await call.service.storage.write(add)
    return CircleId(circle)


@routes("GET", "/api/circles/{id}")
async def read_circle(call: Call) -> Circle:
    """The circle's latest tables, and its standings for each game."""
    circle, db = call.path["id"], call.service.storage.db
    counter, book = await call.service.standings.of(circle)
    finished = circles.latest_finished(db, circle, limits.LISTED_TABLES)
    return Circle(
        circle,
        circles.require(db, circle),
        [messages.listing(stored, call.caller) for stored in circles.latest_open(db, circle)],
        [messages.listing(stored, call.caller) for _, stored in finished],
        {game: rows for game, it in book.by_game.items() if (rows := counter.standings(it))},
    )


@routes("GET", "/api/circles/{id}/home")
async def read_home(call: Call) -> CircleHome:
    """Who runs the circle and who is in it, and what can be played there now."""
    circle, db = call.path["id"], call.service.storage.db
    charter = circles.charter(db, circle)
    me = charter.acting(call.caller.player)
    return CircleHome(
        circle,
        circles.require(db, circle),
        charter.roster,
        me.id if me else None,
        charter.invitation if me and me.organiser and charter.roster else None,
        [MemberRow.of(member) for member in charter.members.values()],
        charter.seasons,
        circle_sets.listed(db, circle),
        [
            messages.listing(stored, call.caller)
            for stored in circles.latest_open(db, circle)
            if not (stored.reserved and stored.status == "lobby")
        ],
    )


@routes("GET", "/api/circles/{id}/log")
async def read_log(call: Call, query: Paging) -> CircleLog:
    """What the organisers did, and who joined, the latest first."""
    circles.require(db := call.service.storage.db, call.path["id"])
    acts = circles.acts(db, call.path["id"], query.page)
    return CircleLog(acts[: limits.PAGE], len(acts) > limits.PAGE)


@routes("GET", "/api/circles/{id}/sets/{set}")
async def read_circle_set(call: Call) -> SetData:
    """One of the sets on the circle's shelf."""
    return circle_sets.read(call.service.storage.db, call.path["id"], call.path["set"])


@routes("GET", "/api/me/circles")
async def list_circles(call: Call, query: AlsoCircles) -> NamedCircles:
    """The names, by id, of the circles that the player key has had a table in, and of `also`."""
    also = query.also.split(",")[: limits.NAMED_CIRCLES]
    return NamedCircles(circles.names(call.service.storage.db, call.player, also))
