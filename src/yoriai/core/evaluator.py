"""How a game is played well, as the search and the lab ask it. The rules know nothing of this."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from yoriai.core.position import BLUFFS, NO_SUBJECT, NOBODY, Moves, Position
from yoriai.core.rng import Rng

_SUBJECTS: Final = 1 << 16


def double_ban(one: i64, other: i64) -> i64:
    """A ban on two subjects, which `Evaluator.breaks` reads."""
    return one + _SUBJECTS * (other + 1)


@mypyc_attr(allow_interpreted_subclasses=True)
class Evaluator:
    """The defaults suit any game. Whatever picks or ranks moves reads only what its seat knows."""

    def prepare(self, position: Position) -> Position:
        """A game's first position, with whatever this evaluator keeps up as play goes on."""
        return position

    def policy_move(self, position: Position, rng: Rng, scratch: Moves, banned: i64) -> i64:
        """A quick, sensible move that does not use the subject `banned`, unless it must."""
        return position.random_move(rng, scratch)

    def uses(self, position: Position, move: i64) -> i64:
        """The subject (a card, say) that this legal move uses, or `NO_SUBJECT`."""
        return NO_SUBJECT

    def bluffs(self, position: Position, move: i64) -> bool:
        return False

    def breaks(self, position: Position, move: i64, banned: i64) -> bool:
        """Whether this legal move is against a ban."""
        if banned == BLUFFS:
            return self.bluffs(position, move)
        if banned >= _SUBJECTS:
            used = self.uses(position, move)
            return used == banned % _SUBJECTS or used == banned // _SUBJECTS - 1
        return banned != NO_SUBJECT and self.uses(position, move) == banned

    def logits(self, position: Position, legal: Moves, warmth: float) -> list[float]:
        """The policy, as a softmax over `legal`. Above a `warmth` of 1 it errs more often."""
        return [0.0] * legal.count

    def appraise(self, position: Position, seat: i64, rng: Rng, scratch: Moves) -> float:
        """An estimate of the reward of `seat` at a leaf. It may play on in `position`."""
        while position.to_move() != NOBODY:
            position.push(self.policy_move(position, rng, scratch, NO_SUBJECT))
        return position.reward(seat)
