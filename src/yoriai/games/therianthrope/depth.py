"""How much of a duel was reading and how much was guessing, by each mover's exact odds."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any, cast

from yoriai.core.game import State
from yoriai.core.study import COMEBACK, Measure
from yoriai.games.therianthrope.rules import codes
from yoriai.games.therianthrope.rules.bits import members, size
from yoriai.games.therianthrope.rules.components import Components
from yoriai.games.therianthrope.rules.position import Duel
from yoriai.games.therianthrope.texts import say

_BLIND, _EVIDENCE, _AIMED = 0.35, 0.5, 1.5
_ROUNDING = 1e-9


def measures() -> dict[str, Measure]:
    def measure(id: str, **limits: Any) -> tuple[str, Measure]:
        return id, Measure(say(f"depth_{id}").text, say(f"about_{id}").text, **limits)

    return dict(
        [
            measure("blind", most=0.5, warning=say("mostly_guessing").text),
            measure("on_evidence"),
            measure("aimed", least=0.15, warning=say("attacks_are_guesses").text),
            measure("blocked"),
            measure("own_goal", most=0.2, warning=say("many_own_goals").text, once=True),
            measure(COMEBACK, once=True),
        ]
    )


def tally(parts: Components, state: State, moves: Sequence[int]) -> Iterator[tuple[str, bool]]:
    duel, standings = cast(Duel, state.position), dict[int, list[tuple[int, int]]]()
    for move in moves:
        if duel.day not in standings:
            standings[duel.day] = [_standing(duel, seat) for seat in (0, 1)]
        if codes.place_of(move) != codes.NOWHERE:
            if codes.verb_of(move) == codes.EXECUTE:
                yield from _execution(parts, state, codes.place_of(move))
            elif codes.verb_of(move) == codes.ATTACK:
                yield "aimed", _is_aimed(parts, state, codes.place_of(move))
        state.push(move)
    events, winners = [event.public for event in state.history], duel.winners()
    for event in events:
        if event["type"] == "attack" and event["target"]:
            yield "blocked", event["answer"] == "guarded"
    yield "own_goal", bool(winners) and _fell_by_its_attack(duel, events, 1 - winners[0])
    halfway = standings.get(duel.day // 2 + 1)
    if halfway and halfway[0] != halfway[1]:
        yield COMEBACK, halfway.index(min(halfway)) in winners


def _standing(duel: Duel, seat: int) -> tuple[int, int]:
    village = duel.village(seat)
    return size(village.living_wolves()), -village.damage


def _execution(parts: Components, state: State, place: int) -> Iterator[tuple[str, bool]]:
    odds = state.view(state.to_move).odds()[place]
    wolf = sum(odds.get(role.id, 0.0) for role in parts.roles if role.nature == codes.WOLF)
    yield "blind", wolf < _BLIND - _ROUNDING
    if cast(Duel, state.position).foe.wolves >> place & 1:
        yield "on_evidence", wolf >= _EVIDENCE - _ROUNDING


def _is_aimed(parts: Components, state: State, place: int) -> bool:
    odds, living = state.view(state.to_move).odds(), members(cast(Duel, state.position).foe.alive)
    return any(
        odds[place][role.id]
        >= _AIMED * fmean(odds[each].get(role.id, 0.0) for each in living) - _ROUNDING
        for role in parts.roles
        if role.nature == codes.HUMAN
        and role.index != parts.commonest_human
        and role.id in odds[place]
    )


def _fell_by_its_attack(duel: Duel, events: Sequence[Mapping[str, Any]], loser: int) -> bool:
    """Whether the game's last blow was its own attack, whose damage took its last wolf."""
    lost = False
    for event in reversed(events):
        if event["type"] == "death" and event["seat"] == loser:
            lost = lost or event["cause"] == "lost"
        elif event["type"] in ("attack", "execute", "play", "day"):
            own_attack = event["type"] == "attack" and event["seat"] == loser
            return own_attack and lost and not duel.village(loser).living_wolves()
    return False
