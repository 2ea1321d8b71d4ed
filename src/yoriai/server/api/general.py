"""About the server and its games."""

import asyncio
import io
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from typing import Annotated

import segno
from msgspec import Meta, Struct
from starlette.responses import Response

from yoriai.core.data import Json, Text
from yoriai.core.shapes import OptionData, SetData
from yoriai.games import find_rules, list_games
from yoriai.server.hosting.settings import Reach
from yoriai.server.http import openapi
from yoriai.server.http.calls import Call
from yoriai.server.http.page import build_of
from yoriai.server.http.routing import Routes
from yoriai.tables import limits, lobby
from yoriai.tables.refusal import Refusal

routes = Routes()

RELEASE = "unknown"
with suppress(PackageNotFoundError):
    RELEASE = version("yoriai")


class Health(Struct):
    ok: bool


class GameInfo(Struct):
    name: str
    title: Text
    players: list[int]
    options: dict[str, bool]


class Info(Struct):
    version: str
    games: list[GameInfo]
    public_url: str | None
    reach: Reach
    passphrase: bool
    push_key: str | None
    build: str | None


class Setup(Struct, omit_defaults=True):
    game: str
    players: int
    options: OptionData
    set: SetData
    rules: int = 1


class WhichSet(Struct):
    set: str | None = None


class QrText(Struct):
    text: Annotated[str, Meta(min_length=1, max_length=limits.QR_TEXT)]


@routes("GET", "/api/health")
async def health(call: Call) -> Health:
    """Answers once the server takes requests."""
    return Health(True)


@routes("GET", "/api/info")
async def read_info(call: Call) -> Info:
    """The server's games, and where links to it should point."""
    games = []
    for name in list_games():
        with suppress(ImportError):  # Another package's broken game must not hide the rest.
            kind = find_rules(name)
            counts, options = list(kind.player_counts), dict(kind.option_defaults)
            games.append(GameInfo(name, kind.title, counts, options))
    settings = call.service.settings
    locked = settings.passphrase is not None
    push_key, build = call.service.pusher.public_key, build_of(settings.static)
    return Info(RELEASE, games, settings.public_url, settings.reach, locked, push_key, build)


@routes("GET", "/api/games/{name}")
async def read_game(call: Call, query: WhichSet) -> Setup:
    """A game with a built-in set, its usual options and the most players that it takes."""
    try:
        kind = find_rules(call.path["name"])
    except ValueError as error:
        raise Refusal(404, "unknown_game", str(error)) from None
    options = dict(kind.option_defaults)
    built_in = lobby.built_in_set(kind.name, query.set)
    return Setup(kind.name, max(kind.player_counts), options, built_in, kind.version)


@routes("GET", "/api/tables/{id}/setup")
async def read_setup(call: Call) -> Setup:
    """A table's game, set, options and number of players."""
    game = call.table.game
    return Setup(
        game.name, game.players, dict(game.rules.options), game.set_data, game.rules.version
    )


@routes("GET", "/api/qr", media="image/svg+xml")
async def draw_qr(call: Call, query: QrText) -> Response:
    """A QR code of `text`."""
    call.spend(limits.ANALYSES)
    try:
        code = await asyncio.to_thread(segno.make_qr, query.text)
    except segno.DataOverflowError:
        raise Refusal(422, "long_text", "the text is too long for a QR code") from None
    picture = io.BytesIO()
    code.save(picture, kind="svg", scale=8, light="white", omitsize=True, xmldecl=False)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@routes("GET", "/api/openapi.json")
async def read_description(call: Call) -> Json:
    """This description."""
    return openapi.describe(call.request.app.endpoints, RELEASE)
