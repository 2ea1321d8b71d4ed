"""The Baker, sentence by sentence."""

import pytest

from tests.games.rattus.positions import (
    binds,
    cubes_in,
    last,
    mixed,
    mixed_final,
    offered,
    play,
    refused,
    seen,
    why_not,
)

pytestmark = pytest.mark.engine


def test_the_baker_puts_a_cube_from_the_reserve_on_the_card():
    state = mixed("baker", baker=[0, 2])
    view = play(state, "baker")
    assert (view["baker"], view["reserve"]) == ([1, 2], [19, 18])
    assert last(state, "baker") == {"seat": 0, "cubes": [1, 2]}


def test_the_baker_needs_a_cube_in_the_reserve():
    state = mixed("baker", reserve=[0, 5], baker=[1, 0])
    refused(state, "baker", "reserve is empty")
    assert seen(state)["abilities"]["baker"] == "no_target"


def test_phase_baker_follows_taking_the_card_at_once_if_cubes_are_on_it():
    state = mixed(rival="baker", baker=[0, 1])
    assert play(state, "take baker")["phase"] == "baker"
    refused(state, "place none", "are drop")
    assert play(mixed(rival="baker"), "take baker")["phase"] == "actions"
    assert play(mixed(rival="baker", baker=[0, 1]), "take king")["phase"] == "actions"


def test_the_taker_drops_all_the_cubes_in_any_one_region_and_they_keep_their_owner():
    state = mixed(rival="baker", baker=[1, 2], rats={"anglia": 3}, cubes={"anglia": [1, 0]})
    state.play("take baker")
    assert len(offered(state, "drop")) == 8
    assert play(state, "drop anglia")["baker"] == [0, 0]
    assert cubes_in(state, "anglia") == [2, 2]
    assert last(state, "drop") == {"seat": 0, "region": "anglia", "cubes": [1, 2]}


def test_after_the_drop_the_actions_go_on_and_the_taker_may_bake():
    state = mixed(rival="baker", baker=[0, 2])
    assert play(state, "take baker, drop anglia")["phase"] == "actions"
    assert play(state, "baker")["baker"] == [1, 0]


def test_cubes_on_the_baker_are_not_on_the_board_and_do_not_score():
    assert play(mixed("baker", cubes={"anglia": [2, 1]}), "baker")["scores"] == [2, 1]


@pytest.mark.parametrize(("baker", "phase"), [([1, 0], "actions"), ([0, 1], "final")])
def test_an_empty_reserve_ends_the_game_only_if_the_seat_has_no_cube_on_the_baker(baker, phase):
    state = mixed(rival="baker", baker=baker, reserve=[1, 5], rats={"anglia": 1})
    assert play(state, "place anglia 1, plague gallia")["phase"] == phase


def test_with_an_empty_reserve_place_none_is_legal():
    everywhere = dict.fromkeys(seen(mixed())["regions"], 1)
    state = mixed("baker peasant", reserve=[1, 5], rats=everywhere)
    refused(state, "place none", "must place")
    assert play(state, "baker")["abilities"]["peasant"] == "no_target"
    assert offered(state, "place") == {"place none"}
    refused(state, "place anglia 1", "reserve is empty")
    assert why_not(state, "place anglia")["en"] == "You have no cubes left to place."


def test_the_baker_works_in_the_final_round_too():
    assert play(mixed_final("baker"), "baker")["baker"] == [1, 0]


@pytest.mark.parametrize(("held", "rival", "dropper"), [("baker", "", 1), ("", "baker", 2)])
def test_after_the_last_done_the_seat_after_the_holder_drops_the_cubes(held, rival, dropper):
    state = mixed_final(held, 3, rival=rival, baker=[1, 0, 0])
    assert play(state, "done")["phase"] == "final"
    assert not binds(state, "done")
    view = play(state, "done")
    assert (view["phase"], view["to_move"]) == ("baker", dropper)
    assert last(state, "last_drop") == {"seat": dropper, "holder": dropper - 1}


def test_the_last_outbreaks_follow_that_drop():
    state = mixed_final("baker", baker=[2, 0], rats={"anglia": ["2 all"]})
    state.play("done")
    assert binds(state, "drop anglia")
    assert play(state, "drop anglia")["phase"] == "over"
    assert state.result.scores == (1, 0)


def test_with_no_cube_on_the_baker_the_last_done_ends_the_game():
    state = mixed_final("baker")
    assert binds(state, "done")
    assert play(state, "done")["phase"] == "over"
