"""A run of training: jobs go out with the latest weights, and each round of them makes a step."""

import hashlib
import json
import math
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from pathlib import Path
from statistics import fmean

import numpy as np

from yoriai.core.networks.weights import Weights
from yoriai.core.rng import derive
from yoriai.lab.pools import Pool, outcome
from yoriai.training.jobs import Course, Lesson, coach_of, points, practise
from yoriai.training.learner import Learner

_FRESH_RATE, _LATER_RATE, _LAST_SHARE = 0.005, 0.004, 0.1
_LATER_MAGNET = 2.0
_WARM_UP_STEPS = 50
_CHECKPOINT_SECONDS = 3.0


class Run:
    def __init__(
        self, course: Course, start: Weights | None, minutes: float, seed: int, out: Path
    ) -> None:
        """Without `start` it learns from nothing."""
        self._course = course
        self._coach = coach_of(course.game)
        self._seed = seed
        self._out = out
        self._rate = _LATER_RATE if start else _FRESH_RATE
        first, last = self._coach.magnet
        # A strong magnet would first undo what the starting weights know.
        self._magnets = last * _LATER_MAGNET if start else first, last
        self.seconds = 60.0 * minutes
        self.checkpoint = out.with_name(out.name + ".unfinished")
        self.learner = Learner(self._coach, start, seed)
        game, origin = course.game, start and start.digest
        setup = [game.set_data, game.players, game.rules.options, course.varied, origin, seed]
        text = json.dumps([*setup, list(self._coach.inputs)])
        self._fingerprint = hashlib.sha256(text.encode()).hexdigest()
        self.resumed = self.learner.resume(self.checkpoint, self._fingerprint)
        self._save()

    def steps(self, pool: Pool) -> Iterator[None]:
        """Learns until its time is spent, and then writes the weights."""
        learner, rounds = self.learner, deque[list[Future[Lesson]]]()
        began, saved = None, learner.seconds
        try:
            while learner.seconds < self.seconds:
                # The workers play the next round meanwhile, on weights that are one step old.
                while len(rounds) < 2:
                    rounds.append(self._hand_out(pool, learner.steps + len(rounds)))
                lessons = [outcome(future) for future in rounds.popleft()]
                began = began or time.monotonic() - learner.seconds
                learner.step(
                    np.mean([each.gradients for each in lessons], axis=0), self._rate_now()
                )
                learner.games += sum(each.games for each in lessons)
                learner.stakes += (fmean(each.stakes for each in lessons) - learner.stakes) / 50
                learner.seconds = time.monotonic() - began
                if learner.seconds - saved > _CHECKPOINT_SECONDS:
                    saved = learner.seconds
                    self._save()
                yield
        finally:
            self._save()
        _replace(self._out, learner.weights(str(self._out)).packed)
        self.checkpoint.unlink()

    def score(self, pool: Pool, against: Weights, games: int) -> float:
        """Of the policy as it is now."""
        game, now = self._course.game, self.learner.weights("the new weights")
        shares = [range(first, games, pool.workers) for first in range(pool.workers)]
        jobs = [pool.executor.submit(points, game, now, against, share) for share in shares]
        return sum(outcome(job) for job in jobs) / games

    @property
    def _done(self) -> float:
        return min(self.learner.seconds / self.seconds, 1.0)

    def _rate_now(self) -> float:
        warmth = min((self.learner.steps + 1) / _WARM_UP_STEPS, 1.0)
        return self._rate * warmth * (1.0 - (1.0 - _LAST_SHARE) * self._done)

    def _hand_out(self, pool: Pool, step: int) -> list[Future[Lesson]]:
        first, last = self._magnets
        magnet, weights = first * math.pow(last / first, self._done), self.learner.whole_numbers()
        seeds = [derive(self._seed, self._fingerprint, step, job) for job in range(pool.workers)]
        return [pool.executor.submit(practise, self._course, weights, magnet, s) for s in seeds]

    def _save(self) -> None:
        _replace(self.checkpoint, self.learner.checkpoint(self._fingerprint))


def _replace(path: Path, content: bytes) -> None:
    """A kill leaves the old file or the new one."""
    draft = path.with_name(path.name + ".draft")
    draft.write_bytes(content)
    draft.replace(path)
