"""From a set's fields to its components: check, warn and compile."""

from typing import cast

from yoriai.core.errors import Fault
from yoriai.core.sets.fields import Fields
from yoriai.games.therianthrope.rules.compiling import compile_set
from yoriai.games.therianthrope.rules.components import Components
from yoriai.games.therianthrope.rules.decks import check_decks
from yoriai.games.therianthrope.rules.language import DuelSet
from yoriai.games.therianthrope.rules.reading.cards import read_ability, read_card, read_lies
from yoriai.games.therianthrope.rules.reading.limits import LIMITS, NUMBERS
from yoriai.games.therianthrope.rules.reading.looks import read_characters
from yoriai.games.therianthrope.rules.reading.roles import read_role, read_village
from yoriai.games.therianthrope.rules.reading.walking import all_steps
from yoriai.games.therianthrope.rules.reading.warnings import warnings_of
from yoriai.games.therianthrope.texts import say


def read_set(fields: Fields) -> Components | None:
    numbers = {key: fields.integer(key, *LIMITS[key]) for key in NUMBERS}
    fields.integer("first_resolve", *LIMITS["first_resolve"], 0)
    fields.flag("optional_attack")
    read_characters(fields)

    roles = fields.entries("roles", *LIMITS["roles"])
    village = read_village(fields, roles)
    for role in roles.values():
        read_role(role, village)
    abilities = {id: role.table("ability") for id, role in roles.items() if "ability" in role}
    for ability in abilities.values():
        read_ability(ability, village)

    before = len(fields.faults)
    cards = fields.entries("cards", *LIMITS["cards"])
    cards_were_read = len(fields.faults) == before
    _read_counts(fields, cards, numbers["hand"], cards_were_read)
    for card in cards.values():
        read_card(card, village)
    for id in abilities:
        if id in cards:
            roles[id].fault("ability", say("ability_and_card", id=id))
    if (size := len(cards) + len(abilities)) > (most := LIMITS["cards"][1]):
        fields.fault("cards", say("too_many_cards", size=size, most=most))
    _count_role_triggers(fields, roles)

    if cards_were_read:
        check_decks(fields, list(cards), numbers["hand"])
        if "lies" in fields:
            read_lies(fields.table("lies"), village, cards | abilities)
    fields.allow("lies", "decks", "deck_limits")
    if fields.faults:
        return None

    data = cast(DuelSet, fields.data)
    for path, step in all_steps(data):
        # Every other way to recover a card is used up, or is a trigger, of which a day has few.
        if path[0] == "lies" and step["do"] == "recover":
            fields.faults.append(Fault.at(path, say("lies_recover")))
    size = sum(step.get("times", 1) for _, step in all_steps(data))
    if size > (most := LIMITS["all_steps"][1]):
        fields.fault(None, say("too_many_steps", size=size, most=most))
    if fields.faults:
        return None
    fields.warnings.extend(warnings_of(data))
    return compile_set(data)


def _read_counts(fields: Fields, cards: dict[str, Fields], hand: int, were_read: bool) -> None:
    """The copies of each card, which are the deck unless the set names its decks."""
    before = len(fields.faults)
    has_decks = "decks" in fields and fields.data["decks"] != {}
    default = 0 if has_decks else None
    size = sum(card.integer("count", *LIMITS["card_count"], default) for card in cards.values())
    if has_decks or not were_read or len(fields.faults) > before:
        return
    if size > (most := LIMITS["deck"][1]):
        fields.fault("cards", say("deck_too_large", size=size, most=most))
    if size < hand:
        fields.fault("hand", say("deck_too_small", hand=hand, size=size))


def _count_role_triggers(fields: Fields, roles: dict[str, Fields]) -> None:
    size = sum("daily" in role for role in roles.values())
    size += sum(len(r.data["triggers"]) for r in roles.values() if r.holds("triggers", list))
    if size > (most := LIMITS["role_triggers"][1]):
        fields.fault("roles", say("too_many_triggers", size=size, most=most))
