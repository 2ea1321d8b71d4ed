"""A village and its characters as the networks are told of them.

Only the methods with `secret` in their names read a secret of it.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.networks.description import Description, Inputs
from yoriai.games.therianthrope.ai import memory
from yoriai.games.therianthrope.ai.beliefs import Beliefs
from yoriai.games.therianthrope.ai.effects import Effects, nights_away
from yoriai.games.therianthrope.ai.inputs import EFFECTS, POWERS
from yoriai.games.therianthrope.ai.memory import Dossier
from yoriai.games.therianthrope.ai.tracking import TrackedDuel
from yoriai.games.therianthrope.rules import codes
from yoriai.games.therianthrope.rules.bits import bit, lowest, size
from yoriai.games.therianthrope.rules.cards import NO_ROLE, Card
from yoriai.games.therianthrope.rules.components import Components
from yoriai.games.therianthrope.rules.village import Village

SIDE: Final = Inputs()
_ITS_TURN: Final = SIDE.add("its_turn")
_FIRST: Final = SIDE.add("first")
_LIVING: Final = SIDE.add("living", 6)
_RESOLVE: Final = SIDE.add("resolve", 5)
_DAMAGE: Final = SIDE.add("damage")
_BRINK: Final = SIDE.add("brink")
_LOSSES: Final = SIDE.add("losses")
_HAND: Final = SIDE.add("hand")
_HAND_SEEN: Final = SIDE.add("hand_seen")
_IN_FORCE: Final = SIDE.each("in_force", ["stealth", "toughen", "lie_low"])
_GAINED: Final = SIDE.add("gained")
_EXECUTIONS: Final = SIDE.add("executions")
_ATTACKS: Final = SIDE.add("attacks")
_WOUNDED: Final = SIDE.add("wounded")
_FACE_DOWN: Final = SIDE.add("face_down")
_WOLVES_BELIEVED: Final = SIDE.add("wolves_believed", 5)
_GUARDS_BELIEVED: Final = SIDE.add("guards_believed")
_CHIEF_SUSPECT: Final = SIDE.add("chief_suspect", 5)
_SECOND_SUSPECT: Final = SIDE.add("second_suspect")
_DOUBT: Final = SIDE.add("doubt")
_IN_PLAY: Final = SIDE.each("in_play", EFFECTS)
_HOLDS: Final = SIDE.each("holds", EFFECTS)
_WOLVES: Final = SIDE.add("wolves", 5)
_GUARDS: Final = SIDE.add("guards")
_MOST_EXPOSED: Final = SIDE.add("most_exposed", 5)
_LEAST_EXPOSED: Final = SIDE.add("least_exposed")
_FIRST_COVER: Final = SIDE.add("first_cover", 4)
_LAST_COVER: Final = SIDE.add("last_cover", 5)
_COSTLIEST: Final = SIDE.add("costliest")

CHARACTER: Final = Inputs()
_WOLF_ODDS: Final = CHARACTER.add("wolf_odds", 6)
_BELOW_CHIEF: Final = CHARACTER.add("below_chief")
_CHIEF: Final = CHARACTER.add("chief")
_BEAST_ODDS: Final = CHARACTER.add("beast_odds")
_GUARD_ODDS: Final = CHARACTER.add("guard_odds")
_CARDS_ODDS: Final = CHARACTER.add("cards_odds")
_POWER_ODDS: Final = CHARACTER.add("power_odds")
_STANDING_ODDS: Final = CHARACTER.each("standing_odds", POWERS)
_UNUSED_ODDS: Final = CHARACTER.each("unused_odds", POWERS)
_TOLL_ODDS: Final = CHARACTER.add("toll_odds")
_MARKED: Final = CHARACTER.each("marked", memory.MARKS[: memory.LAST_PAIR])
_SHELTERED: Final = CHARACTER.add("sheltered_now")
_BEARS: Final = CHARACTER.each("bears_a_card", ["own", "enemy"])
_PARTNER: Final = CHARACTER.each("partner", ["wolf_odds", "dead"])
_EDGE: Final = CHARACTER.add("edge")
_RANK: Final = CHARACTER.add("rank", 3)
_IS_WOLF: Final = CHARACTER.add("is_wolf")
_EXPOSURE: Final = CHARACTER.add("exposure")
_EXPOSED_CHIEF: Final = CHARACTER.add("exposed_chief")
_IS_BEAST: Final = CHARACTER.add("is_beast")
_IS_GUARD: Final = CHARACTER.add("is_guard")
_CARDS: Final = CHARACTER.add("cards")
_POWER: Final = CHARACTER.add("power")
_STANDING: Final = CHARACTER.each("standing", POWERS)
_UNUSED: Final = CHARACTER.each("unused", POWERS)
_TOLL: Final = CHARACTER.add("toll")
_WATCHED: Final = CHARACTER.add("watched")
_HIDES: Final = CHARACTER.each("hides", ["against_attack", "against_execution"])


@final
class VillageDescriber:
    """`survey` turns it to a village."""

    def __init__(self, parts: Components, effects: Effects, blank: Dossier) -> None:
        self._parts: Final = parts
        self._effects: Final = effects
        self.village: Village = parts.empty_village(0)
        self.dossier = blank
        self.beliefs: Beliefs = blank.public
        self.wolf: Final = vec[float]([0.0] * parts.size)
        self.chief = 0.0
        """The highest odds of a wolf among the living."""
        self._second = 0.0
        self._staked = False
        self._cards: Final = vec[float]([0.0] * len(parts.roles))
        """By role, how many unplayed cards rest on each character with it."""
        self._powers: Final = vec[float]([0.0] * len(parts.roles))
        """Likewise for abilities, triggers and cards that last a life."""
        self._innate: Final = vec[float]([0.0] * len(parts.roles))
        self._tolls: Final = vec[float]([0.0] * len(parts.roles))
        for triggers in parts.role_triggers:
            for trigger in triggers:
                hurts = trigger.moment <= codes.ON_DIES
                (self._tolls if hurts else self._innate)[trigger.role] += 1.0

    def survey(self, duel: TrackedDuel, village: Village, by_its_enemy: bool) -> None:
        self.village, self.dossier = village, duel.dossier(village)
        self.beliefs = self.dossier.beliefs if by_its_enemy else self.dossier.public
        self.chief = self._second = 0.0
        self._staked = False
        for place in range(self._parts.size):
            wolf = self.wolf[place] = self.beliefs.chance(place, self._parts.wolf_roles)
            if village.alive & ~village.sheltered & bit(place):
                self._second = max(self._second, min(wolf, self.chief))
                self.chief = max(self.chief, wolf)

    # The whole village

    def on_the_brink(self) -> bool:
        """Whether one more damage costs it a wolf."""
        return (self.village.damage + 1) % self._parts.damage_per_wolf == 0

    def describe(self, duel: TrackedDuel, side: i64, out: Description) -> None:
        village, parts = self.village, self._parts
        out.flag(side + _ITS_TURN, village is duel.own)
        out.flag(side + _FIRST, village.seat == duel.first)
        out.scale(side + _LIVING, 6, float(size(village.alive)) / 3.0)
        out.scale(side + _RESOLVE, 5, float(village.resolve) / 2.0)
        out.put(side + _DAMAGE, float(village.damage) / 4.0)
        out.flag(side + _BRINK, self.on_the_brink())
        out.put(side + _LOSSES, float(village.losses))
        out.put(side + _HAND, float(village.hand_size()) / 6.0)
        out.flag(side + _IN_FORCE, village.in_force & codes.STEALTH != 0)
        out.flag(side + _IN_FORCE + 1, village.in_force & codes.TOUGHEN != 0)
        out.flag(side + _IN_FORCE + 2, village.in_force & codes.LIE_LOW != 0)
        out.flag(side + _GAINED, village.gained)
        out.put(side + _EXECUTIONS, float(village.executions))
        out.put(side + _ATTACKS, float(village.attacks))
        for guard in range(len(village.wounds)):
            if not village.has_fallen(guard):
                out.put(side + _WOUNDED, float(village.wounds[guard]))
        for laid in village.laid:
            if laid.card.face_down:
                out.flag(side + _FACE_DOWN)
            else:
                out.flag(side + _IN_PLAY + self._effects.chief[laid.card.index])
        wolves = doubt = 0.0
        for place in range(parts.size):
            if village.alive & bit(place):
                wolves += self.wolf[place]
                doubt += self.wolf[place] * (1.0 - self.wolf[place])
        out.scale(side + _WOLVES_BELIEVED, 5, wolves)
        out.put(side + _DOUBT, doubt / 2.0)
        out.put(side + _GUARDS_BELIEVED, self.beliefs.among(village.alive, parts.guard_roles))
        out.scale(side + _CHIEF_SUSPECT, 5, 4.0 * self.chief)
        out.put(side + _SECOND_SUSPECT, 2.0 * self._second)

    def describe_likely_hand(self, duel: TrackedDuel, side: i64, out: Description) -> None:
        """For its enemy: what a spy saw, and otherwise any cards that are left."""
        seen, left = self.dossier.seen, self.dossier.left
        known: i64 = 0
        pool: i64 = 0
        for card in range(len(seen)):
            known += seen[card]
            pool += left[card]
        unknown = float(max(self.village.hand_size() - known, 0)) / float(max(pool - known, 1))
        out.flag(side + _HAND_SEEN, known > 0)
        for each in self._parts.cards:
            copies = float(seen[each.index]) + unknown * float(left[each.index] - seen[each.index])
            if copies > 0.0 and self._is_for_today(duel, each):
                out.put(side + _HOLDS + self._effects.chief[each.index], min(copies, 1.0))

    def describe_secrets(self, duel: TrackedDuel, side: i64, out: Description) -> None:
        village, most, least = self.village, 0.0, 1.0
        wolves = village.living_wolves()
        out.scale(side + _WOLVES, 5, float(size(wolves)))
        out.put(side + _GUARDS, float(size(village.living(self._parts.guard_roles))))
        while wolves:
            most, least = (
                max(most, self.wolf[lowest(wolves)]),
                min(least, self.wolf[lowest(wolves)]),
            )
            wolves &= wolves - 1
        out.scale(side + _MOST_EXPOSED, 5, 4.0 * most)
        out.put(side + _LEAST_EXPOSED, 2.0 * least)
        out.scale(side + _FIRST_COVER, 4, self._secret_cover(most) / 1.5)
        out.scale(side + _LAST_COVER, 5, self._secret_cover(least) / 1.5)
        cards = village.held | village.abilities
        costliest: i64 = 0
        while cards:
            card = self._parts.cards[lowest(cards)]
            cards &= cards - 1
            if village.living(card.needs) and self._is_for_today(duel, card):
                out.flag(side + _HOLDS + self._effects.chief[card.index])
                costliest = max(costliest, card.cost)
        out.put(side + _COSTLIEST, float(costliest) / 3.0)

    def _is_for_today(self, duel: TrackedDuel, card: Card) -> bool:
        return card.phases != bit(codes.NIGHT) or nights_away(card, duel.moon) == 0

    def _secret_cover(self, odds: float) -> float:
        """How many others are likely to be executed before a wolf with these odds."""
        cover, others = 0.0, self.village.alive & ~self.village.wolves
        while others:
            cover += max(0.0, min(0.5 + 10.0 * (self.wolf[lowest(others)] - odds), 1.0))
            others &= others - 1
        return cover

    # One character

    def describe_character(self, duel: TrackedDuel, place: i64, at: i64, out: Description) -> None:
        self._stake()
        wolf, chances, row = self.wolf[place], self.beliefs.chances, place * self.beliefs.roles
        out.scale(at + _WOLF_ODDS, 6, 5.0 * wolf)
        out.put(at + _BELOW_CHIEF, min(10.0 * (self.chief - wolf), 2.0))
        out.flag(at + _CHIEF, wolf > self.chief - 0.005)
        cards = power = toll = 0.0
        for role in range(self.beliefs.roles):
            cards += chances[row + role] * self._cards[role]
            power += chances[row + role] * self._powers[role]
            toll += chances[row + role] * self._tolls[role]
        out.put(at + _CARDS_ODDS, cards)
        out.put(at + _POWER_ODDS, 3.0 * power)
        out.put(at + _TOLL_ODDS, 3.0 * toll)
        out.put(at + _BEAST_ODDS, 2.0 * self.beliefs.chance(place, self._parts.beast_roles))
        out.put(at + _GUARD_ODDS, 3.0 * self.beliefs.chance(place, self._parts.guard_roles))
        self._describe_powers(place, NO_ROLE, at + _STANDING_ODDS, at + _UNUSED_ODDS, out)
        self.describe_marks(duel, place, at, out)

    def _describe_powers(
        self, place: i64, role: i64, standing: i64, unused: i64, out: Description
    ) -> None:
        """Those that would end with it: by the odds, or else by its true role."""
        for laid in self.village.laid:
            if laid.card.lasts_a_life and not laid.card.face_down:
                self._describe_power(laid.card, place, role, standing, out)
        abilities = self.village.abilities
        while abilities:
            self._describe_power(self._parts.cards[lowest(abilities)], place, role, unused, out)
            abilities &= abilities - 1

    def _describe_power(self, card: Card, place: i64, role: i64, at: i64, out: Description) -> None:
        if role == NO_ROLE:
            out.put(
                at + self._effects.power[card.index], 3.0 * self.beliefs.chance(place, card.needs)
            )
        else:
            out.flag(at + self._effects.power[card.index], card.needs & bit(role) != 0)

    def describe_marks(self, duel: TrackedDuel, place: i64, at: i64, out: Description) -> None:
        village, marks = self.village, self.dossier.marks
        for mark in range(i64(memory.LAST_PAIR)):
            out.flag(at + _MARKED + mark, marks[mark] & bit(place) != 0)
        out.flag(at + _SHELTERED, village.sheltered & bit(place) != 0)
        out.flag(at + _EDGE, place == 0 or place == self._parts.size - 1)
        out.scale(at + _RANK, 3, 2.0 * float(place) / float(self._parts.size - 1))
        partner = self.partner(place)
        if partner:
            out.put(at + _PARTNER, self.wolf[lowest(partner)])
            out.flag(at + _PARTNER + 1, not village.alive & partner)
        for laid in village.laid:
            out.flag(at + _BEARS, laid.spot == codes.spot_of(village.seat, place))
        for laid in duel.village(1 - village.seat).laid:
            out.flag(at + _BEARS + 1, laid.spot == codes.spot_of(village.seat, place))

    def partner(self, place: i64) -> i64:
        """As a set: with whom it was last disguised."""
        for mark in range(i64(memory.LAST_PAIR), memory.EARLIER_PAIR + 1):
            if self.dossier.marks[mark] & bit(place):
                return self.dossier.marks[mark] & ~bit(place)
        return 0

    def describe_secret_character(self, place: i64, at: i64, out: Description) -> None:
        village = self.village
        self.describe_role(village.roles[place], at, out)
        if village.wolves & bit(place):
            out.put(at + _EXPOSURE, 2.0 * self.wolf[place])
            out.flag(at + _EXPOSED_CHIEF, self.wolf[place] > self.chief - 0.005)
        for watch in village.watch:
            out.flag(at + _WATCHED, watch & bit(place) != 0)
        for laid in village.laid:
            if laid.card.face_down and laid.spot == codes.spot_of(village.seat, place):
                out.flag(at + _HIDES, laid.card.hears & bit(codes.ON_ATTACKED) != 0)
                out.flag(at + _HIDES + 1, laid.card.hears & bit(codes.ON_EXECUTED) != 0)

    def describe_role(self, index: i64, at: i64, out: Description) -> None:
        self._stake()
        role = self._parts.roles[index]
        out.flag(at + _IS_WOLF, role.nature == codes.WOLF)
        out.flag(at + _IS_BEAST, role.nature == codes.BEAST)
        out.flag(at + _IS_GUARD, role.guards)
        out.put(at + _CARDS, self._cards[index] / 2.0)
        out.put(at + _POWER, self._powers[index])
        out.put(at + _TOLL, self._tolls[index])
        self._describe_powers(codes.NOWHERE, index, at + _STANDING, at + _UNUSED, out)

    def is_gifted(self, role: i64) -> bool:
        """Whether much is lost with one character of this role."""
        self._stake()
        return self._parts.roles[role].guards or self._powers[role] > 0.0 or self._cards[role] > 1.0

    def _stake(self) -> None:
        if self._staked:
            return
        self._staked = True
        village = self.village
        for role in range(len(self._cards)):
            self._cards[role], self._powers[role] = 0.0, self._innate[role]
        for card in self._parts.cards:
            self._cards[card.role] += float(self.dossier.left[card.index])
            if village.abilities & bit(card.index):
                self._powers[card.role] += 1.0
        for laid in village.laid:
            if laid.card.lasts_a_life and not laid.card.face_down:
                self._powers[laid.card.role] += 2.0
        for role in range(len(self._cards)):
            count = max(self.beliefs.counts[role], 1.0)
            self._cards[role] /= count * count
            self._powers[role] /= count * count
