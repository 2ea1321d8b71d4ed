import copy
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import yoriai
from tests.playing import GAMES, played
from tests.twins import TWINS
from yoriai.gymnasium import env


def episode(table, seed=None):
    """Plays the first legal action to the end, and returns all that the learner got."""
    observation, info = table.reset(seed=seed)
    got, over = [observation.tolist(), info["seat"]], False
    while not over:
        observation, reward, over, cut, info = table.step(table.action_masks().argmax())
        assert not cut and "illegal" not in info and (over or reward == 0)
        got += [observation.tolist(), reward]
    return got


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("rattus", {"opponent": "random", "players": 4, "place_fewer": True}),
        ("rattus", {"opponent": "easy", "render_mode": "ansi"}),
        ("rattus", {"opponent": "random", "cards": "random"}),
        ("therianthrope", {}),
    ],
)
def test_gymnasiums_own_checker_passes(name, options):
    assert check_env(env(name, **options)) is None


@pytest.mark.parametrize("name", GAMES)
def test_the_learner_gets_its_views_and_its_result(name):
    table, luck = env(name, "random"), random.Random(0)
    observation, info = table.reset(seed=3)
    state, seat, over = table._state, info["seat"], False
    assert state.deal == yoriai.load(name).new(seed=3).deal
    while not over:
        actions = np.flatnonzero(table.action_masks())
        assert sorted(table.move_names[each] for each in actions) == sorted(state.moves())
        assert state.to_move == seat and (info["action_mask"] == table.action_masks()).all()
        np.testing.assert_equal(observation, np.float32(state.view(seat).features()))
        observation, reward, over, _, info = table.step(luck.choice(actions))
    assert reward == (1 if seat in state.result.winners else -1)
    assert yoriai.replay(state.record()).result == state.result


@pytest.mark.parametrize("opponent", ["random", "easy", "normal@3"])
def test_a_seed_fixes_its_episode_and_the_next(opponent):
    tables = [env("therianthrope", opponent) for _ in range(2)]
    one, other = ([episode(table, 5), episode(table)] for table in tables)
    assert one == other and one[0] != one[1]


def test_the_seat_is_drawn_unless_it_is_given():
    for seat, expected in (None, {0, 1, 2}), (2, {2}):
        table = env("rattus", "random", players=3, seat=seat)
        assert {table.reset(seed=seed)[1]["seat"] for seed in range(20)} == expected


def test_opponents_of_ones_own_sit_from_the_learners_left_on_and_get_views():
    class First:
        def __init__(self):
            self.seats = set()

        def choose(self, view):
            self.seats.add(view.seat)
            return view.moves()[0]

    bots = [First(), "random", First()]
    episode(env(yoriai.load("rattus", 4), bots, seat=2), 0)
    assert (bots[0].seats, bots[2].seats) == ({3}, {1})


@pytest.mark.parametrize("name", GAMES)
def test_twin_games_are_observed_and_rendered_alike(name):
    state, table, seen = played(name, 45), env(name, seat=0, render_mode="ansi"), []
    for twin in state, TWINS[name](state, 0, random.Random(0)):
        table._state = twin
        seen.append((table._observe(twin), table.action_masks(), table.render()))
    np.testing.assert_equal(*seen)


def test_a_masked_action_loses_or_raises_as_asked():
    lenient, strict = env("rattus", "random"), env("rattus", "random", illegal="raise")
    for table in lenient, strict:
        table.reset(seed=0)
    masked = strict.action_masks().argmin()
    _, reward, over, _, info = lenient.step(masked)
    assert (reward, over) == (-1, True) and lenient.move_names[masked] in info["illegal"]
    with pytest.raises(ResetNeeded):
        lenient.step(0)
    with pytest.raises(yoriai.IllegalMove):
        strict.step(masked)
    assert strict.step(strict.action_masks().argmax())[1:3] == (0, False)


@pytest.mark.parametrize("action", [-1, 10**6, 1.0, "done", None])
def test_what_is_no_action_is_refused(action):
    table = env("rattus", "random")
    table.reset(seed=0)
    with pytest.raises(yoriai.IllegalMove, match="an action is a whole number from 0 to"):
        table.step(action)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"opponent": "nomral"}, "normal"),
        ({"opponent": ["easy", "easy"]}, "a list of 1"),
        ({"opponent": 3}, "choose"),
        ({"seat": 2}, "the seats are 0 to 1"),
        ({"illegal": "skip"}, "lose"),
        ({"render_mode": "rgb_array"}, "ansi"),
        ({"game": yoriai.load("rattus"), "players": 3}, "give players to load"),
    ],
)
def test_bad_arguments_are_explained(options, words):
    with pytest.raises(ValueError, match=words):
        env(**{"game": "rattus", **options})


def test_it_can_be_copied_and_vectorised():
    table = env("therianthrope", "random")
    table.reset(seed=1)
    twin, action = copy.deepcopy(table), table.action_masks().argmax()
    np.testing.assert_equal(twin.step(action), table.step(action))
    tables = gymnasium.vector.SyncVectorEnv([lambda: env("rattus", "random")] * 2)
    _, info = tables.reset(seed=0)
    assert not tables.step(info["action_mask"].argmax(axis=1))[2].any()
