"""Why a region that a player tapped is not on offer."""

import random

import pytest

import yoriai
from tests.games.rattus.positions import play, position, why_not
from tests.games.rattus.twins import twin

pytestmark = pytest.mark.engine


def holding_every_card():
    return position(
        cubes={"gallia": [2, 0], "scandia": [1, 0], "anglia": [0, 1]},
        rats={"gallia": 3, "anglia": 3, "italia": 3, "hispania": 1},
        cards=dict.fromkeys(["king", "merchant", "monk", "witch"], 0),
    )


@pytest.mark.parametrize(
    ("before", "move", "words"),
    [
        ("", "place scandia", "With no rats here, only the Peasant can place a cube."),
        ("", "king gallia", "The King rescues nobody from among rats."),
        ("", "king polonia", "You have no cubes here."),
        ("", "merchant anglia", "You have no cubes here."),
        ("", "merchant gallia gallia", "Choose a region linked to this one."),
        ("", "merchant gallia scandia", "It is not linked to Gallia."),
        ("", "monk germania", "There are no rats here."),
        ("", "monk hispania", "Every linked region has 3 rat tokens."),
        ("", "monk gallia 2 anglia", "It already has 3 rat tokens."),
        ("", "witch germania", "There are no rats here."),
        ("witch hispania 1", "witch hispania", "You have just looked at this token."),
        ("place none", "plague italia", "The plague cannot stay where it is."),
        ("place none", "plague scandia", "It is too far for the plague."),
        ("place none,plague gallia", "spread anglia", "It already has 3 rat tokens."),
        ("place none,plague gallia", "spread scandia", "It is not linked to Gallia."),
    ],
)
def test_a_move_may_stop_at_the_region_that_is_not_on_offer(before, move, words):
    state = holding_every_card()
    if before:
        play(state, before)
    assert why_not(state, move)["en"] == words
    assert not any("a" <= letter <= "z" for letter in why_not(state, move)["ja"])


@pytest.mark.parametrize(
    "move",
    ["place gallia 1", "plague gallia", "monk germania 1 anglia", "monk gallia", "king x", "fly"],
)
def test_any_other_move_gets_its_refusal(move):
    state = holding_every_card()
    refusal = state.game.rules.refuse(state.position, move.split())
    assert why_not(state, move)["en"] == str(refusal)


def test_each_region_not_on_offer_has_a_sentence_that_is_the_same_in_a_twin_game():
    state, dice = yoriai.load("rattus", players=2).new(seed=1), random.Random(1)
    regions = list(state.view(None).to_dict()["regions"])
    while state.result is None:
        other, legal = twin(state, state.to_move, dice), [move.split() for move in state.moves()]
        starts = {tuple(words[: size + 1]) for words in legal for size in range(len(words))}
        for begun in {start[:-1] for start in starts if start[-1] in regions}:
            for tapped in {(*begun, region) for region in regions} - starts:
                reason = why_not(state, " ".join(tapped))
                assert reason["en"].endswith(".") and reason == why_not(other, " ".join(tapped))
        for _ in range(4):
            if state.result is None:
                state.play(dice.choice(state.moves()))
