"""The Serf may add a cube to the plague's region after each reveal that costs another seat one.

In the final round he starts reveals.
"""

from typing import final

from mypy_extensions import i64

from yoriai.games.rattus.rules.action import Action, Amendment, CardRule
from yoriai.games.rattus.rules.board import CARD_PHASE, Board
from yoriai.games.rattus.rules.cards.riders import Rider
from yoriai.games.rattus.rules.packing import PASS, PLAGUE, REVEAL, SERF, cubes_of, number_of, size
from yoriai.games.rattus.rules.plague import WITH_SERF, go_on, turn_over
from yoriai.games.rattus.rules.shapes import Readiness


@final
class Serf(CardRule):
    def __init__(self) -> None:
        super().__init__("serf", SERF, "serf")
        self.turn_verb = PLAGUE
        self.final_verb = PLAGUE

    def play(self, board: Board, move: i64) -> None:
        board.place(board.plague, 1)
        if board.log is not None:
            region = board.layout.id(board.plague)
            board.log.add({"type": "serf", "seat": board.active, "region": region})
        go_on(board)

    def amend(self, action: Action) -> Action:
        if action.verb == PLAGUE:
            return Rider(action, self.card)
        return _Reveal(action, self.card) if action.verb == REVEAL else action

    def readiness(self, board: Board) -> Readiness | None:
        if board.phase == CARD_PHASE + self.card:
            return "ready"
        return "later" if _watches(board) else None

    def open_verbs(self, board: Board) -> i64:
        return 1 << SERF | 1 << PASS

    def give_up(self, board: Board) -> None:
        go_on(board)


@final
class _Reveal(Amendment):
    def play(self, board: Board, move: i64) -> None:
        lost = turn_over(board, number_of(move))
        others_lost = size(lost) > cubes_of(lost, board.active)
        if others_lost and board.holds(self.card) and _watches(board) and board.own_reserve() > 0:
            board.phase = CARD_PHASE + self.card
        else:
            go_on(board)


def _watches(board: Board) -> bool:
    """Whether he works in these reveals, given that he is held."""
    return not board.in_final_round() or board.named & WITH_SERF != 0
