"""Running the lab on a set, and reading what it found."""

from html import escape
from typing import Annotated

from msgspec import Meta, Struct
from starlette.responses import HTMLResponse, Response

from yoriai.core.data import Json, Text
from yoriai.core.extras import MissingExtra, install_command, require
from yoriai.lab.brief import MOST_NUMBERS
from yoriai.lab.plan import LAB_MODULES, POLICY_GAMES
from yoriai.server.api.common import InLanguage, csv_download
from yoriai.server.http.calls import Call
from yoriai.server.http.routing import Routes
from yoriai.server.runtime.labruns import Run
from yoriai.server.texts import say
from yoriai.server.workers.measuring import Labelled, plan_run, plan_tuning, record_deal
from yoriai.server.workers.pool import Priority
from yoriai.tables import limits
from yoriai.tables.db import shelf
from yoriai.tables.refusal import Refusal
from yoriai.tables.shelved import Shelved

routes = Routes()

# The report has inline styles and nothing else, and is kept apart from the page's storage.
_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"
_NO_REPORT = (
    '<!doctype html><html lang="{}"><meta name="viewport" content="width=device-width"><p>{}'
)

_Games = Annotated[int, Meta(ge=1, le=40_000)]
_Words = Annotated[str, Meta(max_length=200)]


class LabLimits(Struct):
    missing: Text | None
    games: int
    seconds: int


class NewRun(Struct):
    set: Json
    against: Json | None = None
    games: _Games = POLICY_GAMES
    players: int = 2
    options: Json = {}
    passphrase: str | None = None


class NewReport(Struct):
    of: Shelved
    against: Shelved | None = None
    vary: _Words | None = None
    games: _Games = POLICY_GAMES
    passphrase: str | None = None


class NewTuning(Struct):
    of: Shelved
    moves: Annotated[list[_Words], Meta(max_length=MOST_NUMBERS)]
    goals: Annotated[list[_Words], Meta(max_length=10)] = []
    minutes: Annotated[float, Meta(gt=0, le=limits.TUNING_MINUTES)] = limits.TUNING_MINUTES
    passphrase: str | None = None


class Deal(Struct):
    deal: Annotated[int, Meta(ge=1)]
    without: Annotated[str, Meta(max_length=100)] | None = None


@routes("GET", "/api/lab")
async def lab_limits(call: Call) -> LabLimits:
    """Whether this server can run the lab, and how large a run may be."""
    return LabLimits(_missing(), POLICY_GAMES, limits.LAB_SECONDS)


@routes("POST", "/api/lab", 201, limit=limits.SET_BODY_BYTES)
async def start_run(call: Call, body: NewRun) -> Run:
    """Starts a lab run. It takes the server's passphrase, if there is one."""
    _allow_run(call, body.passphrase)
    sets = Labelled(body.set), None if body.against is None else Labelled(body.against)
    plan = await call.service.workers.run(
        plan_run, *sets, None, body.players, body.options, priority=Priority.ASKED
    )
    return call.service.lab_runs.measure(plan, body.games)


@routes("POST", "/api/reports", 201)
async def start_report(call: Call, body: NewReport) -> Run:
    """Starts a lab run on one of the caller's versions, whose report stays on the shelf."""
    db = call.service.storage.db
    place = shelf.locate(db, body.of, call.player, to_change=True)
    other = body.against and shelf.locate(db, body.against, call.player)
    _allow_run(call, body.passphrase)

    def labelled(version: Shelved) -> Labelled:
        data = shelf.contents(db, version).data
        name = "" if other and other.design == place.design else data.get("name", "")
        return Labelled(data, f"{name} v{version.version}".strip())

    sets = labelled(place), other and labelled(other)
    plan = await call.service.workers.run(
        plan_run, *sets, body.vary, None, {}, priority=Priority.ASKED
    )
    return call.service.lab_runs.measure(plan, body.games, place)


@routes("POST", "/api/tunings", 201)
async def start_tuning(call: Call, body: NewTuning) -> Run:
    """Starts a lab run that searches for changes to a version that meet some goals."""
    place = shelf.locate(call.service.storage.db, body.of, call.player, to_change=True)
    _allow_run(call, body.passphrase)
    asked = shelf.contents(call.service.storage.db, place).data, body.moves, body.goals
    seconds = body.minutes * limits.MINUTE
    brief = await call.service.workers.run(plan_tuning, *asked, seconds, priority=Priority.ASKED)
    return call.service.lab_runs.tune(brief, place)


@routes("GET", "/api/lab/{id}")
async def read_run(call: Call) -> Run:
    """A run's progress, and in the end its results."""
    return call.service.lab_runs.find(call.path["id"])


@routes("DELETE", "/api/lab/{id}", 204)
async def stop_run(call: Call) -> None:
    """Stops a run and forgets it, unless its report is on the shelf."""
    await call.service.lab_runs.stop(call.path["id"])


@routes("GET", "/api/lab/{id}/report", media="text/html")
async def read_report(call: Call, query: InLanguage) -> Response:
    """A finished run's report. A browser is told in words if there is none."""
    headers = {"content-security-policy": _REPORT_POLICY}
    try:
        report = call.service.lab_runs.file(call.path["id"], query.language, "report.html")
    except Refusal as refusal:
        if "text/html" not in call.request.headers.get("accept", ""):
            raise
        words = escape(say("no_report").text[query.language])
        return HTMLResponse(_NO_REPORT.format(query.language, words), refusal.status, headers)
    return HTMLResponse(report, headers=headers)


@routes("GET", "/api/lab/{id}/games.csv", media="text/csv")
async def read_games(call: Call, query: InLanguage) -> Response:
    """A finished run's games."""
    sheet = call.service.lab_runs.file(call.path["id"], query.language, "games.csv")
    return csv_download("games.csv", sheet)


@routes("GET", "/api/lab/{id}/record")
async def read_record(call: Call, query: Deal) -> Json:
    """One of a run's games as a record, or the same deal with a card banned."""
    played = call.service.lab_runs.set_with(call.path["id"], query.deal)
    return await call.work(record_deal, *played, query.deal, query.without)


def _allow_run(call: Call, passphrase: str | None) -> None:
    call.require_passphrase(passphrase)
    if missing := _missing():
        raise Refusal(409, "lab_missing", missing["en"])
    call.spend(limits.LAB_RUNS)


def _missing() -> Text | None:
    try:
        require("lab", *LAB_MODULES)
    except MissingExtra:
        return say("lab_missing", command=install_command("lab")).text
    return None
