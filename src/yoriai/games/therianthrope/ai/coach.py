"""The duel as the bots play it."""

from functools import lru_cache
from pathlib import Path
from typing import cast

from yoriai.core.data import Json, Text
from yoriai.core.learned.coach import LearnedCoach
from yoriai.core.rng import Rng
from yoriai.games.therianthrope.ai.describer import DuelDescriber
from yoriai.games.therianthrope.ai.effects import Effects
from yoriai.games.therianthrope.ai.hints import explain
from yoriai.games.therianthrope.ai.inputs import INPUTS
from yoriai.games.therianthrope.ai.moves import CONTEXT
from yoriai.games.therianthrope.ai.opponent_model import OpponentModel, Samples
from yoriai.games.therianthrope.ai.recollection import memory_in
from yoriai.games.therianthrope.ai.tracking import tracked
from yoriai.games.therianthrope.ai.variations import variation
from yoriai.games.therianthrope.inference.knowledge import DuelKnowledge
from yoriai.games.therianthrope.rules.components import Components
from yoriai.games.therianthrope.rules.view import DuelView

_effects_of = lru_cache(maxsize=16)(Effects)


class DuelCoach(LearnedCoach):
    game = "therianthrope"
    inputs = INPUTS.names
    context = CONTEXT
    horizon = 7
    spread = 0.015
    temperature = 0.002
    beginner = 9.0
    magnet = (0.006, 0.0015)
    tether = 0.05
    usual_variance = 0.007
    foresight = 0.7

    def __init__(self, parts: Components) -> None:
        self._parts = parts
        comes_out = any(card.is_ability and card.speakers for card in parts.cards)
        self.shipped = Path(__file__).with_name("claims.weights" if comes_out else "duel.weights")

    def describer(self) -> DuelDescriber:
        return DuelDescriber(self._parts, _effects_of(self._parts))

    def variation(self, set_data: Json, rng: Rng) -> Json:
        return variation(set_data, rng)

    def worth_a_search(self, view: DuelView) -> bool:
        """One role's place in an arrangement matters too little for trials to show."""
        return view.phase != "arrange"

    def facts(self, view: DuelView) -> Samples:
        knowledge = cast(DuelKnowledge, view.knowledge)
        known = tracked(knowledge.known, memory_in(view))
        return Samples(known, knowledge.sampler)

    def opponent_model(self, view: DuelView) -> OpponentModel:
        return OpponentModel(self.facts(view), self.evaluator(), 1 - (view.seat or 0))

    def explain(self, view: DuelView, move: str) -> Text | None:
        reason = explain(view, _effects_of(self._parts), move)
        return reason.text if reason else None
