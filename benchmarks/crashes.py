"""Kills a busy server at random moments, and checks that nothing acknowledged is lost or doubled.

python -m benchmarks.crashes [--kills 200]
"""

import argparse
import asyncio
import random
import sqlite3
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

import httpx
import psutil

import yoriai
from benchmarks.crashes_organiser import organise
from benchmarks.crashes_parties import PATIENCE, Line, Party, expect, walk_away
from benchmarks.served import Served
from yoriai.games import find_rules
from yoriai.tables.db.database import DATABASE

DAY = 86_400


async def crash(kills: int, parties: int, longest: float, seed: int, data: Path) -> None:
    rng = random.Random(seed)
    async with (
        Served.yoriai(data, {"YORIAI_TEST_PACE": "0.01"}) as server,
        httpx.AsyncClient(base_url=server.url, timeout=120, trust_env=False) as http,
        asyncio.TaskGroup() as tasks,
    ):
        line, game = Line(http), yoriai.list_games()[0]
        seats = ["human"] * min(find_rules(game).player_counts)
        start, down = time.monotonic(), 0.0
        slow = await line.ask(
            "tables", {"game": game, "seats": seats, "mode": "screen", "clock": DAY}
        )
        for _ in range(parties):
            tasks.create_task(Party(line, random.Random(rng.random())).play())
        tasks.create_task(organise(line))
        for name in yoriai.list_games():
            tasks.create_task(walk_away(line, name))
        for number in range(kills):
            if number % 5 == 0:  # On a busy machine, a short life may end before a worker is up.
                await _bots_resume(line)
            await asyncio.sleep(rng.uniform(0.05, longest))
            killed = time.monotonic()
            tasks.create_task(_see_off(server.kill(), line))
            server.launch()
            if rng.random() < 0.1:  # Again, perhaps in the middle of recovering.
                await asyncio.sleep(rng.uniform(0.2, 1.0))
                tasks.create_task(_see_off(server.kill(), line))
                line.tally["further kills while starting"] += 1
                server.launch()
            await server.ready()
            down += time.monotonic() - killed
            line.tally["kills"] += 1
            print(f"{line.tally['kills']} of {kills} kills", end="\r", file=sys.stderr)
        charged = DAY - (await line.ask(f"tables/{slow['id']}"))["table"]["time_left"] / 1000
        up = time.monotonic() - start - down
        # Clocks start a little before the first answer, so some of `down` is rightly charged.
        expect(0 < charged < up + down / 2, f"a clock ran {charged:.0f} s in {up:.0f} s of uptime")
        line.closing = True
    with closing(sqlite3.connect(data / DATABASE)) as db:
        expect(db.execute("PRAGMA integrity_check").fetchall() == [("ok",)], "the file is sound")
    log = server.log.read_text("utf-8", "replace")
    expect("Traceback" not in log, f"the log has no traceback:\n{log}")
    for what, count in sorted(line.tally.items()):
        print(f"{count:9,}  {what}")
    print(
        f"Serving {up:.0f} s, down or starting {down:.0f} s; a clock was charged {charged:.0f} s."
    )
    print("Nothing acknowledged was lost or doubled.")


async def _bots_resume(line: Line) -> None:
    since = time.time()
    while line.bots_moved < since:
        expect(time.time() < since + PATIENCE, "bots resume at a table that nobody has opened")
        await asyncio.sleep(0.05)
    line.tally["times that bots were seen to play on unasked"] += 1


async def _see_off(workers: list[psutil.Process], line: Line) -> None:
    deadline = time.monotonic() + PATIENCE
    for worker in workers:
        with suppress(psutil.NoSuchProcess):
            while worker.is_running() and worker.status() != psutil.STATUS_ZOMBIE:
                expect(time.monotonic() < deadline, f"worker {worker.pid} ends with its server")
                await asyncio.sleep(0.1)
    line.tally["workers that ended with their server"] += len(workers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=16, help="played by people at once")
    parser.add_argument("--longest", type=float, default=3.0, help="seconds between kills")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "data")
        asyncio.run(crash(given.kills, given.tables, given.longest, given.seed, data))


if __name__ == "__main__":
    main()
