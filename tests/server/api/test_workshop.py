import asyncio
import os
import sqlite3
import tomllib
from contextlib import closing
from types import SimpleNamespace

import pytest

import yoriai
from tests.fitting import assert_fits
from tests.serving import Server, wait_for
from yoriai.games import find_rules
from yoriai.lab.plan import Plan, full_arm
from yoriai.lab.shapes import Results
from yoriai.server.runtime.labruns import LabRuns
from yoriai.server.workers.process import WorkFailed
from yoriai.tables import limits
from yoriai.tables.db import database
from yoriai.tables.refusal import Refusal

PASSPHRASE = "合言葉"


@pytest.fixture(scope="module")
def http():
    with Server("--passphrase", PASSPHRASE) as server:
        yield server.http
        assert "Traceback" not in server.log


@pytest.fixture
def starter():
    return tomllib.loads(find_rules("therianthrope").set_file.read_text("utf-8"))


def start(http, data, **more):
    return http.post("/api/lab", json={"set": data, "passphrase": PASSPHRASE, **more})


def refusal(response):
    return response.status_code, response.json()["error"]


def test_each_fault_and_warning_has_its_path_in_both_languages(http, starter):
    starter["cards"]["purge"]["cost"] = 99
    checked = http.post("/api/sets/check", json={"set": starter}).json()
    assert checked["set"] == starter and checked["faults"] == []
    assert [warning["path"][:2] for warning in checked["warnings"]] == [["cards", "purge"]]

    starter["cards"]["purge"] |= {"needs": "seeer", "phases": ["noon"]}
    checked = http.post("/api/sets/check", json={"set": starter}).json()
    faults = {tuple(fault["path"][2:]): fault for fault in checked["faults"]}
    assert checked["set"] is None and set(faults) == {("needs",), ("phases", 0)}
    assert faults["needs",]["line"] is None
    assert "mean seer" in faults["needs",]["text"]["en"]
    assert "seer のこと" in faults["needs",]["text"]["ja"]
    assert http.post("/api/sets/check", json={"set": {}}).json()["faults"][0]["path"] == ["game"]
    for route in "/api/sets/write", "/api/lab":
        response = http.post(route, json={"set": starter, "passphrase": PASSPHRASE})
        assert refusal(response) == (422, "bad_set") and "cards.purge.needs" in response.text


@pytest.mark.parametrize("game", ["therianthrope", "rattus"])
def test_a_written_file_is_read_back_however_it_was_saved(http, game):
    data = tomllib.loads(find_rules(game).set_file.read_text("utf-8"))
    data["name"] = '私の "セット" [\n    "a",\n]'
    text = http.post("/api/sets/write", json={"set": data}).text
    assert "私の" in text and ('phases = ["day", "dusk"]' in text or '["anglia", "gallia"]' in text)
    for encoding in "utf-8-sig", "cp932", "utf-16":
        content = text.replace("\n", "\r\n").encode(encoding)
        assert http.post("/api/sets/read", content=content).json()["set"] == data


@pytest.mark.parametrize(
    ("content", "line"),
    [(b'game = "rattus"\ncubes = [', 2), (b"", None), (b"#" * 300_000, None)],
    ids=["cut", "empty", "huge"],
)
def test_a_file_that_is_no_set_gets_a_fault(http, content, line):
    checked = http.post("/api/sets/read", content=content).json()
    assert checked["set"] is None and [fault["line"] for fault in checked["faults"]] == [line]


def test_a_new_role_with_two_cards_is_measured(http, starter):
    cat = {"count": 1, "nature": "human", "when_attacked": {"damage": 1}, "ja": "<猫又>"}
    card = {"count": 2, "needs": "cat", "phases": ["day"]}
    cards = {"purr": card | {"effect": "gain", "amount": 2}, "stare": card | {"effect": "divine"}}
    draft = starter | {"roles": starter["roles"] | {"cat": cat}, "cards": starter["cards"] | cards}
    started = start(http, draft, against=starter, games=30)
    assert started.status_code == 201
    address = f"/api/lab/{started.json()['id']}"
    wait_for(lambda: http.get(address).json()["status"] in ("done", "failed"))
    run = http.get(address).json()
    results = run["results"]
    assert_fits(results, Results)
    assert run["played"] == sum(results["seat_wins"]) + results["draws"] == 30
    assert results["findings"] and results["changes"] and results["roles"][-1]["id"] == "cat"
    assert [card["id"] for card in results["cards"] if card["used"]["value"]][-2:] == list(cards)
    report = http.get(f"{address}/report?language=ja")
    assert "わかったこと" in report.text and "&lt;猫又&gt;" in report.text
    assert "sandbox" in report.headers["content-security-policy"]
    csv = http.get(f"{address}/games.csv")
    assert csv.content.count(b"\r\n") == 31 and "attachment" in csv.headers["content-disposition"]
    rows = csv.text.splitlines()
    for deal in 1, 30:
        record = http.get(f"{address}/record", params={"deal": deal}).json()
        winners = yoriai.replay(record).result.winners
        assert rows[deal].split(",")[3] == (str(winners[0] + 1) if winners else '""')
    assert http.get(f"{address}/record?deal=2&without=stare").json()["set"] == draft
    for query in "deal=31", "deal=1&without=cat":
        assert refusal(http.get(f"{address}/record?{query}")) == (404, "no_deal")
    assert http.delete(address).status_code == 204
    assert refusal(http.get(f"{address}/report")) == (404, "no_run")


