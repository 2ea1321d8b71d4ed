import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

from tests.games.therianthrope.decked import decked_file
from tests.playing import GAMES, played
from tests.twins import TWINS
from yoriai import openspiel


@pytest.mark.parametrize(
    "spec",
    [
        "yoriai_rattus",
        "yoriai_rattus(players=3,place_fewer=True)",
        "yoriai_rattus(cards=random)",
        "yoriai_therianthrope",
    ],
)
def test_openspiels_own_simulation_test_passes(spec):
    game = pyspiel.load_game(spec)
    assert pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False) is None


@pytest.mark.parametrize("name", GAMES)
def test_openspiels_ismcts_plays_a_whole_game(name):
    game, luck = pyspiel.load_game(f"yoriai_{name}"), np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(random_state=luck)
    player = ismcts.ISMCTSBot(game, evaluator, 2.0, 3, random_state=luck)
    state = game.new_initial_state()
    while not state.is_terminal():
        thinks = state.current_player() == 0 and luck.rand() < 0.5
        state.apply_action(player.step(state) if thinks else luck.choice(state.legal_actions()))
    assert sum(state.returns()) == 0


@pytest.mark.parametrize("name", GAMES)
def test_twins_and_resamples_share_an_information_state(name):
    game, truth = pyspiel.load_game(f"yoriai_{name}"), played(name, 50)
    state = openspiel._State(game, truth)
    twin = openspiel._State(game, TWINS[name](truth, 0, random.Random(0)))
    sample = state.resample_from_infostate(0, random.Random(0).random)
    for other in twin, sample:
        assert str(other) != str(state)
        assert other.information_state_string(0) == state.information_state_string(0)
        assert other.observation_tensor(0) == state.observation_tensor(0)
        assert other.information_state_tensor(0) == state.information_state_tensor(0)


@pytest.mark.parametrize("name", GAMES)
def test_the_information_state_tensor_is_the_seat_and_then_the_features(name):
    truth = played(name, 50)
    state = openspiel._State(pyspiel.load_game(f"yoriai_{name}"), truth)
    assert state.information_state_tensor(1) == pytest.approx([0, 1, *truth.view(1).features()])


def test_a_list_of_cards_is_a_parameter_that_outlasts_the_games_own_string():
    cards = "baker king knight nun piper queen"
    game = pyspiel.load_game(str(pyspiel.load_game(f"yoriai_rattus(cards={cards})")))
    assert game.game.rules.options["cards"] == cards.split()


def test_decks_are_a_parameter_that_outlasts_the_games_own_string(tmp_path):
    game = pyspiel.load_game(f"yoriai_therianthrope(set={decked_file(tmp_path)},decks=wait hang)")
    assert pyspiel.load_game(str(game)).game.rules.options == {"decks": ["wait", "hang"]}
