"""The inputs of the duel's networks. None names a role, a card or a position."""

from typing import Final

from mypy_extensions import i64

from yoriai.core.networks.description import Inputs
from yoriai.games.therianthrope.rules.language import VERBS

INPUTS: Final = Inputs()

EFFECTS: Final = [f"{verb}_{side}" for verb in VERBS for side in ("enemy", "own")]
"""A verb, and whose village it is done to."""
NO_EFFECT: Final[i64] = len(EFFECTS)
EFFECTS.append("nothing")

POWERS: Final = ["divine", "survey", "check", "gain", "other"]
"""What a role's power chiefly does. These are few, since every character has them."""
