"""Exact odds of the hidden faces, and the losses that follow from them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from yoriai.games.rattus.rules.board import Board
from yoriai.games.rattus.rules.outbreak import potions_among, victims
from yoriai.games.rattus.rules.packing import (
    NEUTRAL_CUBES,
    ORIGINAL,
    TOKEN,
    UNKNOWN,
    UNKNOWN_SPARE,
    size,
    unpack_rats,
)
from yoriai.games.rattus.rules.shapes import RattusNotebook


class _Unseen(NamedTuple):
    """How many unseen tokens began on the board, and how many of each kind in the supply."""

    originals: int
    starting: int
    regular: int


@dataclass
class _Case:
    """One way that the first reveals of a region may have gone."""

    chance: float = 0.0
    drawn: defaultdict[int, float] = field(default_factory=lambda: defaultdict(float))
    """For each token, the part of `chance` in which it has already come up."""


class Odds:
    """Reads a restored board.

    Unseen tokens of one kind are interchangeable, so all that matters about a face-down rat is
    whether it began on the board, and how many of each kind the supply still hides. The Soldier's
    token from the spare is drawn apart from all others, and there is at most one.
    """

    def __init__(self, board: Board) -> None:
        layout = board.layout
        on_board = [rat for rats in board.rats for rat in unpack_rats(rats)]
        known = {rat & TOKEN for rat in (*on_board, *board.revealed[: board.revealed_count])}
        unseen = [token for token in range(len(layout.tokens)) if token not in known]
        originals = sum(rat & (TOKEN | ORIGINAL) == UNKNOWN | ORIGINAL for rat in on_board)
        self.board = board
        self.starting = [token for token in unseen if token < layout.starting]
        self.regular = unseen[len(self.starting) :]
        self._unseen = _Unseen(
            originals, len(self.starting) - originals, len(self.regular) - layout.removed
        )

    def table(self) -> dict[str, list[dict[str, float]]]:
        layout = self.board.layout
        return {
            region.id: [
                {layout.tokens[token].id: chance for token, chance in self._chances(rat)}
                for rat in unpack_rats(rats)
            ]
            for region, rats in zip(layout.regions, self.board.rats, strict=True)
        }

    def notebook(self) -> RattusNotebook:
        board = self.board
        regions = board.layout.region_numbers
        standing = {name: (region, board.neutral_in(region)) for name, region in regions.items()}
        knighted = {name: (region, NEUTRAL_CUBES) for name, region in regions.items()}
        losses = {name: self.losses(*case) for name, case in standing.items()}
        return {
            "odds": self.table(),
            "losses": losses,
            "knight_losses": {name: self.losses(*case) for name, case in knighted.items()},
            "outbreaks": {name: self.outbreaks(*case) for name, case in standing.items()},
            "knight_outbreaks": {name: self.outbreaks(*case) for name, case in knighted.items()},
            "expected_scores": [
                score - sum(lost[seat] for lost in losses.values())
                for seat, score in enumerate(board.scores())
            ],
        }

    def outbreaks(self, region: int, neutral: int) -> list[float]:
        """Each token's chance of breaking out if it were the region's next to be revealed."""
        limits, cubes = self.board.layout.limits, size(self.board.cubes[region])
        # Neutral cubes alone reveal nothing.
        heads = cubes + neutral - self.board.nuns_in(region) if cubes else 0
        return [
            min(1.0, sum(chance for token, chance in self._chances(rat) if limits[token] <= heads))
            for rat in unpack_rats(self.board.rats[region])
        ]

    def losses(self, region: int, neutral: int) -> list[float]:
        """Each seat's expected loss of cubes if the region's tokens were revealed in slot order."""
        board = self.board
        expected = [0.0] * board.layout.players
        bystanders = neutral - board.nuns_in(region)
        cases = {(board.cubes[region], board.potions[region], self._unseen): _Case(1.0)}
        for rat in unpack_rats(board.rats[region]):
            following: defaultdict[tuple[int, int, _Unseen], _Case] = defaultdict(_Case)
            for (cubes, potions, unseen), case in cases.items():
                for pool, each, left in self._sources(rat, unseen) if cubes else ():
                    outcomes = defaultdict(set)
                    for token in pool:
                        outcomes[victims(board, token, cubes, bystanders, potions)].add(token)
                    for taken, tokens in outcomes.items():
                        spent = potions_among(taken, potions)
                        lost = taken - spent
                        after = following[cubes - lost, potions - spent, left]
                        chance = _extend(case, tokens, each, after)
                        for seat, count in enumerate(board.by_seat(lost)):
                            expected[seat] += chance * count
            cases = following
        return expected

    def _sources(self, rat: int, unseen: _Unseen) -> Iterator[tuple[list[int], float, _Unseen]]:
        """The pools that a rat may be from, each with a token's chance and what stays unseen."""
        originals, starting, regular = unseen
        if rat & TOKEN == UNKNOWN_SPARE:
            pool = [each & TOKEN for each in self.board.revealed[: self.board.spare_pool]]
            yield pool, 1 / len(pool), unseen
        elif rat & TOKEN != UNKNOWN:
            yield [rat & TOKEN], 1.0, unseen
        elif rat & ORIGINAL:
            yield (
                self.starting,
                1 / (originals + starting),
                unseen._replace(originals=originals - 1),
            )
        else:
            if starting:
                each = starting / ((starting + regular) * (originals + starting))
                yield self.starting, each, unseen._replace(starting=starting - 1)
            if regular:
                each = regular / ((starting + regular) * (regular + self.board.layout.removed))
                yield self.regular, each, unseen._replace(regular=regular - 1)

    def _chances(self, rat: int) -> list[tuple[int, float]]:
        sources = self._sources(rat, self._unseen)
        return [(token, each) for pool, each, _ in sources for token in pool]


def _extend(case: _Case, tokens: set[int], each: float, into: _Case) -> float:
    """Adds to `into` the ways in which one of `tokens` follows `case`, and returns their chance.

    `drawn` comes out exact after two tokens, which is all that the third and last one needs.
    """
    total = 0.0
    for token in tokens:
        chance = each * max(case.chance - case.drawn.get(token, 0.0), 0.0)
        into.drawn[token] += chance
        total += chance
    for token, chance in case.drawn.items():
        into.drawn[token] += each * chance * (len(tokens) - (token in tokens))
    into.chance += total
    return total
