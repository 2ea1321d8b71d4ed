"""A comparison's answer in one sentence: better, worse or too close to tell, and in what."""

from typing import NamedTuple

from yoriai.core.data import Text
from yoriai.lab.figures import Change, Figure, Figures
from yoriai.lab.goals import goal_of
from yoriai.lab.shapes import Answer
from yoriai.lab.texts import say

_NOTICEABLE = 0.25
"""In a goal's units."""
_MOST_NAMED = 4


def measure_name(figure: Change | Figure) -> Text:
    return say(figure.measure, name=figure.subject.name if figure.subject else "").text


class _Balance(NamedTuple):
    """The figures that surely differ, by whether that brings them nearer their goals."""

    better: list[Text]
    worse: list[Text]
    others: list[Text]
    gain: float


def _balance(changes: list[Change], figures: Figures) -> _Balance:
    gains = []
    for change in changes:
        goal = goal_of(change.measure, change.subject, figures)
        if change.difference.is_clear:
            gain = goal.miss(change.before.value) - goal.miss(change.after.value) if goal else 0.0
            gains.append((gain if abs(gain) >= _NOTICEABLE else 0.0, measure_name(change)))
    gains.sort(key=lambda entry: -abs(entry[0]))
    return _Balance(
        [name for gain, name in gains if gain > 0][:_MOST_NAMED],
        [name for gain, name in gains if gain < 0][:_MOST_NAMED],
        [name for gain, name in gains if gain == 0][:_MOST_NAMED],
        sum(gain for gain, _ in gains),
    )


def _worded(balance: _Balance, this: str, other: str) -> Answer:
    better, worse, others, _ = balance
    if better and worse:
        text = say("answer_mixed", this=this, other=other, better=better, worse=worse)
        return {"kind": "mixed", "text": text.text}
    if better:
        text = say("answer_better", this=this, other=other, better=better)
        return {"kind": "better", "text": text.text}
    if worse:
        return {
            "kind": "worse",
            "text": say("answer_worse", this=this, other=other, worse=worse).text,
        }
    if others:
        text = say("answer_different", this=this, other=other, others=others)
        return {"kind": "close", "text": text.text}
    return {"kind": "close", "text": say("answer_close", this=this, other=other).text}


def answer(figures: Figures) -> Answer | None:
    """For a sweep, about the value that does best against the first."""
    plan = figures.plan
    if plan.against:
        return _worded(_balance(figures.changes, figures), plan.main.label, plan.against.label)
    if not plan.sweep:
        return None
    first, *values = (arm.label for arm in plan.sweep)
    balances = zip(values, (_balance(each, figures) for each in figures.sweep), strict=True)
    value, best = max(balances, key=lambda each: (each[1].gain, len(each[1].others)))
    worded = _worded(best, value, first)
    key = "answer_sweep" if best.gain > 0 else "answer_sweep_none"
    text = say(key, first=first, value=value, answer=worded["text"])
    return {"kind": worded["kind"], "text": text.text}
