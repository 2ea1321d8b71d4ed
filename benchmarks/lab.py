"""The lab's time, its speed-up on two cores, and its memory at ten times the games.

Each figure is of the whole command, from its start to the written report.
"""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from typing import Annotated, Any, NamedTuple

import psutil
import typer

from yoriai.games import find_rules
from yoriai.lab.plan import POLICY_GAMES


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The highest sum, over the command and its workers, of resident memory."""
    results: dict[str, Any]


def run(game: str, games: int, jobs: int) -> Run:
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
        command = [sys.executable, "-m", "yoriai", "lab", str(find_rules(game).set_file), "--json"]
        command += ["--games", str(games), "--jobs", str(jobs), "--out", folder]
        began, peak = time.perf_counter(), 0
        process = psutil.Popen(command, stdout=output, stderr=subprocess.PIPE, text=True)
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children()]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.1)
        seconds = time.perf_counter() - began
        if process.returncode:
            sys.exit(process.communicate()[1])
        output.seek(0)
        done = Run(seconds, peak / 1e6, json.load(output))
    print(f"{games:>7,} games, --jobs {jobs}: {seconds:5.1f} s, {done.megabytes:4.0f} MB")
    return done


def main(
    game: str = "therianthrope", games: Annotated[int, typer.Option(min=10)] = POLICY_GAMES
) -> None:
    tenth, two, one = run(game, games // 10, 2), run(game, games, 2), run(game, games, 1)
    if one.results != two.results:
        sys.exit("One core and two gave different results.")
    print(f"The report takes {two.seconds:.1f} s on two cores.")
    print(f"It detects effects of {two.results['detectable'] * 100:.2f} points.")
    print(f"Two cores give {one.seconds / two.seconds:.2f} times one, with the same results.")
    print(f"Ten times the games take {two.megabytes / tenth.megabytes:.2f} times the memory.")


if __name__ == "__main__":
    typer.run(main)
