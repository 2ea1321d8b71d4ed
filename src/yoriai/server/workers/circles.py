"""What the workers do for a circle: all that takes every one of its games."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import Connection

from yoriai.core.catalogue import Language
from yoriai.games import find_rules
from yoriai.server.texts import say
from yoriai.tables.circles.career import Career, career
from yoriai.tables.circles.counting import Book, CircleGame, Counter, Division
from yoriai.tables.db import circles
from yoriai.tables.db.database import connect, snapshot


@contextmanager
def _opened(database: Path, circle: str) -> Iterator[tuple[Connection, Counter]]:
    with closing(connect(database, query_only=True)) as db, snapshot(db):
        yield db, Counter(circle, circles.charter(db, circle))


class Backlog:
    """A circle's stored book if it still holds, or else an empty one, and the games it lacks."""

    def __init__(self, db: Connection, circle: str, counter: Counter) -> None:
        self._db, self._circle, self._counter = db, circle, counter
        self._total, self._last = circles.count_finished(db, circle)
        book = circles.book(db, circle)
        if (
            book is None
            or book.revision != counter.charter.revision
            or book.tables + circles.count_finished(db, circle, book.until)[0] != self._total
        ):
            book = Book(counter.charter.revision)
        self._book, self.games = book, self._total - book.tables

    def catch_up(self) -> Book:
        """Within the snapshot in which it was counted."""
        book = self._book
        self._counter.enter(book, circles.finished_after(self._db, self._circle, book.until))
        book.tables, book.until = self._total, self._last
        return book


def whole_book(database: Path, circle: str) -> Book:
    with _opened(database, circle) as (db, counter):
        return Backlog(db, circle, counter).catch_up()


def career_in(database: Path, circle: str, division: str, who: str, page: int) -> Career:
    with _opened(database, circle) as (db, counter):
        return career(counter, circles.finished_after(db, circle, 0), division, who, page)


def _sheet(rows: Iterable[Sequence[object]]) -> bytes:
    csv.writer(text := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # Excel reads UTF-8 only after a BOM.


def _quoted(text: str | None, language: Language) -> str:
    """No cell begins with a user's text, so none is taken for a formula, a number or a date."""
    return say("quoted", text=text).text[language] if text else ""


def _set_name(of: CircleGame | Division, language: Language) -> str:
    """A custom set may have kept the name of the built-in one that it began as."""
    return say("quoted" if of.built_in else "custom_set", text=of.set_name).text[language]


def games_sheet(database: Path, circle: str, language: Language) -> bytes:
    """A row for each seat of each game."""
    rows: list[Sequence[object]] = [say("games_columns").text[language].split(",")]
    with _opened(database, circle) as (db, counter):
        for number, (time, stored) in enumerate(circles.finished_after(db, circle, 0), 1):
            game, season = counter.shown(time, stored), counter.charter.season_at(time)
            head = [
                number,
                f"{datetime.fromtimestamp(time, UTC):%Y-%m-%d %H:%M:%S}",
                _quoted(counter.charter.seasons[season].name, language),
                find_rules(game.game).title[language],
                _set_name(game, language),
            ]
            excuse = say(f"excuse_{game.excuse}").text[language] if game.excuse else ""
            for seat, it in enumerate(game.players, 1):
                name = _quoted(it.name, language) or it.kind
                rows.append([*head, seat, name, it.place, int(it.won), excuse])
    return _sheet(rows)


def standings_sheet(counter: Counter, book: Book, language: Language) -> bytes:
    rows: list[Sequence[object]] = [say("standings_columns").text[language].split(",")]
    for division in book.divisions.values():
        season = _quoted(counter.charter.seasons[division.season].name, language)
        head = [season, find_rules(division.game).title[language]]
        head.append(_set_name(division, language))
        for rank, row in enumerate(counter.standings(division.ladder), 1):
            rows.append([*head, rank, _quoted(row.name, language), row.rating, row.wins, row.games])
    return _sheet(rows)
