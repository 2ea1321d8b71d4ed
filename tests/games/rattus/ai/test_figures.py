"""The figures that players are shown, against sampled worlds played out by the rules."""

import itertools
import json
import re
from statistics import fmean, stdev
from typing import get_args

import pytest

import yoriai
from tests.games.rattus.positions import final_round, play, position, random_game
from tests.playing import ROOT
from yoriai.core.rng import Rng
from yoriai.games.rattus.rules.board import EventLog
from yoriai.games.rattus.rules.book import PHASES, VERBS
from yoriai.games.rattus.rules.outbreak import resolve
from yoriai.games.rattus.rules.packing import BASE_VERBS, first_of, second_of, size
from yoriai.games.rattus.rules.shapes import Phase

pytestmark = pytest.mark.engine

WORLDS = 150


@pytest.fixture(scope="module")
def moments():
    """A state and a move for each phase and verb, with and without neutral cubes that matter."""
    found = {}
    knights_go = final_round(
        cards=dict.fromkeys(("knight", "peasant", "merchant", "monk"), 0),
        rats={"italia": ["4 all", "5 majority"]},
        cubes={"italia": [1, 1]},
        supply=0,
    )
    knights_go.play("plague italia knight")
    games = [random_game(yoriai.load("rattus", 2 + seed % 3), seed) for seed in range(12)]
    for state in itertools.chain([knights_go], *games):
        board = state.position
        knighted = board.neutral > 0 and board.can_reveal(board.plague)
        for move, code in state.legal().items():
            verb = move.split()[0]
            region = board.plague if verb in ("spread", "reveal", "done") else first_of(code)
            at_stake = region == board.plague if knighted else board.can_reveal(region)
            if at_stake and (kind := (PHASES[board.phase], verb, knighted)) not in found:
                found[kind] = state.copy(), move
    return found


def worlds(state):
    knowledge, rng = state.view(state.to_move).knowledge, Rng(1)
    return [knowledge.sample(rng) for _ in range(WORLDS)]


def mean_of(values, rounding=0.0):
    """Equals a figure within four standard errors, or what no sample may have come upon."""
    error = 4 * stdev(values) / WORLDS**0.5
    return pytest.approx(fmean(values), abs=max(error, 6 / WORLDS) + rounding)


def outbreak(world, regions):
    """The world once all that can be has been revealed in these regions."""
    board = world.copy()
    for region in regions:
        while board.can_reveal(region):
            resolve(board, region, 1)
    return board


def lost(world, regions):
    after = outbreak(world, regions)
    return [world.score(seat) - after.score(seat) for seat in range(world.layout.players)]


def with_knight(world, region):
    board = world.copy()
    board.neutral_region, board.neutral = region, 2
    return board


def test_the_notebook_is_true_in_every_phase(moments):
    states = {(phase, knighted): state for (phase, _, knighted), (state, _) in moments.items()}
    assert {phase for phase, _ in states} == set(get_args(Phase)) - {
        "over",
        "baker",
        "mayor",
        "serf",
    }
    assert {phase for phase, knighted in states if knighted} >= {"spread", "reveal", "final"}
    for state in states.values():
        notebook, dealt = state.view(state.to_move).knowledge.notebook(), worlds(state)
        regions = state.position.layout.region_numbers
        for name, region in regions.items():
            knighted = [with_knight(world, region) for world in dealt]
            for kind, boards in ("", dealt), ("knight_", knighted):
                by_seat = zip(*(lost(board, [region]) for board in boards), strict=True)
                assert notebook[f"{kind}losses"][name] == [mean_of(each) for each in by_seat]
                assert notebook[f"{kind}outbreaks"][name] == [
                    mean_of([breaks_out(board, region, slot + 1) for board in boards])
                    for slot in range(size(boards[0].rats[region]))
                ]
        ends = [outbreak(world, regions.values()) for world in dealt]
        assert notebook["expected_scores"] == [
            mean_of([end.score(seat) for end in ends]) for seat in range(state.game.players)
        ]


def breaks_out(board, region, slot):
    after, events = board.copy(), []
    after.log = EventLog(events.append)
    resolve(after, region, slot)
    return int(board.can_reveal(region) and events[0].public["outbreak"])


def quoted(world, move, code):
    """In one world, each figure whose mean the move's reason gives, in the English order."""
    verb, seat, after = move.split()[0], world.active, world.copy()
    if verb == "done":
        return [outbreak(world, range(world.layout.region_count)).score(seat)]
    regions = (
        {first_of(code), second_of(code)} if verb in ("merchant", "monk") else {first_of(code)}
    )
    if verb in ("swap", "keep"):
        regions = {first_of(world.first_pick), first_of(world.second_pick)}
        code += VERBS.index("swap") - VERBS.index(verb)
    after.push(code)
    was, will = lost(world, regions), lost(after, regions)
    own, rivals = will[seat], sum(will) - will[seat]
    if verb in ("settle", "place"):
        return [own]
    if verb in ("plague", "spread") and PHASES[world.phase] != "final":
        return [rivals, own]
    return [was[seat], own, sum(was) - was[seat], rivals]


def test_a_reasons_averages_are_true_in_every_phase(moments):
    checked = set()
    for (phase, verb, knighted), (state, move) in moments.items():
        reason = state.game.coach.explain(state.view(state.to_move), move)
        figures = re.findall(r"\d+\.\d", reason["en"])
        assert figures == re.findall(r"\d+\.\d", reason["ja"])
        if figures:
            samples = [quoted(world, move, state.legal()[move]) for world in worlds(state)]
            truth = [mean_of(each, 0.05) for each in zip(*samples, strict=True)]
            assert [float(figure) for figure in figures] == truth, move
            checked.add((phase, verb, knighted))
    plain = {"take", "king", "witch", "reveal"}
    assert {verb for _, verb, _ in checked} == set(VERBS[:BASE_VERBS]) - plain
    assert checked >= {("final", "plague", False), ("final", "place", True)}


def test_the_reason_for_revealing_counts_the_neutral_cubes():
    state = position(
        cards={"knight": 0, "witch": 0},
        used=["place"],
        rats={"gallia": ["4 all", "9 all"]},
        cubes={"gallia": [0, 2]},
    )
    play(state, "witch gallia 1, witch gallia 2, keep, plague gallia knight")
    play(state, "spread anglia, spread anglia")
    reason = state.game.coach.explain(state.view(0), "reveal 1")
    assert reason["en"].endswith("it costs your rivals 1 and you 0.")


def test_the_guided_games_knight_makes_the_outbreak_certain():
    lesson = json.loads((ROOT / "web/rattus/pages/lesson.json").read_text("utf-8"))
    state = yoriai.load("rattus", 2).new(deal=lesson["deal"])
    script = [step.get("move") for step in lesson["steps"]]
    for move in script[: script.index("plague scandia knight") + 2]:
        state.play(move)
    notebook = state.view(0).knowledge.notebook()
    assert notebook["outbreaks"]["scandia"] == [pytest.approx(1)]
    assert [f"{loss:.1f}" for loss in notebook["losses"]["scandia"]] == ["0.0", "1.7"]
