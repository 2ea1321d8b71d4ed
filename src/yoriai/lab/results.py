"""A run's figures as JSON, for `--json` and for the workshop page."""

from yoriai.core.study import COMEBACK
from yoriai.lab import shapes
from yoriai.lab.answer import answer, measure_name
from yoriai.lab.estimates import Estimate
from yoriai.lab.figures import Change, Figures
from yoriai.lab.findings import findings, verdict
from yoriai.lab.texts import say


def results(figures: Figures) -> shapes.Results:
    plan, main = figures.plan, figures.main
    depth = {id: as_json(share) for id, share in main.measures.items()}
    comeback = depth.pop(COMEBACK, None)
    apart = {id: as_json(worth) for id, worth in figures.apart_from_draw.items()}
    return {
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
        "cards": [
            {
                "id": card.subject.id,
                "name": card.subject.name,
                "worth": as_json(card.worth),
                "used": as_json(card.used),
                "verdict": (kind := verdict(card, figures.fair)),
                "label": say(kind).text,
                "copies": card.copies,
                "worth_a_copy": as_json(card.worth_a_copy),
                "apart_from_draw": apart.get(card.subject.id),
            }
            for card in main.cards
        ],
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