def test_a_run_takes_a_games_options_and_its_replays_keep_them(http):
    data = yoriai.load("rattus").set_data
    assert refusal(start(http, data, options={"cards": "peace"})) == (422, "bad_options")
    assert refusal(start(http, data, players=9)) == (422, "bad_seats")
    run = start(http, data, options={"cards": "random"}, games=1).json()
    address = f"/api/lab/{run['id']}"
    wait_for(lambda: http.get(address).json()["status"] in ("done", "failed"))
    results = http.get(address).json()["results"]
    assert_fits(results, Results)
    dealt = sorted(card["id"] for card in results["cards"] if card["deals"])
    assert (len(results["cards"]), len(results["pairs"])) == (18, 15)
    assert http.get(f"{address}/record?deal=1").json()["deal"]["cards"] == dealt


def test_runs_take_turns_and_live_games_go_on(http, starter):
    runs = [start(http, starter).json() for _ in range(limits.UNFINISHED_LAB_RUNS)]
    assert refusal(start(http, starter)) == (429, "lab_busy")
    first, last = (f"/api/lab/{run['id']}" for run in (runs[0], runs[-1]))
    wait_for(lambda: http.get(first).json()["played"])
    asked = {"game": "rattus", "seats": ["bot:easy", "human"], "passphrase": PASSPHRASE}
    table = f"/api/tables/{http.post('/api/tables', json=asked).json()['id']}"
    http.post(f"{table}/seats", json={"name": "A"}).raise_for_status()
    wait_for(lambda: http.get(table).json()["view"]["to_move"] == 1)
    assert http.get(last).json()["status"] == "waiting"
    assert refusal(http.get(f"{last}/games.csv")) == (409, "run_unfinished")
    assert [http.delete(f"/api/lab/{run['id']}").status_code for run in runs] == [204] * len(runs)


def test_a_run_is_refused_without_the_passphrase_or_past_the_limits(http, starter):
    rattus = http.get("/api/games/rattus").json()["set"]
    assert refusal(start(http, starter, passphrase=None)) == (403, "passphrase")
    assert refusal(start(http, starter, games=40_001)) == (400, "bad_request")
    assert refusal(start(http, starter, players=3)) == (422, "bad_seats")
    assert refusal(start(http, starter, against=rattus)) == (422, "bad_set")


def test_without_the_extra_only_the_lab_is_missing(tmp_path, starter):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['numpy'] = None", "utf-8")
    paths = os.pathsep.join([str(tmp_path), *filter(None, [os.environ.get("PYTHONPATH")])])
    with Server(env={"PYTHONPATH": paths}) as server:
        assert ".[lab]" in server.http.get("/api/lab").json()["missing"]["ja"]
        response = start(server.http, starter)
        assert refusal(response) == (409, "lab_missing") and ".[lab]" in response.text
        assert server.http.post("/api/sets/check", json={"set": starter}).json()["set"] == starter


class Inline:
    """In place of the server's workers."""

    at_once = 1
    broken = None

    async def run(self, function, *arguments, **_):
        if self.broken:
            raise self.broken
        return function(*arguments)


@pytest.mark.parametrize("fault", [WorkFailed("its worker died"), KeyError("a bug")])
def test_a_run_out_of_time_reports_a_failed_one_says_so_and_old_ones_go(
    tmp_path, monkeypatch, fault
):
    monkeypatch.setattr(limits, "LAB_SECONDS", -1)
    monkeypatch.setattr(limits, "KEPT_LAB_RUNS", 1)
    plan, workers = Plan(full_arm("set", yoriai.load("therianthrope"))).without_trials(), Inline()

    async def finish(runs):
        run = runs.measure(plan, 1000)
        await asyncio.wait(asyncio.all_tasks() - {asyncio.current_task()})
        return run

    async def story():
        runs = LabRuns(workers, SimpleNamespace(db=db), tmp_path / "runs")
        short = await finish(runs)
        assert short.status == "done" and short.results["games"] == short.games == 1
        workers.broken = fault
        failed = await finish(runs)
        assert failed.status == "failed" and failed.failure["ja"]
        with pytest.raises(Refusal):
            runs.find(short.id)
        await runs.close()

    database.prepare(tmp_path)
    with closing(sqlite3.connect(next(tmp_path.glob("*.db")))) as db:
        asyncio.run(story())
    assert not (tmp_path / "runs").exists()
