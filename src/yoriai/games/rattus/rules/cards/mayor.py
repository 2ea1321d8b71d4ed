"""The Mayor places one cube in each region that his holder rules, as the turn's placing.

The Peasant's and the Queen's cubes may follow one by one. The final round has one such cube.
"""

from typing import Final, final

from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.games.rattus.rules import refusals
from yoriai.games.rattus.rules.action import Action, CardRule
from yoriai.games.rattus.rules.board import CARD_PHASE, FINAL, Board
from yoriai.games.rattus.rules.cards.queen import QUEENS_CUBES, peasants_cubes, queen_applies
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.packing import (
    EXTRA,
    MAYOR,
    PASS,
    PLACE,
    first_of,
    has,
    number_of,
)
from yoriai.games.rattus.rules.shapes import Readiness
from yoriai.games.rattus.texts import say

_ONE_REGION: Final = 1
"""The number of the final round's move."""


@final
class Mayor(CardRule):
    def __init__(self) -> None:
        super().__init__("mayor", MAYOR, "mayor", variants={_ONE_REGION: "mayor REGION"})

    def moves(self, layout: Layout) -> list[int]:
        regions = range(len(layout.regions))
        return [self.move(), *[self.move(region, 0, _ONE_REGION) for region in regions]]

    def allows(self, board: Board, move: i64) -> bool:
        if board.own_reserve() == 0 or (board.phase == FINAL) != (number_of(move) == _ONE_REGION):
            return False
        if board.phase == FINAL:
            return board.rules(board.active, first_of(move))
        return not has(board.used, PLACE) and board.ruled(board.active) != 0

    def refusal(self, board: Board, move: i64) -> Message:
        if (board.phase == FINAL) != (number_of(move) == _ONE_REGION):
            return say("mayor_in_final_round" if board.phase == FINAL else "mayor_in_a_turn")
        if board.phase != FINAL and has(board.used, PLACE):
            return say("mayor_after_placing")
        if board.own_reserve() == 0:
            return say("reserve_empty")
        return _not_ruled(board, move) if board.phase == FINAL else say("rules_nowhere")

    def why_not_there(self, board: Board, region: i64) -> Message:
        return say("why_not_ruled") if board.phase == FINAL else say("mayor_in_a_turn")

    def play(self, board: Board, move: i64) -> None:
        wanted = 1 << first_of(move) if board.phase == FINAL else board.ruled(board.active)
        placed: i64 = 0
        for region in range(board.layout.region_count):
            if has(wanted, region) and board.own_reserve() > 0:
                board.place(region, 1)
                placed |= 1 << region
        if board.phase != FINAL:
            board.used |= 1 << PLACE
            queens = i64(QUEENS_CUBES) if queen_applies(board, board.active) else i64(0)
            board.extra = min(peasants_cubes(board) + queens, board.own_reserve())
            if board.extra > 0:
                board.phase = CARD_PHASE + self.card
        if board.log is not None:
            ids = [name for name, at in board.layout.region_numbers.items() if has(placed, at)]
            board.log.add(
                {"type": "mayor", "seat": board.active, "regions": ids, "extra": board.extra}
            )

    def readiness(self, board: Board) -> Readiness | None:
        return "used" if has(board.used, PLACE) and not board.in_final_round() else None

    def follow_ups(self) -> list[Action]:
        return [_Extra(EXTRA, "extra REGION")]

    def open_verbs(self, board: Board) -> i64:
        return 1 << EXTRA | 1 << PASS

    def give_up(self, board: Board) -> None:
        board.extra = 0
        board.resume()


@final
class _Extra(Action):
    def allows(self, board: Board, move: i64) -> bool:
        return board.rules(board.active, first_of(move))

    def refusal(self, board: Board, move: i64) -> Message:
        return _not_ruled(board, move)

    def why_not_there(self, board: Board, region: i64) -> Message:
        return say("why_not_ruled")

    def play(self, board: Board, move: i64) -> None:
        board.place(first_of(move), 1)
        board.extra -= 1
        if board.extra == 0:
            board.resume()
        if board.log is not None:
            region = board.layout.id(first_of(move))
            board.log.add({"type": "extra", "seat": board.active, "region": region})


def _not_ruled(board: Board, move: i64) -> Message:
    return say("not_ruled", region=refusals.named(board, first_of(move)))
