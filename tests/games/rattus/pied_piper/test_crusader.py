"""The Crusader, sentence by sentence."""

import pytest

from tests.games.rattus.positions import (
    HARMLESS,
    binds,
    last,
    mixed,
    mixed_final,
    play,
    refused,
    seen,
    tokens_in,
)
from tests.tables.seating import dealt
from yoriai.tables.play import submit
from yoriai.tables.refusal import Refusal

pytestmark = pytest.mark.engine


BOARD = {
    "rats": {"gallia": [HARMLESS, "1 all", HARMLESS], "anglia": 1},
    "cubes": {"gallia": [0, 1], "anglia": [1, 0]},
    "supply": 0,
}


def arrived(held="crusader", **facts):
    state = mixed(held, **BOARD, **facts)
    play(state, "place none, plague gallia")
    return state


def test_the_crusaders_holder_may_play_him_in_phase_reveal():
    assert arrived().moves() == ["reveal 1", "reveal 2", "reveal 3", "crusader"]
    refused(arrived("", rival="crusader"), "crusader", "do not hold the Crusader")
    state = mixed("crusader", **BOARD)
    refused(state, "crusader", "the moves now")
    assert seen(state)["abilities"]["crusader"] == "later"


def test_the_crusader_is_only_the_first_move_of_phase_reveal():
    state = arrived()
    assert seen(state)["abilities"]["crusader"] == "ready"
    assert play(state, "reveal 1")["abilities"]["crusader"] == "not_now"
    refused(state, "crusader", "before the first token")


def test_the_crusader_shows_every_token_in_the_region_to_all():
    state = arrived()
    assert binds(state, "crusader")
    state.play("crusader")
    for seat in 0, 1:
        regions = seen(state, seat)["regions"]
        assert (regions["gallia"]["rats"], regions["anglia"]["rats"]) == (
            ["r1", "r2", "r3"],
            [None],
        )


def test_tokens_that_the_crusader_shows_are_seen_by_spectators_too():
    state = arrived()
    assert play(state, "crusader")["regions"]["gallia"]["rats"] == ["r1", "r2", "r3"]
    assert last(state, "crusader") == {"seat": 0, "region": "gallia", "tokens": ["r1", "r2", "r3"]}


def test_after_the_crusader_the_reveals_go_on_as_usual_and_show_nothing_new():
    state = arrived()
    state.play("crusader")
    assert state.moves() == ["reveal 1", "reveal 2", "reveal 3"]
    assert not binds(state, "reveal 3")
    assert play(state, "reveal 3")["regions"]["gallia"]["rats"] == ["r1", "r2"]


def test_shown_tokens_that_are_left_join_revealed_in_slot_order_without_effect_and_leave_the_game():
    state = arrived()
    view = play(state, "crusader, reveal 2")
    assert (view["revealed"], tokens_in(state, "gallia")) == (["r2", "r1", "r3"], [])
    assert [event["type"] for event in state.received(None)][-4:] == [
        "reveal",
        "discard",
        "final",
        "go",
    ]
    assert last(state, "discard")["tokens"] == ["r1", "r3"]


def test_without_the_crusaders_move_the_tokens_that_are_left_stay():
    assert play(arrived(), "reveal 2")["regions"]["gallia"]["rats"] == [None, None]


def test_in_the_final_round_naming_the_crusader_starts_the_reveals_with_the_tokens_shown():
    state = mixed_final("crusader", **BOARD)
    assert binds(state, "plague gallia crusader")
    view = play(state, "plague gallia crusader")
    assert (view["phase"], view["regions"]["gallia"]["rats"]) == ("reveal", ["r1", "r2", "r3"])


def test_the_move_crusader_is_never_played_in_the_final_round():
    state = mixed_final("crusader serf", **BOARD)
    state.play("plague gallia serf")
    refused(state, "crusader", "by naming him")


def test_after_the_crusaders_reveals_the_final_round_goes_on():
    state = mixed_final("crusader king", **BOARD)
    view = play(state, "plague gallia crusader, reveal 2")
    assert (view["phase"], view["to_move"], len(view["revealed"])) == ("final", 0, 3)


def test_in_the_final_round_the_crusader_shows_nothing_where_no_reveal_has_a_move():
    state = mixed_final("crusader", rats={"gallia": 1})
    assert not binds(state, "plague gallia crusader")
    view = play(state, "plague gallia crusader")
    assert (view["phase"], view["regions"]["gallia"]["rats"]) == ("final", [None])


def test_the_last_outbreaks_are_without_the_crusader():
    state = mixed_final("crusader", **BOARD, plague="gallia")
    assert play(state, "done")["regions"]["gallia"]["rats"] == [None]


@pytest.mark.parametrize(
    ("state", "move"),
    [(arrived(), "crusader"), (mixed_final("crusader", **BOARD), "plague gallia crusader")],
)
def test_no_move_may_follow_the_showing_in_one_request(state, move):
    """Or the refusal of a later move would tell the faces, and take the showing back."""
    table = dealt()
    table.state = state
    with pytest.raises(Refusal, match="must be sent last"):
        submit(table, 0, table.stored.version, [move, "reveal 1"], 0)
