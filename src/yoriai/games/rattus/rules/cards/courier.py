"""The Courier makes two cubes of different seats, in any two regions, change places."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.core.position import Moves
from yoriai.games.rattus.rules import refusals
from yoriai.games.rattus.rules.action import CardRule
from yoriai.games.rattus.rules.board import Board
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.packing import (
    COURIER,
    cubes_of,
    first_of,
    number_of,
    pack_move,
    second_of,
)
from yoriai.games.rattus.rules.shapes import Traveller
from yoriai.games.rattus.texts import say


@final
class Courier(CardRule):
    """A move's `number` has the first cube's seat in its two low bits, and the second's above."""

    def __init__(self) -> None:
        super().__init__("courier", COURIER, "courier FROM SEAT TO OTHER_SEAT")

    def moves(self, layout: Layout) -> list[int]:
        regions, seats = len(layout.regions), int(layout.players)
        return [
            self.move(one, other, seat | other_seat << 2)
            for one in range(regions)
            for seat in range(seats)
            for other in range(one + 1, regions)
            for other_seat in range(seats)
            if seat != other_seat
        ]

    def add_legal(self, board: Board, drafts: vec[i64], out: Moves) -> None:
        """Skips the many moves whose first cube is not there."""
        regions, seats = board.layout.region_count, board.layout.players
        for one in range(regions):
            for seat in range(seats):
                if cubes_of(board.cubes[one], seat) == 0:
                    continue
                for other in range(one + 1, regions):
                    for other_seat in range(seats):
                        if other_seat != seat and cubes_of(board.cubes[other], other_seat) > 0:
                            out.add(pack_move(COURIER, one, other, seat | other_seat << 2))

    def allows(self, board: Board, move: i64) -> bool:
        one, other = first_of(move), second_of(move)
        seat, other_seat = number_of(move) & 3, number_of(move) >> 2
        return (
            cubes_of(board.cubes[one], seat) > 0
            and cubes_of(board.cubes[other], other_seat) > 0
            and seat != other_seat
            and one < other
        )

    def refusal(self, board: Board, move: i64) -> Message:
        one, other = first_of(move), second_of(move)
        seat, other_seat = number_of(move) & 3, number_of(move) >> 2
        for region, owner in (one, seat), (other, other_seat):
            if cubes_of(board.cubes[region], owner) == 0:
                return say("courier_no_cube", seat=owner, region=refusals.named(board, region))
        if seat == other_seat:
            return say("courier_same_seat")
        if one == other:
            return say("courier_same_region")
        ids = board.layout.id(other), board.layout.id(one)
        return say("courier_order", move=f"courier {ids[0]} {other_seat} {ids[1]} {seat}")

    def why_not_there(self, board: Board, region: i64) -> Message:
        return say("why_nobody_here" if board.cubes[region] == 0 else "why_no_exchange")

    def why_not_to(self, board: Board, origin: i64, to: i64) -> Message:
        return say("why_other_region") if origin == to else self.why_not_there(board, to)

    def play(self, board: Board, move: i64) -> None:
        one, other = first_of(move), second_of(move)
        seat, other_seat = number_of(move) & 3, number_of(move) >> 2
        potions = board.move_cubes(seat, one, other, 1)
        other_potions = board.move_cubes(other_seat, other, one, 1)
        if board.log is not None:
            cubes: list[Traveller] = [
                {"region": board.layout.id(one), "seat": seat, "potion": potions > 0},
                {"region": board.layout.id(other), "seat": other_seat, "potion": other_potions > 0},
            ]
            board.log.add({"type": "courier", "seat": board.active, "cubes": cubes})
