"""A run's figures as JSON, for `--json` and for the workshop page."""

from yoriai.core.study import COMEBACK
from yoriai.lab import shapes
from yoriai.lab.answer import answer, measure_name
from yoriai.lab.estimates import Estimate
from yoriai.lab.figures import Card, Change, Figures
from yoriai.lab.findings import findings, verdict
from yoriai.lab.texts import say


def results(figures: Figures) -> shapes.Results:
    plan, main = figures.plan, figures.main
    depth = {id: as_json(share) for id, share in main.measures.items()}
    comeback = depth.pop(COMEBACK, None)
    found: shapes.Results = {
        "games": figures.games,
        "seat_wins": main.seat_wins,
        "first_wins": main.first_wins,
        "draws": main.draws,
        "bot": plan.bot,
        "seed": plan.seed,
        "detectable": figures.detectable,
        "answer": answer(figures),
        "findings": [
            {"level": level, "kind": kind, "subjects": subjects, "text": text}
            for level, kind, subjects, text, _ in findings(figures)
        ],
        "first_rate": as_json(main.first_rate),
        "draw_rate": as_json(main.draw_rate),
        "length": as_json(main.length),
        "skill": {player: as_json(rate) for player, rate in main.skill.items()},
        "depth": depth,
        "comeback": comeback,
        "bluffing": as_json(main.bluffing) if main.bluffing else None,
        "decks": [
            {"deck": one, "against": other, "rate": as_json(rate)}
            for (one, other), rate in figures.main.decks.items()
        ],
        "examples": [
            {"deal": deal, "text": text, "without": without}
            for deal, text, without in figures.examples
        ],
        "starts": [
            {"id": start.id, "first_rate": as_json(start.first_rate)} for start in figures.starts
        ],
        "cards": [_card(card, figures) for card in main.cards],
        "roles": [
            {"id": subject.id, "name": subject.name, "worth": as_json(worth)}
            for subject, worth in main.roles
        ],
        "changes": [_change(change) for change in figures.changes],
        "sweep": {
            arm.label: [_change(change) for change in changes]
            for arm, changes in zip(plan.sweep[1:], figures.sweep, strict=True)
        },
    }
    if plan.main.pairs:
        found["pairs"] = [
            {
                "ids": pair.ids,
                "names": [pair.one.name, pair.other.name],
                "deals": pair.deals,
                "worth": as_json(pair.worth),
                "synergy": as_json(pair.synergy),
            }
            for pair in figures.pairs
        ]
    return found


def _card(card: Card, figures: Figures) -> shapes.CardWorth:
    kind, apart = verdict(card, figures.fair), figures.apart_from_draw.get(card.subject.id)
    found: shapes.CardWorth = {
        "id": card.subject.id,
        "name": card.subject.name,
        "worth": as_json(card.worth),
        "used": as_json(card.used),
        "verdict": kind,
        "label": say(kind).text,
        "copies": card.copies,
        "worth_a_copy": as_json(card.worth_a_copy),
        "apart_from_draw": as_json(apart) if apart else None,
    }
    if card.ability_used:
        found["deals"], found["ability_used"] = card.deals, as_json(card.ability_used)
    return found


def _change(change: Change) -> shapes.Change:
    return {
        "measure": change.measure,
        "id": change.subject.id if change.subject else None,
        "name": measure_name(change),
        "before": as_json(change.before),
        "after": as_json(change.after),
        "difference": as_json(change.difference),
    }


def as_json(estimate: Estimate) -> shapes.Estimate:
    return {"value": estimate.value, "low": estimate.low, "high": estimate.high}
