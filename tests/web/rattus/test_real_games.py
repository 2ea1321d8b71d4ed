"""The page's logic against the engine, on the positions of random games and with no browser."""

import json
import random
import re

import pytest

import yoriai
from tests.web.rattus.positions import kind_of, move_of_kind, position
from tools.build_page import deno
from yoriai.tables.play import reveals_information

NAMES = ["アキ", "ミオ", "ケン", "ユイ"]
PLAGUE_CARDS = ["crusader", "emperor", "knight", "nun", "serf", "soldier"]
GAMES = [
    (2, 1, "prosperity"),
    (3, 1, "rat_control"),
    (4, 1, "war"),
    (2, 1, PLAGUE_CARDS),
    (2, 1, "base"),
    (3, 4, "base"),
    (4, 5, "base"),
]


def board_of(state, seat, **more):
    view = state.view(seat).to_dict()
    setup = {"set": state.record()["set"], "players": len(view["scores"])}
    nothing = {"events": [], "tried": [], "resignations": [], "showing": None}
    return {"view": view, "seat": seat, "names": NAMES, "setup": setup, **nothing, **more}


def read_by_the_page(boards, folder):
    (path := folder / "boards.json").write_text(json.dumps(boards), "utf-8")
    script = "tests/web/rattus/read_boards.ts"
    return json.loads(deno("run", "--quiet", "--allow-read", script, str(path)))


def forced_after(state, move):
    """The verbs that the page would play by itself after the move, or None if a choice is left."""
    ahead, forced = state.copy(), []
    ahead.play(move)
    while ahead.to_move == state.to_move and len(moves := ahead.moves()) == 1:
        forced.append(moves[0].split()[0])
        ahead.play(moves[0])
    return None if ahead.to_move == state.to_move else forced


def only_the_king_is_left(_, moves):
    return {move.split()[0] for move in moves} == {"king", "done"}


@pytest.fixture(scope="module")
def played():
    """The finished games, and every position with a choice on the way."""
    games, positions = [], []
    for players, seed, cards in GAMES:
        game = yoriai.load("rattus", players=players, cards=cards)
        state, dice = game.new(seed=seed), random.Random(seed)
        while state.result is None:
            if len(moves := state.moves()) > 1:
                positions.append(state.copy())
            state.play(dice.choice(moves))
        games.append(state)
    rare = [("mayor", "extra", ""), ("final", "queen", "")]
    positions += [move_of_kind(kind, cards="prosperity")[0] for kind in rare]
    return games, [*positions, position(only_the_king_is_left, players=2)]


@pytest.fixture(scope="module")
def attempts(played, tmp_path_factory):
    """A move of each kind in each position, with what tapping it did in English and Japanese."""
    boards, tried = [], []
    for state in played[1]:
        moves, phase = state.moves(), state.view(None).to_dict()["phase"]
        kinds = {kind_of(phase, move): move for move in moves}
        some = moves if phase == "spread" else list(kinds.values())
        binding = [move for move in some if reveals_information(state, move)]
        boards.append(board_of(state, state.to_move, moves=moves, binding=binding, tried=some))
        tried += [(state, move) for move in some]
    read = read_by_the_page(boards, tmp_path_factory.mktemp("boards"))
    en, ja = ([made for board in read[it] for made in board["moves"]] for it in ("en", "ja"))
    return [(*attempt, *made) for attempt, *made in zip(tried, en, ja, strict=True)]


def test_the_taps_that_a_hint_points_at_send_its_move(attempts):
    assert [en["sent"] for _, _, en, _ in attempts] == [[move] for _, move, _, _ in attempts]
    verbs = """settle take place king merchant monk witch swap keep plague spread reveal done
        baker drop bishop nun emperor courier piper wizard mayor extra queen crusader serf pass"""
    assert {move.split()[0] for _, move, _, _ in attempts} == set(verbs.split())
    for _, _, en, ja in attempts:
        assert not re.search("undefined|null|NaN", en["words"])
        assert not re.search("[A-Za-z]", ja["words"])


def test_a_tap_that_leaves_no_further_choice_says_what_follows_and_waits(attempts):
    met = set()
    for state, move, en, _ in attempts:
        verb, forced = move.split()[0], forced_after(state, move)
        assert forced is None or en["confirmed"], move
        spreading = state.view(None).to_dict()["phase"] == "spread"
        if spreading and forced is None:
            assert not en["confirmed"]
        elif spreading:
            assert en["words"].endswith("is turned." if "reveal" in forced else "Your turn ends.")
        met.add((verb, forced if forced is None else " ".join(forced)))
    spreads = {("spread", forced) for forced in (None, "", "reveal", "spread")}
    assert met >= {*spreads, ("king", "done"), ("settle", "")}


@pytest.mark.parametrize("number", [0, 1, 2, 3, -1])
def test_every_reader_gets_the_same_whole_log_but_for_the_faces_that_it_saw(
    played, tmp_path, number
):
    game = played[0][number]
    seats = [None, *range(GAMES[number][0])]
    read = read_by_the_page(
        [board_of(game, seat, events=game.received(seat)) for seat in seats], tmp_path
    )
    events = [event for event in game.received(None) if event["type"] != "done"]
    for public, *logs in ([board["log"] for board in boards] for boards in read.values()):
        assert not re.search(r"(?i)undefined|null|NaN|\byou|あなた|自分|相手", "\n".join(public))
        for seat, log in enumerate(logs):
            assert [line != seen for line, seen in zip(public, log, strict=True)] == [
                event["type"] == "witch" and event["seat"] == seat for event in events
            ]
    assert not re.search("[A-Za-z]", "".join(read["ja"][0]["log"]))
