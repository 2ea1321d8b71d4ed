"""The King moves an own cube from a region without tokens to the palace, for good.

He takes one without a potion if he can. Otherwise its potion leaves the board.
"""

from typing import final

from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.games.rattus.rules import refusals
from yoriai.games.rattus.rules.action import CardRule
from yoriai.games.rattus.rules.board import Board
from yoriai.games.rattus.rules.packing import KING, first_of, pack_cubes
from yoriai.games.rattus.rules.shapes import KingEvent
from yoriai.games.rattus.texts import say


@final
class King(CardRule):
    def __init__(self) -> None:
        super().__init__("king", KING, "king REGION")

    def allows(self, board: Board, move: i64) -> bool:
        region = first_of(move)
        return board.rats[region] == 0 and board.own_cubes(region) > 0

    def refusal(self, board: Board, move: i64) -> Message:
        region = first_of(move)
        if board.rats[region] != 0:
            return say("king_needs_no_tokens", region=refusals.named(board, region))
        return refusals.too_few_cubes(board, region)

    def why_not_there(self, board: Board, region: i64) -> Message:
        return say("why_king_among_rats" if board.rats[region] != 0 else "why_no_cubes")

    def play(self, board: Board, move: i64) -> None:
        region, cube = first_of(move), pack_cubes(board.active, 1)
        board.cubes[region] -= cube
        board.palace += cube
        spilt = board.potions_of(board.active, region) > board.own_cubes(region)
        if spilt:
            board.add_potions(region, -cube)
        if board.log is not None:
            name = board.layout.id(region)
            event: KingEvent = {"type": "king", "seat": board.active, "region": name}
            if board.layout.expanded:
                event["potions"] = 1 if spilt else 0
            board.log.add(event)
