"""What any seat does in its turn before it moves the plague piece."""

from typing import final

from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.core.position import Moves
from yoriai.games.rattus.rules import refusals
from yoriai.games.rattus.rules.action import Action
from yoriai.games.rattus.rules.board import Board, seat_or_none
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.mixes import CARDS
from yoriai.games.rattus.rules.packing import (
    PLACE,
    SLOTS,
    TAKE,
    first_of,
    has,
    number_of,
    size,
    verb_of,
)
from yoriai.games.rattus.texts import amount_of_cubes, amount_of_tokens, one_of, say


@final
class Take(Action):
    """Takes a card from the table or from another seat."""

    def __init__(self) -> None:
        super().__init__(TAKE, "take CLASS")

    def allows(self, board: Board, move: i64) -> bool:
        return has(board.in_play & ~board.hand(board.active), first_of(move))

    def refusal(self, board: Board, move: i64) -> Message:
        card = say(CARDS[first_of(move)])
        return say("already_held" if board.holds(first_of(move)) else "not_in_play", card=card)

    def play(self, board: Board, move: i64) -> None:
        card, seat = first_of(move), board.active
        holder = board.holder(card)
        board.give(card, seat)
        if board.log is not None:
            board.log.add(
                {"type": "take", "seat": seat, "card": CARDS[card], "from": seat_or_none(holder)}
            )


@final
class Place(Action):
    """Places as many cubes as a region has tokens, or all of a smaller reserve.

    `place none` stands for choosing a region without tokens, or having no cube to place. The
    option `place_fewer` allows any smaller count.
    """

    def __init__(self) -> None:
        super().__init__(PLACE, "place REGION N", up_to=SLOTS, variants={0: "place none"})

    def moves(self, layout: Layout) -> list[int]:
        return [*super().moves(layout), self.move()]

    def allows(self, board: Board, move: i64) -> bool:
        count = number_of(move)
        if count == 0:
            return board.layout.place_fewer or 0 in board.rats or board.own_reserve() == 0
        due = min(size(board.rats[first_of(move)]), board.own_reserve())
        return count == due or (board.layout.place_fewer and count < due)

    def refusal(self, board: Board, move: i64) -> Message:
        if number_of(move) == 0:
            return say("must_place")
        here, reserve = first_of(move), board.own_reserve()
        if reserve == 0:
            return say("reserve_empty")
        region, tokens = refusals.named(board, here), amount_of_tokens(size(board.rats[here]))
        allowed = self._legal_counts(board, here)
        if not allowed:
            return say("place_none_instead", region=region)
        counts = one_of([say("cube_count", count=count) for count in allowed])
        if max(allowed) < reserve:
            return say("place_count", region=region, tokens=tokens, counts=counts)
        cubes = amount_of_cubes(reserve)
        return say("place_count_last", region=region, tokens=tokens, cubes=cubes, counts=counts)

    def why_not_there(self, board: Board, region: i64) -> Message:
        return say("why_reserve_empty" if board.own_reserve() == 0 else "why_no_rats")

    def play(self, board: Board, move: i64) -> None:
        count = number_of(move)
        board.place(first_of(move), count)
        if board.log is not None:
            region = board.layout.id(first_of(move)) if count > 0 else None
            board.log.add({"type": "place", "seat": board.active, "region": region, "count": count})

    def _legal_counts(self, board: Board, region: i64) -> list[int]:
        """With whatever the seat's cards add."""
        legal = Moves()
        board.legal(legal)
        placings = [move for move in legal.to_list() if verb_of(move) == PLACE]
        return [
            number_of(move) for move in placings if first_of(move) == region and number_of(move)
        ]
