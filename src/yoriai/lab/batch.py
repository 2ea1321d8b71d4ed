"""A worker's job: the rows of some deals. A row depends on the plan and its number alone."""

import contextlib
import sys
import threading
import time
from array import array
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from yoriai.core.data import Json
from yoriai.core.errors import unknown
from yoriai.lab.choices import taken, with_choices
from yoriai.lab.plan import BASELINE, Arm, Plan
from yoriai.lab.player import Player

# A Dask worker may have threads, which would share a game's buffers and `random`.
_ONE_AT_A_TIME = threading.Lock()


class Batch(NamedTuple):
    rows: "array[int]"
    deals: int
    seconds: float
    fingerprint: str
    """Of the plan as the worker's release sees it."""


@contextlib.contextmanager
def _playing() -> Iterator[None]:
    # What a user's bot prints must not get into the JSON.
    with _ONE_AT_A_TIME, contextlib.redirect_stdout(sys.stderr):
        yield


def _player(plan: Plan, arm: Arm, choices: Sequence[int]) -> Player:
    return Player(plan, arm, with_choices(arm.game, choices))


def play_batch(plan: Plan, numbers: range) -> Batch:
    rows, arms = array("i"), plan.arms
    player = cache(lambda index, *choices: _player(plan, arms[index], choices))
    with _playing():
        began = time.perf_counter()
        for number in numbers:
            for index, arm in enumerate(arms):
                rows.extend(player(index, *taken(arm.game, number)).row(number))
    return Batch(rows, len(numbers), time.perf_counter() - began, plan.fingerprint())


def record_of(plan: Plan, deal: int, without: str | None) -> Json:
    """The main set's game on a deal, counted from 1, or its replay under the ban with that id."""
    bans = {trial.id: trial for trial in plan.main.trials if trial.is_ban}
    if without is not None and without not in bans:
        raise ValueError(unknown("card", without, bans))
    with _playing():
        player = _player(plan, plan.main, taken(plan.main.game, deal - 1))
        return player.record(deal - 1, bans[without] if without else BASELINE)
