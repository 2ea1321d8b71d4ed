"""The eighteen cards, and the option `cards`, which says how six of them are chosen."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final, get_args

from yoriai.core.errors import unknown
from yoriai.core.rng import Below, shuffled
from yoriai.games.rattus.rules.shapes import Card, CardClass, Mix
from yoriai.games.rattus.texts import say

Choice = str | tuple[str, ...]
"""The option's value: a word, or six cards in alphabetical order."""

CLASSES: Final[tuple[CardClass, ...]] = get_args(CardClass)
CARDS: Final[tuple[Card, ...]] = get_args(Card)
"""By number: three rows with one card of each class, the base cards first."""
CARD_NUMBERS: Final[dict[str, int]] = {card: number for number, card in enumerate(CARDS)}
IN_PLAY: Final = 6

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

_FIXED: Final[dict[Choice, tuple[str, ...]]] = {
    "base": CLASSES,
    **{str(name): cards for name, cards in MIXES.items()},
}
_WORDS: Final = ("base", "random", "classes", *MIXES)


def read_choice(_components: object, _players: int, value: object) -> str | list[str] | None:
    """The option as a record has it, which is not at all for `base`."""
    if isinstance(value, str) and value not in CARDS:
        if value not in _WORDS:
            raise ValueError(unknown("mix of cards", value, _WORDS))
        return None if value == "base" else value
    return read_six([value] if isinstance(value, str) else value)


def read_six(value: object) -> list[str]:
    """Six different cards, put in alphabetical order."""
    if not isinstance(value, list | tuple):
        raise ValueError(say("cards_not_a_list", value=value))
    for at, card in enumerate(value):
        if card not in CARDS:
            raise ValueError(unknown("card", card, sorted(CARDS)))
        if card in value[:at]:
            raise ValueError(say("card_twice", card=card))
    if len(value) != IN_PLAY:
        raise ValueError(say("cards_count", wanted=IN_PLAY, count=len(value)))
    return sorted(value)


def possible_cards(choice: Choice) -> tuple[str, ...]:
    """Those that a deal may bring into play."""
    return choice if isinstance(choice, tuple) else _FIXED.get(choice, CARDS)


def draw_cards(choice: Choice, below: Below) -> list[str]:
    if choice == "random":
        return sorted(shuffled(CARDS, below)[:IN_PLAY])
    if choice == "classes":
        rows = len(CARDS) // len(CLASSES)
        return sorted(CARDS[kind + len(CLASSES) * below(rows)] for kind in range(len(CLASSES)))
    return sorted(possible_cards(choice))


def could_draw(choice: Choice, six: list[str]) -> bool:
    if choice == "classes":
        return len({CARD_NUMBERS[card] % len(CLASSES) for card in six}) == len(CLASSES)
    return set(six) <= set(possible_cards(choice))


def mask_of(cards: Iterable[str]) -> int:
    return sum(1 << CARD_NUMBERS[card] for card in cards)


@lru_cache(maxsize=256)
def names_of(mask: int) -> tuple[Card, ...]:
    """In alphabetical order."""
    return tuple(sorted(card for number, card in enumerate(CARDS) if mask >> number & 1))
