"""A position as a seat sees it, and with its secrets open."""

from collections import Counter
from typing import cast

from mypy_extensions import i64

from yoriai.core.observation import Observation
from yoriai.games.therianthrope.rules import codes, shapes
from yoriai.games.therianthrope.rules.answers import spell_answer
from yoriai.games.therianthrope.rules.bits import lowest, members, positions_of
from yoriai.games.therianthrope.rules.cards import Claim, Laid
from yoriai.games.therianthrope.rules.events import character_at
from yoriai.games.therianthrope.rules.position import Duel
from yoriai.games.therianthrope.rules.roster import Roster
from yoriai.games.therianthrope.rules.steps.characters import Transform
from yoriai.games.therianthrope.rules.steps.choices import Either
from yoriai.games.therianthrope.rules.village import NO_GUARD, Village

DuelView = Observation[shapes.DuelFacts, shapes.DuelEvent]


def observe(duel: Duel, seat: int | None) -> shapes.DuelFacts:
    prompt = _prompt(duel) if duel.is_asking() else None
    disguise: shapes.Disguise | None = None
    if prompt and prompt["asks"] == "swap":
        pair = positions_of(duel.agenda[-1].chosen)
        disguise = {"card": prompt["source"]["id"], "targets": pair}
    guard = duel.own.guard_due() if duel.phase == codes.GUARDING else NO_GUARD
    return {
        "day": duel.day,
        "moon": codes.MOONS[duel.moon] if duel.day else None,
        "first": duel.first if duel.day else None,
        "answer": spell_answer(duel, duel.answer),
        "turn": {"seat": duel.own.seat, "stage": cast(shapes.Stage, codes.PHASES[duel.stage])},
        "disguise": disguise,
        "prompt": prompt,
        "guarding": None if guard == NO_GUARD else duel.parts.guards[guard].id,
        "progress": _progress(duel),
        "villages": [_village(duel.village(each), each == seat) for each in (0, 1)],
    }


def secrets(duel: Duel) -> shapes.Secrets:
    return {"villages": [_secrets(duel.village(seat)) for seat in (0, 1)]}


def pieces(duel: Duel) -> dict[str, int]:
    counts: Counter[str] = Counter()
    roles_change = any(isinstance(step, Transform) for step in duel.parts.steps)
    for village in (duel.own, duel.foe):
        hidden = _secrets(village)
        cards = hidden["hand"] + _laid_cards(village) + _discards(village) + hidden["deck"]
        counts.update(f"seat {village.seat} card {card}" for card in cards)
        for role in () if roles_change else duel.parts.roles:
            waiting = village.vacancies >> role.index & 1
            counts[f"seat {village.seat} role {role.id}"] = (
                role.count if waiting else hidden["roles"].count(role.id)
            )
    return dict(sorted(counts.items()))


def _prompt(duel: Duel) -> shapes.Prompt:
    frame, step = duel.agenda[-1], duel.asking()
    assert step.asks is not None
    return {
        "asks": step.asks,
        "source": step.source,
        "owner": frame.seat,
        "do": step.written["do"] if step.written else None,
        "step": step.written,
        "village": step.village(duel, frame).seat,
        "target": character_at(frame.bearer if frame.target == codes.NOWHERE else frame.target),
        "speakers": positions_of(frame.speakers),
        "options": step.options if isinstance(step, Either) else [],
    }


def _progress(duel: Duel) -> shapes.Progress:
    spied = duel.answer - codes.HAND
    return {
        "agenda": [
            {"step": frame.step, "seat": frame.seat, "registers": frame.registers()}
            for frame in duel.agenda
        ],
        "then": duel.then,
        "owed": duel.owed,
        "spied": spied if spied in (0, 1) else None,
        "verdict": duel.verdict,
    }


def _village(village: Village, own: bool) -> shapes.Village:
    roster = village.roster
    guards = [_guard(village, guard, own) for guard in range(len(roster.guards))]
    return {
        "alive": [bool(village.alive >> place & 1) for place in range(roster.size)],
        "roles": _roles(village) if own else None,
        "hand": _hand(village) if own else None,
        "guard": _first_guarded(village) if own else None,
        "hand_size": village.hand_size(),
        "deck_size": village.deck_size(),
        "resolve": village.resolve,
        "damage": village.damage,
        "wounds": guards[0]["wounds"] if guards else 0,
        "executions": village.executions,
        "attacks": village.attacks,
        "losses": village.losses,
        "stealth": bool(village.in_force & codes.STEALTH),
        "toughen": bool(village.in_force & codes.TOUGHEN),
        "gained": village.gained,
        "assigned": village.assigned,
        "discards": _discards(village),
        "sheltered": positions_of(village.sheltered),
        "shown_hunter": guards[0]["shown"] if guards else None,
        "guards": guards,
        "extra_guards": village.extra_guards,
        "posted": village.posted,
        "lie_low": bool(village.in_force & codes.LIE_LOW),
        "executed": codes.position_of(village.executed),
        "claims": [_claim(roster, claim) for claim in village.claims],
        "abilities": _card_ids(roster, village.abilities),
        "in_play": [_in_play(roster, laid, own) for laid in village.laid],
        "spent": members(village.spent),
        "fired": village.fired,
    }


def _guard(village: Village, guard: i64, own: bool) -> shapes.Guard:
    return {
        "role": village.roster.guards[guard].id,
        "wounds": village.wounds[guard],
        "shown": lowest(village.guard_place(guard)) + 1 if village.has_fallen(guard) else None,
        "targets": positions_of(village.watch[guard]) if own else None,
    }


def _first_guarded(village: Village) -> int | None:
    return lowest(village.watch[0]) + 1 if len(village.watch) and village.watch[0] else None


def _claim(roster: Roster, claim: Claim) -> shapes.Claim:
    role, speakers = roster.roles[claim.card.role], positions_of(claim.speakers)
    return {"card": claim.card.id, "role": role.id, "speakers": speakers, "day": claim.day}


def _in_play(roster: Roster, laid: Laid, own: bool) -> shapes.InPlay:
    return {
        "card": laid.card.id if own or not laid.card.face_down else None,
        "face_down": laid.card.face_down,
        "may_be": _card_ids(roster, laid.may_be),
        "on": character_at(laid.spot),
        "day": laid.day,
    }


def _secrets(village: Village) -> shapes.VillageSecrets:
    return {
        "roles": _roles(village),
        "hand": _hand(village),
        "guard": _first_guarded(village),
        "deck": village.roster.card_ids(village.deck[village.drawn :]),
        "in_play": [laid.card.id for laid in village.laid],
        "guards": [positions_of(places) for places in village.watch],
        "claims": [
            [village.roster.roles[role].id for role in claim.roles] for claim in village.claims
        ],
    }


def _roles(village: Village) -> list[str]:
    return [village.role_at(place).id for place in range(village.assigned)]


def _card_ids(roster: Roster, cards: i64) -> list[str]:
    return [roster.cards[card].id for card in members(cards)]


def _laid_cards(village: Village) -> list[str]:
    return [laid.card.id for laid in village.laid if not laid.card.is_ability]


def _hand(village: Village) -> list[str]:
    ids: list[str] = []
    for card in village.roster.cards:
        if village.hand[card.index]:
            ids += [card.id] * village.hand[card.index]
    return sorted(ids)


def _discards(village: Village) -> list[str]:
    ids: list[str] = []
    for card in village.roster.cards:
        if copies := village.discarded(card.index):
            ids += [card.id] * copies
    return sorted(ids)
