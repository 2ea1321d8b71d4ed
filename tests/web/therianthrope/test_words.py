"""The page's sentences for what the engine really sends, as each reader gets them."""

import random
import re
from functools import partial

import pytest

from tests.games.therianthrope.generated import EFFECTS, generated_set
from tests.games.therianthrope.helpers import (
    changed_set,
    duel,
    game_of,
    play,
    random_game,
)
from tests.web.therianthrope.script import call_page
from yoriai.games.therianthrope.rules.language import VERBS

NAMES = ["Aki", "Mio"]
OWNER = {"en": "{}'s ", "ja": "{}の村の"}
RELATIVE = re.compile(r"(?i)enemy|\byou|相手|自分|あなた|undefined|null|NaN")


@pytest.fixture(scope="module")
def words(tmp_path_factory):
    """`words(name, calls, language)` calls that function with each list of arguments."""
    return partial(call_page, tmp_path_factory.mktemp("words"))


@pytest.fixture(scope="module", params=["en", "ja"])
def language(request):
    return request.param


@pytest.fixture(scope="module")
def with_owner(words, language):
    places = [(seat, position) for seat in (0, 1) for position in range(1, 16)]
    asked = [({}, *place) for place in places]
    called = dict(zip(places, words("characterName", asked, language), strict=True))

    def name(seat, positions):
        names = ("と" if language == "ja" else " and ").join(called[seat, at] for at in positions)
        return OWNER[language].format(NAMES[seat]) + names

    return name


def context(data, seat):
    return {"names": NAMES, "seat": seat, "setup": {"set": data}}


def games():
    """Each set with a game on it. Between them they have every event and every effect."""
    sets = [changed_set(free=True, draw=3)] * 3
    sets += [generated_set(random.Random(seed), 7) for seed in range(12)]
    return [(data, random_game(game_of(data), seed)) for seed, data in enumerate(sets)]


def concerned(data, verb, seat, card):
    """The seat whose characters a move or an event is about."""
    if verb == "play":
        return seat if VERBS[data["cards"][card]["effect"]].target == "own" else 1 - seat
    return 1 - seat if verb in ("execute", "attack", "toll") else seat


def test_the_log_names_the_owner_for_every_reader(words, language, with_owner):
    met = set()
    calls = [
        [event, context(data, reader)]
        for data, (*_, state) in games()
        for reader in (0, 1, None)
        for event in state.received(reader)
    ]
    for (event, table), line in zip(calls, words("describe", calls, language), strict=True):
        if line is None:
            continue
        data, kind, card = table["setup"]["set"], event["type"], event.get("card")
        effect = card and data["cards"][card]["effect"]
        met |= {kind, effect}
        assert not RELATIVE.search(line), line
        if effect in ("count", "spy", "drain"):
            assert NAMES[1 - event["seat"]] in line
        position = event["position"] if kind == "death" else event.get("target")
        if positions := event.get("targets") or (position and [position]):
            assert with_owner(concerned(data, kind, event["seat"], card), positions) in line
    assert met >= {*EFFECTS, "toll", "death", "wound", "disguise", "guard", "check"}


@pytest.mark.parametrize("function", ["describeMove", "askMove"])
def test_a_move_names_the_owner_unless_the_mover_reads_of_their_own(
    words, function, language, with_owner
):
    rng = random.Random(1)
    calls = [
        [rng.choice(state.moves()), state.seen(reader), context(data, reader)]
        for data, states in games()[2:6]
        for state in states
        if state.result is None
        for reader in (0, 1, None)
    ]
    for (move, view, table), line in zip(calls, words(function, calls, language), strict=True):
        verb, *rest = move.split()
        assert not RELATIVE.search(line), line
        if positions := [int(word) for word in rest if word.isdigit()]:
            village = concerned(table["setup"]["set"], verb, view["to_move"], rest[0])
            own = village == view["to_move"] == table["seat"]
            assert (with_owner(village, positions) in line) != own, line


def test_a_spied_hand_shrinks_on_the_page_as_in_the_notebook(words):
    state = duel("play eavesdrop, done", ("eavesdrop", "gossip gossip purge"), free=True, hand=3)
    for moves, held in ("", 3), ("play gossip", 2), ("done, execute 15, play purge", 1):
        page = play(state, moves).view(0).knowledge.notebook()["villages"][1]
        assert words("stillHeld", [[state.received(0), 1, state.record()["set"]]]) == [page["held"]]
        assert len(page["held"]) == held
