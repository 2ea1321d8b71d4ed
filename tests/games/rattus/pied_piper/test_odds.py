"""Odds, samples and the notebook with the Pied Piper cards, against every deal of a small set."""

import itertools
import json
from collections import Counter, defaultdict

import pytest

from tests.games.rattus.positions import (
    mixed,
    mixed_final,
    play,
    ring,
    tokens_in,
)
from yoriai.core.rng import Rng
from yoriai.games.rattus.rules.outbreak import resolve

pytestmark = pytest.mark.engine


STARTING = ["1 all", "2 majority witch", "3 all monk"]
REGULAR = ["1 majority majority", "3 witch witch knight", "2 knight"]
CARDS = ["crusader", "knight", "nun", "piper", "soldier", "wizard"]
IDS = ["s1", "s2", "s3", "r1", "r2", "r3"]


def small():
    return ring(2, STARTING, REGULAR, removed=1, cubes=14, options={"cards": CARDS})


def worlds(state, seat):
    """The board of each deal that gives the seat the same events. All are equally likely.

    Only the spare's first revealed id matters, so each of those stands for as many orders.
    """
    deal, truth = state.deal, state.received(seat)
    drawn = [n for n, event in enumerate(truth) if event.get("spare")]
    earlier = truth[: drawn[0]] if drawn else []
    firsts = [e["token"] for e in earlier if e["type"] == "reveal"]
    firsts += [token for e in earlier if e["type"] == "discard" for token in e["tokens"]]
    for one, other, left in itertools.permutations(IDS[:3]):
        for kept in itertools.combinations(IDS[3:], 2):
            for supply, first in itertools.product(
                itertools.permutations([left, *kept]), firsts or ["s1"]
            ):
                spare = sorted(IDS, key=lambda token, first=first: token != first)
                world = state.game.new(
                    deal=deal
                    | {"board": {"a0": one, "a1": other}, "supply": list(supply), "spare": spare}
                )
                for move in state.pushed:
                    told = len(world.history)
                    world.push(move)
                    if world.received(seat, told) != truth[told : len(world.history)]:
                        break
                else:
                    yield world.position


POTION = "take wizard, wizard a0, place a0 1, plague a1, spread a0, reveal 1"
LINES = {
    "nun and potion": f"{POTION}, take nun, nun none a0, place a0 2",
    "piped tokens and two cards of a class": f"{POTION}, take piper, piper a0 a1 1 2, place a1 2, "
    "plague a0, take piper, place a1 2, wizard a1, piper a1 a0 1 2",
    "neutral cubes": "take knight, place a0 1, plague a1 knight, spread a0",
    "shown": f"{POTION}, take crusader, place a0 2, plague a0, spread a1, spread a1, crusader",
    "spare": "take soldier, place a0 1, plague a1, spread a0, pass, reveal 1, take wizard, "
    "wizard a1, place a0 2, plague a0, spread a1, spread a1, reveal 1, reveal 1, spread a1",
}


def after(line):
    board, supply = {"a0": "s1", "a1": "s2"}, ["s3", "r1", "r2"]
    deal = {"board": board, "supply": supply, "plague": "a0", "cards": CARDS, "spare": IDS}
    state = small().new(deal=deal)
    play(state, f"settle a0, settle a0, settle a1, settle a1, {LINES[line]}")
    return state


@pytest.mark.parametrize("line", LINES)
def test_odds_and_expected_losses_match_brute_force(line):
    state = after(line)
    seat = state.to_move
    boards, rules = list(worlds(state, seat)), state.game.rules
    odds, losses = defaultdict(Counter), defaultdict(float)
    for board in boards:
        for region, (name, rats) in enumerate(rules.secrets(board)["rats"].items()):
            for slot, token in enumerate(rats):
                odds[name, slot][token] += 1 / len(boards)
            for key, neutral in ("losses", board.neutral_in(region)), ("knight_losses", 2):
                trial = board.copy()
                trial.neutral_region, trial.neutral = region, neutral
                while trial.can_reveal(region):
                    resolve(trial, region, 1)
                for who in 0, 1:
                    losses[key, name, who] += (board.score(who) - trial.score(who)) / len(boards)
    view = state.view(seat)
    claimed = {(r, i): o for r, slots in view.odds().items() for i, o in enumerate(slots)}
    assert any(len(chances) > 1 for chances in odds.values()) and any(losses.values())
    assert claimed == {place: pytest.approx(dict(chances)) for place, chances in odds.items()}
    notebook = view.knowledge.notebook()
    assert {(k, r, who): notebook[k][r][who] for k, r, who in losses} == pytest.approx(losses)


def test_samples_come_up_as_often_as_the_deals_that_fit():
    state, draws = after("spare"), 3000
    rules, knowledge, rng = state.game.rules, state.view(None).knowledge, Rng(1)

    def hidden(board):
        return json.dumps(rules.secrets(board)["rats"])

    truth = Counter(map(hidden, worlds(state, None)))
    drawn = Counter(hidden(knowledge.sample(rng)) for _ in range(draws))
    assert drawn.keys() == truth.keys() and len(truth) > 1
    expected = {key: draws * count / truth.total() for key, count in truth.items()}
    chi_squared = sum((drawn[key] - mean) ** 2 / mean for key, mean in expected.items())
    assert chi_squared < len(truth) + 4 * (2 * len(truth)) ** 0.5


def test_in_a_sample_the_soldier_draws_each_revealed_token_as_often():
    state = mixed_final(
        "soldier", supply=0, revealed=["s9", "s3", "s5"], revealed_original=[True] * 3
    )
    drawn = Counter()
    for seed in range(300):
        sample = state.view(0).sample(seed)
        sample.play("spread gallia")
        drawn.update(tokens_in(sample, "gallia"))
    assert drawn.keys() == {"s3", "s5", "s9"} and min(drawn.values()) > 75


@pytest.mark.parametrize(("nuns", "chances"), [(0, [1, 1]), (1, [1, 0]), (2, [0, 0])])
def test_the_chance_of_an_outbreak_allows_for_nuns(nuns, chances):
    state = mixed(
        "witch",
        table="nun",
        nuns=["gallia"] * nuns,
        cubes={"gallia": [3, 0]},
        rats={"gallia": ["2 all", "3 all"]},
    )
    play(state, "witch gallia 1, witch gallia 2")
    notebook = state.view(0).knowledge.notebook()
    assert (notebook["outbreaks"]["gallia"], notebook["knight_outbreaks"]["gallia"]) == (
        chances,
        [1, 1],
    )
