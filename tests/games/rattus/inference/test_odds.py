"""Odds, samples and the notebook, against every deal of a small set."""

import itertools
import random
from collections import Counter, defaultdict

import pytest

import yoriai
from tests.games.rattus.positions import play, random_game, ring
from tests.games.rattus.twins import twin
from yoriai.games.rattus.rules.outbreak import resolve

pytestmark = pytest.mark.engine

STARTING = ["1 all", "2 majority", "3 all all"]
REGULAR = ["1 majority majority", "4 all witch", "5 all", "2 witch"]


def small():
    return ring(2, STARTING, REGULAR, removed=1, cubes=12)


def all_deals(plague):
    for *board, spare in itertools.permutations(["s1", "s2", "s3"]):
        for kept in itertools.combinations(["r1", "r2", "r3", "r4"], 3):
            for supply in itertools.permutations([spare, *kept]):
                yield {
                    "board": {"a0": board[0], "a1": board[1]},
                    "supply": supply,
                    "plague": plague,
                }


def worlds(state, seat):
    """The board of each deal that shows the seat what it has seen. All are equally likely."""
    rules, record = state.game.rules, state.record()
    moves = {rules.spell(move): move for move in rules.all_moves()}
    known = {*state.view(seat).to_dict()["revealed"]}
    known |= {event["token"] for event in state.received(seat) if "token" in event}

    def places(deal):
        dealt = [*deal["board"].values(), *deal["supply"]]
        return [token if token in known else None for token in dealt]

    for deal in all_deals(record["deal"]["plague"]):
        if places(deal) == places(record["deal"]):
            board = rules.start(deal)
            for move in record["moves"]:
                board.push(moves[move])
            yield board


def late_states():
    three_unseen = spread_once()
    play(three_unseen, "take merchant, merchant a0 a1 3, place a1 1, plague a0")
    play(three_unseen, "spread a1, spread a1")
    yield three_unseen
    for seed in range(8):
        states = [state.copy() for state in random_game(small(), seed)]
        yield from states[8::5]


def test_odds_and_expected_losses_match_brute_force():
    fullest = 0
    for number, state in enumerate(late_states()):
        seat = (0, 1, None)[number % 3]
        boards, rules = list(worlds(state, seat)), state.game.rules
        odds = defaultdict(Counter)
        losses = defaultdict(float)
        for board in boards:
            for region, (name, rats) in enumerate(rules.secrets(board)["rats"].items()):
                for slot, token in enumerate(rats):
                    odds[name, slot][token] += 1 / len(boards)
                for key, neutral in (("losses", board.neutral_in(region)), ("knight_losses", 2)):
                    trial = board.copy()
                    trial.neutral_region, trial.neutral = region, neutral
                    while trial.can_reveal(region):
                        resolve(trial, region, 1)
                    for who in (0, 1):
                        losses[key, name, who] += (board.score(who) - trial.score(who)) / len(
                            boards
                        )
        view = state.view(seat)
        claimed = {(r, i): o for r, slots in view.odds().items() for i, o in enumerate(slots)}
        assert claimed == {place: pytest.approx(dict(chances)) for place, chances in odds.items()}
        notebook = view.knowledge.notebook()
        assert {(k, r, who): notebook[k][r][who] for k, r, who in losses} == pytest.approx(losses)
        fullest = max(fullest, *(sum(len(o) > 1 for o in slots) for slots in view.odds().values()))
    assert fullest == 3


def spread_once():
    deal = {"board": {"a0": "s1", "a1": "s2"}, "supply": ["s3", "r1", "r2", "r3"], "plague": "a0"}
    state = small().new(deal=deal)
    play(state, "settle a0, settle a0, settle a0, settle a0, place a0 1, plague a1, spread a0")
    return state


def test_a_leftover_starting_token_is_in_the_supply_and_a_regular_one_may_be_removed():
    original, supplied = spread_once().view(0).odds()["a0"]
    assert original == pytest.approx(dict.fromkeys(["s1", "s2", "s3"], 1 / 3))
    assert supplied == pytest.approx(
        dict.fromkeys(["s1", "s2", "s3"], 1 / 12) | dict.fromkeys(["r1", "r2", "r3", "r4"], 3 / 16)
    )


def test_a_token_keeps_its_origin_when_others_swap_it_unseen():
    state = spread_once()
    before = state.view(0).odds()
    play(state, "take witch, witch a0 2, witch a1 1, swap")
    assert state.view(0).odds() == {
        "a0": [before["a0"][0], before["a1"][0]],
        "a1": [before["a0"][1]],
    }


def test_a_revealed_starting_token_from_the_supply_leaves_only_regular_ones_there():
    state = spread_once()
    play(state, "place a1 1, plague a0, spread a1, spread a1, reveal 2")
    assert set(state.view(None).odds()["a1"][1]) == {"r1", "r2", "r3", "r4"}


def test_samples_come_up_as_often_as_the_deals_that_fit():
    state = spread_once()
    play(state, "take witch, witch a0 1, witch a1 1, keep")
    rules, draws = state.game.rules, 6000

    def hidden(board):
        secrets = rules.secrets(board)
        return *secrets["rats"]["a0"], secrets["supply"][0]

    for seat in (0, 1):
        view, truth = state.view(seat), Counter(map(hidden, worlds(state, seat)))
        drawn = Counter(hidden(view.sample(seed).position) for seed in range(draws))
        assert drawn.keys() == truth.keys()
        expected = {key: draws * count / truth.total() for key, count in truth.items()}
        chi_squared = sum((drawn[key] - mean) ** 2 / mean for key, mean in expected.items())
        assert chi_squared < len(truth) + 4 * (2 * len(truth)) ** 0.5


def test_in_a_sample_other_seats_have_seen_the_tokens_that_they_looked_at():
    state = spread_once()
    play(state, "take witch, witch a0 2")
    faces = set()
    for seed in range(30):
        sample = state.view(0).sample(seed)
        truth = sample.game.rules.secrets(sample.position)["rats"]["a0"][1]
        assert sample.view(1).to_dict()["regions"]["a0"]["rats"] == [None, truth]
        assert sample.view(1).odds()["a0"][1] == {truth: 1.0}
        faces.add(truth)
    assert len(faces) > 3


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_sample_keeps_the_view_and_the_pieces_in_every_phase(players):
    game, phases = yoriai.load("rattus", players), set()
    for number, state in enumerate(random_game(game, players)):
        view = state.view(state.to_move if number % 3 else None)
        sample = view.sample(number)
        again = sample.view(view.seat)
        assert (again.to_dict(), again.moves()) == (view.to_dict(), view.moves())
        assert game.rules.pieces(sample.position) == game.rules.pieces(state.position)
        phases.add(view.phase)
    assert len(phases) == 7


def test_a_sample_of_a_resigned_game_keeps_the_view():
    state = spread_once()
    play(state, "take witch, witch a0 2")
    state.resign(1)
    sample = state.view(1).sample(0)
    assert sample.view(1).to_dict() == state.view(1).to_dict()
    assert sample.result == state.result == ((0,), (5, 4))


def test_a_twin_differs_only_in_what_the_seat_cannot_know():
    state = next(itertools.islice(random_game(yoriai.load("rattus", 3), 5), 90, None))
    for seat in (0, 1, 2, None):
        other = twin(state, seat, random.Random(1))
        assert other.record()["deal"] != state.record()["deal"]
        assert other.received(seat) == state.received(seat)
        assert other.view(seat).to_dict() == state.view(seat).to_dict()
        assert other.view(seat).knowledge.notebook() == state.view(seat).knowledge.notebook()
