"""Cards and triggers, compiled. Their steps are in the set's program, which they point into."""

from dataclasses import dataclass
from typing import Final, NamedTuple, final

from mypy_extensions import i64

from yoriai.core.data import Text
from yoriai.games.therianthrope.rules.codes import NIGHT
from yoriai.games.therianthrope.rules.shapes import Source

END: Final = -1
"""In place of a step: there is no more."""
NO_ROLE: Final = -1
NO_CARD: Final = -1


@final
@dataclass(eq=False)
class Trigger:
    index: i64
    source: Source | None
    """A trait has none. It is not announced, and so does not name its role."""
    role: i64
    """Or `NO_ROLE` for a card's."""
    moment: i64
    start: i64
    stops: bool
    once: bool
    who: i64
    """The roles to which the moment may happen. With none, it must happen to the bearer."""
    last: bool
    moons: i64
    shows_bearer: bool


@final
@dataclass(eq=False)
class Card:
    """Or a role's ability, which has no copies."""

    index: i64
    id: str
    name: Text
    count: i64
    is_ability: bool
    role: i64
    """The first that it needs."""
    needs: i64
    """The roles of which one must live."""
    phases: i64
    moons: i64
    """Those of the night."""
    only_moons: i64
    cost: i64
    draw: i64
    is_resolve_card: bool
    speakers: i64
    may_lie: bool
    face_down: bool
    on_character: bool
    days: i64
    """How long it stays in play, or 0 for no limit."""
    lasts_a_life: bool
    triggers: list[Trigger]
    hears: i64
    """The moments of its triggers."""
    start: i64
    at_once: bool
    """Whether its `play` event tells of its effect too."""
    teaches: bool
    """Whether a step of it may show its seat something."""
    raises: i64
    """The moments that playing it may bring about."""
    recovers: bool

    def price(self, phase: i64) -> i64:
        if phase == NIGHT:
            return 0
        return self.cost


@final
class Laid:
    """A card in play. Copies of a position share it, so it is replaced, never changed."""

    def __init__(self, card: Card, spot: i64, day: i64, may_be: i64, hears: i64) -> None:
        self.card = card
        self.spot = spot
        self.day = day
        self.may_be = may_be
        """The cards that it could be, for all that others have seen."""
        self.hears = hears
        """The moments of their triggers."""


class Claim(NamedTuple):
    card: Card
    speakers: int
    day: int
    roles: tuple[int, ...] = ()
    """What the speakers truly were that day. A position that was made from a view has none."""
