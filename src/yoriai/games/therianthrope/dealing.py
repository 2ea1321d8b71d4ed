"""The deal: both decks, who goes first, and the moon."""

from collections import Counter

from yoriai.core.data import Json, is_integer
from yoriai.core.errors import quote, unknown
from yoriai.core.rng import Below, shuffled
from yoriai.games.therianthrope.codes import MOONS
from yoriai.games.therianthrope.components import Components
from yoriai.games.therianthrope.position import Duel
from yoriai.games.therianthrope.village import dealt_village

_KEYS = ("decks", "first", "moon")


def deal(parts: Components, below: Below) -> Json:
    decks = [shuffled(_cards(parts), below) for _ in range(2)]
    return {"decks": decks, "first": below(2), "moon": MOONS[below(len(MOONS))]}


def check_deal(parts: Components, deal: Json) -> None:
    for key in deal:
        if key not in _KEYS:
            raise ValueError(unknown("key", key, _KEYS))
    for key in _KEYS:
        if key not in deal:
            raise ValueError(f"{key}: this key is missing")
    decks, first, moon = (deal[key] for key in _KEYS)
    if not isinstance(decks, list | tuple) or len(decks) != 2:
        raise ValueError(f"decks: must be a list of two decks, not {quote(decks)}")
    for seat, deck in enumerate(decks):
        _check_deck(parts, deck, f"decks: the deck of seat {seat}")
    if not is_integer(first) or first not in (0, 1):
        raise ValueError(f"first: must be 0 or 1, not {quote(first)}")
    if moon not in MOONS:
        raise ValueError(f"moon: {unknown('moon', moon, MOONS)}")


def start(parts: Components, deal: Json) -> Duel:
    own, foe = (
        dealt_village(parts, seat, [parts.card_by_id[card].index for card in deck])
        for seat, deck in enumerate(deal["decks"])
    )
    return Duel(own, foe, deal["first"], MOONS.index(deal["moon"]))


def _cards(parts: Components) -> list[str]:
    """Sorted, so that a seed's deal does not depend on the order of the set's keys."""
    return sorted(parts.cards[card].id for card in parts.deck)


def _check_deck(parts: Components, deck: object, name: str) -> None:
    if not isinstance(deck, list | tuple) or len(deck) != len(parts.deck):
        raise ValueError(f"{name} must be a list of {len(parts.deck)} cards, not {quote(deck)}")
    for card in deck:
        if not isinstance(card, str) or card not in parts.card_by_id:
            raise ValueError(f"{name}: {unknown('card', card, parts.card_by_id)}")
    for card, count in Counter(deck).items():
        if count != parts.card_by_id[card].count:
            raise ValueError(f"{name} has {count} of {card}, not {parts.card_by_id[card].count}")
