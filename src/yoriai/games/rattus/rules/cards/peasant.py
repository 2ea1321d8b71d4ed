"""The Peasant may place one cube more. In the final round he places one cube in any region."""

from typing import Final, final

from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.games.rattus.rules.action import CardRule
from yoriai.games.rattus.rules.board import FINAL, Board
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.mixes import mask_of
from yoriai.games.rattus.rules.packing import first_of, number_of, size
from yoriai.games.rattus.rules.take_and_place import Place
from yoriai.games.rattus.texts import say

_PLACERS: Final[i64] = mask_of(["peasant", "queen"])
"""The cards that can place in a region without tokens."""


@final
class Peasant(CardRule):
    def __init__(self, place: Place) -> None:
        super().__init__("peasant", place.verb, place.form, place.up_to + 1, place.variants)
        self._place: Final = place

    def moves(self, layout: Layout) -> list[int]:
        moves = []
        for move in self._place.moves(layout):
            moves.append(move)
            if number_of(move) == self._place.up_to:
                moves.append(self.move(first_of(move), 0, self.up_to))
        return moves

    def allows(self, board: Board, move: i64) -> bool:
        count = number_of(move)
        if board.phase == FINAL:
            return count == 1 and board.own_reserve() > 0
        if board.holds(self.card) and count == size(board.rats[first_of(move)]) + 1:
            return count <= board.own_reserve()
        return self._place.allows(board, move)

    def refusal(self, board: Board, move: i64) -> Message:
        if board.phase != FINAL:
            return self._place.refusal(board, move)
        if board.own_reserve() == 0 and number_of(move) > 0:
            return say("reserve_empty")
        return say("peasant_places_one")

    def why_not_there(self, board: Board, region: i64) -> Message:
        if board.own_reserve() > 0 and board.in_play & _PLACERS == 1 << self.card:
            return say("why_needs_peasant")
        return self._place.why_not_there(board, region)

    def play(self, board: Board, move: i64) -> None:
        self._place.play(board, move)
