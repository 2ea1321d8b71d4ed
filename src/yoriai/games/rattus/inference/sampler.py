"""Boards that fit a view, drawn by dealing the unseen tokens again."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.position import Knowledge
from yoriai.core.rng import Rng
from yoriai.games.rattus.inference.odds import Odds
from yoriai.games.rattus.rules.cards.soldier import first_spare, shuffle_spare
from yoriai.games.rattus.rules.mixes import CARDS
from yoriai.games.rattus.rules.packing import (
    ORIGINAL,
    TOKEN,
    UNKNOWN,
    UNKNOWN_SPARE,
    has,
    rat_at,
    replacing,
    size,
)
from yoriai.games.rattus.rules.position import RattusPosition
from yoriai.games.rattus.rules.shapes import RattusNotebook

_SOLDIER: Final[i64] = CARDS.index("soldier")


@final
class Sampler(Knowledge):
    def __init__(self, board: RattusPosition) -> None:
        """`board` is a restored one, with `UNKNOWN` tokens."""
        self._odds = Odds(board)
        self.board = board
        self._unseen = vec[i64](self._odds.starting + self._odds.regular)
        self._starting: i64 = len(self._odds.starting)

    def odds(self) -> object:
        return self._odds.table()

    def notebook(self) -> RattusNotebook:
        return self._odds.notebook()

    def sample(self, rng: Rng) -> RattusPosition:
        board = self.board.copy()
        pile = self._unseen[:]
        end = len(pile)
        for _removed in range(board.layout.removed):
            end -= 1
            _swap(pile, end, self._starting + rng.below(end + 1 - self._starting))
        starting = self._starting
        for region in range(board.layout.region_count):
            for slot in range(1, size(board.rats[region]) + 1):
                if rat_at(board.rats[region], slot) & (ORIGINAL | TOKEN) == ORIGINAL | UNKNOWN:
                    _swap(pile, rng.below(starting), starting - 1)
                    starting -= 1
                    end -= 1
                    _swap(pile, starting, end)
                    _fill(board, region, slot, pile[end])
        for last in range(1, end):
            _swap(pile, last, rng.below(last + 1))
        for region in range(board.layout.region_count):
            for slot in range(1, size(board.rats[region]) + 1):
                if rat_at(board.rats[region], slot) & TOKEN == UNKNOWN:
                    end -= 1
                    _fill(board, region, slot, pile[end])
        board.supply_tokens = pile
        if has(board.in_play, _SOLDIER):
            _deal_spare(board, rng)
        return board


def _deal_spare(board: RattusPosition, rng: Rng) -> None:
    shuffle_spare(board, rng)
    if board.spare_token == UNKNOWN_SPARE:
        board.spare_token = first_spare(board)
        for region in range(board.layout.region_count):
            for slot in range(1, size(board.rats[region]) + 1):
                if rat_at(board.rats[region], slot) & TOKEN == UNKNOWN_SPARE:
                    _fill(board, region, slot, board.spare_token)


def _swap(pile: vec[i64], one: i64, other: i64) -> None:
    pile[one], pile[other] = pile[other], pile[one]


def _fill(board: RattusPosition, region: i64, slot: i64, token: i64) -> None:
    rats = board.rats[region]
    board.rats[region] = replacing(rats, slot, rat_at(rats, slot) & ~TOKEN | token)
