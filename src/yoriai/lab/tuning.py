"""The search for a set that meets a designer's goals with the fewest changes.

Like a run's schedule, it says what is due and is given the results, so that the command and the
server can each use their own workers.
"""

import math
import time
from collections.abc import Callable, Generator
from typing import Any, NamedTuple, TypeVar

from yoriai.lab.brief import Brief, Values
from yoriai.lab.judging import Judged, Stage, judge, play, propose
from yoriai.lab.plan import POLICY_GAMES
from yoriai.lab.shapes import Offer, Tuning

_T = TypeVar("_T")

_OFFERS, _SHORTLIST = 3, 6
_SEARCHING, _SHORTLISTING, _CONFIRMING = 0.5, 0.15, 0.27
"""Shares of the time."""
_WANTED_TRIALS = 100
_FEWEST_DEALS, _MOST_SEARCH_DEALS = 36, 3000
_PRICE_OF_A_CHANGE, _PRICE_OF_A_STEP = 0.3, 0.05
"""In the goals' units."""
_FAULTY = 1000.0


class Call(NamedTuple):
    function: Callable[..., Any]
    arguments: tuple[Any, ...]


Rounds = Generator[list[Call], list[Any], _T]


class Tuner:
    def __init__(self, brief: Brief, workers: int) -> None:
        self._brief = brief
        self._workers = workers
        self._began = time.monotonic()
        self._paces = {False: math.inf, True: math.inf}
        """The seconds of one deal, by `Stage.every_card`."""
        self._losses: dict[Values, float] = {}
        self._rounds = self._tune()
        self.due = next(self._rounds)
        """The calls to make next, until there is a `tuning`."""
        self.tuning: Tuning | None = None

    @property
    def done(self) -> float:
        """The share of its time that is spent."""
        return min((time.monotonic() - self._began) / self._brief.seconds, 1.0)

    def keep(self, results: list[Any]) -> None:
        """Those of the calls that were due, in their order."""
        try:
            self.due = self._rounds.send(results)
        except StopIteration as end:
            self.tuning = end.value

    def _tune(self) -> Rounds[Tuning]:
        present = self._brief.present
        # The first also waits for the workers' caches to fill.
        for every_card in False, False, True:
            yield from self._measure([present], Stage("pace", 2 * _FEWEST_DEALS, every_card))
        trials = min(_WANTED_TRIALS, self._brief.sets)
        deals = min(self._deals(_SEARCHING, trials, False), _MOST_SEARCH_DEALS)
        yield from self._search(Stage("search", deals))
        best = self._best(self._losses, _SHORTLIST)
        stage = Stage("shortlist", self._deals(_SHORTLISTING, len(best), False))
        judged = yield from self._measure(best, stage)
        best = self._best({each: self._loss(each, it) for each, it in judged.items()}, _OFFERS)
        stage = Stage("confirm", self._deals(_CONFIRMING, len(best), True), True)
        judged = yield from self._measure(best, stage)
        offers = [
            Offer(changes=self._brief.changes(values), standings=it.standings, games=stage.deals)
            for values, it in sorted(judged.items(), key=lambda entry: self._rank(*entry))
        ]
        return Tuning(tried=len(self._losses), offers=offers)

    def _search(self, stage: Stage) -> Rounds[None]:
        brief, untried = self._brief, [self._brief.present]
        while untried:
            judged = yield from self._measure(untried, stage)
            for values in untried:
                self._losses[values] = self._loss(values, judged.get(values))
            if self.done > _SEARCHING and len(self._losses) >= _OFFERS:
                return
            untried = self._simpler(min(self._losses, key=self._losses.__getitem__))
            if not untried:
                (untried,) = yield [Call(propose, (brief, self._losses, 2 * self._workers))]

    def _simpler(self, values: Values) -> list[Values]:
        """The untried sets that have one of its changes undone."""
        present = self._brief.present
        undone = [(*values[:at], present[at], *values[at + 1 :]) for at in range(len(values))]
        return [each for each in undone if each not in self._losses]

    def _measure(self, sets: list[Values], stage: Stage) -> Rounds[dict[Values, Judged]]:
        """Leaves out those with faults."""
        parts = self._workers // math.gcd(self._workers, len(sets))
        parts = min(parts, stage.deals // _FEWEST_DEALS)
        shares = [
            range(stage.deals * n // parts, stage.deals * (n + 1) // parts) for n in range(parts)
        ]
        played = yield [
            Call(play, (self._brief, each, stage, it)) for each in sets for it in shares
        ]
        batches = {each: played[n * parts : (n + 1) * parts] for n, each in enumerate(sets)}
        batches = {each: its for each, its in batches.items() if None not in its}
        if seconds := sum(batch.seconds for its in batches.values() for batch in its):
            self._paces[stage.every_card] = seconds / len(batches) / stage.deals
        judged = yield [
            Call(judge, (self._brief, each, stage, its)) for each, its in batches.items()
        ]
        return dict(zip(batches, judged, strict=True))

    def _deals(self, share: float, sets: int, every_card: bool) -> int:
        """How many each of so many sets can be played on in a share of the time."""
        seconds = share * self._brief.seconds * self._workers / sets
        return max(_FEWEST_DEALS, min(int(seconds / self._paces[every_card]), POLICY_GAMES))

    def _loss(self, values: Values, judged: Judged | None) -> float:
        steps = [abs(a - b) for a, b in zip(values, self._brief.present, strict=True) if a != b]
        price = _PRICE_OF_A_CHANGE * len(steps) + _PRICE_OF_A_STEP * sum(map(math.sqrt, steps))
        return price + (judged.miss if judged else _FAULTY)

    def _best(self, losses: dict[Values, float], count: int) -> list[Values]:
        sound = [values for values, loss in losses.items() if loss < _FAULTY]
        return sorted(sound, key=losses.__getitem__)[:count] or [self._brief.present]

    def _rank(self, values: Values, judged: Judged) -> tuple[int, float]:
        missed = sum(not standing["met"] for standing in judged.standings)
        return missed, self._loss(values, judged)
