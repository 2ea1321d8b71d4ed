"""Why a move is refused. Nothing here reads a secret of the seat that is not to move."""

from collections import Counter
from collections.abc import Sequence

from yoriai.core.errors import IllegalMove, UnreadableMove, quote, unknown
from yoriai.games.therianthrope import codes
from yoriai.games.therianthrope.components import Card, Components, Role
from yoriai.games.therianthrope.notation import AIMED_VERBS
from yoriai.games.therianthrope.position import Duel
from yoriai.games.therianthrope.village import Village

_WANTED = {
    codes.ARRANGING: ("assign",),
    codes.DAY: ("play", "done"),
    codes.DUSK: ("play", "execute"),
    codes.GUARDING: ("guard",),
    codes.NIGHT: ("play", "attack"),
    codes.DISGUISING: ("swap", "keep"),
    codes.LOSING: ("lose",),
}


def refuse(duel: Duel, words: list[str]) -> IllegalMove:
    try:
        return IllegalMove(_reason(duel, words))
    except UnreadableMove as error:
        return error


def check_arrangement(village: Village, moves: Sequence[str]) -> None:
    """Raises `IllegalMove` unless `moves` assign all the roles that the village has left."""
    parts = village.parts
    left = parts.size - village.assigned
    if len(moves) != left:
        raise IllegalMove(f"an arrangement is {left} assign moves, not {len(moves)}")
    used = Counter(village.roles[place] for place in range(village.assigned))
    for move in moves:
        verb, *rest = move.split() or [""]
        if verb != "assign":
            raise IllegalMove(f"{quote(move)}: an arrangement has only assign moves")
        role = _role(parts, rest)
        used[role.index] += 1
        if used[role.index] > role.count:
            raise IllegalMove(_used_up(role))


def _reason(duel: Duel, words: list[str]) -> str:
    name, *rest = words
    if name not in codes.VERBS:
        raise UnreadableMove(unknown("move", name, codes.VERBS))
    verb, parts = codes.VERBS.index(name), duel.parts
    if verb == codes.ASSIGN:
        reason = _used_up(_role(parts, rest))
    elif verb == codes.PLAY:
        reason = _why_not_card(duel, _card(parts, rest))
    elif verb in AIMED_VERBS:
        if len(rest) != 1:
            raise UnreadableMove(f"{name} takes one position")
        reason = _why_not_there(duel, verb, None if rest == ["none"] else _place(parts, rest[0]))
    elif rest:
        raise UnreadableMove(f"{name} takes nothing after it")
    if name not in _WANTED[duel.phase]:
        wanted = " or ".join(_WANTED[duel.phase])
        return f"the phase is {codes.PHASES[duel.phase]}, in which the move is {wanted}"
    return reason


def _role(parts: Components, words: list[str]) -> Role:
    if len(words) != 1:
        raise UnreadableMove("assign takes one role")
    if words[0] not in parts.role_by_id:
        raise UnreadableMove(unknown("role", words[0], parts.role_by_id))
    return parts.role_by_id[words[0]]


def _card(parts: Components, words: list[str]) -> Card:
    if not words:
        raise UnreadableMove("play takes a card, and then its targets")
    if words[0] not in parts.card_by_id:
        raise UnreadableMove(unknown("card", words[0], parts.card_by_id))
    for word in words[1:]:
        _place(parts, word)
    return parts.card_by_id[words[0]]


def _place(parts: Components, word: str) -> int:
    if word not in map(str, range(1, parts.size + 1)):
        raise UnreadableMove(f"a position is a number from 1 to {parts.size}, not {quote(word)}")
    return int(word) - 1


def _used_up(role: Role) -> str:
    return f"no {role.id} is left to assign; a village has {role.count}"


def _why_not_card(duel: Duel, card: Card) -> str:
    own = duel.own
    if not own.hand[card.index]:
        return f"{card.id} is not in your hand"
    if not card.phases >> duel.phase & 1:
        return f"{card.id} is played only in the phase {_listed(card.phases, codes.PHASES)}"
    if not own.has_living(card.needs):
        return f"{card.id} needs a living {duel.parts.roles[card.needs].id} in your village"
    if duel.phase == codes.NIGHT and not card.moons >> duel.moon & 1:
        moons = _listed(card.moons, codes.MOONS)
        return f"{card.id} needs the moon to be {moons}, and it is {codes.MOONS[duel.moon]}"
    if own.resolve < card.price(duel.phase):
        return f"{card.id} costs {card.cost} resolve, and you have {own.resolve}"
    if card.effect.once_a_day and own.gained:
        return "you have already played a resolve card today"
    return f"{card.id} takes {card.effect.targets.wanted}"


def _why_not_there(duel: Duel, verb: int, place: int | None) -> str:
    mover = duel.mover()
    if place is None:
        if verb == codes.LOSE:
            return "you must give up one of your living wolves"
        return f"you must {codes.VERBS[verb]} someone while there is anyone to {codes.VERBS[verb]}"
    if verb == codes.GUARD and not mover.hunter():
        return "your hunter is dead, so the only move is guard none"
    village = mover if verb in (codes.GUARD, codes.LOSE) else duel.foe
    if not village.alive >> place & 1:
        return f"character {place + 1} is dead"
    if verb == codes.GUARD:
        return "the hunter cannot guard himself"
    if verb == codes.LOSE:
        return f"character {place + 1} is not a wolf"
    return f"character {place + 1} is sheltered today"


def _listed(mask: int, names: Sequence[str]) -> str:
    return " or ".join(name for index, name in enumerate(names) if mask >> index & 1)
