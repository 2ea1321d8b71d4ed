"""How strong the bots are: seats rotated over paired deals, a draw counting half.

Budgets are counted in CPU time, so that other work on the machine favours neither side.
"""

import argparse
import time

from rich.console import Console
from rich.progress import track

import yoriai
from benchmarks.peer_bot import ITERATIONS
from yoriai.lab.intervals import wilson
from yoriai.lab.match import Match, Standings, play_match
from yoriai.lab.pools import cores

TABLES = {"rattus2": ("rattus", 2), "rattus4": ("rattus", 4), "duel": ("therianthrope", 2)}

# One of the first plays against the second in all other seats.
PAIRINGS = {
    "easy-random": ("easy", "random"),
    "normal-easy": ("normal@0.005s", "easy"),
    "hard-normal": ("hard@0.05s", "normal@0.005s"),
    "hard-easy": ("hard@0.05s", "easy"),
    "hard-ismcts": ("hard@0.01s", "ismcts@0.1s"),
    "ismcts-openspiel": (f"ismcts@{ITERATIONS}", "benchmarks.peer_bot:OpenSpielISMCTS"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--pairings", nargs="+", choices=PAIRINGS, default=list(PAIRINGS))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    console = Console(stderr=True)
    for pairing in arguments.pairings:
        ours, theirs = PAIRINGS[pairing]
        for table in arguments.tables:
            name, players = TABLES[table]
            bots = (ours, *[theirs] * (players - 1))
            match = Match(yoriai.load(name, players), bots, arguments.seed, time.process_time)
            standings = Standings([0] * players)
            games = play_match(match, range(arguments.games), arguments.jobs)
            try:
                for winners in track(
                    games, pairing, arguments.games, console=console, transient=True
                ):
                    standings.add(winners)
            finally:  # An interrupted pairing still tells what it has.
                low, high = wilson(standings.points(0), standings.games)
                score = standings.points(0) / max(standings.games, 1)
                interval = f"({low:.1%} to {high:.1%}, {standings.games} games)"
                print(f"{table:8} {ours} against {theirs}: {score:.1%} {interval}", flush=True)


if __name__ == "__main__":
    main()
