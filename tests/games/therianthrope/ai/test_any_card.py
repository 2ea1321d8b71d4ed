"""Bots on cards for which nobody wrote advice."""

import math
import random

import pytest

import yoriai
from tests.games.therianthrope.ai.test_policy import policy_game
from tests.games.therianthrope.any_set import any_set
from tests.games.therianthrope.helpers import duel, game_of, play, random_game
from tests.playing import ROOT
from yoriai.bots.advice import hint
from yoriai.bots.budget import Budget
from yoriai.core.position import Moves
from yoriai.core.rng import Rng

pytestmark = pytest.mark.engine

LEVELS = ("policy", "normal", "hard")
ACCUSING = [
    {"do": "guess"},
    {"do": "damage", "amount": 2, "if": {"answer": "yes"}},
    {"do": "damage", "target": "own", "if": {"answer": "no"}},
]


def holding(keys, moves="", hand="new", **changes):
    """Seat 0 holds only `hand`, and `new` has these keys."""
    card = {"count": 2, "needs": "seer", "phases": ["day"]} | keys
    size = len(hand.split())
    return duel(moves, (hand, ""), cards={"new": card}, free=True, hand=size, draw=0, **changes)


def choice(level, state, seed=1, iterations=60):
    return yoriai.bot(level, seed=seed, iterations=iterations).choose(state.view(state.to_move))


@pytest.mark.parametrize("seed", range(12))
def test_every_level_moves_legally_and_says_why_on_any_set(seed):
    game = game_of(any_set(random.Random(seed)))
    widths = set()
    for index, state in enumerate(random_game(game, seed)):
        if state.to_move is not None:
            view = state.view(state.to_move)
            move = choice(LEVELS[index % 3], state, index, iterations=4)
            assert move in view.moves()
            assert hint(view, Rng(index), Budget(iterations=4))[1]["ja"].endswith("。")
            numbers = game.rules.features(view)
            assert 0.0 <= min(numbers) <= max(numbers) <= 1.0
            widths.add(len(numbers))
    assert len(widths) == 1


def test_the_policy_uses_every_card_and_ability_of_a_whole_set():
    path = ROOT / "examples" / "liars.toml"
    rules, rng = yoriai.load("therianthrope", set=path, decks=["inquiry", "ambush"]).rules, Rng(1)
    used = set().union(*(policy_game(rules, rng)[1] for _ in range(150)))
    assert used == set(range(len(rules.parts.cards)))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("steps", "played"),
    [
        ([{"do": "win"}], True),
        ([{"do": "win", "if": {"day": 9}}, {"do": "damage", "target": "own"}], False),
        ([{"do": "win", "target": "enemy"}], False),
        ([{"do": "damage", "amount": 4}], True),
        ([{"do": "damage", "target": "own", "amount": 4}], False),
    ],
)
def test_a_card_is_played_if_it_does_good(level, steps, played):
    assert choice(level, holding({"steps": steps})) == ("play new" if played else "done")


@pytest.mark.parametrize("level", LEVELS)
def test_of_two_options_the_good_one_is_taken(level):
    options = [{"do": "win", "target": "enemy"}, {"do": "damage", "amount": 2}]
    state = holding({"steps": [{"do": "either", "options": options}]}, "play new")
    assert choice(level, state) == "option 2"


def test_a_search_finds_that_a_known_seer_must_be_named_as_the_seer():
    state = holding({"steps": ACCUSING}, "play inquest 5, play new 5", "inquest new")
    assert choice("hard", state, iterations=1500) == "name seer"


def test_before_the_network_has_its_say_every_true_claim_is_as_likely_as_any_other():
    """Speakers are named in order, so choosing each evenly would give the true one away."""

    def claims(state, chance):
        if state.view(0).phase != "speak":
            yield chance
            return
        state.position.legal(legal := Moves())
        odds = list(map(math.exp, state.game.coach.evaluator().logits(state.position, legal, 1e9)))
        for move, each in zip(state.moves(), odds, strict=True):
            yield from claims(play(state.copy(), move), chance * each / sum(odds))

    chances = list(claims(holding({"effect": "spy", "speakers": 3}, "play new"), 1.0))
    assert chances == pytest.approx([1 / math.comb(14, 2)] * math.comb(14, 2), rel=0.02)


def test_a_sure_lie_is_doubted_and_a_sure_truth_is_not():
    card, lies = {"steps": [{"do": "damage", "amount": 2}]}, {"cards": ["new"]}
    state = duel(
        "",
        ("new", "inquest"),
        cards={"new": {"count": 1, "needs": "seer", "phases": ["day"]} | card},
        free=True,
        hand=1,
        draw=0,
        lies=lies,
    )
    assert choice("hard", play(state.copy(), "play new"), iterations=200) == "trust"
    play(state, "done, play inquest 5, done, execute 15, execute 5")
    play(state, "guard none, guard none, attack 4, attack 4, play new")
    assert choice("hard", state, iterations=200) == "doubt"
