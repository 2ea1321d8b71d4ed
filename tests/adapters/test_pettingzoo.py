import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import yoriai
from tests.playing import GAMES, played, python
from tests.twins import TWINS
from yoriai.pettingzoo import env

# PettingZoo advises against dict observations, though they are how its own games carry masks.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("rattus", {}),
        ("rattus", {"players": 4}),
        ("rattus", {"players": 3, "cards": "random"}),
        ("therianthrope", {}),
    ],
)
def test_pettingzoos_own_tests_pass(name, options, capsys):
    api_test(env(name, **options), num_cycles=150)
    seed_test(lambda: env(name, **options), num_cycles=60)
    assert "Passed API test" in capsys.readouterr().out


@pytest.mark.parametrize("name", GAMES)
def test_an_episode_is_the_game_of_its_seed(name):
    state, table, rewards = played(name, seed=4), env(name, render_mode="ansi"), {}
    moves = iter(state.record()["moves"])
    table.reset(seed=4)
    for agent in table.agent_iter():
        observation, rewards[agent], over, _, _ = table.last()
        action = None if over else table.unwrapped.move_names.index(next(moves))
        assert over or observation["action_mask"][action] == 1
        table.step(action)
    assert rewards[f"player_{state.result.winners[0]}"] == 1 == -min(rewards.values())
    assert 'phase: "over"' in table.render()


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("moves", [20, 45, 70])
def test_twin_games_are_observed_and_rendered_alike(name, moves):
    state, table, seen = played(name, moves), env(name, render_mode="ansi"), []
    table.reset()
    for twin in state, TWINS[name](state, 0, random.Random(0)):
        table.unwrapped._state = twin
        seen.append((table.observe("player_0"), table.render()))
    np.testing.assert_equal(*seen)


def test_a_masked_action_is_refused():
    table = env("rattus")
    table.reset(seed=0)
    with pytest.raises(yoriai.IllegalMove):
        table.step(int(table.last()[0]["action_mask"].argmin()))


def test_use_before_a_reset_is_explained():
    with pytest.raises(AttributeError, match="before reset"):
        env("rattus").last()


@pytest.mark.parametrize(
    ("extra", "module"), [("pettingzoo",) * 2, ("gymnasium",) * 2, ("openspiel", "pyspiel")]
)
def test_a_missing_extra_names_the_command_that_installs_it(extra, module):
    done = python("-c", f"import sys; sys.modules[{module!r}] = None; import yoriai.{extra}")
    assert f'pip install ".[{extra}]"' in done.stderr
