"""The Piper, sentence by sentence."""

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
    tokens_in,
)

pytestmark = pytest.mark.engine


def piping(start=mixed, **facts):
    return start(
        "piper", table="bishop wizard", cubes={"anglia": [2, 1], "italia": [0, 1]}, **facts
    )


def test_the_piper_moves_an_own_cube():
    state = piping()
    refused(state, "piper italia gallia", "no cubes in italia")
    state.play("piper anglia gallia")
    assert (cubes_in(state, "anglia"), cubes_in(state, "gallia")) == ([1, 1], [1, 0])


def test_the_named_tokens_follow_the_piper_in_that_order_unseen():
    state = piping(rats={"anglia": 3, "gallia": 1})
    assert not binds(state, "piper anglia gallia 1 3")
    state.play("piper anglia gallia 1 3")
    assert (tokens_in(state, "anglia"), tokens_in(state, "gallia")) == (["r2"], ["r4", "r1", "r3"])
    assert seen(state, 0)["regions"]["gallia"]["rats"] == [None] * 3
    assert last(state, "piper") == {
        "seat": 0,
        "from": "anglia",
        "to": "gallia",
        "slots": [1, 3],
        "to_slots": [2, 3],
        "potions": 0,
    }


def test_the_piper_goes_to_a_linked_region():
    state = piping()
    assert {move.split()[2] for move in offered(state, "piper")} == {
        "gallia",
        "germania",
        "hispania",
        "scandia",
    }
    refused(state, "piper anglia italia", "not linked")


def test_the_pipers_slots_ascend():
    state = piping(rats={"anglia": 2})
    refused(state, "piper anglia gallia 2 1", "ascending")
    refused(state, "piper anglia gallia 1 1", "each slot once")
    refused(state, "piper anglia gallia 1 4", "a slot is 1, 2 or 3")
    refused(state, "piper anglia", "write it as piper FROM TO SLOT")


def test_as_many_tokens_follow_the_piper_as_there_are_and_there_is_room_for():
    state = piping(rats={"anglia": 2, "gallia": 2})
    assert offered(state, "piper anglia scandia") == {"piper anglia scandia 1 2"}
    refused(state, "piper anglia scandia 1", "2 tokens follow")
    refused(state, "piper anglia gallia 1 2", "1 token follows")
    refused(state, "piper anglia scandia 1 3", "no token in slot 3")


def test_maybe_no_token_follows_the_piper():
    state = piping(rats={"anglia": 2, "gallia": 3}, bishops=["scandia"])
    assert {"piper anglia gallia", "piper anglia scandia"} <= offered(state, "piper")
    refused(state, "piper anglia scandia 1", "no token can follow")


def test_the_seat_picks_which_tokens_follow_the_piper():
    state = piping(rats={"anglia": 3, "gallia": 2})
    assert offered(state, "piper anglia gallia") == {f"piper anglia gallia {n}" for n in (1, 2, 3)}


def test_the_piper_moves_a_cube_with_a_potion_first_and_it_keeps_it():
    state = piping(potions={"anglia": [1, 1]})
    state.play("piper anglia gallia")
    assert [cubes_in(state, name, "potions") for name in ("anglia", "gallia")] == [[0, 1], [1, 0]]


def test_a_seat_still_knows_a_token_that_has_followed_the_piper():
    state = mixed("piper witch", cubes={"anglia": [1, 0]}, rats={"anglia": 1})
    play(state, "witch anglia 1, piper anglia gallia 1")
    assert [seen(state, seat)["regions"]["gallia"]["rats"] for seat in (0, 1)] == [["r1"], [None]]


def test_the_piper_works_in_the_final_round_too():
    state = piping(mixed_final, rats={"anglia": 1})
    state.play("piper anglia gallia 1")
    assert tokens_in(state, "gallia") == ["r1"]


def test_no_token_follows_the_piper_to_a_bishop():
    state = piping(rats={"anglia": 2}, bishops=["scandia"])
    assert [move for move in offered(state, "piper") if "scandia" in move] == [
        "piper anglia scandia"
    ]
