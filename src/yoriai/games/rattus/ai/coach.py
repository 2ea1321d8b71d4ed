"""Rattus as the bots play it."""

from functools import lru_cache
from pathlib import Path
from typing import cast

from yoriai.core.data import Json, Text
from yoriai.core.learned.coach import LearnedCoach
from yoriai.core.rng import Rng
from yoriai.games.rattus.ai.danger import Danger
from yoriai.games.rattus.ai.describer import RattusDescriber
from yoriai.games.rattus.ai.hints import reason
from yoriai.games.rattus.ai.inputs import CONTEXT, INPUTS
from yoriai.games.rattus.ai.variations import variation
from yoriai.games.rattus.inference.sampler import Sampler
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.notation import parse
from yoriai.games.rattus.rules.view import RattusView

danger_on = lru_cache(maxsize=16)(Danger)


class RattusCoach(LearnedCoach):
    game = "rattus"
    inputs = INPUTS.names
    context = CONTEXT
    spread = 0.02
    temperature = 0.004
    sharpness = 8.0
    beginner = 6.5
    magnet = (0.015, 0.0015)
    foresight = 0.6

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        seats = "two" if layout.players == 2 else "more"
        cards = "pied-piper-" if layout.expanded else ""
        self.shipped = Path(__file__).with_name(f"{cards}{seats}-seats.weights")
        self.random_opening = 16 * layout.players
        self.horizon = layout.players

    def describer(self) -> RattusDescriber:
        return RattusDescriber(self._layout, danger_on(self._layout))

    def variation(self, set_data: Json, rng: Rng) -> Json:
        return variation(set_data, rng)

    def explain(self, view: RattusView, move: str) -> Text:
        board = cast(Sampler, view.knowledge).board
        return reason(board, parse(board.layout, move.split())).text
