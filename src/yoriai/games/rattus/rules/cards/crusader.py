"""The Crusader shows everyone all the tokens in the plague's region before the first is turned.

Those that the reveals leave over then leave the game. In the final round he starts reveals.
"""

from typing import final

from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.games.rattus.rules.action import Action, CardRule
from yoriai.games.rattus.rules.board import REVEALING, Board
from yoriai.games.rattus.rules.cards.riders import Rider
from yoriai.games.rattus.rules.packing import (
    CRUSADER,
    PLAGUE,
    SEEN,
    SHOWN,
    TOKEN,
    first_of,
    has,
    rat_at,
    replacing,
    size,
    unpack_rats,
)
from yoriai.games.rattus.rules.shapes import Readiness
from yoriai.games.rattus.texts import say


@final
class Crusader(CardRule):
    def __init__(self) -> None:
        super().__init__("crusader", CRUSADER, "crusader")
        self.turn_verb = PLAGUE
        self.final_verb = PLAGUE

    def verbs_in(self, phase: i64) -> i64:
        return i64(1 << CRUSADER) if phase == REVEALING else super().verbs_in(phase)

    def allows(self, board: Board, move: i64) -> bool:
        return board.reveals == 0 and not board.in_final_round()

    def refusal(self, board: Board, move: i64) -> Message:
        return say("crusader_in_final_round" if board.in_final_round() else "crusader_first")

    def play(self, board: Board, move: i64) -> None:
        _show(board)

    def reveals_information(self, board: Board, move: i64) -> bool:
        return True

    def amend(self, action: Action) -> Action:
        return _Plague(action, self.card) if action.verb == PLAGUE else action

    def readiness(self, board: Board) -> Readiness | None:
        if board.in_final_round():
            return None
        if has(board.used, CRUSADER):
            return "used"
        if board.reveals > 0:
            return "not_now"
        return "ready" if board.phase == REVEALING else "later"


@final
class _Plague(Rider):
    def play(self, board: Board, move: i64) -> None:
        self.inner.play(board, move)
        if self.named_by(move) and board.phase == REVEALING:
            _show(board)

    def reveals_information(self, board: Board, move: i64) -> bool:
        return self.named_by(move) and board.can_reveal(first_of(move))


def _show(board: Board) -> None:
    rats = board.rats[board.plague]
    seen_by_all = (SEEN << board.layout.players) - SEEN | SHOWN
    for slot in range(1, size(rats) + 1):
        rats = replacing(rats, slot, rat_at(rats, slot) | seen_by_all)
    board.rats[board.plague] = rats
    if board.log is not None:
        region = board.layout.id(board.plague)
        ids = [board.layout.tokens[rat & TOKEN].id for rat in unpack_rats(rats)]
        board.log.add({"type": "crusader", "seat": board.active, "region": region, "tokens": ids})
