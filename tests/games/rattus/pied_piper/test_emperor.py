"""The Emperor, sentence by sentence."""

import pytest

from tests.games.rattus.positions import (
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


ROUND_HISPANIA = ["anglia-hispania", "gallia-hispania", "hispania-italia"]


def test_the_emperor_places_a_wall_from_off_the_board():
    state = mixed("emperor")
    assert play(state, "emperor none anglia-gallia")["walls"] == ["anglia-gallia"]
    assert last(state, "emperor") == {"seat": 0, "from": None, "to": "anglia-gallia"}


def test_the_emperor_moves_a_wall_from_where_it_stands_and_that_link_opens_again():
    state = mixed("emperor", walls=["gallia-italia"])
    refused(state, "emperor anglia-gallia anglia-scandia", "no wall between anglia and gallia")
    assert why_not(state, "emperor anglia-gallia")["en"] == "There is no wall here."
    assert play(state, "emperor gallia-italia anglia-gallia, place none")["walls"] == [
        "anglia-gallia"
    ]
    assert "plague gallia" in state.moves()


def test_a_wall_goes_on_a_link_in_play_without_a_wall():
    state = mixed("emperor", walls=["anglia-gallia"])
    assert len(offered(state, "emperor none")) == len(offered(state, "emperor anglia")) == 14
    refused(state, "emperor none anglia-gallia", "already a wall between anglia and gallia")
    refused(state, "emperor anglia-gallia anglia-gallia", "already a wall")
    refused(state, "emperor none anglia-italia", "no link in play")
    refused(state, "emperor none italia-turcia", "no link in play")
    assert why_not(state, "emperor none anglia-gallia")["en"] == "There is already a wall here."


def test_there_are_three_walls():
    refused(mixed("emperor", walls=ROUND_HISPANIA), "emperor none anglia-gallia", "all 3 are on")


def test_a_link_is_spelled_with_its_regions_in_the_sets_order():
    state = mixed("emperor", 3)
    refused(state, "emperor none bulgaria-hungaria", "written hungaria-bulgaria")
    assert play(state, "emperor none hungaria-bulgaria")["walls"] == ["hungaria-bulgaria"]


def test_the_emperor_may_be_played_up_to_three_times_in_a_row():
    state = mixed("emperor")
    play(state, ",".join(f"emperor none {link}" for link in ROUND_HISPANIA))
    refused(state, "emperor hispania-italia anglia-gallia", "up to 3 times in a row")


def test_any_other_move_ends_the_emperors_use():
    state = mixed("emperor")
    assert play(state, "emperor none anglia-gallia")["series"] == {"card": "emperor", "left": 2}
    assert play(state, "place none")["series"] is None
    assert not offered(state, "emperor")


def test_a_wall_closes_its_link_to_the_plague_piece():
    state = mixed(table="emperor", walls=["gallia-italia"], used=["place"])
    assert offered(state, "plague") == {"plague germania", "plague hispania", "plague hungaria"}
    refused(state, "plague gallia", "walls keep the plague piece in italia from reaching gallia")
    assert why_not(state, "plague gallia")["en"] == "A wall is in the plague's way."
    assert why_not(state, "plague anglia")["en"] == "It is too far for the plague."


def test_a_wall_closes_its_link_to_tokens():
    state = mixed("monk", table="emperor", walls=["gallia-hispania"], rats={"hispania": 1})
    refused(state, "monk hispania 1 gallia", "a wall stands between hispania and gallia")
    play(state, "place none, plague hispania")
    assert offered(state, "spread") == {"spread anglia", "spread italia"}
    assert why_not(state, "spread gallia")["en"] == "A wall closes the way from Hispania."


def test_a_wall_closes_its_link_to_cubes_that_move_along_it():
    cubes = {"hispania": [1, 0], "gallia": [1, 0]}
    state = mixed("merchant piper", table="emperor", walls=ROUND_HISPANIA, cubes=cubes)
    for move in "merchant gallia hispania 1", "merchant hispania gallia 1", "piper gallia hispania":
        refused(state, move, "a wall stands")
    for move in "merchant hispania", "piper hispania":
        assert why_not(state, move)["en"] == "Walls close every way out of here."


def test_links_away_count_open_links_only():
    walls = ["gallia-italia", "germania-scandia"]
    state = mixed("knight", table="emperor", walls=walls, used=["place"])
    assert "plague gallia" in state.moves()
    refused(state, "plague scandia", "walls keep")


def test_the_witchs_swap_ignores_walls():
    state = mixed("witch", table="emperor", walls=ROUND_HISPANIA, rats={"hispania": 1, "gallia": 1})
    play(state, "witch hispania 1, witch gallia 1, swap")
    assert tokens_in(state, "hispania") == ["r2"]


def test_a_plague_piece_with_no_open_link_stays_and_the_turn_goes_on_as_usual():
    state = mixed(
        "knight",
        table="emperor",
        walls=ROUND_HISPANIA,
        plague="hispania",
        used=["place"],
        rats={"hispania": ["3 all"]},
        cubes={"hispania": [0, 1]},
    )
    assert offered(state, "plague") == {"plague hispania", "plague hispania knight"}
    view = play(state, "plague hispania knight")
    assert (view["phase"], view["supply"]) == ("reveal", 10)
    assert play(state, "reveal 1")["scores"] == [0, 0]


def test_the_emperor_works_in_the_final_round_too():
    state = mixed_final("emperor")
    assert len(play(state, "emperor none anglia-gallia, emperor none gallia-italia")["walls"]) == 2
