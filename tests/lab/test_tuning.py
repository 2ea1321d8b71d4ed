"""Comparing and tuning, on a game whose true figures are known."""

import json
import tomllib
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from tests.lab.wager import wager
from yoriai.cli.tune import tune
from yoriai.lab.answer import answer
from yoriai.lab.brief import read_brief
from yoriai.lab.plan import Plan, full_arm
from yoriai.lab.sweep import sweep
from yoriai.lab.tuning import Tuner

CARDS = {"fine": (60, 8)}


def tuned(brief):
    tuner = Tuner(brief, 1)
    while tuner.tuning is None:
        tuner.keep([function(*given) for function, given in tuner.due])
    return tuner.tuning


@pytest.mark.parametrize(
    ("this", "other", "kind"),
    [
        ({}, {"edge": 12}, "better"),
        ({"edge": 12}, {}, "worse"),
        ({"edge": 12}, {"draws": 20}, "mixed"),
        ({}, {}, "close"),
    ],
)
def test_a_comparison_says_which_is_better_and_in_what(measured, this, other, kind):
    plan = Plan(full_arm("v2", wager(CARDS, **this)), full_arm("v1", wager(CARDS, **other)))
    said = answer(measured(plan, 2000))
    assert said["kind"] == kind and "v2" in said["text"]["en"] and "v1" in said["text"]["ja"]
    assert ("First player" in said["text"]["en"]) == (kind != "close")


def test_a_sweep_names_its_best_value(measured):
    game = wager(CARDS, edge=20)
    varied, arms = sweep(game, "edge=20,10,0")
    said = answer(measured(Plan(full_arm("set", game), varied=varied, sweep=arms), 2000))
    assert said["kind"] == "better" and " 0 is better than 20" in " " + said["text"]["en"]


def test_a_tuning_moves_only_what_is_wrong_and_confirms_it(monkeypatch):
    monkeypatch.setattr("yoriai.lab.tuning.POLICY_GAMES", 1500)
    game, moves = wager(CARDS, edge=20), ["edge=0..1", "cards.fine.bonus=7..9"]
    best = tuned(read_brief(game, moves, ["fair", "cards"], seconds=1e9))["offers"][0]
    assert list(best["changes"]) == ["edge"]
    assert {(it["goal"], it["met"]) for it in best["standings"]} == {
        ("fair", True),
        ("cards", True),
    }


@pytest.fixture
def command(lab):
    app = typer.Typer()
    app.command()(tune)
    return lambda arguments: CliRunner().invoke(app, arguments.split(), catch_exceptions=False)


def test_the_command_writes_its_offers_with_the_files_comments(command):
    asked = "duel.toml --move cards.purge.cost=２〜３ --goal fair --minutes 0.03 --jobs 1 --json"
    offers = json.loads(command(asked).stdout)["offers"]
    before = Path("duel.toml").read_text("utf-8")
    for number, offer in enumerate(offers, 1):
        text, data = (
            Path(f"duel-tuned/offer-{number}.toml").read_text("utf-8"),
            tomllib.loads(before),
        )
        purge = data["cards"]["purge"]
        purge["cost"] = offer["changes"].get("cards.purge.cost", purge["cost"])
        assert tomllib.loads(text) == data and text.count("#") == before.count("#")
    assert len(offers) >= 2


@pytest.mark.parametrize(
    ("asked", "told"),
    [
        ("--move cards.purge.cost", "as in cards.purge.cost=2..4"),
        ("--move cards.purj.cost=1..2", "did you mean purge"),
        ("--move cards.purge.cots=1..2", "did you mean cost"),
        ("--move cards.purge.needs=1..2", "is no number"),
        ("--move hand=5..3", "as in cards.purge.cost=2..4"),
        ("--move hand=3..5 --goal fare", "did you mean fair"),
        ("--move hand=3..5 --minutes 0", "--minutes is above 0"),
    ],
)
def test_a_bad_request_names_its_cause(command, asked, told):
    result = command(f"duel.toml {asked}")
    assert result.exit_code and told in result.stderr and not Path("duel-tuned").exists()
