"""What the outbreaks would cost as a board stands, or after a change, in the eyes of one seat."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.position import NOBODY
from yoriai.games.rattus.ai.danger import UNIT, Danger, loss_of
from yoriai.games.rattus.rules.board import ACTING, CARD_PHASE, Board
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.mixes import CARDS
from yoriai.games.rattus.rules.packing import NEUTRAL_CUBES, cards_of, has

_KNIGHT: Final[i64] = CARDS.index("knight")
_SERF: Final[i64] = CARDS.index("serf")


@final
class Outlook:
    """Losses are in cubes. `survey` fills it in anew for each board."""

    def __init__(self, layout: Layout, danger: Danger) -> None:
        self._layout: Final = layout
        self.danger: Final = danger
        self.losses: Final = vec[i64]([0] * layout.region_count)
        self.risks: Final = vec[float]([0.0] * layout.players)
        """By seat, in all regions together."""
        self._nuns: Final = vec[i64]([0] * layout.region_count)
        self._potions = layout.no_potions
        self._cards: i64 = 0
        self._new_cards: i64 = 0
        self.seat: i64 = 0
        self.leader: i64 = 0
        """The rival who would score most if the last outbreak came now."""
        self.reach: i64 = 0
        self.target: i64 = NOBODY
        self.best = 0.0
        self.second = 0.0

    def survey(self, board: Board) -> None:
        """As the active seat sees it."""
        self._cards, self._new_cards, self.seat = board.cards, board.new_cards, board.active
        self._potions = board.potions
        players = self._layout.players
        for seat in range(players):
            self.risks[seat] = 0.0
        for region in range(self._layout.region_count):
            self._nuns[region] = board.nuns_in(region)
            cubes, rats = board.cubes[region], board.rats[region]
            losses = self.losses[region] = self.cost(region, cubes, rats, board.neutral_in(region))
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

    def cost(self, region: i64, cubes: i64, rats: i64, heads: i64, potions: i64 = 0) -> i64:
        """If the region had these cubes and rats, and so many more `heads` and `potions`."""
        if cubes == 0 or rats == 0:
            return 0
        bystanders, shields = heads - self._nuns[region], self._potions[region] + potions
        return self.danger.losses(
            cubes, rats, bystanders, self._cards, self.seat, self._new_cards, shields
        )

    def rivals(self, losses: i64, seat: i64) -> float:
        """The mean loss of the others."""
        total = loss_of(losses, 0) + loss_of(losses, 1) + loss_of(losses, 2) + loss_of(losses, 3)
        return float(total - loss_of(losses, seat)) / float(UNIT * (self._layout.players - 1))

    def gain(self, losses: i64, seat: i64) -> float:
        return self.rivals(losses, seat) - lost(losses, seat)

    def has_knight(self, seat: i64) -> bool:
        return has(cards_of(self._cards, seat), _KNIGHT)

    def best_gain(self, board: Board, region: i64, seat: i64) -> float:
        """With or without the neutral cubes that the seat's cards give."""
        gain = self.gain(self.losses[region], seat)
        if self.has_knight(seat):
            knighted = self.cost(region, board.cubes[region], board.rats[region], NEUTRAL_CUBES)
            return max(gain, self.gain(knighted, seat))
        return gain

    def _find_best_outbreak(self, board: Board) -> None:
        self.reach, self.target, self.best, self.second = 0, NOBODY, 0.0, 0.0
        before_the_plague = board.phase >= CARD_PHASE and board.phase != CARD_PHASE + _SERF
        if board.in_final_round() or not (board.phase == ACTING or before_the_plague):
            return
        self.reach = board.plague_reach(self.seat, board.plague)
        self.best = self.second = -4.0
        for region in range(self._layout.region_count):
            if has(self.reach, region):
                gain = self.best_gain(board, region, self.seat)
                if gain > self.best:
                    self.target, self.second, self.best = region, self.best, gain
                else:
                    self.second = max(self.second, gain)


def lost(losses: i64, seat: i64) -> float:
    return float(loss_of(losses, seat)) / UNIT
