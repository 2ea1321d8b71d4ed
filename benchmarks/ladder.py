"""How strong the bots are: seats rotated over paired deals, a draw counting half.

Budgets are counted in CPU time, so that other work on the machine favours neither side.
"""

import argparse
import time

from rich.console import Console
from rich.progress import track

import yoriai
from benchmarks.peer_bot import ITERATIONS
from benchmarks.released import released
from yoriai.lab.intervals import wilson
from yoriai.lab.match import Match, Standings, play_match
from yoriai.lab.pools import cores

TABLES = {"rattus2": ("rattus", 2), "rattus4": ("rattus", 4), "duel": ("therianthrope", 2)}
MOONLIT = "therianthrope", 2, "moonlit"

# One of the first plays against the second in all other seats.
PAIRINGS = {
    "easy-random": ("easy", "random"),
    "pupil-easy": ("benchmarks.scripted:Pupil", "easy"),
    "normal-easy": ("normal@0.005s", "easy"),
    "hard-normal": ("hard@0.005s", "normal@0.005s"),
    "policy-released": ("policy", "benchmarks.released:Quick"),
    "hard-released": ("hard@0.05s", "benchmarks.released:Hard"),
    "hard-tenth": ("hard@0.05s", "hard@0.005s"),
    "never-hard": ("benchmarks.scripted:NeverBluffs", "hard@0.02s"),
    "always-hard": ("benchmarks.scripted:AlwaysBluffs", "hard@0.02s"),
    "ismcts-openspiel": (f"ismcts@{ITERATIONS}", "benchmarks.peer_bot:OpenSpielISMCTS"),
}
_OF_THE_DUEL = ("never-hard", "always-hard")


def report(table: str, match: Match, games: int, jobs: int) -> None:
    standings, title = Standings([0] * len(match.bots)), " against ".join(match.bots[:2])
    results = play_match(match, range(games), jobs)
    try:
        for winners in track(results, title, games, console=Console(stderr=True), transient=True):
            standings.add(winners)
    finally:  # An interrupted pairing still tells what it has.
        low, high = wilson(standings.points(0), standings.games)
        score = standings.points(0) / max(standings.games, 1)
        interval = f"({low:.1%} to {high:.1%}, {standings.games} games)"
        print(f"{table:8} {title}: {score:.1%} {interval}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--pairings", nargs="+", choices=PAIRINGS, default=list(PAIRINGS))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    for pairing in arguments.pairings:
        ours, theirs = PAIRINGS[pairing]
        if "released" in pairing:
            released()  # Built here, and not by every worker at once.
        for table in arguments.tables:
            if table == "duel" or pairing not in _OF_THE_DUEL:
                name, players = TABLES[table]
                bots = (ours, *[theirs] * (players - 1))
                match = Match(yoriai.load(name, players), bots, arguments.seed, time.process_time)
                report(table, match, arguments.games, arguments.jobs)


if __name__ == "__main__":
    main()
