"""The six class cards."""

import pytest

from tests.games.rattus.positions import final_round, offered, play, position, refused
from yoriai.games.rattus.rules.book import ACTIONS, CARD_RULES
from yoriai.games.rattus.rules.mixes import CARDS

pytestmark = pytest.mark.engine


def test_each_card_and_each_verb_has_one_rule_at_its_number():
    assert [rule.card for rule in CARD_RULES] == list(range(len(CARDS)))
    assert [action.verb for action in ACTIONS] == list(range(len(ACTIONS)))


@pytest.mark.parametrize(
    ("move", "card"),
    [
        ("king anglia", "King"),
        ("merchant anglia gallia 1", "Merchant"),
        ("monk gallia 1 anglia", "Monk"),
        ("witch gallia 1", "Witch"),
    ],
)
def test_an_ability_needs_its_card(move, card):
    state = position(cubes={"anglia": [3, 0]}, rats={"gallia": 1}, cards={card.lower(): 1})
    refused(state, move, f"do not hold the {card}")


def test_the_king_saves_one_cube_from_a_region_without_tokens():
    cubes = {"anglia": [2, 0], "gallia": [1, 0], "scandia": [0, 1]}
    state = position(cubes=cubes, rats={"gallia": 1}, cards={"king": 0})
    refused(state, "king gallia", "without tokens")
    refused(state, "king scandia", "no cubes in scandia")
    view = play(state, "king anglia")
    assert (view["palace"], view["regions"]["anglia"]["cubes"]) == ([1, 0], [1, 0])
    assert view["scores"] == [3, 1]


def test_the_merchant_moves_up_to_three_own_cubes_along_a_link():
    state = position(cubes={"anglia": [5, 0], "polonia": [1, 4]}, cards={"merchant": 0})
    refused(state, "merchant anglia gallia 4", "1 to 3")
    refused(state, "merchant polonia scandia 2", "1 cube in polonia")
    refused(state, "merchant anglia italia 1", "italia is not linked to anglia")
    regions = play(state, "merchant anglia gallia 3")["regions"]
    assert (regions["anglia"]["cubes"], regions["gallia"]["cubes"]) == ([2, 0], [3, 0])


def test_the_monk_moves_a_token_to_the_next_slot_and_those_behind_move_up():
    state = position(rats={"anglia": 3, "gallia": 1, "scandia": 3}, cards={"monk": 0})
    refused(state, "monk anglia 1 scandia", "already has 3")
    refused(state, "monk anglia 1 italia", "not linked")
    refused(state, "monk gallia 2 italia", "no token in slot 2")
    state.play("monk anglia 2 gallia")
    rats = state.game.rules.secrets(state.position)["rats"]
    assert (rats["anglia"], rats["gallia"]) == (["r1", "r3"], ["r4", "r2"])


def seen(state, seat, region):
    return state.view(seat).to_dict()["regions"][region]["rats"]


def test_ruling_the_witch_sees_the_first_token_before_she_picks_a_different_second():
    state = position(rats={"anglia": 2, "gallia": 1}, cards={"witch": 0})
    assert play(state, "witch anglia 2")["phase"] == "witch"
    assert seen(state, 0, "anglia") == [None, "r2"]
    assert state.moves() == ["witch anglia 1", "witch gallia 1"]
    refused(state, "witch anglia 2", "must differ")
    refused(state, "keep", "phase witch")
    state.play("witch anglia 1")
    assert state.moves() == ["swap", "keep"]
    assert play(state, "keep")["phase"] == "actions"
    assert seen(state, 0, "anglia") == ["r1", "r2"]
    assert not offered(state, "witch")


def test_only_the_witch_sees_her_tokens_and_she_remembers_them_wherever_they_go():
    state = position(rats={"anglia": 1, "gallia": 1}, cards={"witch": 0, "monk": 1})
    play(state, "witch anglia 1, witch gallia 1, swap, place none, plague hispania")
    play(state, "take witch, monk anglia 1 gallia")
    assert seen(state, 0, "gallia") == ["r1", "r2"]
    assert seen(state, 1, "gallia") == seen(state, None, "gallia") == [None, None]
    assert [state.received(seat)[0].get("token") for seat in (0, 1, None)] == ["r1", None, None]


