"""The evaluator of a game that has been learned."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.evaluator import Evaluator
from yoriai.core.learned.describer import Describer
from yoriai.core.networks.description import LOGIT_UNIT, Description, log_of
from yoriai.core.networks.network import Network, Scorer
from yoriai.core.position import NO_SUBJECT, NOBODY, Moves, Position
from yoriai.core.rng import Rng

_QUANTILES: Final = 4096
_GUMBEL: Final = vec[i64](
    [-log_of(-math.log((index + 0.5) / _QUANTILES)) for index in range(_QUANTILES)]
)
_RULED_OUT: Final = 1 << 40


def draw(scores: Moves, moves: Moves, salt: i64) -> i64:
    """An index by the softmax of `scores`.

    The noise belongs to the move, so two games that share `salt` mostly choose alike, even if they
    offer other moves besides.
    """
    best: i64 = 0
    most: i64 = -2 * _RULED_OUT
    for index in range(scores.count):
        mixed = ((salt ^ moves.at(index) * 0x9E3779B1) & 0x7FFFFFFF) * 0x2C1B3C6D & 0x7FFFFFFF
        mixed = (mixed ^ mixed >> 15) * 0x297A2D39 & 0x7FFFFFFF
        score = scores.at(index) + _GUMBEL[mixed >> 19]
        if score > most:
            best, most = index, score
    return best


def share(scores: Moves, index: i64) -> float:
    """Of the softmax."""
    total = 0.0
    for other in range(scores.count):
        total += math.exp(min(float(scores.at(other) - scores.at(index)) / LOGIT_UNIT, 50.0))
    return 1.0 / total


@final
class LearnedEvaluator(Evaluator):
    def __init__(self, describer: Describer, networks: dict[str, Network], horizon: i64) -> None:
        """`horizon` is how often the move passes to another seat before the value is asked."""
        self._describer: Final = describer
        self._policy: Final = networks["policy"]
        self._value: Final = networks["value"]
        self._reading: Final = networks["reading"]
        self._horizon: Final = horizon
        self._description: Final = Description()
        self._scorer: Final = Scorer()

    def prepare(self, position: Position) -> Position:
        return self._describer.prepare(position)

    def uses(self, position: Position, move: i64) -> i64:
        return self._describer.uses(position, move)

    def bluffs(self, position: Position, move: i64) -> bool:
        return self._describer.bluffs(position, move)

    def policy_move(self, position: Position, rng: Rng, scratch: Moves, banned: i64) -> i64:
        scratch.clear()
        position.legal(scratch)
        if scratch.count == 1:
            return scratch.at(0)
        scores = self._ask_policy(position, scratch)
        if banned != NO_SUBJECT:
            for index in range(scratch.count):
                if self.breaks(position, scratch.at(index), banned):
                    scores.items[index] -= _RULED_OUT
        return scratch.at(draw(scores, scratch, rng.word()))

    def logits(self, position: Position, legal: Moves, warmth: float) -> list[float]:
        scores, priors = self._ask_policy(position, legal), self._description.priors
        learned = [float(scores.at(index) - priors.at(index)) for index in range(legal.count)]
        return [(float(priors.at(i)) + x / warmth) / LOGIT_UNIT for i, x in enumerate(learned)]

    def appraise(self, position: Position, seat: i64, rng: Rng, scratch: Moves) -> float:
        last, left = seat, self._horizon
        while True:
            mover = position.to_move()
            if mover == NOBODY:
                return position.reward(seat)
            if mover != last:
                last, left = mover, left - 1
                if left <= 0:
                    return self.chance(position, seat)
            position.push(self.policy_move(position, rng, scratch, NO_SUBJECT))

    def chance(self, position: Position, seat: i64) -> float:
        """Of winning a game that is not over, by the value alone."""
        self._describer.seats(position, self._question())
        self._scorer.ask(self._value, self._description)
        return share(self._scorer.scores, seat)

    def plausibility(self, position: Position, seat: i64) -> float:
        """The log of how likely `seat` was to play as it did with its secrets, plus a constant."""
        self._describer.secrets(position, seat, self._question())
        self._scorer.ask(self._reading, self._description)
        return float(self._scorer.scores.at(0)) / LOGIT_UNIT

    def _ask_policy(self, position: Position, legal: Moves) -> Moves:
        self._describer.moves(position, legal, self._question())
        self._scorer.ask(self._policy, self._description)
        return self._scorer.scores

    def _question(self) -> Description:
        self._description.clear()
        self._description.begin_question()
        return self._description
