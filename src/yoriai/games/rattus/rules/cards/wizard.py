"""The Wizard puts a potion on an own cube. A hit takes a potion instead of a cube."""

from typing import final

from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.games.rattus.rules import refusals
from yoriai.games.rattus.rules.action import CardRule
from yoriai.games.rattus.rules.board import Board
from yoriai.games.rattus.rules.packing import POTIONS, WIZARD, first_of, pack_cubes
from yoriai.games.rattus.texts import say


@final
class Wizard(CardRule):
    def __init__(self) -> None:
        super().__init__("wizard", WIZARD, "wizard REGION")

    def allows(self, board: Board, move: i64) -> bool:
        region = first_of(move)
        bare = board.own_cubes(region) - board.potions_of(board.active, region)
        return bare > 0 and board.potion_count < POTIONS

    def refusal(self, board: Board, move: i64) -> Message:
        region = first_of(move)
        if board.potion_count == POTIONS:
            return say("no_potions_left", count=POTIONS)
        if board.own_cubes(region) == 0:
            return refusals.too_few_cubes(board, region)
        return say("all_have_potions", region=refusals.named(board, region))

    def why_not_there(self, board: Board, region: i64) -> Message:
        return say("why_all_have_potions" if board.own_cubes(region) > 0 else "why_no_cubes")

    def play(self, board: Board, move: i64) -> None:
        board.add_potions(first_of(move), pack_cubes(board.active, 1))
        if board.log is not None:
            region = board.layout.id(first_of(move))
            board.log.add({"type": "wizard", "seat": board.active, "region": region})
