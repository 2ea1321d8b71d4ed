"""What a move does, by what its seat knows. The search adds its figures; the page, the target."""

from functools import reduce
from typing import Literal, cast

from yoriai.core.catalogue import Message
from yoriai.games.therianthrope.ai.effects import Effects
from yoriai.games.therianthrope.inference.knowledge import DuelKnowledge
from yoriai.games.therianthrope.rules.bits import members, size
from yoriai.games.therianthrope.rules.cards import Card
from yoriai.games.therianthrope.rules.codes import BEAST, DUSK, HUMAN, STEALTH, TOUGHEN, WOLF
from yoriai.games.therianthrope.rules.refusals import guard_due
from yoriai.games.therianthrope.rules.steps.base import Deed
from yoriai.games.therianthrope.rules.view import DuelView
from yoriai.games.therianthrope.texts import say

_ALIKE = 1e-3

_Purpose = Literal[
    "hint_divine",
    "hint_survey",
    "hint_identify",
    "hint_count",
    "hint_spy",
    "hint_gain",
    "hint_extra_execution",
    "hint_extra_attack",
    "hint_stealth",
    "hint_toughen",
]
_PURPOSES: dict[str, _Purpose] = {
    "divine": "hint_divine",
    "survey": "hint_survey",
    "identify": "hint_identify",
    "seance": "hint_identify",
    "count": "hint_count",
    "spy": "hint_spy",
    "gain": "hint_gain",
    "extra_execution": "hint_extra_execution",
    "extra_attack": "hint_extra_attack",
    "stealth": "hint_stealth",
    "toughen": "hint_toughen",
}


def explain(view: DuelView, effects: Effects, move: str) -> Message | None:
    facts = _Facts(view, effects)
    match move.split():
        case ["play", card, *targets]:
            return facts.card(card, [int(target) - 1 for target in targets])
        case ["guard", "none"]:
            return facts.no_guard()
        case ["execute" | "attack" as verb, "none"] if len(view.legal_moves) == 1:
            return say("execute_nobody" if verb == "execute" else "attack_nobody")
        case ["attack", "none"]:
            return say("attack_none")
        case [_, "none"]:
            return None
        case ["execute", target]:
            return facts.execution(int(target) - 1)
        case ["attack", target]:
            return _joined(facts.quarry(int(target) - 1), facts.attack(int(target) - 1))
        case ["lose", target]:
            return facts.loss(int(target) - 1)
        case ["assign" | "swap" | "keep" | "speak" | "guard", *_] if len(view.legal_moves) > 1:
            return say("keep_it_varied")
        case ["done"] if len(view.legal_moves) == 1:
            return say("no_card")
    return None


