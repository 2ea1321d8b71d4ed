"""The Wizard, sentence by sentence."""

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


def test_the_wizard_puts_a_potion_on_an_own_cube():
    state = mixed("wizard", cubes={"anglia": [2, 1], "gallia": [0, 1]})
    refused(state, "wizard gallia", "no cubes in gallia")
    assert play(state, "wizard anglia")["off_board"]["potions"] == 9
    assert last(state, "wizard") == {"seat": 0, "region": "anglia"}


def test_the_wizard_needs_one_of_the_ten_potions_off_the_board():
    state = mixed("wizard", cubes={"anglia": [5, 6]}, potions={"anglia": [4, 6]})
    refused(state, "wizard anglia", "all 10 potions are on the board")


def test_the_wizard_needs_an_own_cube_there_without_a_potion():
    state = mixed(
        "wizard",
        cubes={"anglia": [1, 1], "gallia": [2, 0]},
        potions={"anglia": [1, 0], "gallia": [1, 0]},
    )
    assert offered(state, "wizard") == {"wizard gallia"}
    refused(state, "wizard anglia", "already has a potion")
    assert why_not(state, "wizard anglia")["en"].startswith("Each of your cubes")


def test_potions_are_counted_by_region_and_seat():
    state = mixed("wizard", cubes={"anglia": [2, 1]}, potions={"anglia": [1, 1]})
    before = state.copy()
    state.play("wizard anglia")
    assert [cubes_in(state, name, "potions") for name in ("anglia", "gallia")] == [[2, 1], [0, 0]]
    assert cubes_in(before, "anglia", "potions") == [1, 1]


@pytest.mark.parametrize(("count", "moved"), [(1, 1), (3, 2)])
def test_the_merchant_moves_cubes_with_potions_first_and_they_keep_them(count, moved):
    state = mixed("merchant", table="wizard", cubes={"anglia": [4, 0]}, potions={"anglia": [2, 0]})
    assert play(state, f"merchant anglia gallia {count}")["off_board"]["potions"] == 8
    assert cubes_in(state, "gallia", "potions")[0] == last(state, "merchant")["potions"] == moved
    assert cubes_in(state, "anglia", "potions")[0] == 2 - moved


def test_the_king_takes_a_cube_without_a_potion_if_he_can():
    state = mixed("king", table="wizard", cubes={"anglia": [2, 0]}, potions={"anglia": [1, 0]})
    state.play("king anglia")
    assert (cubes_in(state, "anglia", "potions"), last(state, "king")["potions"]) == ([1, 0], 0)


def test_otherwise_the_potion_of_the_kings_cube_leaves_the_board():
    state = mixed("king", table="wizard", cubes={"anglia": [2, 0]}, potions={"anglia": [2, 0]})
    assert play(state, "king anglia")["off_board"]["potions"] == 9
    assert (cubes_in(state, "anglia", "potions"), last(state, "king")["potions"]) == ([1, 0], 1)


def test_each_hit_takes_a_potion_off_the_board_or_a_cube_if_the_seat_has_none_there():
    state = mixed(
        table="wizard",
        supply=0,
        cubes={"gallia": [1, 3], "anglia": [0, 1]},
        potions={"gallia": [1, 0], "anglia": [0, 1]},
        rats={"gallia": ["1 all all all"]},
    )
    view = play(state, "place none, plague gallia, reveal 1")
    event = last(state, "reveal")
    assert [(hit["shielded"], hit["seats"]) for hit in event["hits"]] == [
        ([0], [1]),
        ([], [0, 1]),
        ([], [1]),
    ]
    assert (event["potions_lost"], event["lost"], event["potions"]) == ([1, 0], [1, 3], [0, 0])
    assert view["off_board"]["potions"] == 9


def test_potions_count_toward_no_limit_and_no_majority():
    state = mixed(
        table="wizard",
        supply=0,
        cubes={"gallia": [1, 2]},
        potions={"gallia": [1, 0]},
        rats={"gallia": ["4 all", "3 majority"]},
    )
    play(state, "place none, plague gallia, reveal 1, reveal 1")
    assert (cubes_in(state, "gallia"), cubes_in(state, "gallia", "potions")) == ([1, 1], [1, 0])


def test_the_wizard_works_in_the_final_round_and_potions_in_the_last_outbreaks():
    state = mixed_final("wizard", cubes={"gallia": [1, 1]}, rats={"gallia": ["1 all"]})
    play(state, "wizard gallia, done")
    assert state.result.scores == (1, 0)


def test_potions_score_nothing():
    state = mixed_final("wizard", cubes={"gallia": [2, 3]}, potions={"gallia": [2, 0]})
    state.play("done")
    assert state.result == ((1,), (2, 3))
