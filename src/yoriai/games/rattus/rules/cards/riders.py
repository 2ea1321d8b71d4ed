"""What the Crusader and the Serf share: in the final round, `plague` names them to use them."""

from typing import Final

from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.games.rattus.rules import refusals
from yoriai.games.rattus.rules.action import Action, Amendment
from yoriai.games.rattus.rules.board import FINAL, Board
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.mixes import CARDS
from yoriai.games.rattus.rules.packing import first_of, number_of
from yoriai.games.rattus.rules.plague import RIDERS
from yoriai.games.rattus.texts import say


class Rider(Amendment):
    def __init__(self, plague: Action, card: i64) -> None:
        name = CARDS[card]
        bit = 1 << RIDERS.index(name)
        forms = {0: plague.form} | plague.variants
        variants = {named | bit: f"{form} {name}" for named, form in forms.items()}
        super().__init__(plague, card, 0, variants)
        self._bit: Final[i64] = bit

    def named_by(self, move: i64) -> bool:
        return number_of(move) & self._bit != 0

    def moves(self, layout: Layout) -> list[int]:
        plain = self.inner.moves(layout)
        return plain + [self.move(first_of(one), 0, number_of(one) | self._bit) for one in plain]

    def allows(self, board: Board, move: i64) -> bool:
        if self.named_by(move) and not (board.phase == FINAL and board.holds(self.card)):
            return False
        return self.inner.allows(board, move)

    def refusal(self, board: Board, move: i64) -> Message:
        if self.named_by(move) and not board.holds(self.card):
            return refusals.not_held(self.card)
        if self.named_by(move) and board.phase != FINAL:
            return say("named_in_final_round", card=say(CARDS[self.card]))
        return self.inner.refusal(board, move)
