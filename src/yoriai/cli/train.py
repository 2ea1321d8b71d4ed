"""`yoriai train`"""

import math
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from yoriai.cli.failure import fail
from yoriai.cli.options import Cluster, GameOptions, Jobs, parse_options, workers
from yoriai.core.extras import require
from yoriai.core.networks.weights import Weights, read_weights
from yoriai.games import load_with
from yoriai.lab.intervals import wilson
from yoriai.lab.pools import Pool

if TYPE_CHECKING:
    from yoriai.training.run import Run

_MOST_MINUTES = 100_000
_REPORTS = 10
_TEST_GAMES_A_MINUTE, _MOST_TEST_GAMES = 800, 4000


def train(
    game: Annotated[str, typer.Argument(help="The game's name, such as therianthrope.")],
    set_file: Annotated[
        Path | None,
        typer.Option(
            "--set",
            help="A set file, or a built-in set's name. By default, the usual set and variations.",
        ),
    ] = None,
    varied: Annotated[
        bool, typer.Option("--varied", help="Play variations of the set too, as without --set.")
    ] = False,
    minutes: Annotated[float, typer.Option(help="For how long, over all sittings.")] = 5.0,
    out: Annotated[
        Path | None, typer.Option(help="The weights file; NAME.weights for NAME.toml by default.")
    ] = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    players: Annotated[int, typer.Option(help="The number of seats.")] = 2,
    options: GameOptions = None,
    start: Annotated[
        Path | None, typer.Option(help="Weights to start from, in place of the built-in ones.")
    ] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Start from nothing.")] = False,
    seed: Annotated[int, typer.Option(help="Another seed gives other games.")] = 0,
) -> None:
    """Let the bots learn a set by playing themselves."""
    require("lab", "numpy", "scipy")
    from filelock import FileLock, Timeout

    from yoriai.training.jobs import Course, coach_of
    from yoriai.training.run import Run

    if not 0 < minutes <= _MOST_MINUTES:
        fail(f"--minutes is above 0 and at most {_MOST_MINUTES:,}, not {minutes}")
    if fresh and start:
        fail("give --fresh or --start, not both")
    opened = workers(jobs, cluster)
    try:
        loaded = load_with(game, players, set_file, parse_options(options))
        course = Course(loaded, varied or not set_file)
        coach = coach_of(course.game)
        out = out or Path(f"{set_file.stem if set_file else course.game.name}.weights")
        _check_replaceable(out)
        first = None if fresh else read_weights(start) if start else coach.weights
        if first:
            first.require(course.game.name)
        lock = out.with_name(out.name + ".unfinished.lock")
        with FileLock(lock, blocking=False), opened as pool:
            run = Run(course, first, minutes, seed, out)
            _learn(run, pool)
            print(f"The weights are in {out}.")
            if first:
                games = min(math.ceil(_TEST_GAMES_A_MINUTE * minutes), _MOST_TEST_GAMES) * players
                _report(run, pool, first, games, players)
        lock.unlink(missing_ok=True)
    except KeyboardInterrupt:
        print("Stopped. The same command resumes.", file=sys.stderr)
        raise
    except Timeout:
        fail(f"another run is writing {out}; wait for it, or choose another --out")
    except OSError as error:
        fail(f"{out} cannot be written: {error.strerror}")
    except ValueError as error:
        fail(str(error))


def _check_replaceable(out: Path) -> None:
    """A slip such as `--out mine.toml` must not cost the set."""
    if out.exists():
        try:
            read_weights(out)
        except ValueError:
            raise ValueError(f"{out} exists and is no weights file; choose another --out") from None


def _learn(run: "Run", pool: Pool) -> None:
    from rich.console import Console
    from rich.progress import Progress

    learner, console = run.learner, Console(stderr=True)
    if run.resumed:
        print(f"Resuming after {learner.seconds / 60:.1f} minutes.", file=sys.stderr)
    reported = 0
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Learning", total=run.seconds)
        for _ in run.steps(pool):
            status = f"{learner.games:,} games, {learner.steps:,} steps"
            progress.update(task, completed=learner.seconds, description=status)
            due = min(int(_REPORTS * learner.seconds / run.seconds), _REPORTS)
            if due > reported and not console.is_terminal:
                reported = due
                print(f"{due / _REPORTS:.0%}: {status}", file=sys.stderr)


def _report(run: "Run", pool: Pool, first: Weights, games: int, players: int) -> None:
    score = run.score(pool, first, games)
    low, high = wilson(score * games, games)
    print(
        f"With them, `policy` scores {score:.1%} ({low:.1%} to {high:.1%}, {games:,} games) "
        f"against the weights that it started from. An even match scores {1 / players:.0%}."
    )
