"""Sets to train on: a given one with other numbers, and with roles and cards made up at random."""

from collections.abc import Sequence
from typing import TypeVar

from yoriai.core.data import Json, clone
from yoriai.core.rng import Rng
from yoriai.games.therianthrope.rules.codes import MOONS
from yoriai.games.therianthrope.rules.language import VERBS, Verb

_T = TypeVar("_T")

_TRAITS: list[Json] = [
    {"dies_when_divined": True},
    {"when_executed": {"damage": 1}},
    {"when_attacked": {"damage": 1}},
    {"daily": [{"do": "gain"}]},
    {"triggers": [{"on": "attacked", "stops": True, "once": True}]},
    {"reads_as": "human"},
]
_PLAIN_VERBS: list[Verb] = [verb for verb in VERBS if verb not in ("either", "transform")]
_QUESTIONS = ("divine", "identify", "survey", "check", "count")


def variation(set_data: Json, rng: Rng) -> Json:
    return _Variation(clone(set_data), rng).made()


class _Variation:
    def __init__(self, data: Json, rng: Rng) -> None:
        self._data = data
        self._rng = rng
        self._roles: list[str] = list(data["roles"])

    def made(self) -> Json:
        data, cards = self._data, self._data["cards"]
        data["hand"] = self._one_of([4, 5, 5, 7])
        data["damage_per_wolf"] = self._one_of([2, 2, 2, 3])
        data["optional_attack"] = self._chance(0.15) != data.get("optional_attack", False)
        self._vary_roles()
        speaks = self._chance(0.5)
        for name in list(cards):
            if self._chance(0.2):
                del cards[name]
            elif "cost" in cards[name] and self._chance(0.3):
                cards[name]["cost"] = self._rng.below(5)
        for number in range(2 + self._rng.below(6)):
            cards[f"made_up_{number}"] = self._card()
        for card in cards.values():
            if speaks and not card.get("face_down") and self._chance(0.3):
                card["speakers"] = 2 + self._rng.below(4)
        if self._chance(0.2):
            data["lies"] = {}
        data.pop("deck_limits", None)
        for deck in data.get("decks", {}).values():
            counts = {
                name: deck["cards"].get(name, card.get("count")) for name, card in cards.items()
            }
            deck["cards"] = {name: count for name, count in counts.items() if count}
        return data

    def _vary_roles(self) -> None:
        roles = self._data["roles"]
        for role in roles.values():
            if role["count"] > 2 and self._chance(0.3):
                role["count"] += self._one_of([-1, 1])
            if role["count"] == 1 and self._chance(0.1):
                role |= clone(self._one_of(_TRAITS))
            if role["count"] == 1 and self._chance(0.12):
                daily = [{"do": self._one_of(_QUESTIONS[:3]), "times": self._one_of([1, 1, 2])}]
                ability = {"phases": ["day"], "lasts": "life", "daily": daily}
                role["ability"] = ability | {"speakers": 2 + self._rng.below(4)}

    def _card(self) -> Json:
        verb = self._one_of(_PLAIN_VERBS)
        phase = self._one_of([*VERBS[verb].phases, VERBS[verb].phases[0]])
        card: Json = {"count": self._one_of([1, 1, 2, 3]), "needs": self._one_of(self._roles)}
        card |= {"phases": [phase], "draw": self._one_of([0, 0, 0, 1, 2])}
        if phase == "night":
            card["moons"] = [moon for moon in MOONS if self._chance(0.5)] or list(MOONS)
        else:
            card["cost"] = self._one_of([0, 0, 1, 1, 2, 3, 4, 6, 9])
        steps, form = [self._step(verb)], self._rng.below(16)
        if form < 3:
            steps.append(self._step(self._one_of(_PLAIN_VERBS)))
        elif form == 3:
            deed = {"do": self._one_of(["execute", "kill"]), "target": "same"}
            steps = [{"do": "divine"}, deed | {"if": {"answer": "beast"}}]
        elif form == 7:
            steps = [{"do": "guess"}, {"do": "kill", "target": "same", "if": {"answer": "yes"}}]
        elif form == 4:
            steps = [{"do": "either", "options": [*steps, self._step(self._one_of(_PLAIN_VERBS))]}]
        elif form == 5:
            return card | {"daily": steps, "lasts": self._one_of([2, 3, "life"])}
        elif form == 6:
            moment = self._one_of(["attacked", "executed", "dawn"])
            trigger = {"on": moment, "steps": steps, "once": True}
            trigger["stops"] = moment != "dawn" and self._chance(0.6)
            return card | {"lies_on": "own", "face_down": self._chance(0.5), "triggers": [trigger]}
        return card | {"steps": steps}

    def _step(self, verb: Verb) -> Json:
        grammar = VERBS[verb]
        step: Json = {"do": verb}
        if "amount" in grammar.keys:
            step["amount"] = self._one_of([1, 1, 1, 2, 2, 3, 6 if verb == "gain" else 1])
        if verb != "disguise" and grammar.target in ("own", "enemy") and self._chance(0.3):
            step["target"] = "own" if grammar.target == "enemy" else "enemy"
        if verb == "win":  # Or the game would be over before anything else was learned.
            step["if"] = {"day": {"at_least": 2 + self._rng.below(4)}}
        if verb in _QUESTIONS and self._chance(0.15):
            step["secret"] = True
        return step

    def _one_of(self, choices: Sequence[_T]) -> _T:
        return choices[self._rng.below(len(choices))]

    def _chance(self, chance: float) -> bool:
        return self._rng.fraction() < chance
