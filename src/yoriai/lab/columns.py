"""A journal's rows as named columns, whose sums make every figure."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yoriai.lab.choices import offered, study_of, taken
from yoriai.lab.journal import Journal
from yoriai.lab.pairs import pair_columns
from yoriai.lab.plan import ENDING, FIRST, LEFT_OUT, LENGTH, SCORES, START, WIN, Arm

Columns = dict[tuple[Any, ...], NDArray[Any]]


def columns_of(journal: Journal, games: int) -> Iterator[Columns]:
    """Some deals at a time. A key begins with its arm's index."""
    plan = journal.plan
    borders = np.cumsum([arm.width for arm in plan.arms])[:-1]
    for numbers, chunk in journal.chunks(games):
        parts = np.hsplit(np.asarray(chunk).reshape(len(numbers), -1), borders)
        yield {
            (index, *key): column
            for index, (arm, rows) in enumerate(zip(plan.arms, parts, strict=True))
            for key, column in _of_arm(arm, np.asarray(numbers), rows).items()
        }


def _of_arm(arm: Arm, numbers: NDArray[Any], rows: NDArray[np.intc]) -> Columns:
    study, seats, each = study_of(arm.game), arm.game.players, np.arange(len(rows))
    scores, tested = rows[:, SCORES : SCORES + seats], numbers % seats
    won = scores == WIN
    decided, first_won = won.any(axis=1), won[each, rows[:, FIRST]]
    baseline = scores[each, tested]
    columns: Columns = {
        ("decided",): decided,
        ("drawn",): ~decided,
        ("first won",): first_won,
        ("first varied",): rows[:, FIRST] != 0,
        ("length",): rows[:, LENGTH],
    }
    for seat in range(seats):
        columns["won", seat] = won[:, seat]
    choices = np.array(taken(arm.game, numbers))
    for one, other in combinations(range(len(offered(arm.game))), 2):
        met = (choices == one).any(axis=0) & (choices == other).any(axis=0)
        columns["deck decided", one, other] = met & decided
        columns["deck won", one, other] = met & (won.T & (choices == one)).any(axis=0)
    holder = choices[tested, each] if choices.size else tested
    for ending in range(len(study.endings)):
        columns["ending", ending] = rows[:, ENDING] == ending
    for start in range(len(study.starts)):
        here = rows[:, START] == start
        columns["start", start] = here
        columns["length", start] = rows[:, LENGTH] * here
        for where, chosen in ("at", here), ("but", ~here):
            columns["first won", where, start] = first_won & chosen
            columns["decided", where, start] = decided & chosen
    for index, trial in enumerate(arm.trials):
        score, uses = rows[:, arm.column(index)], rows[:, arm.column(index) + 1]
        columns["trial", index] = (score if trial.slips else baseline - score) / WIN
        if trial.bans_a_subject:
            copies = np.array(study.subjects[trial.banned].copies or [1] * seats)
            columns["used", index] = uses > 0
            columns["held", index] = (copies[holder] > 0) & (uses != LEFT_OUT)
    for index in arm.abilities:
        columns["ability", index] = rows[:, arm.ability_column(index)] > 0
    for index, measure in enumerate(arm.measures, len(arm.trials)):
        columns["counted", measure] = rows[:, arm.column(index)]
        columns["occasions", measure] = rows[:, arm.column(index) + 1]
    dealt = rows[:, arm.column(0) + 1 : arm.column(len(arm.trials)) : 2] != LEFT_OUT
    columns["games",] = 1 + dealt.sum(axis=1) + len(arm.double_bans)
    return columns | dict(pair_columns(arm, rows, columns))