class _Facts:
    def __init__(self, view: DuelView, effects: Effects) -> None:
        self._seat = view.seat or 0
        self._effects = effects
        self._knowledge = cast(DuelKnowledge, view.knowledge)
        self._duel = self._knowledge.known
        self._enemy = self._knowledge.odds_of(1 - self._seat)

    def no_guard(self) -> Message:
        own = self._duel.own
        if own.guard_place(own.guard_due()) & own.alive:
            return say("guard_none")
        return say("guard_no_hunter", role=guard_due(self._duel))

    def execution(self, place: int) -> Message:
        chances = self._enemy.of_nature(WOLF)
        if chances[place] == 1.0:
            return say("execute_sure")
        key: Literal["execute_likeliest", "execute_unlikely"]
        key = "execute_likeliest" if self._leads(place, chances) else "execute_unlikely"
        return say(key, chance=_percent(chances[place]))

    def quarry(self, place: int) -> Message | None:
        """The power in play that is likeliest to end with this character."""
        laid = [each.card for each in self._duel.foe.laid if each.card.lasts_a_life]
        chances = {card: self._enemy.of_role(card.role)[place] for card in laid if card.speakers}
        card = max(chances, key=chances.__getitem__, default=None)
        if card is None or not chances[card]:
            return None
        role = self._duel.parts.roles[card.role].name
        return say("attack_speaker", role=role, chance=_percent(chances[card]))

    def attack(self, place: int) -> Message:
        risky, watches = self._may_meet_guard(place), self._knowledge.facts[1 - self._seat].watches
        if risky and any(watch.met >> place & 1 for watch in watches.values()):
            return say("attack_guarded")
        if self._enemy.of_nature(HUMAN)[place] == 1.0:
            return say("attack_human_risky" if risky else "attack_human_safe")
        return say("attack_risky" if risky else "attack_safe", outcomes=self._outcomes(place))

    def loss(self, place: int) -> Message:
        if size(self._duel.places()) < 2:
            return say("lose_forced")
        chances = self._suspected()
        leads = self._leads(place, chances)
        return say(
            "lose_suspected" if leads else "lose_unsuspected", chance=_percent(chances[place])
        )

    def card(self, id: str, places: list[int]) -> Message | None:
        card, own = self._duel.parts.card_by_id[id], self._duel.own
        if card.may_lie and not own.living(card.needs):
            return say("card_lie", card=card.name)
        deed, draws = self._effects.first_deed(card.start), min(card.draw, own.deck_size())
        purpose = self._purpose(card, deed, places) if deed and card.at_once else None
        if card.speakers and card.lasts_a_life:
            purpose = say("hint_come_out", card=card.name)
        return _joined(purpose, say("card_draws", draws=draws) if draws else None)

    def _purpose(self, card: Card, deed: Deed, places: list[int]) -> Message | None:
        if deed.do in ("shelter", "disguise"):
            return self._cover(card, deed, places)
        if deed.do == "drain":
            amount = min(deed.amount, self._duel.foe.resolve)
            return say("hint_drain", card=card.name, amount=amount) if amount else None
        return say(_PURPOSES[deed.do], card=card.name) if deed.do in _PURPOSES else None

    def _cover(self, card: Card, deed: Deed, places: list[int]) -> Message | None:
        """What a card on its own village does for the wolves."""
        duel, own, suspected = self._duel, self._duel.own, self._suspected()
        wolves = [place for place in places if own.wolves >> place & 1]
        if not wolves:
            return say("card_bluff", card=card.name) if own.living_wolves() else None
        if deed.do == "shelter":
            executed_already = duel.phase == DUSK and own.seat != duel.first
            return None if executed_already else say("hint_shelter", card=card.name)
        before, after = suspected[wolves[0]], sum(suspected[place] for place in places) / 2
        if len(wolves) == 2 or after >= before or _percent(after) == _percent(before):
            return None
        return say("hint_disguise", card=card.name, before=_percent(before), after=_percent(after))

    def _suspected(self) -> list[float]:
        return self._knowledge.odds_of(self._seat).of_nature(WOLF)

    def _outcomes(self, place: int) -> Message:
        """What an attack that gets through may do."""
        human, wolf, beast = (self._enemy.of_nature(kind)[place] for kind in (HUMAN, WOLF, BEAST))
        immune, outcomes = self._duel.own.in_force & TOUGHEN, []
        if human:
            outcomes.append(say("outcome_human", chance=_percent(human)))
        if wolf:
            chance = _percent(wolf)
            outcomes.append(say("outcome_wolf_only" if immune else "outcome_wolf", chance=chance))
        if beast >= max(human, wolf):
            outcomes.append(say("outcome_beast", chance=_percent(beast)))
        return reduce(lambda first, second: say("outcomes", first=first, second=second), outcomes)

    def _may_meet_guard(self, place: int) -> bool:
        if self._duel.own.in_force & STEALTH:
            return False
        others = members(self._duel.foe.alive & ~(1 << place))
        return any(
            (watch.met >> place & 1 or size(watch.met) < watch.choices)
            and place not in dict(watch.missed)
            and any(self._enemy.of_role(role)[other] for other in others)
            for role, watch in self._knowledge.facts[1 - self._seat].watches.items()
        )

    def _leads(self, place: int, chances: list[float]) -> bool:
        choices = members(self._duel.places())
        return all(chances[other] < chances[place] + _ALIKE for other in choices)


def _joined(first: Message | None, second: Message | None) -> Message | None:
    return say("sentences", first=first, second=second) if first and second else first or second


def _percent(chance: float) -> str:
    """Never 0% or 100% for what is not certain."""
    rounded = round(100 * chance)
    return f"{min(max(rounded, 1), 99) if 0.0 < chance < 1.0 else rounded}%"
