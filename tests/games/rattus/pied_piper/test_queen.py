"""The Queen, sentence by sentence."""

import pytest

from tests.games.rattus.positions import (
    cubes_in,
    last,
    mixed,
    mixed_final,
    offered,
    play,
    refused,
    seen,
)

pytestmark = pytest.mark.engine


LARGER = {"anglia": [1, 0], "gallia": [1, 1]}
EQUAL = {"anglia": [1, 1], "gallia": [1, 1]}


def counts(held, tokens, cubes=LARGER, **facts):
    """Those that may be placed in Polonia."""
    state = mixed(held, cubes=cubes, rats={"polonia": tokens}, **facts)
    return sorted(int(move.split()[2]) for move in offered(state, "place polonia"))


def test_a_seats_area_is_the_size_of_its_largest_connected_group_of_regions_with_its_cubes():
    cubes = {
        "hispania": [9, 0, 0],
        "anglia": [1, 1, 0],
        "gallia": [1, 0, 0],
        "polonia": [1, 1, 0],
        "hungaria": [1, 0, 0],
    }
    assert seen(mixed("queen", 3, cubes=cubes))["areas"] == [3, 1, 0]
    cubes["germania"] = [1, 0, 0]
    assert seen(mixed("queen", 3, cubes=cubes))["areas"] == [6, 1, 0]


def test_the_queens_area_ignores_walls():
    assert counts("queen", 1, table="emperor", walls=["anglia-gallia"]) == [1, 3]


def test_the_queen_applies_while_her_holders_area_is_larger_than_every_other_seats():
    assert seen(mixed("queen", cubes=LARGER))["queen_applies"]
    assert not seen(mixed(rival="queen", cubes=LARGER))["queen_applies"]
    view = seen(mixed("queen", 3, cubes={"anglia": [1, 0, 1], "gallia": [1, 1, 1]}))
    assert (view["queen_applies"], view["abilities"]["queen"]) == (False, "area_not_largest")
    state = mixed("queen merchant", cubes=LARGER)
    assert not play(state, "merchant anglia gallia 1")["queen_applies"]


def test_with_the_queen_the_count_is_the_regions_tokens_plus_0_or_2():
    assert (counts("queen", 3), counts("queen", 3, EQUAL)) == ([3, 5], [3])
    assert counts("", 3, table="queen") == [3]


def test_the_peasant_adds_0_or_1_to_the_queens_count():
    assert counts("queen peasant", 3) == [3, 4, 5, 6]


def test_the_queens_count_is_cut_down_to_the_reserve():
    assert counts("queen", 2, reserve=[3, 5]) == [2, 3]
    assert counts("queen peasant", 2, reserve=[1, 5]) == [1]


def test_the_queens_count_is_at_least_1():
    assert offered(mixed("queen", cubes=LARGER, reserve=[0, 5]), "place") == {"place none"}


def test_never_just_one_of_the_queens_two_is_placed():
    state = mixed("queen", cubes=LARGER, rats={"polonia": 1})
    refused(state, "place polonia 2", "you place 1 or 3")


def test_the_queens_region_may_have_no_tokens():
    assert (counts("queen", 0), counts("queen peasant", 0)) == ([2], [1, 2, 3])


def test_with_place_fewer_any_count_up_to_the_queens_is_legal():
    assert counts("queen", 2, options={"place_fewer": True}) == [1, 2, 3, 4]


def test_in_the_final_round_the_queen_places_two_cubes_in_any_region_once():
    state = mixed_final("queen peasant", cubes=LARGER, rats={"polonia": 3})
    assert len(offered(state, "queen")) == len(offered(state, "place")) == 8
    play(state, "place polonia 1, queen polonia")
    assert (cubes_in(state, "polonia"), state.moves()) == ([3, 0], ["done"])
    refused(mixed("queen", cubes=LARGER), "queen polonia", "the moves now")


def test_in_the_final_round_the_queen_places_one_cube_if_it_is_the_last():
    state = mixed_final("queen", cubes=LARGER, reserve=[1, 5])
    state.play("queen polonia")
    assert last(state, "queen") == {"seat": 0, "region": "polonia", "count": 1}


def test_in_the_final_round_the_queen_must_apply_and_the_reserve_have_a_cube():
    refused(mixed_final("queen", cubes=EQUAL), "queen polonia", "larger than every other")
    refused(mixed_final("queen", cubes=LARGER, reserve=[0, 5]), "queen polonia", "reserve is empty")
