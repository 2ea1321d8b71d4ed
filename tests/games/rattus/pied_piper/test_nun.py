"""The Nun, sentence by sentence."""

import pytest

from tests.games.rattus.positions import last, mixed, mixed_final, play, refused, why_not

pytestmark = pytest.mark.engine


def outbreak(faces, nuns, knight="", cubes=(2, 1)):
    state = mixed(
        "knight",
        table="nun",
        nuns=nuns,
        rats={"gallia": faces},
        cubes={"gallia": list(cubes)},
        supply=0,
    )
    play(state, f"place none, plague gallia {knight}, reveal 1")
    return state


def test_the_nun_places_a_nun_from_off_the_board():
    state = mixed("nun")
    assert play(state, "nun none gallia")["nuns"] == ["gallia"]
    assert last(state, "nun") == {"seat": 0, "from": None, "to": "gallia"}


def test_the_nun_moves_a_nun_from_where_she_stands():
    state = mixed("nun", nuns=["italia", "italia"])
    refused(state, "nun anglia gallia", "no nun in anglia")
    assert why_not(state, "nun anglia")["en"] == "There is no nun here."
    assert play(state, "nun italia anglia")["nuns"] == ["anglia", "italia"]


def test_a_nun_goes_to_any_region_but_her_own():
    state = mixed("nun", nuns=["italia", "italia"])
    assert len([move for move in state.moves() if move.startswith("nun italia")]) == 7
    refused(state, "nun italia italia", "already in italia")


def test_there_are_three_nuns():
    refused(mixed("nun", nuns=["italia"] * 3), "nun none anglia", "all 3 are on the board")


def test_the_nun_may_be_played_up_to_three_times_in_a_row():
    state = mixed("nun")
    for move, left in ("nun none anglia", 2), ("nun anglia gallia", 1):
        view = play(state, move)
        assert (view["series"], view["abilities"]["nun"]) == (
            {"card": "nun", "left": left},
            "ready",
        )
    view = play(state, "nun none gallia")
    assert (view["series"], view["abilities"]["nun"]) == (None, "used")
    refused(state, "nun none gallia", "up to 3 times in a row")


@pytest.mark.parametrize("other", ["take king", "place none", "emperor none anglia-gallia"])
def test_any_other_move_ends_the_nuns_use(other):
    state = mixed("nun emperor")
    play(state, f"nun none anglia, {other}")
    refused(state, "nun none gallia", "over for this turn")


@pytest.mark.parametrize(("nuns", "heads"), [(0, 3), (1, 2), (2, 1)])
def test_the_count_against_the_limit_is_one_less_for_each_nun_in_the_region(nuns, heads):
    event = last(outbreak(["2 all"], ["anglia"] + ["gallia"] * nuns), "reveal")
    assert (event["heads"], event["nuns"], event["outbreak"]) == (heads, nuns, heads >= 2)


def test_nuns_are_set_against_neutral_cubes_too():
    assert last(outbreak(["4 all"], ["gallia"], "knight"), "reveal")["heads"] == 4


def test_nuns_do_not_stop_the_reveals():
    state = outbreak(["1 all", "1 all"], ["gallia"] * 3, cubes=(1, 0))
    assert (last(state, "reveal")["heads"], state.moves()) == (0, ["reveal 1"])


def test_nuns_count_in_the_last_outbreaks_too():
    state = mixed_final("nun", rats={"gallia": ["2 all"]}, cubes={"gallia": [2, 0]})
    play(state, "nun none gallia, done")
    assert state.result.scores == (2, 0)


def test_the_nun_is_played_up_to_three_times_in_the_final_round_too():
    state = mixed_final("nun")
    play(state, "nun none gallia, nun none gallia, nun gallia italia")
    assert state.moves() == ["done"]
