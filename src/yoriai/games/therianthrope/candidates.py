"""The moves that are worth a search."""

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from yoriai.core.position import NO_SUBJECT, Moves
from yoriai.games.therianthrope import policy
from yoriai.games.therianthrope.bits import bit, lowest
from yoriai.games.therianthrope.codes import (
    DAY,
    DUSK,
    LOSING,
    NIGHT,
    aimed,
)
from yoriai.games.therianthrope.components import Card
from yoriai.games.therianthrope.village import Village

if TYPE_CHECKING:
    from yoriai.games.therianthrope.position import Duel

_ALIKE: Final = 0.03


def worth_planning(duel: "Duel") -> bool:
    """A guard or a disguise is chosen at random, which a tree would not do."""
    phase = duel.phase
    return phase in (DAY, DUSK, NIGHT, LOSING)


def shortlist(duel: "Duel", out: Moves) -> None:
    """The policy's move, each playable card, and one target for each degree of suspicion."""
    out.add(policy.choose(duel, duel.salt, NO_SUBJECT))
    if not worth_planning(duel):
        return
    cards = duel.playable()
    while cards:
        _add_card(duel, duel.parts.cards[lowest(cards)], out)
        cards &= cards - 1
    verb, places = duel.verb(), duel.places()
    if duel.may_pass(places):
        _add(verb, out)
    village = duel.mover() if duel.phase == LOSING else duel.foe
    for index in range(out.count):
        for_verb = out.at(index) & 15 == verb and out.at(index) != verb
        if for_verb:
            places = _unlike(village, places, (out.at(index) >> 4) - 1)
    for _ in range(5 if duel.phase == NIGHT else 2):
        if places:
            place = village.suspicion.likeliest(places, duel.salt)
            _add(aimed(verb, place), out)
            places = _unlike(village, places, place)


def _add_card(duel: "Duel", card: Card, out: Moves) -> None:
    _add(card.effect.aim(duel, card, duel.salt), out)


def _unlike(village: Village, places: i64, place: i64) -> i64:
    """Those of `places` that are suspected otherwise than `place` is."""
    wolf, beast = village.suspicion.wolf, village.suspicion.beast
    left = places
    while places:
        other = lowest(places)
        places &= places - 1
        if abs(wolf[other] - wolf[place]) + 0.2 * abs(beast[other] - beast[place]) < _ALIKE:
            left ^= bit(other)
    return left


def _add(move: i64, out: Moves) -> None:
    for index in range(out.count):
        if out.at(index) == move:
            return
    out.add(move)
