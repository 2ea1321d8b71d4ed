"""The Mayor, sentence by sentence."""

import pytest

from tests.games.rattus.positions import (
    cubes_in,
    last,
    mixed,
    mixed_final,
    offered,
    play,
    refused,
    why_not,
)

pytestmark = pytest.mark.engine


CUBES = {"anglia": [2, 1], "gallia": [1, 1], "polonia": [1, 0], "scandia": [1, 2]}


def test_a_seat_rules_a_region_where_it_has_more_cubes_than_each_other_seat():
    cubes = {"anglia": [3, 2, 2], "gallia": [2, 1, 2], "italia": [0, 0, 1]}
    state = mixed("mayor", 3, cubes=cubes)
    assert [cubes_in(state, name, "ruler") for name in (*cubes, "polonia")] == [0, None, 2, None]


def test_the_mayor_adds_a_cube_to_each_region_that_the_seat_rules():
    state = mixed("mayor", cubes=CUBES)
    state.play("mayor")
    assert [cubes_in(state, name)[0] for name in CUBES] == [3, 1, 2, 1]
    assert last(state, "mayor") == {"seat": 0, "regions": ["anglia", "polonia"], "extra": 0}


def test_the_mayor_is_this_turns_place():
    state = mixed("mayor", cubes=CUBES)
    assert play(state, "mayor")["phase"] == "actions"
    refused(state, "place none", "already been played")
    assert "plague gallia" in state.moves()


def test_the_mayor_goes_in_the_sets_order_while_the_reserve_lasts():
    state = mixed("mayor", cubes=CUBES, reserve=[1, 5])
    state.play("mayor")
    assert last(state, "mayor")["regions"] == ["anglia"]


def test_the_mayor_needs_a_seat_that_has_not_placed():
    state = mixed("mayor", cubes=CUBES)
    assert play(state, "place none")["abilities"]["mayor"] == "used"
    refused(state, "mayor", "already placed")


def test_the_mayor_needs_a_region_that_the_seat_rules():
    refused(mixed("mayor", cubes={"gallia": [1, 1]}), "mayor", "no region where")


def test_the_mayor_needs_a_cube_in_reserve():
    refused(mixed("mayor", cubes=CUBES, reserve=[0, 5]), "mayor", "reserve is empty")


@pytest.mark.parametrize(("held", "extra"), [("peasant", 1), ("queen", 2), ("peasant queen", 3)])
def test_phase_mayor_follows_with_1_extra_cube_for_the_peasant_and_2_for_the_queen(held, extra):
    view = play(mixed(f"mayor {held}", cubes=CUBES), "mayor")
    assert (view["phase"], view["extra"]) == ("mayor", extra)


def test_a_queen_who_does_not_apply_gives_the_mayor_no_extra_cubes():
    assert play(mixed("mayor queen", cubes={"anglia": [2, 1]}), "mayor")["phase"] == "actions"


@pytest.mark.parametrize(("reserve", "extra", "phase"), [(3, 1, "mayor"), (2, 0, "actions")])
def test_the_mayors_extra_cubes_are_cut_down_to_the_reserve(reserve, extra, phase):
    view = play(mixed("mayor peasant queen", cubes=CUBES, reserve=[reserve, 5]), "mayor")
    assert (view["extra"], view["phase"]) == (extra, phase)


def test_each_extra_cube_goes_to_a_region_that_the_seat_rules():
    state = mixed("mayor queen", cubes=CUBES)
    state.play("mayor")
    assert state.moves() == ["extra anglia", "extra polonia", "pass"]
    refused(state, "extra gallia", "more cubes than each other seat in gallia")
    assert why_not(state, "extra gallia")["en"].startswith("You need more cubes")
    play(state, "extra polonia, extra polonia")
    assert cubes_in(state, "polonia") == [4, 0]


def test_pass_gives_up_the_rest_of_the_extra_cubes():
    state = mixed("mayor queen", cubes=CUBES)
    view = play(state, "mayor, extra anglia, pass")
    assert (view["extra"], view["scores"][0]) == (0, 8)
    assert last(state, "pass") == {"seat": 0, "card": "mayor"}


@pytest.mark.parametrize("move", ["extra anglia", "pass"])
def test_after_phase_mayor_the_actions_go_on(move):
    state = mixed("mayor peasant", cubes=CUBES)
    assert play(state, f"mayor, {move}")["phase"] == "actions"
    assert {"take king", "plague gallia"} <= set(state.moves())


def test_in_the_final_round_the_mayor_places_one_cube_once():
    state = mixed_final("mayor peasant", cubes=CUBES)
    refused(state, "mayor", "is mayor REGION")
    assert play(state, "mayor polonia")["phase"] == "final"
    assert cubes_in(state, "polonia") == [2, 0]
    assert not offered(state, "mayor") and offered(state, "place")
    refused(mixed("mayor", cubes=CUBES), "mayor polonia", "just mayor")


def test_in_the_final_round_the_seat_must_rule_the_region_and_have_a_cube_in_reserve():
    assert offered(mixed_final("mayor", cubes=CUBES), "mayor") == {"mayor anglia", "mayor polonia"}
    refused(mixed_final("mayor", cubes=CUBES, reserve=[0, 5]), "mayor anglia", "reserve is empty")
