"""Why a move is refused. Nothing here reads a secret of the seat that is not to move."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from yoriai.core.catalogue import Message
from yoriai.core.data import Text
from yoriai.core.errors import IllegalMove, UnreadableMove, reason, unknown
from yoriai.games.therianthrope.rules import codes
from yoriai.games.therianthrope.rules.bits import members, size
from yoriai.games.therianthrope.rules.cards import Card
from yoriai.games.therianthrope.rules.components import Components
from yoriai.games.therianthrope.rules.notation import AIMED_VERBS
from yoriai.games.therianthrope.rules.position import Duel
from yoriai.games.therianthrope.rules.roster import Role
from yoriai.games.therianthrope.rules.shapes import Asks
from yoriai.games.therianthrope.rules.steps.choices import Pick
from yoriai.games.therianthrope.rules.steps.playing import Speak
from yoriai.games.therianthrope.rules.targets import DEAD, INNER, LIVING, UNSHELTERED, Aim
from yoriai.games.therianthrope.rules.village import Village
from yoriai.games.therianthrope.texts import say

_WANTED = {
    codes.ARRANGING: ("assign",),
    codes.DAY: ("play", "done"),
    codes.DUSK: ("play", "execute"),
    codes.GUARDING: ("guard",),
    codes.NIGHT: ("play", "attack"),
    codes.LOSING: ("lose",),
}
_REPLIES: dict[Asks | None, tuple[str, ...]] = {
    "speaker": ("speak",),
    "doubt": ("doubt", "trust"),
    "swap": ("swap", "keep"),
    "character": ("choose",),
    "pair": ("choose",),
    "role": ("name",),
    "card": ("pick",),
    "option": ("option",),
}


class _Reason(NamedTuple):
    """In the words of the notation, and perhaps in plainer ones for a tap on the page."""

    written: Message
    tapped: Message | None = None


def refuse(duel: Duel, words: list[str]) -> IllegalMove:
    try:
        return IllegalMove(_reason(duel, words).written)
    except UnreadableMove as error:
        return error


def why_not(duel: Duel, words: list[str]) -> Text:
    try:
        written, tapped = _reason(duel, words)
    except UnreadableMove as error:
        return reason(error).text
    return (tapped or written).text


def check_arrangement(duel: Duel, seat: int, moves: Sequence[str]) -> None:
    """Raises `IllegalMove` unless `moves` assign all the roles that the village has left."""
    village = duel.village(seat)
    left = duel.parts.size - village.assigned
    if len(moves) != left:
        raise IllegalMove(say("arrangement_length", wanted=left, given=len(moves)))
    used = Counter(village.roles[place] for place in range(village.assigned))
    for move in moves:
        verb, *rest = move.split() or [""]
        if verb != "assign":
            raise IllegalMove(say("arrangement_verb", move=move))
        role = _role(duel.parts, rest)
        used[role.index] += 1
        if used[role.index] > role.count:
            raise IllegalMove(_used_up(role))


def _reason(duel: Duel, words: list[str]) -> _Reason:
    name, *rest = words
    if name not in codes.VERBS:
        raise UnreadableMove(unknown("move", name, codes.VERBS))
    verb, parts, found = codes.VERBS.index(name), duel.parts, None
    wanted = _REPLIES[duel.asking().asks] if duel.is_asking() else _WANTED[duel.phase]
    if verb == codes.ASSIGN:
        found = _Reason(_used_up(_role(parts, rest)))
    elif verb == codes.PLAY:
        found = _why_not_card(duel, _card(parts, rest), [_place(parts, word) for word in rest[1:]])
    elif verb in (codes.SPEAK, codes.CHOOSE, codes.NAME, codes.PICK, codes.OPTION):
        found = _why_not_reply(duel, verb, rest)
    elif verb in AIMED_VERBS:
        if len(rest) != 1:
            raise UnreadableMove(say("takes_one_position", verb=name))
        place = None if rest == ["none"] else _place(parts, rest[0])
        found = _why_not_there(duel, verb, place) if name in wanted else None
    elif rest:
        raise UnreadableMove(say("takes_nothing", verb=name))
    if found and name in wanted:
        return found
    written = say("wrong_phase", phase=codes.PHASES[duel.phase], verbs=_either(wanted))
    return _Reason(written, found.tapped if found and verb == codes.PLAY else None)


def _role(parts: Components, words: list[str]) -> Role:
    if len(words) != 1:
        raise UnreadableMove(say("takes_one_role"))
    if words[0] not in parts.role_by_id:
        raise UnreadableMove(unknown("role", words[0], parts.role_by_id))
    return parts.role_by_id[words[0]]


def _card(parts: Components, words: list[str]) -> Card:
    if not words:
        raise UnreadableMove(say("takes_a_card"))
    if words[0] not in parts.card_by_id:
        raise UnreadableMove(unknown("card", words[0], parts.card_by_id))
    return parts.card_by_id[words[0]]


def _place(parts: Components, word: str) -> int:
    if word not in map(str, range(1, parts.size + 1)):
        raise UnreadableMove(say("not_a_position", size=parts.size, word=word))
    return int(word) - 1


def _used_up(role: Role) -> Message:
    return say("role_used_up", role=_named(role), total=role.count)


def _why_not_card(duel: Duel, card: Card, places: list[int]) -> _Reason:
    own, name = duel.mover(), _named(card)
    if card.is_ability and not own.abilities >> card.index & 1:
        return _Reason(say("ability_used", card=name))
    if not card.is_ability and not own.hand[card.index]:
        return _Reason(say("not_in_hand", card=name))
    roles = [duel.parts.roles[role] for role in members(card.needs)]
    # A dead role seldom comes back, so a player hears of that rather than of the phase.
    backed = card.may_lie or card.face_down or own.living(card.needs)
    orphaned = None if backed else say("tap_needs", role=_any_of([role.name for role in roles]))
    if not card.phases >> duel.phase & 1:
        phases = _either(_chosen(card.phases, codes.PHASES))
        return _Reason(say("card_phase", card=name, phases=phases), orphaned or say("tap_phase"))
    if orphaned:
        needs = _any_of([_named(role) for role in roles])
        return _Reason(say("card_needs", card=name, role=needs), orphaned)
    allowed = card.only_moons & card.moons if duel.phase == codes.NIGHT else card.only_moons
    if not allowed >> duel.moon & 1:
        moon, moons = codes.MOONS[duel.moon], _either(_chosen(allowed, codes.MOONS) or ["none"])
        written = say("card_moon", card=name, moons=moons, moon=Text(en=moon, ja=say(moon).ja))
        return _Reason(written, say("tap_moon", moon=say(moon)))
    spent = say("tap_resolve_card") if card.is_resolve_card and own.gained else None
    if own.resolve < card.price(duel.phase):
        written = say("card_cost", card=name, cost=card.cost, resolve=own.resolve)
        return _Reason(written, spent or say("tap_cost", resolve=own.resolve))
    if spent:
        return _Reason(say("one_resolve_card"), spent)
    aim = duel.parts.aims[card.index]
    village = duel.own if aim.own else duel.foe
    return _Reason(_takes(aim, name), _why_not_on(aim, village, aim.open(village), places))


def _takes(aim: Aim, name: Text) -> Message:
    if aim.count != 1:
        return say("takes_own_pair" if aim.count else "takes_no_target", card=name)
    if aim.roles:
        return say("takes_own_of_kind", card=name)
    if aim.among == INNER:
        plain = aim.margin == 1 and not aim.own
        return say("takes_inner_enemy" if plain else "takes_middle", card=name)
    if aim.among == DEAD:
        return say("takes_dead_own" if aim.own else "takes_dead_enemy", card=name)
    if aim.among == LIVING:
        return say("takes_living_own" if aim.own else "takes_living_enemy", card=name)
    return say("takes_unsheltered_own" if aim.own else "takes_unsheltered_enemy", card=name)


def _why_not_on(aim: Aim, village: Village, open: int, places: list[int]) -> Message | None:
    """An aim with roles is only ever at the mover's own village."""
    allowed = open & village.having(aim.roles) if aim.roles else open
    if not places:
        return say("tap_nobody") if size(allowed) < aim.count else None
    wrong = next((place for place in places[: aim.count] if not allowed >> place & 1), None)
    if wrong is None:
        return None
    if open >> wrong & 1:
        return say("tap_kind")
    if aim.open(village) >> wrong & 1:
        return say("tap_another")
    if aim.among == INNER:
        return say("tap_inner") if aim.margin == 1 else say("tap_middle", margin=aim.margin)
    if aim.among == DEAD:
        return say("tap_dead")
    sheltered = aim.among == UNSHELTERED and village.alive >> wrong & 1
    return say("tap_sheltered" if sheltered else "tap_living")


