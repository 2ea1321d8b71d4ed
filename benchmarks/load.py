"""The server under load on loopback, beside boardgame.io with in-memory storage in the same run.

python -m benchmarks.load          # about three minutes; needs Node.js, npm and Chromium
python -m benchmarks.load --tables 20 --rate 20 --seconds 2 --stored 100    # a quick look
"""

import argparse
import asyncio
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import fmean

import httpx
from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.table import Table as Grid

from benchmarks.load_driver import IN_FLIGHT, SEATS, Crowd, Http, Run, Table, run_loop
from benchmarks.load_stored import time_stores
from benchmarks.load_tables import GAME, PeerTable, YoriaiTable, peer_regions
from benchmarks.served import Served, free_port
from yoriai.core import rng
from yoriai.server.run import allow_many_connections

HERE = Path(__file__).parent
PEER = "boardgame.io@0.50.2"
BOT_TABLES = 8
SIZE = "Message to a seat, mean bytes"
TOP_RATES = {
    "by socket, all tables": (True, False),
    "by HTTP, all tables": (False, False),
    f"by socket, {IN_FLIGHT} whole games": (True, True),
}

Figures = dict[str, str]


def install_peer(folder: Path, size: float) -> Served:
    npm, node = shutil.which("npm"), shutil.which("node")
    if npm is None or node is None:
        raise SystemExit("the peer needs Node.js and npm")
    quiet = "--ignore-scripts", "--no-audit", "--prefer-offline", "--loglevel=error"
    subprocess.run([npm, "install", "--prefix", folder, *quiet, PEER], check=True)
    port = free_port()
    command = [node, str(HERE / "load_peer.cjs"), str(port), str(peer_regions(size))]
    env = {"NODE_PATH": str(folder / "node_modules"), "NODE_ENV": "production"}
    return Served(command, port, folder / "peer.log", env)


async def under_load(server: Served, kind: type[Table], given: argparse.Namespace) -> Figures:
    async with server:
        http, luck = Http(server.port), random.Random(0)
        crowd = Crowd(lambda: kind(http, luck), server.process)
        try:
            await crowd.gather(given.tables)
            await crowd.flat_out(given.seconds / 4, True, False)  # Node.js speeds up as it runs.
            run = await crowd.steady(given.rate, given.seconds)
            figures = _delays(f"At {given.rate} moves/s", run)
            figures["  memory, MB"] = f"{server.process.memory_info().rss / 1e6:.0f}"
            for where, (by_socket, whole_games) in TOP_RATES.items():
                run = await crowd.flat_out(given.seconds * 0.4, by_socket, whole_games)
                cost = f"{run.server_cpu_ms:.2f} ms CPU, driver {run.driver_busy:.0%}"
                figures[f"Top moves/s, {where}"] = f"{run.rate:,.0f}\n{cost}"
            figures[SIZE] = f"{fmean(size for table in crowd.tables for size in table.sizes):.0f}"
            if kind is YoriaiTable:
                figures |= await beside_bots(server, crowd, given)
            return figures
        finally:
            crowd.close()


async def beside_bots(server: Served, crowd: Crowd, given: argparse.Namespace) -> Figures:
    async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=60) as http:
        table = {"game": GAME, "seats": ["bot:hard"] * SEATS}
        made = [(await http.post("/api/tables", json=table)).json() for _ in range(BOT_TABLES)]

        async def versions() -> int:
            bodies = [await http.get(f"/api/tables/{each['id']}") for each in made]
            return sum(body.json()["version"] for body in bodies)

        dealt = await versions()
        while (before := await versions()) == dealt:  # Until the workers are up and thinking.
            await asyncio.sleep(0.2)
        run = await crowd.steady(given.rate, given.seconds)
        processes = server.process, *server.process.children()
        return {
            **_delays(f"Beside {BOT_TABLES} tables of hard bots", run),
            "  moves that the bots made": str(await versions() - before),
            "  memory with workers, MB": f"{sum(p.memory_info().rss for p in processes) / 1e6:.0f}",
        }


def _delays(title: str, run: Run) -> Figures:
    return {f"{title}: median / p99, ms": f"{run.median_ms:.1f} / {run.p99_ms:.1f}"}


async def stored(count: int, folder: Path) -> Figures:
    counts = [count // 10, count]
    return {
        f"{games:,} stored games: start / open, ms": f"{took.start_ms:.0f} / {took.open_ms:.1f}"
        for games, took in zip(counts, await time_stores(counts, folder), strict=True)
    }


async def first_page(folder: Path) -> Figures:
    page = folder / "page"
    subprocess.run([sys.executable, HERE.parent / "tools" / "build_page.py", page], check=True)
    async with Served.yoriai(folder / "empty", {"YORIAI_STATIC": str(page)}) as server:
        size = await asyncio.to_thread(_downloaded, server.url)
    return {"First page, compressed, kB": f"{size / 1000:.0f}"}


def _downloaded(url: str) -> int:
    """The bytes of all that a new browser fetches until the home page is at rest."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        page = browser.new_page(service_workers="block")
        page.goto(url, wait_until="networkidle", timeout=120_000)
        return int(
            page.evaluate(
                "performance.getEntries().reduce((sum, e) => sum + (e.encodedBodySize ?? 0), 0)"
            )
        )


async def measure(given: argparse.Namespace, folder: Path) -> tuple[Figures, Figures]:
    ours: Figures = {}
    theirs: Figures = {}
    if "load" in given.parts:
        ours |= await under_load(Served.yoriai(folder / "live"), YoriaiTable, given)
        theirs |= await under_load(install_peer(folder, float(ours[SIZE])), PeerTable, given)
    if "stored" in given.parts:
        ours |= await stored(given.stored, folder)
    if "page" in given.parts:
        ours |= await first_page(folder)
    return ours, theirs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parts = ["load", "stored", "page"]
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--rate", type=int, default=200, help="moves a second")
    parser.add_argument("--seconds", type=float, default=20, help="of each run at that rate")
    parser.add_argument("--stored", type=int, default=100_000, help="beside a tenth as many")
    parser.add_argument("--folder", help="on the disk to measure; the temporary one by default")
    given = parser.parse_args()
    allow_many_connections()
    with tempfile.TemporaryDirectory(dir=given.folder) as folder:
        ours, theirs = run_loop(measure(given, Path(folder).resolve()))
    build = "uncompiled" if rng.__file__.endswith(".py") else "compiled"
    title = f"{given.tables:,} tables of {GAME}, {given.tables * SEATS:,} sockets"
    grid = Grid("", f"Yoriai, {build}", PEER, title=title)
    grid.caption = "The peer always moves by socket, as Yoriai's page does if it has one."
    for label, figure in ours.items():
        grid.add_row(label, figure, theirs.get(label, ""))
    Console(width=110).print(grid)


if __name__ == "__main__":
    main()
