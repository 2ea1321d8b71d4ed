"""The Bishop places or moves a bishop, whose region has no room for arriving tokens."""

from typing import final

from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.games.rattus.rules import refusals
from yoriai.games.rattus.rules.board import (
    Board,
)
from yoriai.games.rattus.rules.cards.pieces import PieceRule
from yoriai.games.rattus.rules.packing import BISHOP, BISHOPS
from yoriai.games.rattus.texts import say


@final
class Bishop(PieceRule):
    def __init__(self) -> None:
        super().__init__("bishop", BISHOP, "bishop FROM|none REGION", BISHOPS, in_a_row=1)

    def standing(self, board: Board) -> i64:
        return board.bishops

    def stand(self, board: Board, sites: i64) -> None:
        board.bishops = sites

    def none_there(self, board: Board, site: i64) -> Message:
        return say("no_bishop", region=refusals.named(board, site))

    def why_not_there(self, board: Board, region: i64) -> Message:
        return say("why_no_bishop")
