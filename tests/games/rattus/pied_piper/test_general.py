"""What the rules say of all the Pied Piper cards, or of several."""

import pytest

import yoriai
from tests.games.rattus.positions import (
    HARMLESS,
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


def test_the_pieces_start_off_the_board():
    view = seen(yoriai.load("rattus", cards="rat_control").new(seed=0))
    assert view["off_board"] == {"bishops": 2, "nuns": 3, "walls": 3, "potions": 10}
    assert view["bishops"] == view["nuns"] == view["walls"] == []


def test_pieces_are_public_and_stay_and_work_whoever_holds_their_card():
    state = mixed(
        rival="nun", nuns=["gallia"], supply=0, rats={"gallia": ["2 all"]}, cubes={"gallia": [0, 2]}
    )
    play(state, "take nun, place none, plague gallia, reveal 1")
    assert [seen(state, seat)["nuns"] for seat in (0, 1, None)] == [["gallia"]] * 3
    assert cubes_in(state, "gallia") == [0, 2]


def test_nothing_reaches_into_the_palace_or_counts_its_cubes():
    state = mixed("courier mayor piper queen wizard", reserve=[5, 5], cubes={"anglia": [0, 1]})
    assert (seen(state)["palace"], seen(state)["areas"]) == ([15, 14], [0, 1])
    assert {move.split()[0] for move in state.moves()} == {"take", "place"}


def test_take_names_one_of_the_six_cards_in_play():
    state = yoriai.load("rattus", cards="random").new(seed=0)
    play(state, ",".join(["settle anglia"] * 4))
    assert offered(state, "take") == {f"take {card}" for card in state.deal["cards"]}
    absent = next(
        card for card in ("nun", "serf", "piper", "mayor") if card not in state.deal["cards"]
    )
    refused(state, f"take {absent}", "not in this game")


@pytest.mark.parametrize(
    "move",
    [
        "baker",
        "bishop none italia",
        "courier anglia 0 gallia 1",
        "piper anglia gallia",
        "wizard anglia",
        "mayor",
    ],
)
def test_an_ability_is_optional_needs_its_card_and_works_once_a_turn(move):
    card, cubes = move.split()[0], {"anglia": [4, 0], "gallia": [0, 4]}
    state = mixed(rival=card, cubes=cubes)
    refused(state, move, f"do not hold the {card.title()}")
    assert play(state, f"take {card}")["abilities"][card] == "ready"
    assert play(state.copy(), "place none, plague hungaria")["to_move"] == 1
    assert play(state, move)["abilities"][card] == "used"
    refused(state, move, "already been played")
    play(state, "plague hungaria" if card == "mayor" else "place none, plague hungaria")
    play(state, "place none, plague italia")
    assert move in state.moves()


@pytest.mark.parametrize("held", ["crusader", "soldier", "crusader knight soldier"])
def test_with_any_cards_of_the_knights_class_the_plague_goes_1_or_2_links_never_more(held):
    state = mixed(held, plague="hispania", used=["place"])
    goals = {move.split()[1] for move in offered(state, "plague")}
    assert goals == {"anglia", "gallia", "italia", "germania", "hungaria", "scandia"}
    refused(state, "plague polonia", "more than 2 links")


def test_neutral_cubes_still_need_the_knight():
    state = mixed("crusader soldier", table="knight", used=["place"])
    refused(state, "plague gallia knight", "do not hold the Knight")
    refused(state, "plague gallia crusader", "only in the final round")


def test_a_class_symbol_hits_a_seat_once_for_each_card_of_that_class_that_it_holds():
    state = mixed(
        "king queen emperor",
        rival="piper",
        table="wizard nun",
        supply=0,
        rats={"gallia": ["1 king witch knight"]},
        cubes={"gallia": [5, 5]},
    )
    play(state, "place none, plague gallia, reveal 1")
    assert cubes_in(state, "gallia") == [2, 4]
    assert [
        (hit["symbol"], hit["card"], hit["seats"]) for hit in last(state, "reveal")["hits"]
    ] == [
        ("king", "emperor", [0]),
        ("king", "king", [0]),
        ("king", "queen", [0]),
        ("witch", "piper", [1]),
        ("witch", "wizard", []),
        ("knight", None, []),
    ]


def test_the_final_rounds_plague_names_one_or_more_held_cards_in_order_once():
    state = mixed_final("knight serf", rival="crusader")
    named = {move.removeprefix("plague gallia ") for move in offered(state, "plague gallia")}
    assert named == {"knight", "serf", "knight serf"}
    refused(state, "plague gallia serf knight", "write it as")
    refused(state, "plague gallia crusader", "do not hold the Crusader")
    refused(mixed_final("serf"), "plague gallia", "name the cards")
    state.play("plague gallia serf")
    assert (last(state, "plague")["cards"], state.moves()) == (["serf"], ["done"])


def test_the_final_rounds_plague_goes_0_to_2_links():
    goals = {
        move.split()[1] for move in offered(mixed_final("crusader", plague="hispania"), "plague")
    }
    assert goals == seen(mixed())["regions"].keys() - {"polonia"}


def test_the_knights_neutral_cubes_stay_even_if_another_seat_moves_the_piece_away():
    state = mixed(
        "crusader",
        3,
        rival="knight",
        stage="final",
        last_seat=2,
        active=1,
        rats={"gallia": ["3 all"], "anglia": ["3 all"]},
        cubes={"gallia": [0, 1, 0], "anglia": [1, 0, 0]},
    )
    view = play(state, "plague gallia knight, done, plague anglia crusader, reveal 1")
    assert (view["plague"], view["neutral_region"]) == ("anglia", "gallia")
    assert play(state, "done")["scores"] == [1, 0, 0]


def test_the_knights_neutral_cubes_count_in_the_final_rounds_own_reveals():
    state = mixed_final("knight crusader", rats={"gallia": ["3 all"]}, cubes={"gallia": [0, 1]})
    assert play(state, "plague gallia knight crusader, reveal 1")["scores"] == [0, 0]


def test_nothing_spreads_from_the_final_rounds_plague():
    state = mixed_final("crusader soldier", rats={"gallia": 2}, cubes={"gallia": [0, 1]})
    view = play(state, "plague gallia crusader")
    assert (view["phase"], view["supply"], view["to_spread"]) == ("reveal", 10, 0)


def test_the_view_names_the_pieces_in_the_sets_order():
    state = mixed("nun emperor", 3)
    play(state, "nun none bulgaria, nun none scandia, nun none anglia")
    view = play(
        state,
        "emperor none hungaria-bulgaria, emperor none hungaria-italia, emperor none anglia-scandia",
    )
    assert view["nuns"] == ["anglia", "scandia", "bulgaria"]
    assert view["walls"] == ["anglia-scandia", "hungaria-italia", "hungaria-bulgaria"]


def test_the_neutral_region_is_where_neutral_cubes_count_now():
    state = mixed("knight", table="nun", rats={"gallia": 1})
    assert play(state, "place none, plague gallia knight")["neutral_region"] == "gallia"
    assert play(state, "spread anglia")["neutral_region"] is None


def test_the_worked_example():
    state = mixed(
        "serf baker",
        rival="nun",
        table="wizard",
        supply=0,
        nuns=["gallia"],
        cubes={"gallia": [3, 1]},
        potions={"gallia": [1, 0]},
        rats={"gallia": ["3 majority peasant monk", HARMLESS]},
    )
    play(state, "place none, plague gallia, reveal 1")
    event = last(state, "reveal")
    assert (event["heads"], event["potions_lost"], event["lost"]) == (3, [1, 0], [2, 1])
    play(state, "serf, reveal 1")
    assert (cubes_in(state, "gallia"), last(state, "reveal")["heads"]) == ([2, 0], 1)
