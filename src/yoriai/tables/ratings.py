"""Ratings, which follow from finished games in their order."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct
from openskill.models import PlackettLuce

from yoriai.tables.identity import distinct
from yoriai.tables.placing import Placing

START = 1000
SCALE = 40
"""Points for each unit of openskill's cautious estimate, which is 0 for a newcomer."""

_MODEL = PlackettLuce()


class Entrant(NamedTuple):
    who: str
    """The same in all of a player's games, whatever name they go by. A bot is its level."""
    name: str | None
    """None for a bot, which is rated as an opponent but not listed."""


class Standing(Struct):
    name: str
    rating: int
    games: int
    wins: int
    who: str


class Rung(Struct, array_like=True):
    name: str | None = None
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0
    wins: int = 0

    @property
    def rating(self) -> int:
        return round(START + SCALE * _MODEL.rating(self.mu, self.sigma).ordinal())


Ladder = dict[str, Rung]


def climb(ladder: Ladder, entrants: Sequence[Entrant], placing: Placing) -> None:
    """Adds a game. Whoever had several seats gets the mean of theirs."""
    rungs = [ladder.setdefault(who, Rung()) for who, _ in entrants]
    teams = [[_MODEL.rating(rung.mu, rung.sigma)] for rung in rungs]
    rated = _MODEL.rate(teams, ranks=list(placing.places))
    for who, name in dict(entrants).items():
        rung, seats = ladder[who], [seat for seat, it in enumerate(entrants) if it.who == who]
        rung.mu = fmean([rated[seat][0].mu for seat in seats])
        rung.sigma = fmean([rated[seat][0].sigma for seat in seats])
        rung.name = name
        rung.games += 1
        rung.wins += any(seat in placing.winners for seat in seats)


def standings(ladder: Ladder, names: dict[str, str]) -> list[Standing]:
    """Its people, the best first. `names` come before those that they last played under."""
    shown = {who: names.get(who, rung.name) for who, rung in ladder.items() if rung.name}
    rows = [
        Standing(name, ladder[who].rating, ladder[who].games, ladder[who].wins, who)
        for who, name in zip(shown, distinct(map(str, shown.values())), strict=True)
    ]
    return sorted(rows, key=lambda row: (-row.rating, row.name))
