"""Which of a circle's games count, for whom, and what they add up to."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct

from yoriai.core.sets.fields import fold
from yoriai.tables import ratings
from yoriai.tables.circles.charter import Charter
from yoriai.tables.identity import digest, unlike
from yoriai.tables.lobby import has_built_in_set
from yoriai.tables.ratings import Entrant, Ladder
from yoriai.tables.stored import Seat, StoredTable

Excuse = Literal["voided", "one_screen", "hints", "bot", "guest", "barred", "same_person"]


class Finished(NamedTuple):
    time: float
    stored: StoredTable


class Placed(Struct):
    who: str
    name: str | None
    kind: str
    place: int
    won: bool
    resigned: bool


class CircleGame(Struct):
    id: str
    game: str
    set_name: str
    built_in: bool
    finished: float
    players: list[Placed]
    excuse: Excuse | None
    """Why it does not count."""
    reason: str
    """What the organiser who voided it said."""
    rating: int | None = None
    """In one player's list, theirs after it."""


class Division(Struct):
    """The games of one set in one season."""

    game: str
    set: str
    """Its digest, since two sets may have one name."""
    set_name: str
    built_in: bool
    season: int
    ladder: Ladder = {}


class Book(Struct):
    """All that the games up to one time add up to, under one revision of the charter."""

    revision: int
    until: float = 0.0
    tables: int = 0
    divisions: dict[str, Division] = {}
    by_game: dict[str, Ladder] = {}
    """Over all sets and seasons."""

    def name_for(self, stored: StoredTable) -> str:
        """That of a custom set, with a number if another was played under it before."""
        names = {it.set: it.set_name for it in self.divisions.values() if not it.built_in}
        return names.get(stored.set_digest) or unlike(stored.set_name, names.values())


class Counter:
    def __init__(self, circle: str, charter: Charter) -> None:
        self.charter = charter
        self._circle = circle
        self._members = charter.by_key()

    def entrant(self, seat: Seat) -> Entrant:
        if seat.name is None:
            return Entrant(seat.kind, None)
        if member := self._members.get(seat.player or ""):
            return Entrant(member.id, member.name if self.charter.roster else seat.name)
        # A program that sits down with no player key is known by its name.
        return Entrant(digest(f"{self._circle} {seat.player or fold(seat.name)}"), seat.name)

    def excuse(self, time: float, stored: StoredTable) -> Excuse | None:
        if stored.id in self.charter.voided:
            return "voided"
        if not stored.rated:
            return "hints" if stored.hints else "one_screen"
        if not self.charter.roster:
            return None
        if not all(seat.human for seat in stored.seats):
            return "bot"
        members = [it for seat in stored.seats if (it := self._members.get(seat.player or ""))]
        if any(member.status == "barred" for member in members):
            return "barred"
        if len(members) < len(stored.seats) or any((it.left or time) < time for it in members):
            return "guest"
        return "same_person" if len({it.id for it in members}) < len(members) else None

    def division_of(self, time: float, stored: StoredTable) -> str:
        return f"{self.charter.season_at(time)}-{stored.set_digest}"

    def shown(self, time: float, stored: StoredTable) -> CircleGame:
        placing = stored.placing
        assert placing is not None
        players = [
            Placed(
                *self.entrant(seat),
                seat.kind,
                placing.places[number],
                number in placing.winners,
                seat.away == "resigned" or stored.resigned == number,
            )
            for number, seat in enumerate(stored.seats)
        ]
        excuse, reason = self.excuse(time, stored), self.charter.voided.get(stored.id, "")
        played = stored.game, stored.set_name, has_built_in_set(stored)
        return CircleGame(stored.id, *played, time, players, excuse, reason)

    def enter(self, book: Book, games: Iterable[Finished]) -> None:
        """They come oldest first, after those that the book has."""
        for time, stored in games:
            if self.excuse(time, stored) or (placing := stored.placing) is None:
                continue
            if (key := self.division_of(time, stored)) not in book.divisions:
                built_in = has_built_in_set(stored)
                name = stored.set_name if built_in else book.name_for(stored)
                head = stored.game, stored.set_digest, name, built_in
                book.divisions[key] = Division(*head, self.charter.season_at(time))
            entrants = [self.entrant(seat) for seat in stored.seats]
            ratings.climb(book.divisions[key].ladder, entrants, placing)
            ratings.climb(book.by_game.setdefault(stored.game, {}), entrants, placing)

    def standings(self, ladder: Ladder) -> list[ratings.Standing]:
        members = self.charter.members.values() if self.charter.roster else ()
        return ratings.standings(ladder, {member.id: member.name for member in members})
