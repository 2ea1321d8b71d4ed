"""Checking cards, roles' abilities, and the rule on lies about them."""

from collections.abc import Mapping
from typing import cast, get_args

from yoriai.core.sets.fields import Fields
from yoriai.games.therianthrope.rules.language import VERBS, Card, CardPhase, Verb
from yoriai.games.therianthrope.rules.reading.cast import Cast
from yoriai.games.therianthrope.rules.reading.conditions import MOONS
from yoriai.games.therianthrope.rules.reading.limits import LIMITS
from yoriai.games.therianthrope.rules.reading.looks import read_looks
from yoriai.games.therianthrope.rules.reading.steps import LIVING, SIDES, read_steps
from yoriai.games.therianthrope.rules.reading.strays import refuse_strays
from yoriai.games.therianthrope.rules.reading.triggers import read_reactions
from yoriai.games.therianthrope.texts import say

EFFECTS = tuple(verb for verb in VERBS if verb not in ("either", "transform"))
"""The verbs that need no key of a step."""

_PHASES: tuple[str, ...] = get_args(CardPhase)


def read_card(card: Fields, village: Cast) -> None:
    """All but its `count`."""
    village.some_roles(card, "needs")
    _read_playable(card, village, card.flag("face_down"))


def read_ability(ability: Fields, village: Cast) -> None:
    for key in ability:
        if key in ("count", "needs", "face_down"):
            ability.refuse_key(key, say("key_not_for_ability", name=key))
    _read_playable(ability, village, face_down=False)


def read_lies(lies: Fields, village: Cast, cards: Mapping[str, Fields]) -> None:
    for key in ("liar", "doubter"):
        if key in lies:
            read_steps(lies, key, village, {})
    if "cards" in lies and not cards:
        lies.fault("cards", say("lies_without_cards"))
    elif "cards" in lies:
        for id in lies.choices("cards", cards):
            if cards[id].data.get("face_down") is True:
                lies.fault("cards", say("lie_face_down", card=id))
    lies.finish()


def _read_playable(card: Fields, village: Cast, face_down: bool) -> None:
    read_looks(card)
    phases = card.choices("phases", _PHASES)
    card.integer("cost", *LIMITS["cost"], default=0)
    card.integer("draw", *LIMITS["draw"], default=0)
    if "speakers" in card:
        card.integer("speakers", *LIMITS["speakers"])
    if "lasts" in card:
        card.integer_or_choice("lasts", *LIMITS["lasts"], ("life", "game"))
    if lies_on := "lies_on" in card:
        card.choice("lies_on", SIDES)

    if "effect" in card and not _read_effect(card, phases):
        phases = []
    card.choices("only_moons", MOONS, required=False)
    card.choices("moons", MOONS, required="night" in phases and "only_moons" not in card)
    if "steps" in card:
        read_steps(card, "steps", village, {"self": LIVING} if lies_on else {})
    read_reactions(card, village, "character" if lies_on else "nobody", face_down)

    if face_down:
        _check_face_down(card)
    strays = refuse_strays(card, Card)
    card.allow("amount")
    # What seems to be missing may only be misspelt or misplaced.
    if card.finish() and not strays:
        _check_nothing_is_missing(card, face_down)


def _read_effect(card: Fields, phases: list[str]) -> bool:
    """Whether the card may have these phases."""
    if "steps" in card:
        card.fault("effect", say("effect_and_steps"))
        return True
    if (word := card.word("effect")) in VERBS and word not in EFFECTS:
        card.fault("effect", say("effect_needs_keys", verb=word))
        return True
    effect = cast(Verb, card.choice("effect", EFFECTS))
    card.integer("amount", *LIMITS["amount"], default=None if effect in ("gain", "drain") else 0)
    if not effect:
        return True
    grammar = VERBS[effect]
    if "lies_on" in card and grammar.takes == "character":
        card.fault("effect", say("effect_and_lies_on", verb=effect))
    if set(phases) <= set(grammar.phases):
        return True
    card.fault("phases", say("effect_phases", effect=effect, phases=grammar.phases))
    return False


def _check_face_down(card: Fields) -> None:
    for key in ("steps", "effect", "daily", "draw", "speakers"):
        if card.data.get(key):
            card.fault(key, say("face_down_key", name=key))
    if card.word("lasts") == "life":
        card.fault("lasts", say("face_down_life"))


def _check_nothing_is_missing(card: Fields, face_down: bool) -> None:
    if "amount" in card and "effect" not in card:
        card.fault("amount", say("key_of_a_step", name="amount"))
    if "triggers" in card or "daily" in card:
        return
    if face_down:
        card.fault("face_down", say("face_down_idle"))
    elif staying := [key for key in ("lasts", "lies_on") if key in card]:
        card.fault(staying[0], say("never_in_play", name=staying[0]))
    elif not ("effect" in card or "steps" in card or card.data.get("draw")):
        card.fault(None, say("idle_card"))
