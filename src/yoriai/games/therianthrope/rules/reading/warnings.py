"""What a checked set may say, but surely does not mean. A warning is given only when it is sure."""

from collections.abc import Iterator

from yoriai.core.catalogue import Message
from yoriai.core.errors import Fault
from yoriai.games.therianthrope.rules.language import VERBS, DuelSet, Step, listed
from yoriai.games.therianthrope.rules.reading.conditions import MOONS
from yoriai.games.therianthrope.rules.reading.walking import (
    Playable,
    all_steps,
    playables,
    steps_on_play,
)
from yoriai.games.therianthrope.texts import say

_Remark = tuple[str | None, Message]
"""A key, or `None` for the whole table, and what is odd about it."""
_HARMS = ("damage", "drain", "steal", "discard", "kill", "execute")


def warnings_of(data: DuelSet) -> Iterator[Fault]:
    reach = _Reach(data)
    for card in reach.cards:
        for key, message in (*_never_played(card, reach), *_idle_keys(card)):
            yield Fault.at((*card.path, key) if key else card.path, message)
        if card.keys["phases"] == ["night"]:
            for path, step in steps_on_play(card):
                if step["do"] in ("extra_execution", "extra_guard"):
                    yield Fault.at(path, say("idle_at_night", verb=step["do"]))
    for path, step in reach.steps:
        for key, message in _idle_step(step, reach):
            yield Fault.at((*path, key) if key else path, message)
        if path[0] == "lies" and step["do"] in _HARMS and "target" not in step:
            yield Fault.at(path, say("penalty_on_the_right", verb=step["do"]))
    spoken = {role for card in reach.cards if "speakers" in card.keys for role in card.needs}
    for id, role in data["roles"].items():
        for other in listed(role.get("speaks_for", [])):
            if other not in spoken:
                yield Fault.at(("roles", id, "speaks_for"), say("idle_speaks_for", role=other))


class _Reach:
    """At least all that can come about in a game of a set."""

    def __init__(self, data: DuelSet) -> None:
        self.data = data
        self.cards = list(playables(data))
        self.steps = list(all_steps(data))
        roles = data["roles"]
        self.size = sum(role["count"] for role in roles.values())
        self.has_guard = any(role["count"] and role.get("guards") for role in roles.values())
        self._roles = {id for id, role in roles.items() if role["count"]}
        self._roles |= {step["into"] for _, step in self.steps if "into" in step}
        self.draws = bool(
            data["hand"]
            or data["draw"]
            or any(card.keys.get("draw") for card in self.cards if not card.is_card)
            or any(step["do"] in ("draw", "search") for at, step in self.steps if at[0] != "cards")
        )
        self.most_resolve = self._most_resolve()

    def copies(self, card: Playable) -> int:
        if not card.is_card:
            return 1
        if self.data.get("decks"):
            dealt = max(deck["cards"].get(card.id, 0) for deck in self.data["decks"].values())
        else:
            dealt = self.data["cards"][card.id]["count"]
        return max(dealt, self.data["deck_limits"]["copies"] if "deck_limits" in self.data else 0)

    def has_player(self, card: Playable) -> bool:
        """Whether it can be played as far as roles go."""
        if card.face_down:
            return True
        if "lies" in self.data and card.id in self.data["lies"].get("cards", [card.id]):
            return True
        roles = set(self._roles)
        if "speakers" in card.keys:
            for id in self._roles:
                roles.update(listed(self.data["roles"][id].get("speaks_for", [])))
        return not roles.isdisjoint(card.needs)

    def _most_resolve(self) -> int:
        cap = self.data["resolve_cap"]
        resolve = min(self.data.get("first_resolve", 0), cap)
        sources = [at for at, step in self.steps if step["do"] in ("gain", "steal", "recover")]
        plain = [card for card in self.cards if card.keys.get("effect") == "gain"]
        if len(sources) > len(plain):
            return cap
        for card in sorted(plain, key=lambda card: card.keys.get("cost", 0)):
            cost = card.keys.get("cost", 0)
            if self.has_player(card) and cost <= resolve:
                resolve = min(resolve + self.copies(card) * max(card.keys["amount"] - cost, 0), cap)
        return resolve


def _never_played(card: Playable, reach: _Reach) -> Iterator[_Remark]:
    keys = card.keys
    cost = keys.get("cost", 0)
    if not reach.copies(card):
        yield "count", say("never_no_copy")
    elif not reach.has_player(card):
        yield "needs" if card.is_card else None, say("never_no_role", roles=card.needs)
    elif card.is_card and not reach.draws:
        yield "count", say("never_drawn")
    elif cost > reach.most_resolve and "night" not in keys["phases"]:
        yield "cost", say("never_afforded", cost=cost, most=reach.most_resolve)
    nights = set(keys.get("moons", MOONS)).intersection(keys.get("only_moons", MOONS))
    if "night" in keys["phases"] and not nights:
        yield "moons", say("never_that_moon")


def _idle_keys(card: Playable) -> Iterator[_Remark]:
    keys = card.keys
    if "moons" in keys and "night" not in keys["phases"]:
        yield "moons", say("idle_moons")
    if keys.get("cost") and keys["phases"] == ["night"]:
        yield "cost", say("idle_cost")
    if keys.get("amount") and "amount" not in VERBS[keys["effect"]].keys:
        yield "amount", say("idle_amount", effect=keys["effect"])


def _idle_step(step: Step, reach: _Reach) -> Iterator[_Remark]:
    if step["do"] in ("mend", "extra_guard") and not reach.has_guard:
        yield None, say("idle_no_guard", verb=step["do"])
    fooled = any("check" in role.get("fools", ()) for role in reach.data["roles"].values())
    kind = step.get("who") if step["do"] == "check" and "is" not in step and not fooled else None
    if isinstance(kind, str) and kind != "beastfolk":
        yield "who", say("who_for_is", kind=kind)
    tops = {"resolve": reach.data["resolve_cap"], "living": reach.size}
    for key, condition in (("if", step.get("if", {})), ("unless", step.get("unless", {}))):
        for count, wanted in condition.items():
            most = tops.get(count.removeprefix("enemy_"))
            least = wanted.get("at_least") if isinstance(wanted, dict) else wanted
            if most is not None and isinstance(least, int) and least > most:
                yield key, say("never_holds", name=count, most=most)
