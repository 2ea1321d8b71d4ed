"""The policy, the value, hints and the study."""

import itertools

import pytest

import yoriai
from benchmarks.planted import rattus_sparing
from tests.games.rattus.positions import play, position, random_game
from yoriai.core.position import NO_SUBJECT, NOBODY, Moves
from yoriai.core.rng import Rng
from yoriai.games.rattus.ai.danger import UNIT, Danger, loss_of
from yoriai.games.rattus.rules.book import VERBS
from yoriai.games.rattus.rules.packing import BASE_VERBS

pytestmark = pytest.mark.engine


def logits(state):
    state.position.legal(legal := Moves())
    return state.game.coach.evaluator().logits(state.position, legal, 1.0)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_policy_and_the_value_read_only_what_the_mover_knows(players):
    game = yoriai.load("rattus", players)
    for number, state in enumerate(random_game(game, 11)):
        if state.result is None and number % 2:
            other = state.view(state.to_move).sample(number)
            assert logits(other) == logits(state)
            chances = game.coach.chances(state.position, players, Rng(0))
            assert chances == game.coach.chances(other.position, players, Rng(0))
            assert sum(chances) == pytest.approx(1)


def test_the_quick_estimate_of_losses_is_near_the_exact_one():
    errors = []
    for state in itertools.islice(random_game(yoriai.load("rattus", 3), 4), 10, 100, 10):
        board, exact = state.position, state.view(0).knowledge.notebook()["losses"]
        for cubes, rats, losses in zip(board.cubes, board.rats, exact.values(), strict=True):
            quick = Danger(board.layout).losses(cubes, rats, 0, board.cards, 0)
            errors += [
                abs(loss_of(quick, s) / UNIT - loss) for s, loss in enumerate(losses) if loss
            ]
    assert sum(errors) / len(errors) < 0.2


def test_a_banned_class_is_never_taken_and_the_study_sums_up_the_game():
    rules, rng = yoriai.load("rattus", 2).rules, Rng(1)
    study, evaluator = rules.study(), rules.coach().evaluator()
    for banned in range(len(study.subjects)):
        board, taken = rules.random_start(rng), set()
        while board.to_move() != NOBODY:
            move = evaluator.policy_move(board, rng, Moves(), banned)
            taken.add(evaluator.uses(board, move))
            board.push(move)
        assert banned not in taken
        assert len(taken) > 1
        summary = study.summary(board, {}, 0)
        assert summary.ending in study.endings
        assert summary.length == board.turn


def test_the_policy_takes_the_witch_where_she_costs_nothing_to_hold():
    rules, rng, games = rattus_sparing("witch").rules, Rng(1), 0
    evaluator = rules.coach().evaluator()
    for _ in range(8):
        board, moves = rules.random_start(rng), set()
        while board.to_move() != NOBODY:
            board.push(move := evaluator.policy_move(board, rng, Moves(), NO_SUBJECT))
            moves.add(rules.spell(move).split()[0])
        games += "witch" in moves
    assert games >= 4


def test_the_policy_sends_the_plague_to_a_rival():
    state = position(
        used=["take", "place"],
        cards={"witch": 0},
        rats={"gallia": ["1 all"], "hispania": ["1 all"]},
        cubes={"gallia": [4, 0], "hispania": [0, 4]},
    )
    play(state, "witch gallia 1, witch hispania 1, keep")
    mix = yoriai.bot("policy").policy(state.view(0))
    assert max(mix, key=mix.get) == "plague hispania"


def test_every_kind_of_move_has_a_reason_in_both_languages():
    game, reasons = yoriai.load("rattus", 3), {}
    for state in random_game(game, 1):
        for move in state.moves():
            if (verb := move.split()[0]) not in reasons:
                reasons[verb] = game.coach.explain(state.view(state.to_move), move)
    assert reasons.keys() == set(VERBS[:BASE_VERBS])
    assert all(text["en"].isascii() and text["ja"].endswith("。") for text in reasons.values())


def test_a_reason_quotes_the_notebooks_figures():
    game, quoted = yoriai.load("rattus"), 0
    for state in itertools.islice(random_game(game, 2), 40):
        for move in state.moves():
            if move.startswith("plague") and not move.endswith("knight"):
                view = state.view(state.to_move)
                losses = view.knowledge.notebook()["losses"][move.split()[1]]
                if any(losses):
                    own, rival = losses[view.seat], losses[1 - view.seat]
                    said = game.coach.explain(view, move)["en"]
                    assert f"rivals {rival:.1f} cubes on average, and you {own:.1f}" in said
                    quoted += 1
    assert quoted
