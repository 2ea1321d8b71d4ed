"""The limits and descriptions that the types of `language.py` leave out of a set's JSON Schema."""

from collections.abc import Iterator
from typing import get_args

from yoriai.core.catalogue import Language
from yoriai.core.data import Json
from yoriai.core.sets.fields import ID_PATTERN
from yoriai.games.therianthrope.rules.language import Moment, Target, Verb
from yoriai.games.therianthrope.rules.reading.cards import EFFECTS
from yoriai.games.therianthrope.rules.reading.cast import BROAD_KINDS, NATURES
from yoriai.games.therianthrope.rules.reading.conditions import ASKING, COUNTS
from yoriai.games.therianthrope.rules.reading.limits import LIMITS
from yoriai.games.therianthrope.rules.reading.texts import say

# A key goes by its own name below and in the catalogue, unless it means something else elsewhere.
_RENAMED = {
    "DuelSet": {"characters": "residents", "draw": "daily_draw"},
    "Role": {"count": "role_count"},
    "Card": {"count": "card_count"},
    "Toll": {"damage": "toll_damage", "resolve": "toll_resolve"},
    "Condition": {"hand": "own_hand"},
    "Trigger": {"who": "trigger_who"},
    "Lies": {"cards": "lies_cards"},
    "Deck": {"cards": "deck_cards"},
}
_LIMITED_BY = {
    "name": ("en", "ja"),
    "flavour": ("flavour_en", "flavour_ja"),
    "draw": ("daily_draw",),
    "hunter_wounds": ("wounds",),
    "toll": ("toll_damage", "toll_resolve"),
    "steps": ("daily", "liar", "doubter"),
    "deck": ("min_size", "max_size", "copies"),
    "condition": ("at_least", "at_most", "own_hand", *(key for key in COUNTS if key != "hand")),
}
_BOUNDS = {
    "integer": ("minimum", "maximum"),
    "string": ("minLength", "maxLength"),
    "array": ("minItems", "maxItems"),
    "object": ("minProperties", "maxProperties"),
}
_ONLY = {"effect": EFFECTS, "fools": ASKING}
_SUGGESTED = {
    "who": BROAD_KINDS,
    "is": BROAD_KINDS,
    "trigger_who": ("anyone", *BROAD_KINDS),
    "reads_as": NATURES,
    "answer": ("human", "beast", "yes", "no"),
}
_GLOSSED = {
    "do": ("verb", get_args(Verb)),
    "effect": ("verb", EFFECTS),
    "target": ("target", get_args(Target)),
    "on": ("moment", get_args(Moment)),
}


def describe_set(tables: dict[str, Json], language: Language) -> None:
    limits = LIMITS | {key: LIMITS[name] for name, keys in _LIMITED_BY.items() for key in keys}
    for name, table in tables.items():
        table.pop("description", None)
        for key, value in table["properties"].items():
            key = _RENAMED.get(name, {}).get(key, key)
            value["description"] = say(key).text[language]
            if key in limits:
                _bound(value, *limits[key])
            _add_words(key, value, language)
            if value.get("type") == "object":
                value["propertyNames"] = {"pattern": f"^{ID_PATTERN}$"}


def _forms(value: Json) -> list[Json]:
    return list(value.get("anyOf", [value]))


def _leaves(value: Json) -> Iterator[Json]:
    """Its forms, with a list's items in place of the list."""
    for form in _forms(value):
        if "items" in form:
            form.setdefault("minItems", 1)
            yield from _leaves(form["items"])
        else:
            yield form


def _bound(value: Json, low: int, high: int) -> None:
    for form in _forms(value):
        if form.get("type") in _BOUNDS and "enum" not in form:
            form.update(zip(_BOUNDS[form["type"]], (low, high), strict=True))


def _add_words(key: str, value: Json, language: Language) -> None:
    for leaf in _leaves(value):
        if key in _ONLY:
            leaf["enum"] = list(_ONLY[key])
        if key in _SUGGESTED and leaf.get("type") == "string":
            leaf["anyOf"] = [{"enum": list(_SUGGESTED[key])}, {"pattern": f"^{ID_PATTERN}$"}]
    if key in _GLOSSED:
        group, words = _GLOSSED[key]
        value["enum"] = list(words)
        glosses = [say(f"{group}_{word}").text[language] for word in words]
        value["x-taplo"] = {"docs": {"enumValues": glosses}}
