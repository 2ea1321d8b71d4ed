"""Sets to train on: a given one with other cubes, and some classes safer or deadlier to hold."""

from yoriai.core.data import Json
from yoriai.core.rng import Rng
from yoriai.games.rattus.rules.mixes import CLASSES


def variation(set_data: Json, rng: Rng) -> Json:
    """Each class is on its usual tokens, on none, or on all, and some sets favour the last."""
    kinds = 3 + 3 * rng.below(2)
    fates = {str(card): min(rng.below(kinds), 2) for card in CLASSES}
    everywhere = [card for card in fates if fates[card] == 2]

    def varied(face: str) -> str:
        return " ".join([word for word in face.split() if not fates.get(word)] + everywhere)

    tokens = {pile: list(map(varied, faces)) for pile, faces in set_data["tokens"].items()}
    return set_data | {"tokens": tokens, "cubes": set_data["cubes"] + 4 * (rng.below(4) - 1)}
