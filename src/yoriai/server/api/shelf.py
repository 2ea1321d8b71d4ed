"""A designer's shelf: sets, their versions, and the games that people played with them."""

import json
import time
from sqlite3 import Connection

from msgspec import Struct

from yoriai.core.data import Json
from yoriai.core.sets.fields import MAX_NAME
from yoriai.server.api.common import clean_note
from yoriai.server.api.sets import Source
from yoriai.server.http.calls import Call
from yoriai.server.http.routing import Routes
from yoriai.server.workers.measuring import Tally, tally_games
from yoriai.server.workers.sets import fit_for_shelf
from yoriai.tables import limits, messages
from yoriai.tables.db import shelf
from yoriai.tables.identity import clean_text, digest
from yoriai.tables.refusal import Refusal
from yoriai.tables.shelved import Design, Fun, Shelved, Spine
from yoriai.tables.stored import StoredTable

routes = Routes()

_VERSION = "/api/shelf/{id}/versions/{number:int}"


class Shelf(Struct):
    designs: list[Spine]


class NewVersion(Struct):
    set: Json
    source: Source = ""
    note: str = ""
    after: Shelved | None = None
    passphrase: str | None = None


class DesignChange(Struct):
    name: str | None = None
    shared: bool | None = None


class Note(Struct):
    note: str


class VersionSource(Struct):
    source: str


class Participant(Struct):
    kind: str
    name: str | None
    won: bool
    fun: Fun | None


class PlayedGame(Struct):
    id: str
    """Not its table's, whose chat is its players' own."""
    finished: float
    seats: list[Participant]


class Played(Struct):
    games: list[PlayedGame]
    tally: Tally


@routes("GET", "/api/shelf")
async def list_designs(call: Call) -> Shelf:
    """The sets of the caller's player key, the latest first."""
    return Shelf(shelf.spines(call.service.storage.db, call.player))


@routes("POST", "/api/shelf", 201, limit=limits.SET_BODY_BYTES)
async def save_version(call: Call, body: NewVersion) -> Shelved:
    """Keeps a set: as the next version of the one that it comes `after`, or else as a new one."""
    owner, note = call.player, clean_note(body.note)
    call.require_passphrase(body.passphrase)
    call.spend(limits.NEW_VERSIONS)
    draft = shelf.Draft(await call.work(fit_for_shelf, body.set, body.source), body.source, note)
    write = call.service.storage.write
    return await write(lambda db: shelf.save(db, owner, draft, body.after, time.time()))


@routes("GET", "/api/shelf/{id}")
async def read_design(call: Call) -> Design:
    """A set's versions and reports: by its id for its owner, or by its link's for anyone."""
    return shelf.read(call.service.storage.db, call.path["id"], call.caller.player)


@routes("PATCH", "/api/shelf/{id}")
async def change_design(call: Call, body: DesignChange) -> Spine:
    """Renames a set, or gives it a link that anyone can read, or withdraws that."""
    design, name = _own(call), body.name and clean_text(body.name, "name", MAX_NAME)

    def change(db: Connection) -> Spine:
        if name:
            shelf.rename(db, design, name)
        if body.shared is not None:
            shelf.share(db, design, body.shared)
        return shelf.find(db, design, call.player)

    return await call.service.storage.write(change)


@routes("DELETE", "/api/shelf/{id}", 204)
async def delete_design(call: Call) -> None:
    """Deletes a set, with its versions, its reports and the pictures that only it had."""
    design = _own(call)
    await call.service.storage.write(lambda db: shelf.delete(db, call.player, design))


@routes("GET", _VERSION)
async def read_source(call: Call) -> VersionSource:
    """The text of the file that a version came from, if it did."""
    return VersionSource(_version(call, to_change=False)[1].source)


@routes("PATCH", _VERSION, 204)
async def change_note(call: Call, body: Note) -> None:
    """Rewrites a version's note."""
    (place, _), note = _version(call), clean_note(body.note)
    await call.service.storage.write(lambda db: shelf.annotate(db, place, note))


@routes("DELETE", _VERSION, 204)
async def delete_version(call: Call) -> None:
    """Deletes a version with its reports. The last one takes its set with it."""
    place, _ = _version(call)
    write = call.service.storage.write
    await write(lambda db: shelf.delete(db, call.player, place.design, place.version))


@routes("GET", _VERSION + "/games")
async def list_games(call: Call) -> Played:
    """For its owner, the latest finished games with a version, and the lab's measures of them."""
    place, version = _version(call)
    tables = shelf.games(call.service.storage.db, place)
    tally = await call.work(tally_games, tables, json.dumps(version.data))
    return Played([_played(stored) for stored in tables], tally)


@routes("GET", _VERSION + "/games/{game}")
async def read_played_game(call: Call) -> Json:
    """The record of one of those games."""
    for stored in shelf.games(call.service.storage.db, _version(call)[0]):
        if digest(stored.id) == call.path["game"]:
            return messages.record(call.service.registry.get(stored.id).table)
    raise Refusal(404, "no_table", "this version has no such game")


def _own(call: Call) -> str:
    return shelf.find(call.service.storage.db, call.path["id"], call.player, to_change=True).id


def _version(call: Call, to_change: bool = True) -> tuple[Shelved, shelf.Draft]:
    db, given = call.service.storage.db, Shelved(call.path["id"], min(call.path["number"], 2**31))
    place = shelf.locate(db, given, call.player if to_change else call.caller.player, to_change)
    return place, shelf.contents(db, place)


def _played(stored: StoredTable) -> PlayedGame:
    winners = stored.placing.winners if stored.placing else ()
    seats = [
        Participant(seat.kind, seat.name, number in winners, seat.fun)
        for number, seat in enumerate(stored.seats)
    ]
    return PlayedGame(digest(stored.id), stored.updated, seats)
