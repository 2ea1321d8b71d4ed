"""Rules of thumb that the policy and the effects share. None reads an enemy secret."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from yoriai.games.therianthrope.bits import bit, lowest, size
from yoriai.games.therianthrope.codes import DAY, DUSK
from yoriai.games.therianthrope.components import Card
from yoriai.games.therianthrope.village import Village

if TYPE_CHECKING:
    from yoriai.games.therianthrope.position import Duel


def doubt_about_the_dead(village: Village) -> float:
    dead = village.parts.everyone & ~village.alive
    total = 0.0
    while dead:
        wolf = village.suspicion.wolf[lowest(dead)]
        dead &= dead - 1
        total += wolf * (1.0 - wolf)
    return total


def wolves_left(village: Village) -> float:
    """How many wolves are thought to live, given that the game goes on."""
    return max(village.suspicion.wolves_among(village.alive), 1.0)


def can_bleed(own: Village, damage: i64) -> bool:
    """Whether a wolf would be left after this much more damage."""
    step = own.parts.damage_per_wolf
    return (own.damage % step + damage) // step < size(own.living_wolves())


def last_call(duel: "Duel", card: Card) -> bool:
    """Whether this is the last phase to play the card before the enemy executes today."""
    if duel.own.seat != duel.first:
        return duel.phase == DAY
    return duel.phase == DUSK or not card.phases & bit(DUSK)


def most_exposed(own: Village, salt: i64) -> i64:
    """The wolf that the enemy is likeliest to execute, or failing that anyone."""
    open_to_it = own.alive & ~own.sheltered
    return own.suspicion.likeliest(open_to_it & own.wolves or open_to_it or own.alive, salt)


def danger(duel: "Duel") -> float:
    """The chance that the enemy's next execution hits the most exposed wolf."""
    own = duel.own
    place = most_exposed(own, 0)
    places = own.alive & ~own.sheltered
    if not places & own.wolves:
        return 0.0
    chance = own.suspicion.wolf[place]
    rivals = 0.0
    while places:
        other = own.suspicion.wolf[lowest(places)]
        places &= places - 1
        if other > chance + 0.02:
            return 0.0
        if other > chance - 0.02:
            rivals += 1.0
    return 1.0 / rivals if rivals < 2.5 else 0.0


def decoy(own: Village, wolf: i64, salt: i64) -> i64:
    """Whom to confuse with a wolf: someone no longer of use as a suspect, best of all."""
    others = own.alive & ~bit(wolf)
    return own.suspicion.nearest(others & ~own.wolves or others, 0.0, salt)
