"""The Soldier, sentence by sentence."""

import pytest

from tests.games.rattus.positions import (
    binds,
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


def arrived(tokens, rats=None, **facts):
    state = mixed("soldier", rats={"hispania": tokens, **(rats or {})}, **facts)
    play(state, "place none, plague hispania")
    return state


def without_supply(**facts):
    """The spare begins s1, s2, s3, ..."""
    return mixed_final(
        "soldier witch",
        supply=0,
        revealed=["s9", "s3", "s5"],
        revealed_original=[True] * 3,
        **facts,
    )


@pytest.mark.parametrize(("tokens", "spread"), [(1, 2), (2, 3), (3, 3)])
def test_the_soldier_has_one_more_token_to_spread_if_the_plagues_region_has_a_token(tokens, spread):
    state = arrived(tokens)
    assert seen(state)["to_spread"] == spread
    assert play(state, ",".join(["spread anglia"] * spread))["to_move"] == 1
    assert len(tokens_in(state, "anglia")) == spread


def test_the_soldier_spreads_nothing_from_a_region_without_tokens():
    assert seen(arrived(0))["to_move"] == 1


def test_only_the_soldiers_holder_has_the_token_more():
    state = mixed(rival="soldier", rats={"hispania": 1})
    assert play(state, "place none, plague hispania")["to_spread"] == 1
    refused(state, "pass", "do not hold the Soldier")


def test_the_soldiers_token_comes_after_the_usual_ones():
    state = arrived(1)
    refused(state, "pass", "the usual ones come first")
    assert seen(state)["abilities"]["soldier"] == "later"
    assert play(state, "spread anglia")["abilities"]["soldier"] == "ready"
    state.play("spread gallia")
    assert [e["soldier"] for e in state.received(None) if e["type"] == "spread"] == [False, True]


def test_the_soldiers_holder_may_pass():
    state = arrived(1, cubes={"hispania": [0, 1]})
    view = play(state, "spread anglia, pass")
    assert (view["phase"], view["supply"], view["to_spread"]) == ("reveal", 9, 0)
    assert last(state, "pass") == {"seat": 0, "card": "soldier"}


def test_with_an_empty_supply_the_soldier_has_no_move():
    assert play(arrived(1, supply=1), "spread anglia")["phase"] == "final"


def test_with_no_room_the_soldier_has_no_move():
    state = arrived(1, {"anglia": 2, "gallia": 3}, table="bishop", bishops=["italia"])
    assert play(state, "spread anglia")["to_move"] == 1


def test_in_the_final_round_the_soldier_adds_the_supplys_front_token_unseen_once():
    state = mixed_final("soldier")
    assert not binds(state, "spread gallia")
    assert play(state, "spread gallia")["supply"] == 9
    assert (tokens_in(state, "gallia"), seen(state, 0)["regions"]["gallia"]["rats"]) == (
        ["r1"],
        [None],
    )
    assert state.moves() == ["done"]


def test_with_an_empty_supply_the_soldier_adds_the_first_id_of_the_spare_that_is_revealed():
    state = without_supply()
    assert not binds(state, "spread gallia")
    state.play("spread gallia")
    assert (tokens_in(state, "gallia"), last(state, "spread")["spare"]) == (["s3"], True)


def test_in_the_final_round_the_soldier_needs_such_a_token():
    refused(mixed_final("soldier", supply=0), "spread gallia", "no token has been revealed")


def test_in_the_final_round_the_soldiers_region_is_linked_to_the_plagues_and_has_room():
    state = mixed_final(
        "soldier",
        table="bishop emperor",
        bishops=["gallia"],
        walls=["germania-italia"],
        rats={"hispania": 3},
    )
    assert offered(state, "spread") == {"spread hungaria"}


def test_a_token_from_the_spare_is_null_until_it_is_looked_at():
    state = without_supply()
    state.play("spread gallia")
    assert seen(state, 0)["regions"]["gallia"]["rats"] == [None]
    state.play("witch gallia 1")
    assert [seen(state, seat)["regions"]["gallia"]["rats"] for seat in (0, 1)] == [["s3"], [None]]
    assert state.view(0).odds()["gallia"] == [{"s3": 1.0}]


def test_its_odds_are_uniform_over_the_ids_that_were_revealed_when_it_was_drawn():
    state = mixed_final(
        "soldier crusader monk",
        supply=0,
        revealed=["s9", "s3"],
        revealed_original=[True] * 2,
        rats={"italia": 1},
        cubes={"italia": [1, 0]},
    )
    play(state, "spread gallia, monk gallia 1 anglia, plague italia crusader, reveal 1")
    assert seen(state)["revealed"] == ["s9", "s3", "r1"]
    assert state.view(0).odds()["anglia"] == [{"s9": 0.5, "s3": 0.5}]


def test_a_token_from_the_spare_may_join_revealed_twice():
    state = without_supply(cubes={"gallia": [1, 0]})
    assert play(state, "spread gallia, done")["revealed"] == ["s9", "s3", "s5", "s3"]


def test_the_last_turns_reason_stands_when_the_soldier_empties_the_supply_later():
    state = mixed(rival="soldier", supply=1, reserve=[1, 5], rats={"anglia": 1})
    play(state, "place anglia 1, plague gallia, spread italia, done")
    assert state.game.rules.study().summary(state.position, {}, 4).ending == "reserve"


def test_the_soldier_spreads_no_token_to_a_bishop():
    state = arrived(1, {}, table="bishop", bishops=["italia"])
    state.play("spread anglia")
    assert "pass" in state.moves()
    refused(state, "spread italia", "a bishop keeps")
