"""What two cards are worth together, and how much of that each owes to the other.

A card's worth without the other comes from the deals with another in its place, which costs no
games. Where there are no such deals, it comes from one more replay, with both banned.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from numpy.typing import NDArray

from yoriai.core.study import Subject
from yoriai.lab.estimates import Estimate, Family, Ratio
from yoriai.lab.plan import WIN, Arm

_Key = tuple[Any, ...]


class Pair(NamedTuple):
    one: Subject
    other: Subject
    deals: int
    """Those that have both."""
    worth: Estimate
    """The mean of the two cards' worths, in those deals."""
    synergy: Estimate
    """That, less the mean of their worths without each other."""

    @property
    def ids(self) -> list[str]:
        return [self.one.id, self.other.id]


def pair_columns(
    arm: Arm, rows: NDArray[Any], columns: Mapping[_Key, NDArray[Any]]
) -> Iterator[tuple[_Key, NDArray[Any]]]:
    """`columns` are those of the arm's trials."""
    for pair in arm.pairs:
        one, other = pair
        both = columns["held", one] & columns["held", other]
        yield ("both", pair), both
        yield ("together", pair), both * (columns["trial", one] + columns["trial", other]) / 2
        for card, partner in (one, other), (other, one):
            if pair in arm.double_bans:
                neither = rows[:, arm.double_ban_column(pair)]
                alone, loss = both, (rows[:, arm.column(partner)] - neither) / WIN
            else:
                alone, loss = columns["held", card] & ~both, columns["trial", card]
            yield ("alone", pair, card), alone
            yield ("apart", pair, card), alone * loss


def read_pairs(family: Family, arm: Arm) -> list[Pair]:
    """Of a plan's main arm, the strongest first. Two cards that never met are no pair."""
    subjects, found = arm.game.rules.study().subjects, []
    for pair in arm.pairs:
        together = Ratio((0, "together", pair), (0, "both", pair), least=-1)
        if deals := round(family.moments.total(together.bottom)):
            apart = [Ratio((0, "apart", pair, at), (0, "alone", pair, at), least=-1) for at in pair]
            one, other = (subjects[arm.trials[at].banned] for at in pair)
            synergy = family.difference(together, *apart)
            found.append(Pair(one, other, deals, family.effect(together), synergy))
    return sorted(found, key=lambda pair: -pair.worth.value)
