"""What a report says of guessing, draws, copies and decks, on sets made to show each."""

import pytest

import yoriai
from tests.games.therianthrope.decked import decked
from tests.games.therianthrope.helpers import game_of
from yoriai.lab.batch import record_of
from yoriai.lab.findings import findings
from yoriai.lab.plan import Plan, full_arm, full_plan
from yoriai.lab.report import render
from yoriai.lab.results import results
from yoriai.lab.words import Words


def card(effect, **keys):
    return {"count": 4, "needs": "villager", "phases": ["day"], "effect": effect, **keys}


def kinds(figures):
    return {finding.kind: finding.subjects for finding in findings(figures)}


def only(plan, *ids):
    trials = tuple(trial for trial in plan.main.trials if trial.id in ids)
    return plan._replace(main=plan.main._replace(trials=trials, measures=()))


def test_a_set_without_evidence_is_called_guessing_and_one_full_of_it_is_not(starter, measured):
    dark = game_of(starter | {"cards": {"dud": card("gain", amount=1, count=9)}})
    lit = game_of(starter | {"cards": {"look": card("identify", count=40)}, "hand": 15})
    figures = measured(Plan(full_arm("lit", lit), full_arm("dark", dark)).without_trials(), 60)
    depth = results(figures)["depth"]
    assert list(depth) == ["blind", "on_evidence", "aimed", "blocked", "own_goal"]
    assert depth["blind"]["high"] < 0.2 and depth["on_evidence"]["low"] > 0.8
    assert "blind" not in kinds(figures)
    (change,) = [each for each in figures.changes if each.subject and each.subject.id == "blind"]
    assert change.difference.high < -0.5
    assert "blind" in kinds(measured(Plan(full_arm("dark", dark)).without_trials(), 60))


def test_a_card_that_only_draws_is_told_from_one_that_works(starter, measured):
    cards = {
        "rummage": card("drain", amount=0, draw=9, count=6),
        "hang": card("extra_execution", phases=["dusk"], draw=1, count=6),
        "dud": card("gain", amount=1, count=12),
    }
    plan = full_plan("set", game_of(starter | {"cards": cards, "hand": 4}))
    figures = measured(only(plan, "rummage", "hang"), 1500)
    rummage, hang = results(figures)["cards"]
    assert rummage["worth"]["low"] > 0.05 > rummage["apart_from_draw"]["high"]
    assert hang["apart_from_draw"]["low"] > 0.05
    assert hang["worth_a_copy"]["value"] == pytest.approx(hang["worth"]["value"] / 6)


DECKS = {
    "hang": {"ja": "<吊り>", "cards": {"gossip": 4, "purge": 4}},
    "wait": {"cards": {"gossip": 4, "alibi": 2}},
    "twin": {"cards": {"gossip": 4, "alibi": 2}},
}


def test_decks_meet_each_other_unless_they_are_chosen(measured):
    figures = measured(only(full_plan("set", game_of(decked(decks=DECKS)))), 3600)
    decks = figures.main.decks
    assert decks["hang", "wait"].low > 0.5 > decks["twin", "hang"].high
    assert decks["wait", "twin"].low < 0.5 < decks["wait", "twin"].high
    assert kinds(figures)["deck"][0] == "hang"
    assert render(figures, Words("ja")).count("&lt;吊り&gt;") >= 4


@pytest.mark.parametrize("options", [{}, {"decks": ["hang", "wait"]}])
def test_a_card_counts_only_for_a_deck_that_has_it(measured, options):
    plan = full_plan("set", game_of(decked(decks=DECKS), **options))
    assert [t.id for t in plan.main.trials if t.bans_a_subject] == ["gossip", "alibi", "purge"]
    (purge,) = measured(only(plan, "purge"), 900).main.cards
    assert purge.used.low > 0.6 and purge.copies == 4


def test_a_card_may_be_called_bluffing(starter):
    plan = full_plan("set", game_of(starter | {"cards": {"bluffing": card("identify", count=20)}}))
    assert [trial.id for trial in plan.main.trials if trial.is_ban] == ["bluffing", "all-bluffing"]
    for without, plays_it in ("bluffing", False), ("all-bluffing", True):
        events = yoriai.replay(record_of(plan, 1, without)).view(None).events()
        assert any(each["type"] == "play" and each["seat"] == 0 for each in events) == plays_it
