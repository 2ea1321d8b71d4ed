"""The Courier, sentence by sentence."""

import pytest

from tests.games.rattus.positions import (
    cubes_in,
    last,
    mixed,
    mixed_final,
    offered,
    refused,
    why_not,
)

pytestmark = pytest.mark.engine


CUBES = {"anglia": [2, 1], "polonia": [0, 1]}


def test_the_couriers_two_cubes_change_places():
    state = mixed("courier", cubes=CUBES)
    state.play("courier anglia 0 polonia 1")
    assert (cubes_in(state, "anglia"), cubes_in(state, "polonia")) == ([1, 2], [1, 0])


def test_both_of_the_couriers_cubes_must_exist():
    state = mixed("courier", cubes=CUBES)
    assert offered(state, "courier") == {"courier anglia 0 polonia 1"}
    refused(state, "courier anglia 1 polonia 0", "seat 0 has no cube in polonia")
    refused(state, "courier gallia 0 polonia 1", "seat 0 has no cube in gallia")
    for move in "courier gallia", "courier anglia 0 gallia":
        assert why_not(state, move)["en"] == "There are no cubes here."


def test_the_couriers_seats_differ():
    refused(mixed("courier", cubes=CUBES), "courier anglia 1 polonia 1", "different seats")


def test_the_couriers_seats_are_any_two_counted_from_0():
    state = mixed("courier", 4, cubes={"anglia": [0, 0, 0, 1], "russia": [0, 0, 1, 0]})
    refused(state, "courier anglia 4 russia 2", "choose from 0, 1, 2, 3")
    state.play("courier anglia 3 russia 2")
    assert cubes_in(state, "anglia") == [0, 0, 1, 0]


def test_the_couriers_first_region_precedes_the_second_in_the_sets_order():
    state = mixed("courier", cubes=CUBES)
    refused(state, "courier polonia 1 anglia 0", "set's order: courier anglia 0 polonia 1")
    refused(state, "courier anglia 0 anglia 1", "different regions")


def test_the_courier_needs_no_link_and_ignores_walls():
    cubes = {"anglia": [1, 0], "gallia": [0, 1], "hungaria": [0, 1]}
    state = mixed("courier", table="emperor", walls=["anglia-gallia"], cubes=cubes)
    assert offered(state, "courier") == {"courier anglia 0 gallia 1", "courier anglia 0 hungaria 1"}


def test_the_courier_moves_cubes_with_potions_first_and_they_keep_them():
    state = mixed("courier", table="wizard", cubes=CUBES, potions={"anglia": [1, 1]})
    state.play("courier anglia 0 polonia 1")
    assert [cubes_in(state, region, "potions") for region in CUBES] == [[0, 1], [1, 0]]
    assert last(state, "courier")["cubes"] == [
        {"region": "anglia", "seat": 0, "potion": True},
        {"region": "polonia", "seat": 1, "potion": False},
    ]


def test_the_courier_works_in_the_final_round_too():
    assert offered(mixed_final("courier", cubes=CUBES), "courier") == {"courier anglia 0 polonia 1"}
