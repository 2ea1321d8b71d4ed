"""A circle's standings, and the games behind them."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.responses import Response

from yoriai.server.api.common import InLanguage, Paging, csv_download
from yoriai.server.http.calls import Call
from yoriai.server.http.routing import Routes
from yoriai.server.workers.circles import career_in, games_sheet, standings_sheet
from yoriai.tables import limits
from yoriai.tables.circles.career import Career
from yoriai.tables.circles.counting import CircleGame, Counter
from yoriai.tables.db import circles
from yoriai.tables.ratings import Standing
from yoriai.tables.requests import Count

routes = Routes()


class OfSeason(Struct):
    season: Count | None = None


class InDivision(Paging):
    division: Annotated[str, Meta(max_length=100)] = ""


class DivisionRows(Struct):
    id: str
    game: str
    set_name: str
    built_in: bool
    rows: list[Standing]


class SeasonStandings(Struct):
    divisions: list[DivisionRows]


class CircleGames(Struct):
    games: list[CircleGame]
    more: bool


@routes("GET", "/api/circles/{id}/standings")
async def read_standings(call: Call, query: OfSeason) -> SeasonStandings:
    """For each game and set, in one season: by default the present one."""
    counter, book = await call.service.standings.of(call.path["id"])
    season = len(counter.charter.seasons) - 1 if query.season is None else query.season
    divisions = [
        DivisionRows(id, it.game, it.set_name, it.built_in, rows)
        for id, it in book.divisions.items()
        if it.season == season and (rows := counter.standings(it.ladder))
    ]
    return SeasonStandings(sorted(divisions, key=lambda it: (not it.built_in, it.game)))


@routes("GET", "/api/circles/{id}/standings/{who}")
async def read_career(call: Call, query: InDivision) -> Career:
    """What lies behind a row: its games, its rating's history, and its score against each."""
    circles.require(call.service.storage.db, circle := call.path["id"])
    asked = call.service.standings.database, circle, query.division, call.path["who"], query.page
    return await call.work(career_in, *asked, owner=circle)


@routes("GET", "/api/circles/{id}/games")
async def list_circle_games(call: Call, query: Paging) -> CircleGames:
    """The finished games, the latest first. One that does not count says why."""
    circle, db = call.path["id"], call.service.storage.db
    counter = Counter(circle, circles.charter(db, circle))
    games = circles.latest_finished(db, circle, limits.PAGE + 1, query.page * limits.PAGE)
    return CircleGames(
        [counter.shown(*it) for it in games[: limits.PAGE]], len(games) > limits.PAGE
    )


@routes("GET", "/api/circles/{id}/games.csv", media="text/csv")
async def export_games(call: Call, query: InLanguage) -> Response:
    """All of them, with a row for each seat."""
    circles.require(call.service.storage.db, circle := call.path["id"])
    asked = call.service.standings.database, circle, query.language
    return csv_download("games.csv", await call.work(games_sheet, *asked, owner=circle))


@routes("GET", "/api/circles/{id}/standings.csv", media="text/csv")
async def export_standings(call: Call, query: InLanguage) -> Response:
    """Those of all seasons."""
    asked = *await call.service.standings.of(circle := call.path["id"]), query.language
    return csv_download("standings.csv", await call.work(standings_sheet, *asked, owner=circle))
