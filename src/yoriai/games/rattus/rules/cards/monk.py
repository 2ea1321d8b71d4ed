"""The Monk moves a token, unseen, along a link to a region with room."""

from typing import final

from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.games.rattus.rules import refusals
from yoriai.games.rattus.rules.action import CardRule
from yoriai.games.rattus.rules.board import Board
from yoriai.games.rattus.rules.packing import (
    MONK,
    SLOTS,
    first_of,
    number_of,
    rat_at,
    second_of,
    size,
    with_rat,
    without_rat,
)
from yoriai.games.rattus.texts import say


@final
class Monk(CardRule):
    def __init__(self) -> None:
        super().__init__("monk", MONK, "monk FROM SLOT TO", up_to=SLOTS)

    def allows(self, board: Board, move: i64) -> bool:
        origin, to = first_of(move), second_of(move)
        return (
            board.has_token(origin, number_of(move))
            and board.linked(origin, to)
            and board.has_room(to)
        )

    def refusal(self, board: Board, move: i64) -> Message:
        origin, slot = first_of(move), number_of(move)
        if not board.has_token(origin, slot):
            return refusals.no_token(board, origin, slot)
        return refusals.cannot_enter(board, origin, second_of(move))

    def why_not_there(self, board: Board, region: i64) -> Message:
        if board.rats[region] == 0:
            return say("why_no_rats")
        return say("why_no_room_around" if board.walls | board.bishops == 0 else "why_no_way_out")

    def play(self, board: Board, move: i64) -> None:
        origin, to, slot = first_of(move), second_of(move), number_of(move)
        board.rats[to] = with_rat(board.rats[to], rat_at(board.rats[origin], slot))
        board.rats[origin] = without_rat(board.rats[origin], slot)
        if board.log is not None:
            board.log.add(
                {
                    "type": "monk",
                    "seat": board.active,
                    "from": board.layout.id(origin),
                    "slot": slot,
                    "to": board.layout.id(to),
                    "to_slot": size(board.rats[to]),
                }
            )
