"""Running a circle: its settings, its roster, its voided games and its shelf of sets."""

import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from sqlite3 import Connection
from typing import Annotated, Literal

from msgspec import Meta, Struct

from yoriai.core.data import Json
from yoriai.server.api.common import clean_note
from yoriai.server.http.calls import Call
from yoriai.server.http.routing import Routes
from yoriai.server.workers.sets import fit_for_shelf
from yoriai.tables import limits
from yoriai.tables.circles.charter import Act, Charter
from yoriai.tables.circles.decisions import CircleChange, MemberChange
from yoriai.tables.db import circle_sets, circles
from yoriai.tables.identity import clean_name
from yoriai.tables.refusal import Refusal

routes = Routes()

Decision = Callable[[Connection, Charter, str, float], Iterable[Act]]
"""Is given the organiser's id and the time too."""


class Code(Struct):
    code: Annotated[str, Meta(max_length=100)]


class Joining(Code):
    name: str = ""


class Purpose(Struct):
    kind: Literal["invitation", "organiser", "restore"]
    member: str | None


class NewPass(Struct):
    member: str | None = None


class Voiding(Struct):
    reason: str = ""


class NewCircleSet(Struct):
    set: Json


async def _decide(call: Call, decision: Decision) -> None:
    circle, player = call.path["id"], call.player
    call.spend(limits.CIRCLE_CHANGES)

    def change(db: Connection) -> None:
        def edit(charter: Charter) -> Iterable[Act]:
            return decision(db, charter, charter.require_organiser(player).id, time.time())

        circles.amend(db, circle, edit)

    await call.service.storage.write(change)


@routes("PATCH", "/api/circles/{id}", 204)
async def change_circle(call: Call, body: CircleChange) -> None:
    """An organiser renames it, turns the roster on or off, or begins a season."""

    def decision(db: Connection, charter: Charter, by: str, now: float) -> Iterator[Act]:
        if body.name is not None:
            circles.rename(db, call.path["id"], clean_name(body.name))
        return body.apply(charter, by, now)

    await _decide(call, decision)


@routes("PATCH", "/api/circles/{id}/members/{member}", 204)
async def change_member(call: Call, body: MemberChange) -> None:
    """An organiser renames, appoints, removes, bars or merges a member."""
    id = call.path["member"]
    await _decide(
        call, lambda _, charter, by, now: body.apply(charter, charter.member(id), by, now)
    )
    call.service.contests.reconsider(call.path["id"])


@routes("POST", "/api/circles/{id}/passes", 201)
async def issue_pass(call: Call, body: NewPass) -> Code:
    """An organiser gets a code that works once: to restore a member, or to make an organiser."""
    issued = Code("")

    def decision(db: Connection, charter: Charter, by: str, now: float) -> Iterator[Act]:
        member = None if body.member is None else charter.member(body.member)
        if member and not member.present:
            raise Refusal(404, "no_member", "only a present member can be restored")
        issued.code = charter.issue(member, now)
        yield (
            Act("restoring_link", now, by, member.id) if member else Act("organisers_link", now, by)
        )

    await _decide(call, decision)
    return issued


@routes("POST", "/api/circles/{id}/purpose")
async def read_purpose(call: Call, body: Code) -> Purpose:
    """What an invitation or a pass would do. Nothing changes."""
    charter = circles.charter(call.service.storage.db, call.path["id"])
    if (found := charter.pass_for(body.code, time.time())) is None:
        return Purpose("invitation", None)
    return Purpose("restore" if found.member else "organiser", found.member)


@routes("POST", "/api/circles/{id}/members", 204)
async def join(call: Call, body: Joining) -> None:
    """The player key joins by an invitation or a pass. A new member needs a name."""
    call.spend(limits.CIRCLE_CHANGES)
    circle, player = call.path["id"], call.player

    def edit(db: Connection, charter: Charter) -> list[Act]:
        if player not in charter.by_key() and circles.has_played(db, circle, player):
            charter.revision += 1  # Those games are now a member's.
        return charter.redeem(body.code, player, body.name, time.time())

    await call.service.storage.write(lambda db: circles.amend(db, circle, partial(edit, db)))


@routes("PUT", "/api/circles/{id}/voided/{table}", 204)
async def void_game(call: Call, body: Voiding) -> None:
    """An organiser has a finished game count for nothing. Everyone sees that, and the reason."""
    table = call.path["table"]
    reason = clean_note(body.reason)

    def decision(db: Connection, charter: Charter, by: str, now: float) -> Iterator[Act]:
        if not circles.has_finished(db, call.path["id"], table):
            raise Refusal(404, "no_table", "the circle has no such finished game")
        if charter.voided.get(table) != reason:
            charter.voided[table] = reason
            charter.revision += 1
            yield Act("voided", now, by, text=reason, table=table)

    await _decide(call, decision)


@routes("DELETE", "/api/circles/{id}/voided/{table}", 204)
async def unvoid_game(call: Call) -> None:
    """An organiser has it count again."""

    def decision(db: Connection, charter: Charter, by: str, now: float) -> Iterator[Act]:
        if charter.voided.pop(call.path["table"], None) is not None:
            charter.revision += 1
            yield Act("unvoided", now, by, table=call.path["table"])

    await _decide(call, decision)


@routes("POST", "/api/circles/{id}/sets", 204, limit=limits.SET_BODY_BYTES)
async def add_circle_set(call: Call, body: NewCircleSet) -> None:
    """An organiser puts a copy of a set on the circle's shelf."""
    circles.charter(call.service.storage.db, call.path["id"]).require_organiser(call.player)
    data = await call.work(fit_for_shelf, body.set, "")

    def decision(db: Connection, charter: Charter, by: str, now: float) -> Iterator[Act]:
        yield Act("set_added", now, by, text=circle_sets.add(db, call.path["id"], data, now).name)

    await _decide(call, decision)


@routes("DELETE", "/api/circles/{id}/sets/{set}", 204)
async def remove_circle_set(call: Call) -> None:
    """An organiser takes it off. Its games and its standings stay."""

    def decision(db: Connection, charter: Charter, by: str, now: float) -> Iterator[Act]:
        name = circle_sets.remove(db, call.path["id"], call.path["set"])
        yield Act("set_removed", now, by, text=name)

    await _decide(call, decision)
