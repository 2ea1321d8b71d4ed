"""A view as numbers from 0 to 1, for learning agents.

They are read off a board, which may be the true one or one restored from a view. So a face is read
only where the viewer has seen it, and the supply never.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.numbers import Numbers, squashed
from yoriai.core.position import NOBODY
from yoriai.games.rattus.ai.danger import SPECTATOR, UNIT, Danger, loss_of
from yoriai.games.rattus.rules.board import CARD_PHASE, Board
from yoriai.games.rattus.rules.book import PHASES, VERBS
from yoriai.games.rattus.rules.cards.queen import queen_applies
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.mixes import CARDS
from yoriai.games.rattus.rules.packing import (
    BASE_VERBS,
    BISHOPS,
    CLASS_COUNT,
    NEUTRAL_CUBES,
    NUNS,
    ORIGINAL,
    POTIONS,
    SEEN,
    SHOWN,
    SLOTS,
    TOKEN,
    WITCH,
    cubes_of,
    pack_move,
    pieces_on,
    rat_at,
    size,
    slot_of,
)
from yoriai.games.rattus.rules.plague import MOST_SPREAD, RIDERS
from yoriai.games.rattus.rules.set import SYMBOLS, Token

_CARDS: Final[i64] = len(CARDS)
_FACE: Final[i64] = 1 + len(SYMBOLS)


@final
class Encoder:
    def __init__(self, layout: Layout) -> None:
        self._layout: Final = layout
        self._phases: Final[i64] = len(PHASES) if layout.expanded else CARD_PHASE + CLASS_COUNT
        self._verbs: Final[i64] = len(VERBS) if layout.expanded else BASE_VERBS
        self._cards: Final[i64] = len(CARDS) if layout.expanded else CLASS_COUNT
        self._most_spread: Final[i64] = MOST_SPREAD + 1 if layout.expanded else MOST_SPREAD
        self._links: Final = vec[i64](list(layout.link_numbers.values()))
        self._danger: Final = Danger(layout)
        highest = max([token.limit for token in layout.tokens])
        self._faces: Final = vec[float](
            [number for token in layout.tokens for number in _face(token, highest)]
        )
        self._nothing_known: Final = vec[i64]([0] * len(layout.tokens))

    def encode(self, board: Board, seat: int | None) -> Numbers:
        """Seats are listed from the viewer's own on, so that one network can play any of them."""
        viewer: i64 = SPECTATOR if seat is None else seat
        first: i64 = 0 if seat is None else seat
        out, layout = Numbers(), self._layout
        out.one_of(board.phase, self._phases)
        out.one_of(self._counted_from(first, board.to_move()), layout.players)
        out.one_of(self._counted_from(first, board.last_seat), layout.players)
        out.bits(board.used, self._verbs)
        out.share(board.supply, layout.supply)
        out.share(board.turn, layout.turn_limit)
        out.share(board.neutral, NEUTRAL_CUBES)
        out.share(board.to_spread, self._most_spread)
        losses = vec[i64]([0, 0, 0, 0])
        known = self._nothing_known[:]
        for region in range(layout.region_count):
            self._region(out, board, region, viewer, first, losses)
            self._rats(out, board, region, viewer, first, known)
        for step in range(layout.players):
            other = (first + step) % layout.players
            out.bits(board.hand(other), self._cards)
            out.share(cubes_of(board.reserve, other), layout.cubes_per_seat)
            out.tally(cubes_of(board.palace, other))
            out.share(board.score(other) * UNIT - losses[other], layout.cubes_per_seat * UNIT)
        revealed = out.skip(len(known))
        for index in range(board.revealed_count):
            out.put(revealed + (board.revealed[index] & TOKEN), 1.0)
            known[board.revealed[index] & TOKEN] = 1
        self._mean_unknown_face(out, known, 0, layout.starting)
        self._mean_unknown_face(out, known, layout.starting, len(known))
        if layout.expanded:
            self._pied_piper(out, board, first)
        return out

    def _pied_piper(self, out: Numbers, board: Board, first: i64) -> None:
        layout = self._layout
        out.bits(board.in_play, _CARDS)
        out.bits(board.again, self._verbs)
        out.share(board.repeats if board.again != 0 else i64(0), 2)
        out.share(board.extra, 3)
        out.share(board.reveals, SLOTS)
        out.bits(board.named, len(RIDERS))
        out.share(board.potion_count, POTIONS)
        for step in range(layout.players):
            seat = (first + step) % layout.players
            out.tally(cubes_of(board.baker, seat))
            out.share(board.area(seat), layout.region_count)
            out.flag(queen_applies(board, seat))
        for link in self._links:
            out.flag(slot_of(board.walls, link) != 0)
        for region in range(layout.region_count):
            out.share(pieces_on(board.bishops, region), BISHOPS)
            out.share(board.nuns_in(region), NUNS)
            out.flag(board.neutral_in(region) > 0)
            rats = board.rats[region]
            out.flag(rats & SHOWN != 0)
            for slot in range(i64(1), SLOTS + 1):
                out.flag(slot <= size(rats) and board.is_spare(rat_at(rats, slot)))
            for step in range(layout.players):
                seat = (first + step) % layout.players
                out.tally(board.potions_of(seat, region))
                out.flag(board.rules(seat, region))

    def _counted_from(self, first: i64, seat: i64) -> i64:
        if seat == NOBODY:
            return NOBODY
        return (seat + self._layout.players - first) % self._layout.players

    def _region(
        self, out: Numbers, board: Board, region: i64, viewer: i64, first: i64, losses: vec[i64]
    ) -> None:
        """With what an outbreak there would cost each seat, which is also added to `losses`."""
        cubes, rats, potions = board.cubes[region], board.rats[region], board.potions[region]
        lost = self._danger.losses(
            cubes, rats, board.bystanders(region), board.cards, viewer, board.new_cards, potions
        )
        out.flag(region == board.plague)
        out.flag(board.linked(board.plague, region))
        for step in range(self._layout.players):
            seat = (first + step) % self._layout.players
            out.tally(cubes_of(cubes, seat))
            out.add(squashed(float(loss_of(lost, seat)) / UNIT))
            losses[seat] += loss_of(lost, seat)

    def _rats(
        self, out: Numbers, board: Board, region: i64, viewer: i64, first: i64, known: vec[i64]
    ) -> None:
        """Marks in `known` the tokens that the viewer has seen."""
        rats, players = board.rats[region], self._layout.players
        for slot in range(1, size(rats) + 1):
            rat, pick = rat_at(rats, slot), pack_move(WITCH, region, 0, slot)
            out.flag(True)
            out.flag(rat & ORIGINAL != 0)
            out.flag(pick == board.first_pick or pick == board.second_pick)
            for step in range(players):
                out.flag(rat & SEEN << (first + step) % players != 0)
            face = out.skip(_FACE)
            if rat & SEEN << viewer != 0:
                known[rat & TOKEN] = 1
                for index in range(_FACE):
                    out.put(face + index, self._faces[(rat & TOKEN) * _FACE + index])
        out.skip((SLOTS - size(rats)) * (3 + players + _FACE))

    def _mean_unknown_face(self, out: Numbers, known: vec[i64], start: i64, end: i64) -> None:
        faces = self._faces
        for index in range(_FACE):
            total = count = 0.0
            for token in range(start, end):
                if known[token] == 0:
                    total += faces[token * _FACE + index]
                    count += 1.0
            out.add(total / max(count, 1.0))


def _face(token: Token, highest: int) -> list[float]:
    symbols = [min(token.symbols.count(symbol) / 2, 1.0) for symbol in SYMBOLS]
    return [token.limit / max(highest, 1), *symbols]