def _why_not_reply(duel: Duel, verb: int, words: list[str]) -> _Reason | None:
    parts, step = duel.parts, duel.asking() if duel.is_asking() else None
    if verb == codes.PICK:
        return _Reason(say("cannot_pick", card=_named(_card(parts, words))))
    if verb == codes.NAME:
        _role(parts, words)
    if verb in (codes.NAME, codes.OPTION):
        return _Reason(say("no_such_option"))
    places = [] if words == ["none"] else [_place(parts, word) for word in words]
    if isinstance(step, Speak):
        return _Reason(_why_not_speaker(duel, step, places))
    if not isinstance(step, Pick):
        return None
    frame, count = duel.agenda[-1], step.aim.count
    village, open = step.village(duel, frame), step.open(duel, frame)
    why = _why_not_on(step.aim, village, open, places) if places else None
    return _Reason(why or say("choose_pair" if count == 2 else "choose_one"))


def _why_not_speaker(duel: Duel, step: Speak, places: list[int]) -> Message:
    frame, own = duel.agenda[-1], duel.own
    if len(places) != 1:
        return say("takes_one_position", verb="speak")
    (place,) = places
    if not own.alive >> place & 1:
        return say("target_dead", position=place + 1)
    if 1 << place <= frame.speakers or size(own.alive >> place) < step.missing(duel, frame):
        return say("speaker_order", missing=step.missing(duel, frame))
    needs = members(duel.parts.cards[step.card].needs)
    return say("speaker_role", role=_any_of([duel.parts.roles[role].name for role in needs]))


