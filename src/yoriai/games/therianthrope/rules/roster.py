"""A set without its steps: the numbers, roles and cards, which are all that a board needs."""

from dataclasses import dataclass
from typing import Final, NamedTuple, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.data import Text
from yoriai.games.therianthrope.rules.bits import lowest
from yoriai.games.therianthrope.rules.cards import NO_ROLE, Card, Laid, Trigger
from yoriai.games.therianthrope.rules.codes import BEAST, MOMENTS, NATURES, WOLF
from yoriai.games.therianthrope.rules.language import VERBS, DuelSet, Kind, Verb, listed

_NATURES_OF: Final = {
    **{nature: (index,) for index, nature in enumerate(NATURES)},
    "beastfolk": (WOLF, BEAST),
}


class Toll(NamedTuple):
    """What a role costs the enemy who executes or attacks it."""

    damage: int = 0
    resolve: int = 0


@final
@dataclass(eq=False)
class Role:
    index: i64
    id: str
    name: Text
    count: i64
    nature: i64
    guards: bool
    wounds: i64
    reads_as: str
    fools: list[Verb]
    dies_when_divined: bool
    when_executed: Toll
    when_attacked: Toll


class Roster:
    def __init__(
        self, data: DuelSet, roles: list[Role], cards: list[Card], triggers: list[Trigger]
    ) -> None:
        """`triggers` are the announced ones by their numbers, and then the traits."""
        self.hand: i64 = data["hand"]
        self.draw: i64 = data["draw"]
        self.resolve_cap: i64 = data["resolve_cap"]
        self.first_resolve: i64 = data.get("first_resolve", 0)
        self.damage_per_wolf: i64 = data["damage_per_wolf"]
        self.optional_attack = data.get("optional_attack", False)

        self.roles = vec[Role](roles)
        self.role_by_id = {role.id: role for role in roles}
        self.size: i64 = sum([role.count for role in roles])
        self.everyone: i64 = (1 << self.size) - 1
        self.roles_in_play: i64 = sum([1 << role.index for role in roles if role.count])
        """The roles that some character has at first."""
        self.wolves: i64 = head_count(roles, WOLF)
        self.by_nature = vec[i64]([of_kind(roles, nature) for nature in NATURES])
        """The roles of each."""
        self.wolf_roles = self.by_nature[WOLF]
        self.beast_roles = self.by_nature[BEAST]
        self.guards = vec[Role]([role for role in roles if role.guards and role.count])
        self.guard_roles: i64 = sum([1 << role.index for role in self.guards])

        self.cards = vec[Card](cards)
        self.card_by_id = {card.id: card for card in cards}
        self.abilities: i64 = sum([1 << card.index for card in cards if card.is_ability])

        self.triggers = [trigger for trigger in triggers if trigger.source]
        of_roles = [trigger for trigger in triggers if trigger.role != NO_ROLE]
        of_roles.sort(key=lambda trigger: trigger.source is not None)
        self.role_triggers = vec[vec[Trigger]](
            [
                vec[Trigger]([trigger for trigger in of_roles if trigger.moment == moment])
                for moment in range(len(MOMENTS))
            ]
        )
        """By moment, with the traits first."""
        self.heard: i64 = moments_of(triggers)
        self.announced: i64 = moments_of(self.triggers)
        """The moments that have events of their own."""
        self.heard_by_roles: i64 = moments_of(of_roles)

    def laid(self, card: Card, spot: i64, day: i64, may_be: i64) -> Laid:
        cards = may_be
        hears: i64 = 0
        while cards:
            hears |= self.cards[lowest(cards)].hears
            cards &= cards - 1
        return Laid(card, spot, day, may_be, hears)

    def card_ids(self, cards: vec[i64]) -> list[str]:
        return [self.cards[card].id for card in cards]


def head_count(roles: list[Role], nature: int) -> int:
    return sum([role.count for role in roles if role.nature == nature])


def moments_of(triggers: list[Trigger]) -> int:
    return sum({1 << trigger.moment for trigger in triggers})


def seeming(roles: list[Role], role: Role, verb: Verb | None) -> tuple[int, int]:
    """The nature that a role shows to a verb, and the role, if it shows one."""
    if verb is None or verb not in role.fools or not role.reads_as:
        return role.nature, role.index
    names_roles = VERBS[verb].answers == "role" or verb == "guess"
    if role.reads_as in NATURES and not names_roles:
        return NATURES.index(role.reads_as), NO_ROLE
    return next((other.nature, other.index) for other in roles if other.id == role.reads_as)


def of_kind(roles: list[Role], kind: Kind, verb: Verb | None = None) -> int:
    """The roles that are of a kind, or that seem so to a verb."""
    words = listed(kind)
    natures = {nature for word in words for nature in _NATURES_OF.get(word, ())}
    named = {role.index for role in roles if role.id in words and role.id not in _NATURES_OF}
    seen = [seeming(roles, role, verb) for role in roles]
    return sum(
        [1 << at for at, (nature, it) in enumerate(seen) if nature in natures or it in named]
    )
