"""A circle's leagues and tournaments."""

import time
from collections.abc import Iterator
from sqlite3 import Connection
from typing import Annotated, Any

from msgspec import Meta, Struct

from yoriai.server.api.circles import MemberRow
from yoriai.server.api.common import Paging
from yoriai.server.http.calls import Call
from yoriai.server.http.routing import Routes
from yoriai.tables import limits, lobby
from yoriai.tables.circles.charter import Act, Charter
from yoriai.tables.circles.contest import Board, Contest, ContestStatus, Score, scores
from yoriai.tables.db import circles, contests, queries
from yoriai.tables.identity import Caller, clean_name, new_id
from yoriai.tables.refusal import Refusal
from yoriai.tables.requests import Clock, Count

routes = Routes()


class NewContest(Struct):
    name: str
    game: str
    rounds: Annotated[int, Meta(ge=1, le=limits.ROUNDS)]
    set: Any = None
    days: Annotated[float, Meta(gt=0, le=366)] | None = None
    clock: Clock | None = None
    passphrase: str | None = None


class ContestHead(Struct):
    id: str
    name: str
    game: str
    status: ContestStatus
    awaited: bool
    """Whether one of its tables waits for the caller to sit down."""


class ContestList(Struct):
    contests: list[ContestHead]
    more: bool


class ContestPage(Struct):
    contest: Contest
    circle_name: str
    me: str | None
    members: list[MemberRow]
    scores: list[Score]
    absent: dict[str, list[str]]
    """By table that has not started, the members who have yet to sit down."""
    voided: list[str]


class NextRound(Struct):
    number: Count


@routes("POST", "/api/circles/{id}/contests", 201, limit=limits.SET_BODY_BYTES)
async def create_contest(call: Call, body: NewContest) -> ContestHead:
    """An organiser opens one for signing up. With `days` between its rounds it is a league."""
    circle, name = call.path["id"], clean_name(body.name)
    by = circles.charter(call.service.storage.db, circle).require_organiser(call.player).id
    call.require_passphrase(body.passphrase)
    call.spend(limits.NEW_CIRCLES)
    sample = lobby.new_table(body.game, body.set, Caller())
    played = sample.stored.game, sample.stored.set_name
    contest = Contest(new_id(), circle, name, *played, body.rounds, body.days, body.clock)
    contest.built_in = lobby.has_built_in_set(sample.stored)

    def add(db: Connection) -> None:
        circles.require(db, circle)
        contests.add(db, contest, sample.set_json)
        circles.log(db, circle, Act("contest_made", time.time(), by, text=name))

    await call.service.storage.write(add)
    return _head(contest, awaited=False)


@routes("GET", "/api/circles/{id}/contests")
async def list_contests(call: Call, query: Paging) -> ContestList:
    """Those that are open, and then the latest."""
    charter = circles.charter(db := call.service.storage.db, call.path["id"])
    me = charter.acting(call.caller.player)
    own = {id for id in charter.members if charter.member(id) is me}

    def awaited(contest: Contest) -> bool:
        boards = [board for board in contest.boards if own.intersection(board.members)]
        return any(own.intersection(ids) for ids in _absent(db, boards).values())

    found = contests.of_circle(db, call.path["id"], query.page)
    heads = [_head(contest, awaited(contest)) for contest in found[: limits.PAGE]]
    return ContestList(heads, len(found) > limits.PAGE)


@routes("GET", "/api/contests/{id}")
async def read_contest(call: Call) -> ContestPage:
    """Its rounds and its scores so far."""
    contest = contests.read(db := call.service.storage.db, call.path["id"])
    charter = circles.charter(db, contest.circle)
    me = charter.acting(call.caller.player)
    return ContestPage(
        contest,
        circles.require(db, contest.circle),
        me.id if me else None,
        [MemberRow.of(member) for member in charter.members.values()],
        scores(contest, charter),
        _absent(db, contest.boards),
        [board.table for board in contest.boards if board.table in charter.voided],
    )


@routes("PUT", "/api/contests/{id}/entrants/{member}", 204)
async def enter(call: Call) -> None:
    """A member signs up, or an organiser signs them up."""

    def edit(contest: Contest, charter: Charter) -> list[Act]:
        contest.enter(_concerned(call, contest, charter)[0], charter)
        return []

    await call.service.contests.change(call.path["id"], edit)


@routes("DELETE", "/api/contests/{id}/entrants/{member}", 204)
async def withdraw(call: Call) -> None:
    """The same for dropping out. Their table goes on without them, unless it has started."""

    def edit(contest: Contest, charter: Charter) -> Iterator[Act]:
        member, by = _concerned(call, contest, charter)
        if by != member and member in contest.playing(charter):
            yield Act("withdrawn", time.time(), by, member, text=contest.name)
        contest.withdraw(member, charter)

    await call.service.contests.change(call.path["id"], edit)


@routes("POST", "/api/contests/{id}/rounds", 204)
async def open_round(call: Call, body: NextRound) -> None:
    """An organiser opens the next round now, and closes tables that have not started."""

    def edit(contest: Contest, charter: Charter) -> list[Act]:
        charter.require_organiser(call.player)
        return []

    await call.service.contests.change(call.path["id"], edit, open_round=body.number)


@routes("DELETE", "/api/contests/{id}", 204)
async def end_contest(call: Call) -> None:
    """An organiser ends it after the games that have begun. One that has not begun is deleted."""

    def edit(contest: Contest, charter: Charter) -> Iterator[Act]:
        by = charter.require_organiser(call.player).id
        if contest.status != "over":
            yield Act("contest_ended", time.time(), by, text=contest.name)

    await call.service.contests.change(call.path["id"], edit, cut_short=True)


def _head(contest: Contest, awaited: bool) -> ContestHead:
    return ContestHead(contest.id, contest.name, contest.game, contest.status, awaited)


def _absent(db: Connection, boards: list[Board]) -> dict[str, list[str]]:
    tables = [queries.read(db, board.table) for board in boards if board.open]
    return {
        it.id: [id for id, seat in zip(it.reserved, it.seats, strict=True) if seat.free]
        for it in tables
        if it and it.status == "lobby"
    }


def _concerned(call: Call, contest: Contest, charter: Charter) -> tuple[str, str]:
    """The member of the path, and who asks: they themselves, or an organiser."""
    call.spend(limits.CIRCLE_CHANGES)
    by, member = charter.require_member(call.player), charter.member(call.path["member"])
    if by is not member:
        charter.require_organiser(call.player)
    if not member.present:
        raise Refusal(404, "no_member", "they are no longer a member")
    if contest.status == "over":
        raise Refusal(409, "game_over", "the event is over")
    return member.id, by.id
