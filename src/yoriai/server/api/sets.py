"""A designer's files: checking, reading and writing sets, and their pictures."""

import time
from sqlite3 import Connection
from typing import Annotated

from msgspec import Meta, Struct
from starlette.responses import Response

from yoriai.core.data import Json
from yoriai.core.errors import reason
from yoriai.core.sets.reading import MAX_SET_BYTES
from yoriai.games import built_in_file
from yoriai.server.http.calls import Call
from yoriai.server.http.routing import Routes
from yoriai.server.workers.pictures import encode, id_of, pack, unpack
from yoriai.server.workers.sets import Checked, check_set, write_set
from yoriai.tables import limits
from yoriai.tables.db import pictures
from yoriai.tables.refusal import Refusal

routes = Routes()

Source = Annotated[str, Meta(max_length=MAX_SET_BYTES)]

_UPLOAD_BODY_BYTES = limits.UPLOAD_BYTES * 4 // 3 + limits.BODY_BYTES


class Draft(Struct):
    set: Json


class Download(Struct):
    set: Json
    source: Source = ""
    as_is: bool = False


class Upload(Struct):
    content: Annotated[bytes, Meta(max_length=limits.UPLOAD_BYTES)]
    passphrase: str | None = None


class PictureId(Struct):
    id: str


@routes("GET", "/api/games/{name}/sets/{set}")
async def read_built_in(call: Call) -> Checked:
    """A built-in set, with the text of its file."""
    try:
        file = built_in_file(call.path["name"], call.path["set"])
    except ValueError as error:
        raise Refusal(404, "unknown_game", str(error)) from None
    except LookupError as error:
        raise Refusal(404, "not_found", reason(error)) from None
    return await call.work(check_set, file.read_bytes())


@routes("POST", "/api/sets/check", limit=limits.SET_BODY_BYTES)
async def check_draft(call: Call, body: Draft) -> Checked:
    """Lists a set's faults, or else gives it clean, with its warnings."""
    return await call.work(check_set, body.set)


@routes("POST", "/api/sets/read", limit=limits.SET_BODY_BYTES)
async def read_upload(call: Call, body: bytes) -> Checked:
    """Checks a set file's bytes, however the file was saved. Each fault has its line."""
    return await call.work(check_set, body)


@routes("POST", "/api/sets/write", limit=limits.SET_BODY_BYTES, media="application/toml")
async def write_download(call: Call, body: Download) -> Response:
    """A set as the text of its file, with the comments of `source`. Faults need `as_is`."""
    text = await call.work(write_set, body.set, body.source, body.as_is)
    return Response(text, media_type="application/toml; charset=utf-8")


@routes("POST", "/api/sets/pack", limit=limits.SET_BODY_BYTES, media="application/zip")
async def pack_download(call: Call, body: Download) -> Response:
    """The same text and the set's pictures, as one archive."""
    text = await call.work(write_set, body.set, body.source, body.as_is)
    named = sorted({holder[pictures.KEY] for holder in pictures.holders(body.set)})
    found = {id: pictures.read(call.service.storage.db, id) for id in named[: limits.PICTURES]}
    archive = await call.work(pack, text, {id: it for id, it in found.items() if it})
    return Response(archive, media_type="application/zip")


@routes("POST", "/api/sets/unpack", limit=_UPLOAD_BODY_BYTES)
async def unpack_upload(call: Call, body: Upload) -> Checked:
    """Checks the set in such an archive, and keeps its pictures for the player key."""
    _allow_upload(call, body)
    checked, found = await call.work(unpack, body.content)
    await _keep(call, found)
    return checked


@routes("POST", "/api/pictures", 201, limit=_UPLOAD_BODY_BYTES)
async def add_picture(call: Call, body: Upload) -> PictureId:
    """Makes a picture small, and keeps it for the player key."""
    _allow_upload(call, body)
    content = await call.work(encode, body.content)
    await _keep(call, {id_of(content): content})
    return PictureId(id_of(content))


@routes("GET", "/api/pictures/{id}", media="image/webp")
async def read_picture(call: Call) -> Response:
    """For whoever has a set that names it."""
    if (content := pictures.read(call.service.storage.db, call.path["id"])) is None:
        raise Refusal(404, "not_found", "this server has no such picture")
    headers = {"cache-control": "private, max-age=86400"}
    return Response(content, headers=headers, media_type="image/webp")


def _allow_upload(call: Call, body: Upload) -> None:
    if call.player:
        call.require_passphrase(body.passphrase)
        call.spend(limits.UPLOADS)


async def _keep(call: Call, found: dict[str, bytes]) -> None:
    now = time.time()

    def add_all(db: Connection) -> None:
        for picture, content in found.items():
            pictures.add(db, call.player, picture, content, now)

    await call.service.storage.write(add_all)
