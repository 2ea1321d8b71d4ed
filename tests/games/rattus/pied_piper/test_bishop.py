"""The Bishop, sentence by sentence."""

import pytest

from tests.games.rattus.positions import (
    cubes_in,
    last,
    mixed,
    mixed_final,
    offered,
    play,
    refused,
    tokens_in,
    why_not,
)

pytestmark = pytest.mark.engine


def test_the_bishop_places_a_bishop_from_off_the_board():
    state = mixed("bishop")
    assert play(state, "bishop none gallia")["bishops"] == ["gallia"]
    assert last(state, "bishop") == {"seat": 0, "from": None, "to": "gallia"}


def test_the_bishop_moves_a_bishop_from_where_it_stands():
    state = mixed("bishop", bishops=["anglia", "gallia"])
    refused(state, "bishop italia anglia", "no bishop in italia")
    assert why_not(state, "bishop italia")["en"] == "There is no bishop here."
    assert play(state, "bishop anglia scandia")["bishops"] == ["gallia", "scandia"]


def test_a_bishop_goes_to_any_region_but_its_own():
    state = mixed("bishop", bishops=["anglia", "gallia"], rats={"polonia": 3})
    assert len(offered(state, "bishop anglia")) == 7
    refused(state, "bishop anglia anglia", "already in anglia")
    assert why_not(state, "bishop anglia anglia")["en"] == "It is already here."
    assert play(state, "bishop anglia gallia")["bishops"] == ["gallia", "gallia"]


def test_there_are_two_bishops():
    refused(mixed("bishop", bishops=["anglia", "gallia"]), "bishop none italia", "all 2 are on")


def test_a_region_with_a_bishop_has_no_room_for_a_spreading_token():
    state = mixed(table="bishop", bishops=["anglia"], rats={"hispania": 1})
    play(state, "place none, plague hispania")
    assert offered(state, "spread") == {"spread gallia", "spread italia"}
    refused(state, "spread anglia", "a bishop keeps tokens out of anglia")
    assert why_not(state, "spread anglia")["en"] == "A bishop keeps rats out of here."


def test_the_monk_brings_no_token_to_a_bishop_but_may_take_one_away():
    state = mixed("monk", table="bishop", bishops=["anglia"], rats={"anglia": 1, "gallia": 1})
    refused(state, "monk gallia 1 anglia", "a bishop keeps")
    state.play("monk anglia 1 gallia")
    assert tokens_in(state, "gallia") == ["r2", "r1"]


def test_the_tokens_that_are_with_a_bishop_stay_and_break_out():
    state = mixed("bishop", rats={"gallia": ["1 all"]}, cubes={"gallia": [0, 1]})
    play(state, "bishop none gallia, place none, plague gallia, spread italia, reveal 1")
    assert cubes_in(state, "gallia") == [0, 0]


def test_the_witchs_swap_ignores_bishops():
    state = mixed("witch", table="bishop", bishops=["anglia"], rats={"anglia": 1, "gallia": 1})
    play(state, "witch anglia 1, witch gallia 1, swap")
    assert tokens_in(state, "anglia") == ["r2"]


def test_the_bishop_works_in_the_final_round_too():
    assert play(mixed_final("bishop"), "bishop none gallia")["bishops"] == ["gallia"]
