"""The Serf, sentence by sentence."""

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
)

pytestmark = pytest.mark.engine


def revealed(faces, cubes, held="serf", **facts):
    state = mixed(held, rats={"gallia": faces}, cubes={"gallia": cubes}, supply=0, **facts)
    play(state, "place none, plague gallia, reveal 1")
    return state


def test_phase_serf_follows_a_reveal_by_the_holder_that_cost_another_seat_a_cube():
    state = revealed(["1 all"], [0, 2])
    assert (seen(state)["phase"], state.moves()) == ("serf", ["serf", "pass"])
    assert seen(revealed(["1 majority"], [2, 1]))["phase"] == "final"
    assert seen(revealed(["1 all"], [1, 1], "", rival="serf"))["phase"] == "final"


def test_a_potion_is_not_a_cube_for_the_serf():
    state = revealed(["1 all"], [0, 1], table="wizard", potions={"gallia": [0, 1]})
    assert seen(state)["phase"] == "final"


def test_the_serf_needs_a_cube_in_the_holders_reserve_after_the_reveal():
    assert seen(revealed(["1 all"], [0, 1], reserve=[0, 5]))["phase"] == "final"
    assert seen(revealed(["1 all"], [1, 1], reserve=[0, 5]))["phase"] == "serf"


def test_the_serf_puts_one_cube_in_the_plagues_region():
    state = revealed(["1 all all"], [0, 3])
    state.play("serf")
    assert cubes_in(state, "gallia") == [1, 1]
    assert last(state, "serf") == {"seat": 0, "region": "gallia"}


def test_the_serfs_holder_may_pass():
    state = revealed(["1 all"], [0, 2])
    state.play("pass")
    assert (cubes_in(state, "gallia"), last(state, "pass")["card"]) == ([0, 1], "serf")


@pytest.mark.parametrize(("move", "phase"), [("serf", "reveal"), ("pass", "final")])
def test_only_after_phase_serf_is_it_decided_whether_the_reveals_go_on(move, phase):
    assert play(revealed(["1 all", "1 all"], [0, 1]), move)["phase"] == phase


def test_the_serfs_new_cube_counts_and_can_be_lost():
    state = revealed(["1 all", "2 all"], [0, 2])
    assert play(state, "serf, reveal 1")["phase"] == "serf"
    assert (last(state, "reveal")["heads"], cubes_in(state, "gallia")) == (2, [0, 0])


def test_in_the_final_round_naming_the_serf_starts_the_reveals_and_then_the_round_goes_on():
    state = mixed_final("serf", rats={"gallia": ["1 all"]}, cubes={"gallia": [0, 1]})
    assert not binds(state, "plague gallia serf")
    assert play(state, "plague gallia serf")["named"] == ["serf"]
    view = play(state, "reveal 1, serf")
    assert (view["phase"], view["scores"], view["named"]) == ("final", [1, 0], [])


@pytest.mark.parametrize(("named", "phase"), [("crusader", "final"), ("crusader serf", "serf")])
def test_in_the_final_round_phase_serf_occurs_only_if_the_serf_was_named(named, phase):
    state = mixed_final("crusader serf", rats={"gallia": ["1 all"]}, cubes={"gallia": [0, 1]})
    assert play(state, f"plague gallia {named}, reveal 1")["phase"] == phase


def test_the_serf_alone_moves_the_plague_0_to_1_links_in_the_final_round():
    state = mixed_final("serf knight", plague="hispania")
    alone = {move.split()[1] for move in offered(state, "plague") if move.split()[2:] == ["serf"]}
    assert alone == {"hispania", "anglia", "gallia", "italia"}
    refused(state, "plague germania serf", "not linked")
    assert "plague germania knight serf" in state.moves()


def test_the_last_outbreaks_are_without_the_serf():
    state = mixed_final("serf", rats={"italia": ["1 all"]}, cubes={"italia": [0, 1]})
    assert play(state, "done")["scores"] == [0, 0]


def test_in_the_final_round_the_serf_starts_no_reveals_where_they_have_no_move():
    state = mixed_final("serf", rats={"gallia": ["1 all"]})
    assert play(state, "plague gallia serf")["phase"] == "final"
