"""What the board shows of the card language is whole, and true of what the engine really did."""

import random
import re
from collections import Counter

import pytest

from tests.games.therianthrope.any_set import any_set
from tests.games.therianthrope.helpers import game_of, random_game, seen, village
from tests.web.therianthrope.script import call_page
from yoriai.games.therianthrope.rules.language import VERBS

SETS = 80
BROKEN = re.compile(r"undefined|null|NaN|\[object|  |「」|^$")
RELATIVE = re.compile(r"(?i)enemy|\byou|相手|自分|あなた")
NEW_EVENTS = {"speak", "doubt", "choose", "step", "lay", "leave", "trigger"}


@pytest.fixture(scope="module")
def ended():
    """A finished game on each of many sets."""
    sets = [any_set(random.Random(seed)) for seed in range(SETS)]
    return [[*random_game(game_of(data), seed)][-1] for seed, data in enumerate(sets)]


def table_of(state, reader):
    return {
        "names": ["Aki", "Mio"],
        "seat": reader,
        "setup": {"set": state.record()["set"]},
        "view": seen(state, reader),
        "events": state.received(reader),
    }


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_card_and_role_has_its_text(ended, tmp_path, language):
    sets = [[state.record()["set"]] for state in ended]
    for texts in call_page(tmp_path, "readSet", sets, language):
        assert [text for text in texts if BROKEN.search(text)] == []


@pytest.mark.parametrize(("language", "reader"), [("en", None), ("ja", 0)])
def test_the_board_tells_each_event_and_pins_only_the_truth(ended, tmp_path, language, reader):
    tables = [table_of(state, reader) for state in ended]
    boards = call_page(tmp_path, "readBoard", [[table] for table in tables], language)
    animated = set()
    for state, table, board in zip(ended, tables, boards, strict=True):
        lines = [shown["line"] for shown in board["events"] if shown["line"] is not None]
        assert [
            text for text in lines + board["pinned"] + board["laid"] if BROKEN.search(text)
        ] == []
        assert [line for line in lines if RELATIVE.search(line)] == []
        for event, shown in zip(table["events"], board["events"], strict=True):
            if shown["duration"]:
                animated |= {event["type"], event.get("do")}
            # Playing a card tells that it stays, and its steps what it does each dawn.
            laid = event["type"] == "lay" and (event["on"] or event["face_down"])
            if laid or (
                event["type"] in ("trigger", "leave", "doubt") and event.get("on") != "dawn"
            ):
                assert shown["line"]
        for seat, shown in enumerate(board["villages"]):
            true = village(state, seat)
            for proved, role in zip(shown["proved"], true["roles"], strict=True):
                assert proved in (None, role)
            assert Counter(shown["held"]) <= Counter(true["hand"])
            assert shown["speakers"] == [claim["speakers"] for claim in true["claims"]]
    assert animated >= NEW_EVENTS | set(VERBS) - {"either"}
