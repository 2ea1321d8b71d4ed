"""Moves as words, and words as moves, by each action's forms.

In a form, words in lower case stand for themselves, and the others for parts of the move:

- `REGION`, `FROM` and `CLASS` for its `first`, `TO` for its `second`, and `LINK` for its `site`;
- `N` and `SLOT` for its `number`, and `SLOT...` for that as a mask of slots;
- `SEAT` and `OTHER_SEAT` for two bits of the `number` each;
- `FROM|none` and `LINK|none` for a `number` that is 1 more than a site, or 0.
"""

from collections.abc import Mapping

from yoriai.core.errors import UnreadableMove, unknown
from yoriai.games.rattus.rules.action import Action
from yoriai.games.rattus.rules.book import ACTIONS, actions_with
from yoriai.games.rattus.rules.cards.piper import slots_in
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.mixes import CARD_NUMBERS, CARDS, names_of
from yoriai.games.rattus.rules.packing import (
    PLACE,
    SLOTS,
    first_of,
    number_of,
    pack_move,
    second_of,
    site_of,
    verb_of,
)
from yoriai.games.rattus.texts import one_of, say


def spell(layout: Layout, move: int) -> str:
    action = ACTIONS[verb_of(move)]
    form = action.variants.get(number_of(move), action.form)
    return " ".join(_word(layout, move, part) for part in form.split()).rstrip()


def action_called(layout: Layout, word: str) -> Action:
    actions = {action.word: action for action in actions_with(layout.cards).values()}
    if word not in actions:
        raise UnreadableMove(unknown("move", word, actions))
    return actions[word]


def parse(layout: Layout, words: list[str]) -> int:
    """The move that folded words name, legal or not. Raises `UnreadableMove` if there is none."""
    action = action_called(layout, words[0])
    forms = [(0, action.form), *sorted(action.variants.items())]
    for number, form in forms:
        parts, given = form.split(), words
        if form.endswith("...") and len(words) >= len(parts) - 1:
            given = [*words[: len(parts) - 1], " ".join(words[len(parts) - 1 :])]
        pairs = list(zip(parts, given, strict=False))
        if len(parts) == len(given) and all(not p.islower() or p == word for p, word in pairs):
            move = action.move(0, 0, number)
            for part, word in pairs:
                move |= _read(layout, part, word)
            return move
    spellings = one_of([say("as_typed", words=form) for _, form in forms])
    raise UnreadableMove(say("write_it_as", forms=spellings))


def sites_for(layout: Layout, part: str) -> Mapping[str, int]:
    """The regions or links that a part of a form may name; none for a part of another kind."""
    if part.startswith("LINK"):
        return layout.link_numbers
    return layout.region_numbers if part in ("REGION", "FROM", "TO", "FROM|none") else {}


def _word(layout: Layout, move: int, part: str) -> str:
    number = number_of(move)
    match part:
        case "REGION" | "FROM":
            return layout.id(first_of(move))
        case "TO":
            return layout.id(second_of(move))
        case "CLASS":
            return CARDS[first_of(move)]
        case "LINK":
            return layout.link_id(site_of(move))
        case "N" | "SLOT":
            return str(number)
        case "SLOT...":
            return " ".join(map(str, slots_in(number)))
        case "SEAT" | "OTHER_SEAT":
            return str(number & 3 if part == "SEAT" else number >> 2)
        case "FROM|none":
            return layout.id(number - 1) if number else "none"
        case "LINK|none":
            return layout.link_id(number - 1) if number else "none"
    return part


def _read(layout: Layout, part: str, word: str) -> int:
    """The bits of a move that a word gives."""
    first = second = number = 0
    match part:
        case "REGION" | "FROM" | "LINK":
            first = _site(layout, part, word)
        case "TO":
            second = _site(layout, part, word)
        case "CLASS":
            cards = {str(card): CARD_NUMBERS[card] for card in names_of(layout.cards)}
            first = _look_up("card" if layout.expanded else "class", word, cards)
        case "N" | "SLOT":
            number = _number(layout, part, word)
        case "SLOT...":
            number = _slots(layout, word.split())
        case "SEAT" | "OTHER_SEAT":
            seat = _look_up("seat", word, {str(seat): seat for seat in range(layout.players)})
            number = seat if part == "SEAT" else seat << 2
        case "FROM|none" | "LINK|none" if word != "none":
            number = _site(layout, part, word) + 1
    return pack_move(0, first, second, number)


def _site(layout: Layout, part: str, word: str) -> int:
    if not part.startswith("LINK"):
        return _look_up("region in play called", word, layout.region_numbers)
    if (turned := "-".join(word.split("-")[::-1])) in layout.link_numbers:
        raise UnreadableMove(say("link_order", link=turned))
    return _look_up("link in play called", word, layout.link_numbers)


def _look_up(kind: str, word: str, known: Mapping[str, int]) -> int:
    if word not in known:
        raise UnreadableMove(unknown(kind, word, known))
    return known[word]


def _number(layout: Layout, part: str, word: str) -> int:
    if word.isascii() and word.isdigit() and len(word) <= 3 and word[0] != "0":
        return int(word)
    if part == "SLOT":
        raise UnreadableMove(say("bad_slot", word=word))
    raise UnreadableMove(say("bad_count", word=word, most=actions_with(layout.cards)[PLACE].up_to))


def _slots(layout: Layout, words: list[str]) -> int:
    slots = [_number(layout, "SLOT", word) for word in words]
    if slots and max(slots) > SLOTS:
        raise UnreadableMove(say("bad_slot", word=str(max(slots))))
    if slots != sorted(set(slots)):
        raise UnreadableMove(say("slots_ascend"))
    return sum(1 << slot - 1 for slot in slots)
