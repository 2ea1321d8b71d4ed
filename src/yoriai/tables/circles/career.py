"""What lies behind one row of the standings."""

from collections.abc import Iterable

from msgspec import Struct

from yoriai.tables import limits, ratings
from yoriai.tables.circles.counting import CircleGame, Counter, Finished, Placed
from yoriai.tables.ratings import Ladder

_MOST_POINTS = 200


class Rivalry(Struct):
    """In how many games they finished ahead of this opponent, level, and behind."""

    name: str | None
    kind: str
    ahead: int = 0
    level: int = 0
    behind: int = 0


class Career(Struct):
    ratings: list[int]
    """From the start to today, thinned out if it is long."""
    rivals: list[Rivalry]
    games: list[CircleGame]
    """One page, the latest first, with those that did not count."""
    more: bool


def career(
    counter: Counter, games: Iterable[Finished], division: str, who: str, page: int
) -> Career:
    ladder: Ladder = {}
    own, history, rivals = list[CircleGame](), [ratings.START], dict[str, Rivalry]()
    for time, stored in games:
        if counter.division_of(time, stored) != division or (placing := stored.placing) is None:
            continue
        entrants = [counter.entrant(seat) for seat in stored.seats]
        if counts := not counter.excuse(time, stored):
            ratings.climb(ladder, entrants, placing)
        if who in dict(entrants):
            own.append(game := counter.shown(time, stored))
            if counts:
                history.append(rating := ladder[who].rating)
                game.rating = rating
                _meet(rivals, game.players, who)
    start, stride = page * limits.PAGE, 1 + len(history) // _MOST_POINTS
    return Career(
        history[::-stride][::-1],
        sorted(rivals.values(), key=lambda it: -(it.ahead + it.level + it.behind)),
        own[::-1][start : start + limits.PAGE],
        len(own) > start + limits.PAGE,
    )


def _meet(rivals: dict[str, Rivalry], players: list[Placed], who: str) -> None:
    place = min(player.place for player in players if player.who == who)
    for other in players:
        if other.who != who:
            rivalry = rivals.setdefault(other.who, Rivalry(other.name, other.kind))
            rivalry.name = other.name
            rivalry.ahead += place < other.place
            rivalry.level += place == other.place
            rivalry.behind += place > other.place
