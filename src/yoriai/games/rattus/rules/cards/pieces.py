"""What the Bishop, the Nun and the Emperor share: each places or moves one kind of piece."""

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.core.position import Moves
from yoriai.games.rattus.rules import refusals
from yoriai.games.rattus.rules.action import CardRule
from yoriai.games.rattus.rules.board import Board
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.packing import (
    NO_MOVE,
    number_of,
    pack_move,
    rat_at,
    site_of,
    size,
    slot_of,
    with_site,
    without_rat,
)
from yoriai.games.rattus.rules.shapes import Card, PieceEvent
from yoriai.games.rattus.texts import say


class PieceRule(CardRule):
    """A move's `site` is where the piece goes, and its `number` 1 more than where it was, or 0."""

    def __init__(self, card: Card, verb: i64, form: str, pieces: i64, in_a_row: i64) -> None:
        super().__init__(card, verb, form)
        self.pieces: Final = pieces
        self.in_a_row: Final = in_a_row

    def standing(self, board: Board) -> i64:
        """The `sites` of the pieces on the board."""
        raise NotImplementedError

    def stand(self, board: Board, sites: i64) -> None:
        raise NotImplementedError

    def sites(self, layout: Layout) -> list[int]:
        return list(layout.region_numbers.values())

    def site_id(self, layout: Layout, site: i64) -> str:
        return layout.id(site)

    def none_there(self, board: Board, site: i64) -> Message:
        raise NotImplementedError

    def moves(self, layout: Layout) -> list[int]:
        sites = self.sites(layout)
        origins = [-1, *sites]
        return [self.move(to, 0, at + 1) for at in origins for to in sites if to != at]

    def drafts(self, layout: Layout) -> list[int]:
        """These name a piece by its slot, since a large map has millions of pairs of links."""
        sites = self.sites(layout)
        return [self.move(to, 0, slot) for slot in range(self.pieces + 1) for to in sites]

    def fill(self, board: Board, draft: i64) -> i64:
        slot, standing = number_of(draft), self.standing(board)
        if slot == 0:
            return draft
        if slot > size(standing) or slot_of(standing, rat_at(standing, slot)) != slot:
            return NO_MOVE
        return pack_move(self.verb, site_of(draft), 0, rat_at(standing, slot) + 1)

    def add_legal(self, board: Board, drafts: vec[i64], out: Moves) -> None:
        for draft in drafts:
            move = self.fill(board, draft)
            if move != NO_MOVE and self.allows(board, move):
                out.add(move)

    def allows(self, board: Board, move: i64) -> bool:
        return self._has_piece(board, move) and self.may_enter(board, move)

    def may_enter(self, board: Board, move: i64) -> bool:
        return site_of(move) != origin_of(move)

    def refusal(self, board: Board, move: i64) -> Message:
        if self._has_piece(board, move):
            return self.why_not_enter(board, move)
        if number_of(move) == 0:
            return say("all_on_the_board", count=self.pieces)
        return self.none_there(board, origin_of(move))

    def why_not_enter(self, board: Board, move: i64) -> Message:
        return say("piece_must_move", region=refusals.named(board, site_of(move)))

    def why_not_to(self, board: Board, origin: i64, to: i64) -> Message:
        return say("why_already_there")

    def spent(self) -> Message:
        if self.in_a_row == 1:
            return super().spent()
        return say("series_over", verb=self.word, most=self.in_a_row)

    def play(self, board: Board, move: i64) -> None:
        standing, origin = self.standing(board), origin_of(move)
        if number_of(move) != 0:
            standing = without_rat(standing, slot_of(standing, origin))
        self.stand(board, with_site(standing, site_of(move)))
        board.repeats = (board.repeats if board.again != 0 else self.in_a_row) - 1
        board.again = 1 << self.verb if board.repeats > 0 else i64(0)
        if board.log is not None:
            event = {
                "type": self.word,
                "seat": board.active,
                "from": self.site_id(board.layout, origin) if number_of(move) != 0 else None,
                "to": self.site_id(board.layout, site_of(move)),
            }
            board.log.add(cast(PieceEvent, event))

    def _has_piece(self, board: Board, move: i64) -> bool:
        if number_of(move) == 0:
            return size(self.standing(board)) < self.pieces
        return slot_of(self.standing(board), origin_of(move)) != 0


def origin_of(move: i64) -> i64:
    """The site that a piece leaves, or `NOWHERE` for one from off the board."""
    return number_of(move) - 1
