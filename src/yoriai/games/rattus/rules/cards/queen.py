"""The Queen places two more cubes while her holder's area is the largest.

In a turn they are part of the placing, both or neither. In the final round they go anywhere.
"""

from typing import Final, final

from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.games.rattus.rules.action import Action, Amendment, CardRule
from yoriai.games.rattus.rules.board import FINAL, Board
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.mixes import CARDS
from yoriai.games.rattus.rules.packing import PLACE, QUEEN, first_of, has, number_of, size
from yoriai.games.rattus.rules.shapes import Readiness
from yoriai.games.rattus.texts import say

QUEENS_CUBES: Final = 2
_QUEEN: Final[i64] = CARDS.index("queen")
_PEASANT: Final[i64] = CARDS.index("peasant")


def queen_applies(board: Board, seat: i64) -> bool:
    """Whether a seat holds her, and has a larger area than every other."""
    return has(board.hand(seat), _QUEEN) and area_lead(board, seat) > 0


def area_lead(board: Board, seat: i64) -> i64:
    largest: i64 = 0
    for other in range(board.layout.players):
        if other != seat:
            largest = max(largest, board.area(other))
    return board.area(seat) - largest


def peasants_cubes(board: Board) -> i64:
    return i64(1) if board.holds(_PEASANT) else i64(0)


@final
class Queen(CardRule):
    def __init__(self) -> None:
        super().__init__("queen", QUEEN, "queen REGION")
        self.turn_verb = PLACE

    def allows(self, board: Board, move: i64) -> bool:
        return board.own_reserve() > 0 and queen_applies(board, board.active)

    def refusal(self, board: Board, move: i64) -> Message:
        return say("reserve_empty" if board.own_reserve() == 0 else "area_not_largest")

    def play(self, board: Board, move: i64) -> None:
        count = min(board.own_reserve(), QUEENS_CUBES)
        board.place(first_of(move), count)
        if board.log is not None:
            region = board.layout.id(first_of(move))
            board.log.add({"type": "queen", "seat": board.active, "region": region, "count": count})

    def amend(self, action: Action) -> Action:
        return _Place(action, self.card, QUEENS_CUBES) if action.verb == PLACE else action

    def readiness(self, board: Board) -> Readiness | None:
        used = has(board.used, QUEEN if board.in_final_round() else PLACE)
        return None if used or queen_applies(board, board.active) else "area_not_largest"


@final
class _Place(Amendment):
    def moves(self, layout: Layout) -> list[int]:
        counts = list(range(self.inner.up_to + 1, self.up_to + 1))
        regions = range(len(layout.regions))
        more = [self.move(region, 0, count) for region in regions for count in counts]
        return self.inner.moves(layout) + more

    def allows(self, board: Board, move: i64) -> bool:
        if self.inner.allows(board, move):
            return True
        count, reserve = number_of(move), board.own_reserve()
        if board.phase == FINAL or count == 0:
            return False
        due = size(board.rats[first_of(move)]) + QUEENS_CUBES
        fewest = i64(1) if board.layout.place_fewer else min(due, reserve)
        most = min(due + peasants_cubes(board), reserve)
        return fewest <= count <= most and queen_applies(board, board.active)
