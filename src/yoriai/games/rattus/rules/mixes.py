"""The eighteen cards, and the option `cards`, which says how six of them are chosen."""

from typing import Final, get_args

from yoriai.games.rattus.rules.shapes import Card, CardClass, Mix

CLASSES: Final[tuple[CardClass, ...]] = get_args(CardClass)
CARDS: Final[tuple[Card, ...]] = get_args(Card)
"""By number: three rows with one card of each class, the base cards first."""

MIXES: Final[dict[Mix, tuple[Card, ...]]] = {
    "prosperity": ("baker", "mayor", "peasant", "queen", "serf", "soldier"),
    "rat_control": ("bishop", "emperor", "monk", "nun", "piper", "wizard"),
    "war": ("courier", "crusader", "knight", "merchant", "piper", "soldier"),
}

CONSTANTS: Final[dict[str, object]] = {
    # Each card's class, for all eighteen. The base cards are those that are their own class.
    "CLASS_OF": {card: CLASSES[number % len(CLASSES)] for number, card in enumerate(CARDS)},
    # The named mixes, which rest on fan sources themselves.
    "MIXES": MIXES,
    # The cards whose rules rest on fan sources alone, in whole or in some detail.
    "FAN_SOURCED": {
        "wholly": ["bishop", "courier", "crusader", "emperor", "mayor", "piper", "wizard"],
        "partly": ["nun", "serf", "soldier"],
    },
}
"""What the page is given at its build."""
