"""Cards as the networks are told of them: by what their steps would do."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.networks.description import Description
from yoriai.games.therianthrope.ai.inputs import EFFECTS, INPUTS, NO_EFFECT, POWERS
from yoriai.games.therianthrope.ai.tracking import TrackedDuel
from yoriai.games.therianthrope.rules.bits import bit, size
from yoriai.games.therianthrope.rules.cards import END, Card, Trigger
from yoriai.games.therianthrope.rules.codes import DUSK, MOMENTS, NIGHT, ON_DIES, ON_ENEMY_DIES
from yoriai.games.therianthrope.rules.components import Components
from yoriai.games.therianthrope.rules.frames import Frame
from yoriai.games.therianthrope.rules.steps.base import Deed, Step
from yoriai.games.therianthrope.rules.steps.choices import Either, Pick, Refer, Test
from yoriai.games.therianthrope.rules.village import Village

_DOES: Final = INPUTS.each("does", EFFECTS)
_DOES_MORE: Final = INPUTS.each("does_more", EFFECTS)
_WAITS_FOR: Final = INPUTS.each("card.waits_for", MOMENTS)
_STOPS: Final = INPUTS.add("card.stops")
_COST: Final = INPUTS.add("card.cost")
_RESOLVE_LEFT: Final = INPUTS.add("card.resolve_left", 4)
_DRAWS: Final = INPUTS.add("card.draws")
_UNBACKED: Final = INPUTS.add("card.unbacked")
_ONE_BACKER: Final = INPUTS.add("card.one_backer")
_SPEAKERS: Final = INPUTS.add("card.speakers")
_MAY_LIE: Final = INPUTS.add("card.may_lie")
_FACE_DOWN: Final = INPUTS.add("card.face_down")
_COPIES: Final = INPUTS.add("card.copies")
_ALSO_AT_DUSK: Final = INPUTS.add("card.also_at_dusk")
_NIGHTS_AWAY: Final = INPUTS.add("card.nights_away", 4)

_MAYBE: Final = 0.4
"""The weight of a step that waits for an answer, or for a moment that may not come."""
_DAYS_LEFT: Final = 3


@final
class Effects:
    """Tables for one set."""

    def __init__(self, parts: Components) -> None:
        self._parts: Final = parts
        self.of_step: Final = vec[i64]([_effect_of(step) for step in parts.steps])
        """As if it were done to the enemy; the next is for the own village."""
        self.chief: Final = vec[i64]([self._chief(card) for card in parts.cards])
        """By card, the effect of its first verb."""
        self.power: Final = vec[i64]([_power_of(effect) for effect in self.chief])

    def first_deed(self, index: i64) -> Deed | None:
        """From this step on."""
        while index != END:
            step = self._parts.steps[index]
            if isinstance(step, Deed):
                return step
            index = step.starts[0] if isinstance(step, Either) else step.next
        return None

    def _chief(self, card: Card) -> i64:
        deed = self.first_deed(card.start)
        for trigger in card.triggers:
            deed = deed or self.first_deed(trigger.start)
        if deed is None:
            return NO_EFFECT
        return self.of_step[deed.index] + i64(deed.own)

    def describe_card(
        self, duel: TrackedDuel, owner: Village, card: Card, seat: i64, out: Description
    ) -> None:
        """What all can read on it, as it concerns `seat`."""
        own = self._parts.aims[card.index].own
        self.describe_steps(duel, owner.seat, seat, card.start, END, own, 1.0, out)
        self.describe_triggers(duel, owner, card, seat, out)
        out.put(_DRAWS, float(min(card.draw, owner.deck_size())))
        out.put(_SPEAKERS, 2.0 / float(card.speakers) if card.speakers else 0.0)
        out.flag(_MAY_LIE, card.may_lie)
        out.flag(_FACE_DOWN, card.face_down)

    def describe_triggers(
        self, duel: TrackedDuel, owner: Village, card: Card, seat: i64, out: Description
    ) -> None:
        for trigger in card.triggers:
            aim = self._parts.aims[card.index]
            own = aim.own if card.on_character else trigger.moment != ON_ENEMY_DIES
            times = _times(card, trigger)
            self.describe_steps(duel, owner.seat, seat, trigger.start, END, own, times, out)
            out.flag(_WAITS_FOR + trigger.moment)
            out.flag(_STOPS, trigger.stops)

    def describe_holding(
        self, duel: TrackedDuel, owner: Village, card: Card, out: Description
    ) -> None:
        """All that its owner knows of a card."""
        self.describe_card(duel, owner, card, owner.seat, out)
        backers, at_night = size(owner.living(card.needs)), card.phases == bit(NIGHT)
        out.flag(_UNBACKED, backers == 0)
        out.flag(_ONE_BACKER, backers == 1)
        out.put(_COPIES, float(owner.hand[card.index] - 1))
        out.flag(_ALSO_AT_DUSK, card.phases & bit(DUSK) != 0 and duel.stage < DUSK)
        if at_night:
            out.flag(_NIGHTS_AWAY + nights_away(card, duel.moon))
        elif duel.stage != NIGHT or not card.phases & bit(NIGHT):
            out.put(_COST, float(card.cost) / 2.0)
            out.scale(_RESOLVE_LEFT, 4, 1.0 + float(owner.resolve - card.cost) / 3.0)

    def describe_steps(
        self,
        duel: TrackedDuel,
        owner: i64,
        seat: i64,
        index: i64,
        until: i64,
        own: bool,
        weight: float,
        out: Description,
    ) -> None:
        """Steps of `owner`, as they concern `seat`. `own` is of the character chosen so far."""
        while index != until:
            step = self._parts.steps[index]
            index = step.next
            if isinstance(step, Deed):
                at_home = own if step.on_character else step.own
                effect = self.of_step[step.index] + i64(at_home == (owner == seat))
                amount = 1.0 if step.amount_is_answer else float(min(step.amount, 9))
                if amount > 0.0:
                    out.put(_DOES + effect, weight)
                    out.put(_DOES_MORE + effect, weight * (amount - 1.0) / 2.0)
            elif isinstance(step, Pick):
                own = step.own
            elif isinstance(step, Refer):
                own = own and step.own
            elif isinstance(step, Either):
                share = 1.3 * weight / float(len(step.starts))
                for start in step.starts:
                    self.describe_steps(duel, owner, seat, start, index, own, share, out)
            elif isinstance(step, Test) and step.reads_answer:
                share = weight * _MAYBE
                self.describe_steps(duel, owner, seat, index, step.otherwise, own, share, out)
                index = step.otherwise
            elif isinstance(step, Test):
                frame = Frame(index, owner)
                step.run(duel, frame)
                index = frame.step


def nights_away(card: Card, moon: i64) -> i64:
    """Until its moon, up to 3."""
    nights: i64 = 0
    while nights < 3 and not card.moons & card.only_moons & bit(moon + nights & 3):
        nights += 1
    return nights


def _effect_of(step: Step) -> int:
    return EFFECTS.index(f"{step.do}_enemy") if isinstance(step, Deed) else NO_EFFECT


def _power_of(effect: int) -> int:
    verb = EFFECTS[effect].rpartition("_")[0]
    return POWERS.index(verb if verb in POWERS else "other")


def _times(card: Card, trigger: Trigger) -> float:
    if trigger.moment <= ON_DIES:
        return _MAYBE
    if trigger.once or card.face_down:
        return 1.0
    return float(min(card.days or _DAYS_LEFT, _DAYS_LEFT) * size(trigger.moons)) / 4.0
