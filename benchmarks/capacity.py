"""How many live tables one process holds: its memory, and the delay of moves at a fixed rate.

python -m benchmarks.capacity    # about ten minutes; needs `ulimit -Hn` above the number of sockets
"""

import argparse
import random
import tempfile
from pathlib import Path

from rich.console import Console
from rich.table import Table as Grid

from benchmarks.load_driver import SEATS, Crowd, Http, Table, run_loop
from benchmarks.load_tables import YoriaiTable
from benchmarks.served import Served
from yoriai.server.run import allow_many_connections

MOVES_A_SEAT = 60
"""About as many as a game of random moves has."""


async def measure(given: argparse.Namespace, folder: Path, grid: Grid) -> None:
    async with Served.yoriai(folder / "data") as server:
        http, luck = Http(server.port), random.Random(0)

        def new_table() -> Table:
            return YoriaiTable(http, luck, given.seats)

        crowd = Crowd(new_table, server.process)

        async def add_row(what: str) -> None:
            run = await crowd.steady(given.rate, given.seconds)
            played = sum(table.versions[0] for table in crowd.tables) / len(crowd.tables)
            memory = server.process.memory_info().rss / 1e6
            delays = f"{run.median_ms:.1f} / {run.p99_ms:.1f}"
            grid.add_row(what, f"{len(crowd.tables):,}", f"{played:.0f}", f"{memory:.0f}", delays)

        try:
            await crowd.gather(given.tables // 10)
            await add_row("Baseline: a tenth of the tables")
            await crowd.gather(given.tables - len(crowd.tables))
            await add_row("Games that have just begun")
            await crowd.advance(lambda: luck.randrange(MOVES_A_SEAT * given.seats))
            await add_row("Games at every stage")
        finally:
            crowd.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("--tables", type=int, default=10_000)
    parser.add_argument("--seats", type=int, default=SEATS, help="each has a socket")
    parser.add_argument("--rate", type=int, default=1000, help="moves a second")
    parser.add_argument("--seconds", type=float, default=30, help="of each run at that rate")
    given = parser.parse_args()
    allow_many_connections()
    title = f"{given.seats} sockets a table, {given.rate:,} moves a second"
    grid = Grid("", "Tables", "Moves played", "MB", "Median / p99, ms", title=title)
    with tempfile.TemporaryDirectory() as folder:
        run_loop(measure(given, Path(folder).resolve(), grid))
    Console(width=110).print(grid)


if __name__ == "__main__":
    main()
