"""A league or a tournament, which players call an event: its rounds, and who leads."""

import math
from typing import Literal

from msgspec import Struct

from yoriai.tables import limits
from yoriai.tables.circles.charter import Charter
from yoriai.tables.refusal import Refusal

ContestStatus = Literal["signing_up", "running", "over"]

BYE = 0.5
"""What a game is worth on average."""


class Board(Struct):
    """One table of a round."""

    table: str
    members: list[str]
    """By seat."""
    places: list[int] | None = None
    """Once its game is over."""
    unplayed: bool = False
    walkover: bool = False
    """Whether its only member is left because all the others dropped out."""

    @property
    def open(self) -> bool:
        return self.places is None and not self.unplayed

    def points(self, seat: int) -> float:
        """The share of the opponents that the seat beat. One who is level counts half."""
        if self.places is None:
            return float(self.walkover)
        own, others = self.places[seat], self.places[:seat] + self.places[seat + 1 :]
        return sum((own < other) + (own == other) / 2 for other in others) / len(others)


class Round(Struct):
    began: float
    boards: list[Board]
    byes: list[str]


class Contest(Struct):
    id: str
    circle: str
    name: str
    game: str
    set_name: str
    length: int
    """In rounds."""
    days: float | None
    """Between a league's rounds. In a tournament each begins when the last is over."""
    clock: float | None
    built_in: bool = False
    """Whether its set is."""
    status: ContestStatus = "signing_up"
    entrants: list[str] = []
    dropped: list[str] = []
    rounds: list[Round] = []

    @property
    def boards(self) -> list[Board]:
        return [board for each in self.rounds for board in each.boards]

    def playing(self, charter: Charter) -> list[str]:
        """Someone who was merged into another entrant plays once."""
        members = (charter.member(id) for id in self.entrants if id not in self.dropped)
        return list(dict.fromkeys(member.id for member in members if member.present))

    def enter(self, member: str, charter: Charter) -> None:
        """One may join late, or come back, and plays from the next round."""
        self.dropped = [id for id in self.dropped if charter.member(id).id != member]
        if member not in self.playing(charter):
            if len(self.entrants) >= limits.ENTRANTS:
                raise Refusal(409, "circle_full", f"at most {limits.ENTRANTS} can take part")
            self.entrants.append(member)

    def withdraw(self, member: str, charter: Charter) -> None:
        own = [id for id in self.entrants if charter.member(id).id == member]
        if self.rounds:
            self.dropped = list(dict.fromkeys([*self.dropped, *own]))
        else:
            self.entrants = [id for id in self.entrants if id not in own]

    @property
    def next_round_at(self) -> float:
        """Infinite while it waits for people, and not for a time."""
        if self.status != "running":
            return math.inf
        if self.days is None:
            return math.inf if any(board.open for board in self.boards) else 0.0
        return self.rounds[-1].began + self.days * limits.DAY


class Score(Struct):
    member: str
    dropped: bool
    points: float = 0.0
    wins: int = 0
    games: int = 0
    rank: int = 1


def scores(contest: Contest, charter: Charter) -> list[Score]:
    """By points, and then by wins. A voided game gives nobody anything."""
    playing = contest.playing(charter)
    ids = dict.fromkeys(charter.member(id).id for id in contest.entrants)
    rows = {id: Score(id, id not in playing) for id in ids}
    for each in contest.rounds:
        for id in each.byes:
            rows[charter.member(id).id].points += BYE
        for board in each.boards:
            for seat, id in enumerate([] if board.table in charter.voided else board.members):
                row = rows[charter.member(id).id]
                row.points += board.points(seat)
                row.games += board.places is not None
                row.wins += board.places is not None and board.points(seat) == 1
    for row in rows.values():
        row.points = round(row.points, 2)
    for row in rows.values():
        row.rank += sum((it.points, it.wins) > (row.points, row.wins) for it in rows.values())
    return sorted(rows.values(), key=lambda row: row.rank)
