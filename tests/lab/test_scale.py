"""However and wherever a run is played, a seed gives the same games."""

import sys
import tracemalloc
from pathlib import Path

import psutil
import pytest

import yoriai
from tests.games.therianthrope.helpers import STARTER
from tests.playing import python
from tests.serving import wait_for
from yoriai.lab.batch import play_batch
from yoriai.lab.figures import measure
from yoriai.lab.journal import Journal
from yoriai.lab.plan import full_plan
from yoriai.lab.pools import cluster_pool, local_pool
from yoriai.lab.run import play_deals
from yoriai.lab.spreadsheet import write_sheet
from yoriai.lab.words import Words

GAMES = 120


@pytest.fixture(scope="module")
def plan():
    return full_plan("duel", yoriai.load("therianthrope", set=STARTER))._replace(seed=3)


@pytest.fixture(scope="module")
def rows(plan):
    return play_batch(plan, range(GAMES)).rows


def test_two_workers_play_the_games_of_one_process(plan, rows, tmp_path):
    journal = Journal(plan, tmp_path)
    with local_pool(2) as pool:
        assert list(play_deals(journal, GAMES, pool))[-1] == GAMES
    assert journal.path.read_bytes() == rows.tobytes()
    assert play_batch(plan._replace(seed=4), range(3)).rows != rows[: 3 * plan.width]


def test_a_cluster_that_loses_a_worker_plays_the_same_games(plan, rows, cluster, tmp_path, lab):
    from distributed import Client

    address, workers = cluster
    with Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=120)
    journal = Journal(plan, tmp_path)
    with cluster_pool(address) as pool:
        assert pool.workers == 2
        run = play_deals(journal, GAMES, pool)
        assert next(kept for kept in run if kept > 10) < GAMES
        workers[0].kill()
        assert list(run)[-1] == GAMES
    assert journal.path.read_bytes() == rows.tobytes()
    counts = lab(f"duel.toml --games {GAMES} --seed 3 --rates-only --cluster {address} --json").json
    assert counts["seat_wins"] == measure(journal, GAMES).main.seat_wins
    asked = ["--move", "hand=6..7", "--goal", "fair", "--minutes", "0.02", "--cluster", address]
    tuned = python("-m", "yoriai", "tune", "duel.toml", *asked)
    assert tuned.returncode == 0 and Path("duel-tuned/offer-2.toml").exists(), tuned.stderr


def test_a_killed_run_leaves_no_worker_and_resumes(plan, rows, lab):
    command = [sys.executable, "-m", "yoriai", "lab", "duel.toml", "--seed", "3", "--jobs", "1"]
    journal = Journal(plan, Path("duel-report"))
    with psutil.Popen([*command, "--games", "1000000"]) as process:
        try:
            wait_for(lambda: len(journal))
            children = process.children()
        finally:
            process.kill()

    def is_gone(child):
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_for(lambda: all(map(is_gone, children)))
    kept = min(len(journal), GAMES // 2)
    with journal.path.open("r+b") as file:
        file.truncate(rows.itemsize * plan.width * kept + 7)  # Cut in the middle of a row.
    outcome = lab(f"duel.toml --seed 3 --jobs 1 --games {GAMES} --json")
    assert f"Resuming: {kept} of {GAMES}" in outcome.err
    assert not journal.path.exists()
    journal.append(rows)
    write_sheet(Path("whole.csv"), journal, GAMES, 0, Words("en"))
    assert Path("duel-report", "games.csv").read_bytes() == Path("whole.csv").read_bytes()


def test_another_set_seed_or_bot_never_resumes_from_these_rows(plan):
    others = [plan._replace(seed=4), plan._replace(bot="easy"), plan.without_trials()]
    others.append(full_plan("duel", yoriai.load("rattus"))._replace(seed=3))
    assert len({other.fingerprint() for other in [plan, *others]}) == 5


def test_measuring_ten_times_the_games_takes_no_more_memory(plan, rows, tmp_path):
    journal, peaks = Journal(plan, tmp_path), []
    journal.append(rows * (50_000 // GAMES + 1))
    for games in 5_000, 50_000:
        tracemalloc.start()
        assert measure(journal, games).games == games
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.2 * peaks[0]
