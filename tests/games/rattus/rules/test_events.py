"""An event is emitted when the board shows what it says, and nothing that a later one says."""

import itertools

import pytest

from tests.games.rattus.positions import final_round, position, varied_games
from yoriai.games.rattus.rules.book import ACTIONS

pytestmark = pytest.mark.engine


def narrated(state, move):
    """Each event of a move, with a spectator's facts as it left them."""
    rules, board, told = state.game.rules, state.position.copy(), []

    def listen(event):
        told.append((event.public, rules.observe(board, None)))

    rules.narrate(board, state.legal()[move], listen)
    return told


def test_the_turn_passes_after_the_old_turns_last_event():
    (plague, moved), (turn, begun) = narrated(position(used=["place"]), "plague gallia")
    assert (plague["type"], moved["plague"], moved["active"]) == ("plague", "gallia", 0)
    assert (turn["type"], begun["active"], begun["used"]) == ("turn", 1, [])


def test_the_last_outbreak_turns_one_token_for_each_event():
    state = final_round(
        rats={"anglia": ["1 all", "1 all"], "gallia": ["1 all"]},
        cubes={"anglia": [3, 0], "gallia": [0, 1]},
    )
    told = [(e["type"], facts["scores"], facts["stage"]) for e, facts in narrated(state, "done")]
    assert told == [
        ("done", [3, 1], "final"),
        ("last_outbreak", [3, 1], "final"),
        ("reveal", [2, 1], "final"),
        ("reveal", [1, 1], "final"),
        ("reveal", [1, 0], "final"),
        ("over", [1, 0], "over"),
    ]


def test_every_action_tells_of_itself_first_and_does_the_same_untold():
    heard = set()
    for state in itertools.chain(*varied_games()):
        game = state.game
        for move in {text.split()[0]: move for text, move in state.legal().items()}.values():
            told, silent = state.position.copy(), state.position.copy()
            first, *_ = game.rules.play(told, move)
            silent.push(move)
            assert first.public["type"] == game.spell(move).split()[0]
            assert game.rules.observe(told, 0) == game.rules.observe(silent, 0)
            assert told.log is None
            heard.add(first.public["type"])
    assert heard == {action.word for action in ACTIONS}
