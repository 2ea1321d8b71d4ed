"""The Piper moves an own cube along a link, and as many tokens follow it as there is room for."""

from typing import final

from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.games.rattus.rules import refusals
from yoriai.games.rattus.rules.action import CardRule
from yoriai.games.rattus.rules.board import Board
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.packing import (
    PIPER,
    SLOTS,
    count_bits,
    first_of,
    has,
    number_of,
    rat_at,
    second_of,
    size,
    with_rat,
)
from yoriai.games.rattus.texts import say


@final
class Piper(CardRule):
    """A move's `number` is the mask of the slots, with slot 1 in bit 0."""

    def __init__(self) -> None:
        super().__init__("piper", PIPER, "piper FROM TO SLOT...")

    def moves(self, layout: Layout) -> list[int]:
        return [
            self.move(one, to, slots) for one, to in layout.links for slots in range(1 << SLOTS)
        ]

    def allows(self, board: Board, move: i64) -> bool:
        origin, to, slots = first_of(move), second_of(move), number_of(move)
        return (
            board.own_cubes(origin) > 0
            and slots >> size(board.rats[origin]) == 0
            and board.linked(origin, to)
            and count_bits(slots) == followers(board, origin, to)
        )

    def refusal(self, board: Board, move: i64) -> Message:
        origin, to, slots = first_of(move), second_of(move), number_of(move)
        if board.own_cubes(origin) == 0:
            return refusals.too_few_cubes(board, origin)
        if not board.linked(origin, to):
            return refusals.not_linked(board, origin, to)
        if slots >> size(board.rats[origin]) != 0:
            return refusals.no_token(board, origin, slots_in(slots)[-1])
        count, region = followers(board, origin, to), refusals.named(board, to)
        if count == 0:
            return say("piper_alone", region=region)
        return say("piper_count", count=count, region=region)

    def why_not_there(self, board: Board, region: i64) -> Message:
        return say("why_walled_in" if board.own_cubes(region) > 0 else "why_no_cubes")

    def play(self, board: Board, move: i64) -> None:
        origin, to, slots = first_of(move), second_of(move), number_of(move)
        potions = board.move_cubes(board.active, origin, to, 1)
        rats, waiting = board.rats[origin], size(board.rats[to])
        board.rats[origin] = 0
        for slot in range(1, size(rats) + 1):
            region = to if has(slots, slot - 1) else origin
            board.rats[region] = with_rat(board.rats[region], rat_at(rats, slot))
        if board.log is not None:
            board.log.add(
                {
                    "type": "piper",
                    "seat": board.active,
                    "from": board.layout.id(origin),
                    "to": board.layout.id(to),
                    "slots": slots_in(slots),
                    "to_slots": list(range(waiting + 1, size(board.rats[to]) + 1)),
                    "potions": potions,
                }
            )


def followers(board: Board, origin: i64, to: i64) -> i64:
    return min(size(board.rats[origin]), board.room(to))


def slots_in(mask: i64) -> list[int]:
    return [slot for slot in range(1, SLOTS + 1) if has(mask, slot - 1)]
