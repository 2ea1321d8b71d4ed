"""The Nun places or moves nuns, up to three times in a row. Each lowers her region's count."""

from typing import final

from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.games.rattus.rules import refusals
from yoriai.games.rattus.rules.board import (
    Board,
)
from yoriai.games.rattus.rules.cards.pieces import PieceRule
from yoriai.games.rattus.rules.packing import NUN, NUNS
from yoriai.games.rattus.texts import say


@final
class Nun(PieceRule):
    def __init__(self) -> None:
        super().__init__("nun", NUN, "nun FROM|none REGION", NUNS, in_a_row=3)

    def standing(self, board: Board) -> i64:
        return board.nuns

    def stand(self, board: Board, sites: i64) -> None:
        board.nuns = sites

    def none_there(self, board: Board, site: i64) -> Message:
        return say("no_nun", region=refusals.named(board, site))

    def why_not_there(self, board: Board, region: i64) -> Message:
        return say("why_no_nun")
