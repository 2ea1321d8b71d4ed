"""A worker's jobs in a tuning: proposing sets, playing them, and holding them to the goals."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from yoriai.core.errors import SetError
from yoriai.core.rng import derive
from yoriai.lab.batch import Batch, play_batch
from yoriai.lab.brief import Brief, Values
from yoriai.lab.journal import Journal
from yoriai.lab.plan import TALLIED_DEALS, Plan, full_arm
from yoriai.lab.shapes import GoalName, Standing

if TYPE_CHECKING:
    from yoriai.lab.figures import Figures

_GOAL_OF: dict[str, GoalName] = {
    "first_rate": "fair",
    "length": "length",
    "worth": "cards",
    "deck": "decks",
    "depth": "depth",
}
_TALLIED_ONE_IN = 8
_SELDOM, _SELDOM_UNIT = 0.2, 0.05
"""A worth is noisy. That a card is seldom played shows much sooner, and guides the search."""
_DOUBT = 1 / 6
"""The share of its interval by which a figure gets the benefit of the doubt."""


class Stage(NamedTuple):
    """All sets of one stage are played on the same deals, and no two stages share one."""

    name: str
    deals: int
    every_card: bool = False
    """Or else only those with a number that may move."""


class Judged(NamedTuple):
    standings: list[Standing]
    miss: float
    """By how much it seems to miss the goals, in their units."""


def _plan(brief: Brief, values: Values, stage: Stage) -> Plan:
    arm = full_arm("", brief.changed(values))
    bans = [trial for trial in arm.trials if trial.bans_a_subject and "cards" in brief.goals]
    moving = [ban for ban in bans if any(ban.id in key.split(".") for key in brief.ranges)]
    arm = arm._replace(
        trials=tuple(bans if stage.every_card else moving or bans),
        measures=arm.measures if "depth" in brief.goals else (),
    )
    tallied = min(TALLIED_DEALS, stage.deals // _TALLIED_ONE_IN + 1)
    return Plan(arm, seed=derive(brief.seed, stage.name), tallied=tallied)


def play(brief: Brief, values: Values, stage: Stage, numbers: range) -> Batch | None:
    """`None` if these values make a faulty set."""
    try:
        return play_batch(_plan(brief, values, stage), numbers)
    except SetError:
        return None


def judge(brief: Brief, values: Values, stage: Stage, batches: Sequence[Batch]) -> Judged:
    from yoriai.lab.figures import measure

    with tempfile.TemporaryDirectory() as folder:
        journal = Journal(_plan(brief, values, stage), Path(folder))
        for batch in batches:
            journal.append(batch.rows)
        figures = measure(journal, stage.deals)
    judged = list(_standings(brief, figures))
    seldom = sum(max(_SELDOM - card.used.value, 0) for card in figures.main.cards) / _SELDOM_UNIT
    return Judged([standing for standing, _ in judged], seldom + sum(miss for _, miss in judged))


def _standings(brief: Brief, figures: "Figures") -> Iterator[tuple[Standing, float]]:
    from yoriai.lab.answer import measure_name
    from yoriai.lab.goals import RARE, goal_of, length_goal
    from yoriai.lab.results import as_json

    rare = [card.subject for card in figures.main.cards if card.used.high < RARE]
    for figure in figures.comparable:
        measure, subject, estimate = figure
        own = measure == "length" and brief.length
        goal = length_goal(*own) if own else goal_of(measure, subject, figures)
        if goal is None or (kind := _GOAL_OF.get(measure)) is None or kind not in brief.goals:
            continue
        value, low, high = estimate
        miss = max(goal.miss(value) - _DOUBT * (high - low) / goal.unit, 0.0)
        standing = Standing(
            goal=kind,
            measure=measure,
            name=measure_name(figure),
            estimate=as_json(estimate),
            least=goal.least,
            most=goal.most,
            met=not miss and subject not in rare,
        )
        yield standing, miss


def propose(brief: Brief, losses: Mapping[Values, float], count: int) -> list[Values]:
    """Sets that have not been tried, by Optuna's tree-structured Parzen estimator."""
    import optuna
    from optuna.distributions import BaseDistribution, CategoricalDistribution, IntDistribution

    optuna.logging.disable_default_handler()
    seed = derive(brief.seed, "proposals", len(losses)) % 2**32
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed, constant_liar=True))
    # Whether a number moves at all is a choice of its own, so that leaving it is no long shot.
    whether = CategoricalDistribution([False, True])
    spans = {key: IntDistribution(span[0], span[-1]) for key, span in brief.ranges.items()}
    for values, loss in losses.items():
        changes = brief.changes(values)
        params: dict[str, int] = {f"{key} moves": key in changes for key in spans} | changes
        kinds: dict[str, BaseDistribution] = {key: spans.get(key, whether) for key in params}
        study.add_trial(optuna.trial.create_trial(params=params, distributions=kinds, value=loss))
    fresh: list[Values] = []
    for _ in range(20 * count):
        trial = study.ask()
        values = tuple(
            trial.suggest_int(key, span[0], span[-1])
            if trial.suggest_categorical(f"{key} moves", [False, True])
            else present
            for (key, span), present in zip(brief.ranges.items(), brief.present, strict=True)
        )
        if values not in losses and values not in fresh:
            fresh.append(values)
        if len(fresh) == count:
            break
    return fresh