def test_with_one_token_on_the_board_the_first_look_is_the_whole_ability():
    state = position(rats={"anglia": 1}, cards={"witch": 0})
    assert play(state, "witch anglia 1")["phase"] == "actions"
    assert not offered(state, "witch")


def test_the_knight_gives_two_steps_in_all_with_or_without_neutral_cubes():
    state = position(4, used=["place"], cards={"knight": 0})
    assert {"plague scandia", "plague scandia knight", "plague gallia knight"} < {*state.moves()}
    refused(state, "plague russia", "more than 2 links")
    refused(state, "plague italia knight", "cannot stay")


def test_the_view_says_why_a_card_cannot_be_used():
    cards = {"king": 0, "knight": 0, "merchant": 1, "monk": 0, "peasant": 0}
    state = position(rats={"gallia": 1}, cards=cards)
    assert play(state, "monk gallia 1 anglia")["abilities"] == {
        "king": "no_target",
        "knight": "place_first",
        "merchant": "not_your_turn",
        "monk": "used",
        "peasant": "ready",
        "witch": "not_held",
    }


@pytest.mark.parametrize(
    ("limit", "words", "left"), [(3, "knight", 1), (4, "knight", 1), (5, "knight", 2), (3, "", 2)]
)
def test_worked_example_2_the_knight_counts_as_two_cubes(limit, words, left):
    state = position(
        cards={"knight": 0}, cubes={"scandia": [0, 2]}, rats={"scandia": [f"{limit} all"]}
    )
    view = play(state, f"place none, plague scandia {words}, spread anglia, reveal 1")
    assert view["regions"]["scandia"]["cubes"] == [0, left]


def test_in_the_final_round_each_card_works_once():
    cards = dict.fromkeys(["king", "merchant", "monk", "witch"], 0)
    state = final_round(cards=cards, rats={"gallia": 2}, cubes={"gallia": [2, 0]})
    assert play(state, "witch gallia 1, witch gallia 2, swap")["phase"] == "final"
    play(state, "merchant gallia anglia 1, king anglia, monk gallia 1 anglia")
    assert state.moves() == ["done"]


def test_the_final_peasant_places_one_cube_anywhere_if_there_is_one():
    facts = {"cards": {"peasant": 0}, "rats": {"gallia": 3}, "options": {"place_fewer": True}}
    state = final_round(**facts)
    assert {move.split()[-1] for move in offered(state, "place")} == {"1"}
    assert len(offered(state, "place")) == 8
    refused(state, "place none", "exactly 1")
    refused(final_round(reserve=[0, 3], **facts), "place gallia 1", "reserve is empty")


def test_the_final_knight_may_stay_and_adds_neutral_cubes_to_its_own_region_only():
    state = final_round(
        cards={"knight": 0},
        rats={"italia": ["3 all"], "gallia": ["3 all"]},
        cubes={"italia": [0, 1], "gallia": [1, 0]},
    )
    refused(state, "plague gallia", "plague gallia knight")
    view = play(state, "plague italia knight")
    assert (view["phase"], view["supply"], view["revealed"]) == ("final", 10, [])
    assert state.moves() == ["done"]
    assert play(state, "done")["scores"] == [1, 0]


def test_a_wrong_count_is_refused_with_the_counts_that_the_peasant_adds():
    held = {"rats": {"gallia": 2}, "cards": {"peasant": 0}}
    refused(position(**held), "place gallia 1", "has 2 tokens, so you place 2 or 3$")
    refused(position(**held), "place anglia 2", "has no tokens, so you place 1$")
    refused(position(**held, reserve=[2, 9]), "place gallia 3", "reserve 2 cubes, so you place 2$")
