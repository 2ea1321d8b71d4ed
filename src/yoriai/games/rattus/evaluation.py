"""Each seat's chance of winning at the start of a turn, from what one seat knows.

A seat's strength is a weighted sum of its features, each weight sliding with how late the game is.
The chances are the softmax of the strengths.
"""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.games.rattus.danger import UNIT, Danger, loss_of
from yoriai.games.rattus.outlook import lateness
from yoriai.games.rattus.packing import (
    CARD_COUNT,
    KNIGHT,
    PEASANT,
    cards_of,
    cubes_of,
    has,
    size,
)
from yoriai.games.rattus.position import Board

FEATURES: Final = (
    "score",
    "palace",
    "risk",
    "near_risk",
    "sheltered",
    "regions",
    "piled",
    "worst_risk",
    "blow",
    "standing_lead",
    "moves_now",
    "moves_next",
    "moves_last",
    "strike",
    "placing",
    "can_end_ahead",
    "can_end",
    "cards_risk",
    "king",
    "knight",
    "merchant",
    "monk",
    "peasant",
    "witch",
)
_COUNT: Final = 24
_RISK: Final = 2
_NEAR_RISK: Final = 3
_SHELTERED: Final = 4
_REGIONS: Final = 5
_PILED: Final = 6
_WORST_RISK: Final = 7
_BLOW: Final = 8
_LEAD: Final = 9
_MOVES_NOW: Final = 10
_MOVES_NEXT: Final = 11
_MOVES_LAST: Final = 12
_STRIKE: Final = 13
_PLACING: Final = 14
_CAN_END_AHEAD: Final = 15
_CAN_END: Final = 16
_CARDS_RISK: Final = 17
_CARDS: Final = 18


def measure(board: Board, danger: Danger, viewer: i64) -> vec[i64]:
    """The `FEATURES` of one seat after another, in `UNIT`s."""
    layout, mover = board.layout, board.active
    players = layout.players
    out = vec[i64]([0] * (players * _COUNT))
    reach = layout.far[board.plague] if board.holds(KNIGHT) else layout.near[board.plague]
    reach &= ~(1 << board.plague)
    strike: i64 = 0
    blow: i64 = 0
    most_rats: i64 = 0
    for region in range(layout.region_count):
        crowd, nest = board.crowds[region], board.nests[region]
        most_rats = max(most_rats, size(nest))
        if crowd == 0:
            continue
        losses = danger.losses(crowd, nest, 0, board.cards, viewer)
        total: i64 = 0
        for seat in range(players):
            at, cubes, loss = seat * _COUNT, cubes_of(crowd, seat), loss_of(losses, seat)
            if cubes == 0:
                continue
            total += loss
            out[at + _RISK] += loss
            out[at + _WORST_RISK] = max(out[at + _WORST_RISK], loss)
            out[at + _REGIONS] += UNIT
            out[at + _PILED] += max(cubes - 3, 0) * UNIT
            if nest == 0:
                out[at + _SHELTERED] += cubes * UNIT
            if has(layout.near[board.plague], region):
                out[at + _NEAR_RISK] += loss
        gain = total - players * loss_of(losses, mover)
        if gain > strike and has(reach, region):
            strike, blow = gain, losses
    for seat in range(players):
        out[seat * _COUNT] = board.score(seat) * UNIT
    placing = min(most_rats + (1 if board.holds(PEASANT) else 0), cubes_of(board.reserve, mover))
    out[mover * _COUNT + _STRIKE] = strike // (players - 1)
    out[mover * _COUNT + _PLACING] = placing * UNIT
    out[mover * _COUNT + _MOVES_NOW] = UNIT
    out[board.after(mover) * _COUNT + _MOVES_NEXT] = UNIT
    out[((mover if mover > 0 else players) - 1) * _COUNT + _MOVES_LAST] = UNIT
    for seat in range(players):
        at, reserve = seat * _COUNT, cubes_of(board.reserve, seat)
        rival: i64 = 0
        for other in range(players):
            if other != seat:
                rival = max(rival, out[other * _COUNT] - out[other * _COUNT + _RISK])
        lead = out[at] - out[at + _RISK] - rival
        out[at + 1] = cubes_of(board.palace, seat) * UNIT
        out[at + _BLOW] = loss_of(blow, seat)
        out[at + _LEAD] = max(lead, 0)
        if reserve <= most_rats + 1 and seat == mover:
            out[at + _CAN_END] = UNIT
            out[at + _CAN_END_AHEAD] = max(0, min(lead + reserve * UNIT, 6 * UNIT))
        for card in range(i64(CARD_COUNT)):
            if has(cards_of(board.cards, seat), card):
                out[at + _CARDS + card] = UNIT
                out[at + _CARDS_RISK] += out[at + _RISK] >> 2
    return out


@final
class Evaluation:
    def __init__(self, danger: Danger, weights: dict[str, list[float]]) -> None:
        """Each feature has two weights: a fixed one, and one that is multiplied by lateness."""
        self._danger: Final = danger
        self._fixed: Final = vec[float]([weights[name][0] / UNIT for name in FEATURES])
        self._sliding: Final = vec[float]([weights[name][1] / UNIT for name in FEATURES])

    def chance(self, board: Board, seat: i64, viewer: i64) -> float:
        features = measure(board, self._danger, viewer)
        late = float(lateness(board)) / UNIT
        total = 0.0
        for other in range(board.layout.players):
            gap = 0.0
            if other != seat:
                for index in range(i64(_COUNT)):
                    ahead = features[other * _COUNT + index] - features[seat * _COUNT + index]
                    gap += float(ahead) * (self._fixed[index] + late * self._sliding[index])
            total += math.exp(min(gap, 50.0))
        return 1.0 / total
