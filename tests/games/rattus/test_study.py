"""The lab on Rattus's mixes of cards."""

from collections import Counter

import pytest

import yoriai
from yoriai.core.rng import Rng
from yoriai.games.rattus.rules.mixes import CARDS, MIXES
from yoriai.lab.batch import play_batch
from yoriai.lab.plan import LEFT_OUT, full_plan


@pytest.mark.parametrize(
    ("cards", "bans", "pairs", "double_bans"),
    [("base", 6, 0, 0), ("war", 6, 15, 15), ("random", 18, 153, 0), ("classes", 18, 153, 0)],
)
def test_the_cards_that_can_be_in_play_are_measured(cards, bans, pairs, double_bans):
    arm = full_plan("", yoriai.load("rattus", cards=cards)).main
    ids = {trial.id for trial in arm.trials if trial.is_ban}
    assert ids == set(MIXES.get(cards, CARDS[:bans]))
    assert (len(arm.pairs), len(arm.double_bans)) == (pairs, double_bans)
    assert len(arm.abilities) == (bans if pairs else 0)


def test_a_deal_tests_its_own_six_cards():
    plan = full_plan("", yoriai.load("rattus", cards="classes"))._replace(bot="random")
    arm, row = plan.main, play_batch(plan, range(1)).rows
    dealt = [arm.trials[at].banned for at in arm.abilities if row[arm.column(at) + 1] != LEFT_OUT]
    assert sorted(card % 6 for card in dealt) == list(range(6))


def test_each_ability_is_seen_and_only_in_its_holders_hand():
    seen, rng = Counter(), Rng(0)
    for seed in range(40):
        cards = "prosperity" if seed % 8 == 0 else "random"
        game = yoriai.load("rattus", cards=cards, place_fewer=seed % 3 == 0)
        study, state = game.rules.study(), game.new(seed=seed)
        while state.to_move is not None:
            legal = list(state.legal().values())
            move, told = legal[rng.below(len(legal))], len(state.history)
            used = study.abilities_in(state.position, move)
            assert all(state.position.holds(card) for card in used)
            state.push(move)
            names, event = [CARDS[card] for card in used], state.history[told].public
            if event["type"] in CARDS:
                assert names == [event["type"]]
            assert ("soldier" in names) == event.get("soldier", False)
            seen.update(names)
    assert set(seen) == set(CARDS)
