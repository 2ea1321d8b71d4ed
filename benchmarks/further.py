"""Training on from the built-in weights, for the benchmarks that measure what it gains."""

from pathlib import Path

from yoriai.core.networks.weights import Weights, read_weights
from yoriai.lab.pools import Pool
from yoriai.training.jobs import Course, coach_of
from yoriai.training.run import Run


def trained(course: Course, minutes: float, pool: Pool, out: Path) -> Weights:
    run = Run(course, coach_of(course.game).weights, minutes, 0, out)
    for _ in run.steps(pool):
        pass
    print(f"{minutes} minutes on {pool.workers} cores made {run.learner.steps:,} steps.")
    return read_weights(out)
