"""The Knight may count the plague piece as neutral cubes. His class moves it up to two links.

In the final round he must count it so, and the cubes stay in that region to the end.
"""

from typing import Final, final

from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.games.rattus.rules import refusals
from yoriai.games.rattus.rules.action import CardRule
from yoriai.games.rattus.rules.board import FINAL, Board
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.packing import NEUTRAL_CUBES, first_of, number_of
from yoriai.games.rattus.rules.plague import WITH_KNIGHT, MovePlague
from yoriai.games.rattus.texts import say


@final
class Knight(CardRule):
    def __init__(self, plague: MovePlague) -> None:
        super().__init__(
            "knight", plague.verb, plague.form, variants={WITH_KNIGHT: "plague REGION knight"}
        )
        self._plague: Final = plague

    def moves(self, layout: Layout) -> list[int]:
        plain = self._plague.moves(layout)
        return [move for one in plain for move in (one, self.move(first_of(one), 0, WITH_KNIGHT))]

    def allows(self, board: Board, move: i64) -> bool:
        return (not _named(move) or board.holds(self.card)) and self._plague.allows(board, move)

    def refusal(self, board: Board, move: i64) -> Message:
        if _named(move) and not board.holds(self.card):
            return refusals.not_held(self.card)
        if board.phase == FINAL and number_of(move) == 0 and board.holds(self.card):
            return say("knight_in_final_round", region=board.layout.id(first_of(move)))
        return self._plague.refusal(board, move)

    def why_not_there(self, board: Board, region: i64) -> Message:
        return self._plague.why_not_there(board, region)

    def play(self, board: Board, move: i64) -> None:
        if _named(move):
            board.neutral = NEUTRAL_CUBES
            board.neutral_region = first_of(move)
        self._plague.play(board, move)


def _named(move: i64) -> bool:
    return number_of(move) & WITH_KNIGHT != 0
