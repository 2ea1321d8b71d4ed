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
    LEADER,
    ORIGINAL,
    SEEN,
    TOKEN,
    cards_of,
    cubes_of,
    most_cubes,
    rat_at,
    size,
)

UNIT: Final = 64
SPECTATOR: Final = 4
"""A viewer that has seen no face."""
_MASKS: Final = 2 * LEADER
_MOST_HEADS: Final = 24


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

    def losses(self, cubes: i64, rats: i64, neutral: i64, cards: i64, viewer: i64) -> i64:
        """Every seat's expected loss, to be read with `loss_of`."""
        losses: i64 = 0
        if cubes == 0:
            return 0
        heads = (size(cubes) + neutral) * UNIT + UNIT // 2
        most = most_cubes(cubes) * UNIT
        for slot in range(1, size(rats) + 1):
            rat = rat_at(rats, slot)
            seen = rat & SEEN << viewer != 0
            if seen and self._layout.limits[rat & TOKEN] > heads >> 6:
                continue
            row = min(heads >> 6, self._most_heads)
            if rat & ORIGINAL != 0:
                row += self._most_heads + 1
            leading = most - UNIT // 2
            most = 0
            for seat in range(self._layout.players):
                left = cubes_of(cubes, seat) * UNIT - loss_of(losses, seat)
                if left == 0:
                    continue
                mask = cards_of(cards, seat) | (LEADER if left >= leading else 0)
                if seen:
                    lost = self._layout.hits(rat & TOKEN, mask) * UNIT
                else:
                    lost = self._averages[(row * 3 + min(left - 1 >> 6, 2)) * _MASKS + mask]
                    lost = lost * min(left, UNIT) >> 6
                lost = min(lost, left)
                losses += lost << 15 * seat
                heads -= lost
                most = max(most, left - lost)
        return losses
