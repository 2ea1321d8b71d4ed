"""A quick estimate of what an outbreak would cost, as one seat sees it.

A face that the seat has not seen counts as the average of the set's tokens of its origin. Cubes
are lost in fractions, which are kept in whole `UNIT`s so that every build agrees.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.mixes import CLASSES
from yoriai.games.rattus.rules.packing import (
    CLASS_COUNT,
    LEADER,
    ORIGINAL,
    SEEN,
    TOKEN,
    cards_of,
    cubes_of,
    most_cubes,
    new_cards_of,
    rat_at,
    size,
)

UNIT: Final = 64
SPECTATOR: Final = 4
"""A viewer that has seen no face."""
_MASKS: Final = 2 * LEADER
_MOST_HEADS: Final = 24
_UNSEEN: Final = -1


def loss_of(losses: i64, seat: i64) -> i64:
    """One seat's part of an estimate, in `UNIT`s."""
    return losses >> 15 * seat & 0x7FFF


@final
class Danger:
    def __init__(self, layout: Layout) -> None:
        self._layout: Final = layout
        self._most_heads: Final[i64] = min(max(layout.limits), _MOST_HEADS)
        starting, regular = int(layout.starting), int(len(layout.tokens) - layout.starting)
        supply = max(int(layout.supply), 1)
        left_over = (starting - len(layout.regions)) / starting
        kept = (regular - int(layout.removed)) / max(regular, 1)
        supplied = [left_over / supply] * starting + [kept / supply] * regular
        original = [1 / starting] * starting
        self._averages: Final = vec[i64](self._table(supplied) + self._table(original))
        faces = [token.symbols for token in layout.tokens]
        named = [sum([face.count(card) for face in faces]) / len(faces) for card in CLASSES]
        self.named: Final = vec[float](named)
        """By class, how often a token names it."""
        self.deadliness: Final = sum(named) / len(named)

    def _table(self, chances: list[float]) -> list[int]:
        """The mean loss by head count, by a seat's cubes (1, 2 or more) and by its mask."""
        table: list[int] = []
        means = [0.0] * (3 * _MASKS)
        for heads in range(self._most_heads + 1):
            for token, chance in enumerate(chances):
                if self._layout.limits[token] == heads:
                    hits = [int(self._layout.hits(token, mask)) for mask in range(_MASKS)]
                    capped = [*[min(hit, 1) for hit in hits], *[min(hit, 2) for hit in hits], *hits]
                    means = [means[at] + chance * hit for at, hit in enumerate(capped)]
            table += [int(mean * UNIT + 0.5) for mean in means]
        return table

    def losses(
        self,
        cubes: i64,
        rats: i64,
        bystanders: i64,
        cards: i64,
        viewer: i64,
        new_cards: i64 = 0,
        potions: i64 = 0,
    ) -> i64:
        """Every seat's expected loss of cubes, to be read with `loss_of`."""
        losses: i64 = 0
        spent: i64 = 0
        if cubes == 0:
            return 0
        heads = (size(cubes) + bystanders) * UNIT + UNIT // 2
        most = most_cubes(cubes) * UNIT
        for slot in range(1, size(rats) + 1):
            rat = rat_at(rats, slot)
            seen = rat & SEEN << viewer != 0
            if heads < 0 or (seen and self._layout.limits[rat & TOKEN] > heads >> 6):
                continue
            row = min(heads >> 6, self._most_heads)
            if rat & ORIGINAL != 0:
                row += self._most_heads + 1
            token = rat & TOKEN if seen else i64(_UNSEEN)
            leading = most - UNIT // 2
            most = 0
            for seat in range(self._layout.players):
                left = cubes_of(cubes, seat) * UNIT - loss_of(losses, seat)
                if left == 0:
                    continue
                mask = cards_of(cards, seat) | (LEADER if left >= leading else 0)
                new = new_cards_of(new_cards, seat)
                shield = cubes_of(potions, seat) * UNIT - loss_of(spent, seat)
                lost = self._hits(token, row, mask, new, left + shield)
                if shield > 0:
                    absorbed = min(self._hits(token, row, mask, new, shield), lost)
                    spent += absorbed << 15 * seat
                    lost = min(lost - absorbed, left)
                losses += lost << 15 * seat
                heads -= lost
                most = max(most, left - lost)
        return losses

    def _hits(self, token: i64, row: i64, mask: i64, new: i64, most: i64) -> i64:
        """On a seat with a mask of base cards and `LEADER`, and `new` cards, up to `most`."""
        layout = self._layout
        if token != _UNSEEN:
            more = layout.new_hits(token, new) if new != 0 else i64(0)
            return min((layout.hits(token, mask) + more) * UNIT, most)
        second, third = new & 63, new >> CLASS_COUNT
        at = (row * 3 + min(most - 1 >> 6, 2)) * _MASKS
        hits = self._averages[at + (mask | second | third)] * min(most, UNIT) >> 6
        twice = mask & (second | third) | second & third
        if twice != 0 and most > UNIT:
            hits += self._averages[at + twice] - self._averages[at]
        return min(hits, most)