def guard_due(duel: Duel) -> Text:
    """The role that is asked whom it guards, as it is written within a sentence."""
    name = duel.parts.guards[duel.own.guard_due()].name
    return Text(en=name["en"].lower(), ja=name["ja"])


def _why_not_there(duel: Duel, verb: int, place: int | None) -> _Reason:
    mover = duel.mover()
    if place is None:
        if verb == codes.LOSE:
            return _Reason(say("must_lose"))
        return _Reason(say("must_choose", verb=codes.VERBS[verb]))
    guard = mover.guard_due()
    if verb == codes.GUARD and not mover.guard_place(guard) & mover.alive:
        role = guard_due(duel)
        return _Reason(say("hunter_dead", role=role), say("tap_no_hunter", role=role))
    village = mover if verb in (codes.GUARD, codes.LOSE) else duel.foe
    if not village.alive >> place & 1:
        return _Reason(say("target_dead", position=place + 1), say("tap_living"))
    if verb == codes.GUARD and mover.watch[guard] >> place & 1:
        return _Reason(say("tap_another"))
    if verb == codes.GUARD:
        role = guard_due(duel)
        return _Reason(say("target_is_hunter", role=role), say("tap_hunter", role=role))
    if verb == codes.LOSE:
        return _Reason(say("target_no_wolf", position=place + 1), say("tap_wolf"))
    return _Reason(say("target_sheltered", position=place + 1), say("tap_sheltered"))


def _any_of(names: Sequence[Text]) -> Text:
    return reduce(lambda one, other: say("either", one=one, other=other).text, names)


def _named(piece: Role | Card) -> Text:
    """An English refusal speaks the notation, and so has the id."""
    return Text(en=piece.id, ja=piece.name["ja"])


def _chosen(mask: int, names: Sequence[str]) -> list[str]:
    return [name for index, name in enumerate(names) if mask >> index & 1]


def _either(words: Sequence[str]) -> str:
    return reduce(lambda one, other: say("either", one=one, other=other), words)
