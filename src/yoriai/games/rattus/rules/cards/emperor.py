"""The Emperor places or moves walls, up to three times in a row. A wall closes its link."""

from typing import final

from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.games.rattus.rules import refusals
from yoriai.games.rattus.rules.board import (
    Board,
)
from yoriai.games.rattus.rules.cards.pieces import PieceRule
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.packing import (
    EMPEROR,
    WALLS,
    first_of,
    second_of,
)
from yoriai.games.rattus.texts import say


@final
class Emperor(PieceRule):
    def __init__(self) -> None:
        super().__init__("emperor", EMPEROR, "emperor LINK|none LINK", WALLS, in_a_row=3)

    def standing(self, board: Board) -> i64:
        return board.walls

    def stand(self, board: Board, sites: i64) -> None:
        board.set_walls(sites)

    def sites(self, layout: Layout) -> list[int]:
        return list(layout.link_numbers.values())

    def site_id(self, layout: Layout, site: i64) -> str:
        return layout.link_id(site)

    def may_enter(self, board: Board, move: i64) -> bool:
        return board.linked(first_of(move), second_of(move))

    def none_there(self, board: Board, site: i64) -> Message:
        one, other = refusals.named(board, site >> 6), refusals.named(board, site & 63)
        return say("no_wall", one=one, other=other)

    def why_not_enter(self, board: Board, move: i64) -> Message:
        one, other = refusals.named(board, second_of(move)), refusals.named(board, first_of(move))
        return say("wall_there", one=one, other=other)

    def why_not_there(self, board: Board, region: i64) -> Message:
        return say("why_no_wall")

    def why_not_to(self, board: Board, origin: i64, to: i64) -> Message:
        return say("why_wall_there")
