"""The Merchant moves up to three own cubes along a link."""

from typing import Final, final

from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.games.rattus.rules import refusals
from yoriai.games.rattus.rules.action import CardRule
from yoriai.games.rattus.rules.board import Board
from yoriai.games.rattus.rules.packing import MERCHANT, first_of, number_of, second_of
from yoriai.games.rattus.rules.shapes import MerchantEvent
from yoriai.games.rattus.texts import say

_MOST_CUBES: Final = 3


@final
class Merchant(CardRule):
    def __init__(self) -> None:
        super().__init__("merchant", MERCHANT, "merchant FROM TO N", up_to=_MOST_CUBES)

    def allows(self, board: Board, move: i64) -> bool:
        origin, count = first_of(move), number_of(move)
        return (
            count <= board.own_cubes(origin)
            and count <= _MOST_CUBES
            and board.linked(origin, second_of(move))
        )

    def refusal(self, board: Board, move: i64) -> Message:
        origin, count = first_of(move), number_of(move)
        if count > board.own_cubes(origin):
            return refusals.too_few_cubes(board, origin)
        if count > _MOST_CUBES:
            return say("merchant_count", most=_MOST_CUBES)
        return refusals.not_linked(board, origin, second_of(move))

    def why_not_there(self, board: Board, region: i64) -> Message:
        return say("why_walled_in" if board.own_cubes(region) > 0 else "why_no_cubes")

    def play(self, board: Board, move: i64) -> None:
        origin, to, count = first_of(move), second_of(move), number_of(move)
        potions = board.move_cubes(board.active, origin, to, count)
        if board.log is not None:
            event: MerchantEvent = {
                "type": "merchant",
                "seat": board.active,
                "from": board.layout.id(origin),
                "to": board.layout.id(to),
                "count": count,
            }
            if board.layout.expanded:
                event["potions"] = potions
            board.log.add(event)
