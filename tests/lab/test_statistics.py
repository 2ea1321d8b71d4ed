"""The lab's figures and findings, held against a game whose truth is known."""

import numpy as np
import pytest
from scipy import stats

from tests.lab.wager import wager
from yoriai.lab.estimates import Family, Moments, Ratio
from yoriai.lab.findings import findings, verdict
from yoriai.lab.plan import Plan, full_arm
from yoriai.lab.sweep import sweep


def plan_of(game, **more):
    return Plan(full_arm("set", game), **more)


def kinds(figures):
    return [(finding.kind, *finding.subjects) for finding in findings(figures)]


def holds(estimate, truth):
    return estimate.low <= truth <= estimate.high


def moments_of(**columns):
    moments = Moments()
    for half in range(2):
        moments.add({key: np.array_split(column, 2)[half] for key, column in columns.items()})
    return moments


def test_every_figure_brackets_its_true_value(measured):
    game = wager({"big": (50, 12), "small": (80, 5)}, edge=4, wind=8, draws=10)
    figures = measured(plan_of(game), 6000)
    main, decided = figures.main, 0.9
    assert sum(main.seat_wins) + main.draws == figures.games == 6000
    assert holds(main.first_rate, 0.58) and holds(main.draw_rate, 0.1)
    assert all(holds(rate, 0.5) for rate in main.seat_rates)
    assert holds(main.length, 2 + 2 * (0.5 + 0.8))
    calm, windy = figures.starts
    assert holds(calm.first_rate, 0.54) and holds(windy.lead, 0.08)
    big, small = main.cards
    assert holds(big.worth, 0.06 * decided) and holds(small.worth, 0.04 * decided)
    assert holds(big.used, 0.5) and holds(big.worth_when_used, 0.12 * decided)
    assert holds(main.roles[0].worth, 0.1 * decided)
    assert main.skill["random"].value < main.skill["careless"].value
    assert big.worth.high - big.worth.low < (main.first_rate.high - main.first_rate.low) * 0.7
    assert {("first",), ("start",), ("draws",)} <= set(kinds(figures))


def test_a_quick_run_never_calls_a_card_weak_that_a_full_run_calls_useful(measured):
    plan = plan_of(wager({f"card{bonus}": (60, bonus) for bonus in range(2, 8)}))
    for games in 200, 600, 2000:
        assert "weak" not in {verdict(card, 0.5) for card in measured(plan, games).main.cards}
    assert verdict(measured(plan, 12_000).main.cards[2], 0.5) == "sound"


def test_weak_rarely_used_and_too_few_games_are_told_apart(measured):
    cards = {"bomb": (40, 45), "fine": (60, 6), "dud": (60, 0), "trap": (60, -4), "shy": (1, 20)}
    plan = plan_of(wager(cards))
    many = measured(plan, 5000)
    verdicts = [verdict(card, 0.5) for card in many.main.cards]
    assert verdicts == ["crushing", "sound", verdicts[2], "weak", "rare"] and verdicts[2] != "sound"
    assert kinds(many)[0] == ("crushing", "bomb")
    assert many.detectable < 0.05

    few = measured(plan, 30)
    assert {verdict(card, 0.5) for card in few.main.cards} == {"unsure"}
    assert [kind for kind, *_ in kinds(few)] == ["few_games", "unsure"]


@pytest.mark.parametrize("games", [1, 2, 7])
def test_a_handful_of_games_proves_nothing(measured, games):
    game = wager({"bomb": (90, 45)}, draws=50)
    figures = measured(plan_of(game, against=full_arm("other", wager({"bomb": (9, 4)}))), games)
    assert {finding.level for finding in findings(figures)} == {"note"}
    assert not any(change.difference.is_clear for change in figures.changes)


def test_noise_is_seldom_a_finding(measured):
    """The two sets are the same game, but their orders of cards deal differently."""
    cards = {f"card{number}": (50, 7) for number in range(5)}
    game, twin = wager(cards), wager(reversed(cards.items()))
    alarms = 0
    for seed in range(12):
        figures = measured(plan_of(game, against=full_arm("twin", twin), seed=seed), 150)
        assert any(change.difference.value for change in figures.changes)
        true = {"luck", "few_games", "unsure", "unchanged"}
        alarms += any(finding.kind not in true for finding in findings(figures))
    assert alarms <= 1


def test_a_comparison_names_what_changed_and_nothing_else(measured):
    old, new = wager({"a": (60, 4), "b": (60, 5)}), wager({"a": (60, 14), "b": (60, 5)})
    figures = measured(plan_of(new, against=full_arm("old", old), seed=1), 3000)
    moved = {c.subject.id: c for c in figures.changes if c.subject and c.difference.is_clear}
    assert list(moved) == ["a"] and holds(moved["a"].difference, 0.06)
    assert ("changed", "a") in kinds(figures)


def test_a_sweep_tests_the_varied_card_at_each_value(measured):
    game = wager({"a": (50, 4), "b": (50, 4)})
    varied, arms = sweep(game, "Cards.A.bonus = ０, 10,20")
    figures = measured(plan_of(game, varied=varied, sweep=arms), 1500)
    worths = [[change for change in step if change.subject] for step in figures.sweep]
    assert [[change.subject.id for change in step] for step in worths] == [["a"], ["a"]]
    assert holds(worths[0][0].after, 0.05) and holds(worths[1][0].after, 0.1)
    assert ("varied", "a") in kinds(figures)


def test_a_paired_difference_agrees_with_scipy():
    rng = np.random.default_rng(1)
    old = rng.integers(100, 900, 400)
    new = old + rng.integers(-90, 100, 400)
    family = Family(moments_of(old=old, new=new), 10)
    ours = family.difference(Ratio("new", most=1000), Ratio("old", most=1000))
    theirs = stats.ttest_rel(new, old).confidence_interval(1 - 0.05 / 10)
    assert ours[1:] == pytest.approx(tuple(theirs), abs=0.001)


@pytest.mark.parametrize("games", [10, 100, 2000])
def test_a_rate_is_covered_however_rare(games):
    family = Family(Moments(), 20)
    estimates = [family.share(count, games) for count in range(games + 1)]
    for truth in (0.001, 0.03, 0.2, 0.5):
        chances = stats.binom.pmf(range(games + 1), games, truth)
        missed = sum(p for p, e in zip(chances, estimates, strict=True) if not holds(e, truth))
        assert missed <= 0.05 / 20


def test_the_detectable_effect_is_detected_four_times_in_five():
    rng = np.random.default_rng(2)

    def estimate(effect):
        losses = rng.choice([1, 0, -1], 4000, p=[0.1 + effect / 2, 0.8, 0.1 - effect / 2])
        family = Family(moments_of(loss=losses), 100)
        return family, family.effect(Ratio("loss", least=-1))

    family, null = estimate(0)
    effect = family.detectable(null)
    assert 0.72 < np.mean([estimate(effect)[1].low > 0 for _ in range(400)]) < 0.88
