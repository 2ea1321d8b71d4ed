"""The lab on the real duel, with faults whose presence is known."""

import pytest

from benchmarks.planted import PLANTED, duel_with
from yoriai.core.game import Game
from yoriai.core.position import NO_SUBJECT
from yoriai.core.rng import Rng
from yoriai.core.sets.checking import check_set
from yoriai.games import find_rules
from yoriai.lab.batch import play_batch
from yoriai.lab.findings import findings
from yoriai.lab.loop import PolicyLoop
from yoriai.lab.plan import Plan, full_arm, narrow_arm


def game_of(data):
    kind = find_rules(data["game"])
    return Game(kind, check_set(kind, data, "set"), 2, {})


def card(effect, phase, **keys):
    return {"count": 1, "needs": "villager", "phases": [phase], "effect": effect, **keys}


def test_useless_cards_and_a_crushing_card_are_flagged(starter, measured):
    starter["cards"] |= {
        "dud": card("drain", "day", amount=0),
        "relic": card("extra_execution", "dusk", cost=99),
        "massacre": card("extra_execution", "dusk", count=8),
    }
    arm = narrow_arm("planted", game_of(starter), ["dud", "relic", "massacre"])
    arm = arm._replace(measures=())
    found = findings(measured(Plan(arm), 2000))
    flags = {finding.subjects[0]: finding.kind for finding in found if finding.subjects}
    assert found[0].subjects == ["massacre"] and flags["massacre"] == "crushing"
    assert flags["dud"] in ("weak", "rare") and flags["relic"] == "rare"


def test_the_policy_values_cards_that_it_has_never_seen(measured):
    def cards(*names):
        arm = narrow_arm("planted", duel_with(*names), names)
        found = measured(Plan(arm._replace(trials=arm.trials[2:], measures=())), 1000).main.cards
        return {card.subject.id: card for card in found}

    together = cards(*PLANTED)
    assert all(together[id].worth.low > 0 for id in ("strong", "windfall", "last_rites"))
    assert all(together[id].worth.low <= 0 for id in ("useless", "harmful"))
    harmful = together["harmful"]
    assert harmful.worth.high < 0 or harmful.used.high < 0.2, "seen to harm, or else shunned"
    assert all(cards(id)[id].worth.low <= 0 for id in ("windfall", "last_rites"))


def test_a_ban_that_the_baseline_never_meets_changes_no_game(starter):
    """The lab relies on this, and does not play such a game again."""
    game = game_of(starter)
    loop = PolicyLoop(game.coach.evaluator(), game.rules.study())
    for seed in range(12):
        start, uses = game.new(seed=seed).position, [0] * len(game.rules.study().subjects)
        loop.play(start.copy(), Rng(seed), 0, NO_SUBJECT, NO_SUBJECT, 0, uses)
        moves = loop.played.to_list()
        for card in (index for index in range(len(starter["cards"])) if not uses[index]):
            loop.play(start.copy(), Rng(seed), 0, card, NO_SUBJECT, 0, None)
            assert loop.played.to_list() == moves


def test_a_set_compared_with_itself_is_not_flagged(starter, measured):
    """Nor is it with its cards in another order, which makes every deal another."""
    twin = starter | {"cards": dict(reversed(starter["cards"].items()))}
    for other in starter, twin:
        plan = Plan(full_arm("new", game_of(starter)), full_arm("old", game_of(other)))
        figures = measured(plan, 150)
        kinds = {finding.kind for finding in findings(figures)}
        assert "unchanged" in kinds and "changed" not in kinds
        assert any(change.difference.value for change in figures.changes) == (other is twin)


@pytest.mark.parametrize("bot", ["policy", "easy"])
def test_a_ban_and_a_death_bind_whichever_bot_plays(starter, measured, bot):
    starter["roles"] = {
        "wolf": {"count": 1, "nature": "wolf"},
        "villager": {"count": 19, "nature": "human"},
    }
    starter["cards"] = {"massacre": card("extra_execution", "dusk", count=5)}
    arm = narrow_arm("tiny", game_of(starter), ["massacre", "wolf"])
    main = measured(Plan(arm._replace(trials=arm.trials[-2:]), bot=bot), 60).main
    assert main.cards[0].used.value > 0.5 and main.cards[0].worth.value > 0.1
    assert main.roles[0].worth.value > 0.2


def test_a_search_bot_plays_the_same_games_in_any_batch(starter):
    plan = Plan(full_arm("set", game_of(starter)), bot="hard@3").without_trials()
    assert play_batch(plan, range(2)).rows[plan.width :] == play_batch(plan, range(1, 2)).rows
