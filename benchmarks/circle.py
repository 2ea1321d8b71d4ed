"""How long a circle with 100 members and 20,000 games takes to open, and what a table waits.

The baseline is the same page when its standings must be worked out from the first game, as they
are after an upgrade or an organiser's correction.
"""

import copy
import random
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Any

import httpx
import typer
from msgspec.structs import replace

from tests.serving import Server
from yoriai.tables import play
from yoriai.tables.circles.charter import Act, Charter
from yoriai.tables.db import circles, database, queries
from yoriai.tables.identity import Caller, digest, new_id
from yoriai.tables.requests import NewTable
from yoriai.tables.table import Table

CIRCLE = "circle"
PARTS = "home", "standings", "games", "contests"


def _key(number: int) -> str:
    return f"the-key-of-member-{number}"


def _played_out(luck: random.Random) -> Table:
    asked = NewTable("rattus", ["human"] * 4, mode="screen", circle=CIRCLE)
    table = asked.make(Caller("token"), 0)
    while (seat := table.started().to_move) is not None:
        move = luck.choice(table.started().moves())
        play.submit(table, seat, table.stored.version, [move], 0, whole=False)
    return table


def _fill(folder: Path, members: int, games: int) -> None:
    def found(charter: Charter) -> list[Act]:
        charter.roster = True
        for number in range(members):
            charter.enrol(digest(_key(number)), f"Member {number}").organiser = not number
        return []

    luck = random.Random(0)
    samples = [_played_out(luck) for _ in range(10)]
    with closing(database.connect(database.prepare(folder))) as db:
        database.begin(db)
        circles.add(db, CIRCLE, "A circle", 0)
        circles.amend(db, CIRCLE, found)
        for number in range(games):
            sample = luck.choice(samples)
            stored, players = copy.copy(sample.stored), luck.sample(range(members), 4)
            stored.id, stored.mode, stored.updated = new_id(), "online", number + 1.0
            seats = zip(stored.seats, players, strict=True)
            stored.seats = tuple(replace(it, player=digest(_key(n))) for it, n in seats)
            queries.save(db, Table(stored, sample.set_json), None)
        db.commit()


def _timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def _measure(server: Any, title: str, times: int, before: Callable[[], object]) -> None:
    """Meanwhile a table is read a hundred times a second."""
    made = server.http.post("/api/tables", json={"game": "rattus", "seats": ["human"] * 2})
    waits, done = list[float](), threading.Event()

    def watch() -> None:
        with httpx.Client(base_url=server.url, trust_env=False) as http:
            http.get("/api/health")
            while not done.wait(0.01):
                waits.append(_timed(lambda: http.get(f"/api/tables/{made.json()['id']}")))

    def open_page() -> None:
        for part in PARTS:
            server.http.get(f"/api/circles/{CIRCLE}/{part}").raise_for_status()

    (watcher := threading.Thread(target=watch)).start()
    openings = []
    for _ in range(times):
        before()
        time.sleep(0.05)
        openings.append(_timed(open_page))
    done.set()
    watcher.join()
    print(f"| {title} | {median(openings):.0f} ms, {max(openings):.0f} ms", end=" ")
    print(f"| {median(waits):.1f} ms, {max(waits):.1f} ms |")


def main(members: int = 100, games: int = 20_000) -> None:
    with tempfile.TemporaryDirectory() as folder:
        _fill(Path(folder), members, games)
        with Server(data=folder) as server:

            def ask(method: str, path: str, who: int = 0, **body: object) -> Any:
                headers = {"X-Player-Key": _key(who)}
                return server.http.request(method, path, json=body, headers=headers)

            def correct() -> None:
                for roster in False, True:
                    ask("PATCH", f"/api/circles/{CIRCLE}", roster=roster).raise_for_status()

            def end_a_game() -> None:
                table = {"game": "rattus", "seats": ["human"] * 2, "name": "A", "circle": CIRCLE}
                path = f"/api/tables/{ask('POST', '/api/tables', 0, **table).json()['id']}"
                ask("POST", f"{path}/seats", 1, name="B")
                ask("POST", f"{path}/resign", 1).raise_for_status()

            _measure(server, "After a correction", 3, correct)
            _measure(server, "As it usually is", 50, lambda: None)
            _measure(server, "After each new game", 50, end_a_game)


if __name__ == "__main__":
    typer.run(main)
