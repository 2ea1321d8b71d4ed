"""What the outbreaks would cost as a board stands, or after a change, in the eyes of one seat."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.position import NOBODY
from yoriai.games.rattus.ai.danger import UNIT, Danger, loss_of
from yoriai.games.rattus.rules.board import ACTING, CARD_PHASE, Board
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.mixes import CLASSES
from yoriai.games.rattus.rules.packing import NEUTRAL_CUBES, cards_of, has

_KNIGHT: Final[i64] = CLASSES.index("knight")


@final
class Outlook:
    """Losses are in cubes. `survey` fills it in anew for each board."""

    def __init__(self, layout: Layout, danger: Danger) -> None:
        self._layout: Final = layout
        self.danger: Final = danger
        self.losses: Final = vec[i64]([0] * layout.region_count)
        self.risks: Final = vec[float]([0.0] * layout.players)
        """By seat, in all regions together."""
        self._cards: i64 = 0
        self._viewer: i64 = 0
        self.seat: i64 = 0
        self.leader: i64 = 0
        """The rival who would score most if the last outbreak came now."""
        self.reach: i64 = 0
        self.target: i64 = NOBODY
        self.best = 0.0
        self.second = 0.0

    def survey(self, board: Board, cards: i64, viewer: i64) -> None:
        """As if the seats held `cards`."""
        self._cards, self._viewer, self.seat = cards, viewer, board.active
        players = self._layout.players
        for seat in range(players):
            self.risks[seat] = 0.0
        for region in range(self._layout.region_count):
            losses = self.cost(board.cubes[region], board.rats[region], board.neutral_in(region))
            self.losses[region] = losses
            if losses != 0:
                for seat in range(players):
                    self.risks[seat] += lost(losses, seat)
        self.leader = self.best_rival(board, self.seat)
        self._find_best_outbreak(board)

    def standing(self, board: Board, seat: i64) -> float:
        """Its score if the last outbreak came now."""
        return float(board.score(seat)) - self.risks[seat]

    def best_rival(self, board: Board, seat: i64) -> i64:
        best = other = board.after(seat)
        while other != seat:
            if self.standing(board, other) > self.standing(board, best):
                best = other
            other = board.after(other)
        return best

    def cost(self, cubes: i64, rats: i64, neutral: i64) -> i64:
        if cubes == 0 or rats == 0:
            return 0
        return self.danger.losses(cubes, rats, neutral, self._cards, self._viewer)

    def rivals(self, losses: i64, seat: i64) -> float:
        """The mean loss of the others."""
        total = loss_of(losses, 0) + loss_of(losses, 1) + loss_of(losses, 2) + loss_of(losses, 3)
        return float(total - loss_of(losses, seat)) / float(UNIT * (self._layout.players - 1))

    def gain(self, losses: i64, seat: i64) -> float:
        return self.rivals(losses, seat) - lost(losses, seat)

    def best_gain(self, cubes: i64, rats: i64, losses: i64, seat: i64) -> float:
        """With or without the neutral cubes that the seat's cards give; `losses` is without."""
        gain = self.gain(losses, seat)
        if has(cards_of(self._cards, seat), _KNIGHT):
            return max(gain, self.gain(self.cost(cubes, rats, NEUTRAL_CUBES), seat))
        return gain

    def reach_of(self, seat: i64, origin: i64) -> i64:
        if has(cards_of(self._cards, seat), _KNIGHT):
            return self._layout.far[origin] & ~(1 << origin)
        return self._layout.near[origin]

    def _find_best_outbreak(self, board: Board) -> None:
        self.reach, self.target, self.best, self.second = 0, NOBODY, 0.0, 0.0
        if board.last_seat != NOBODY or not (board.phase == ACTING or board.phase >= CARD_PHASE):
            return
        self.reach = self.reach_of(self.seat, board.plague)
        self.best = self.second = -4.0
        for region in range(self._layout.region_count):
            if has(self.reach, region):
                cubes, rats = board.cubes[region], board.rats[region]
                gain = self.best_gain(cubes, rats, self.losses[region], self.seat)
                if gain > self.best:
                    self.target, self.second, self.best = region, self.best, gain
                else:
                    self.second = max(self.second, gain)


def lost(losses: i64, seat: i64) -> float:
    return float(loss_of(losses, seat)) / UNIT
