"""The policy, the coach and the study."""

import random
from collections import Counter

import pytest

import yoriai
from tests.games.therianthrope.generated import generated_set
from tests.games.therianthrope.helpers import (
    ONE_WOLF,
    TO_GUARD,
    TO_NIGHT,
    dead,
    duel,
    game_of,
    random_game,
    starter,
)
from yoriai.core.position import NO_SUBJECT, NOBODY, Moves
from yoriai.core.rng import Rng
from yoriai.games.therianthrope.rules.codes import MOONS

pytestmark = pytest.mark.engine

FOUND = "play inquest 2, done, done"


def listed(add, *arguments):
    moves = Moves()
    add(*arguments, moves)
    return moves.to_list()


def policy_game(rules, rng, banned=NO_SUBJECT):
    """The last position, and the subjects used."""
    evaluator = rules.coach().evaluator()
    position, used = evaluator.prepare(rules.random_start(rng)), set()
    while position.to_move() != NOBODY:
        move = evaluator.policy_move(position, rng, Moves(), banned)
        used.add(evaluator.uses(position, move))
        position.push(move)
    return position, used - {NO_SUBJECT}


def test_every_way_of_choosing_gives_legal_moves_on_any_set():
    rng = Rng(1)
    for seed in range(30):
        rules = game_of(generated_set(random.Random(seed), 3 + seed % 9)).rules
        evaluator = rules.coach().evaluator()
        position, every_move = evaluator.prepare(rules.random_start(rng)), set(rules.all_moves())
        while position.to_move() != NOBODY:
            legal = set(listed(position.legal))
            chosen = [
                position.random_move(rng, Moves()),
                evaluator.policy_move(position, rng, Moves(), 0),
            ]
            assert {*chosen} <= legal <= every_move
            position.push(chosen[rng.below(2)])
            if rng.below(8) == 0:
                assert 0.0 <= evaluator.appraise(position.copy(), 0, rng, Moves()) <= 1.0


def test_a_random_move_is_any_legal_move_alike():
    state = duel("done, done", ("alibi purge", ""), free=True)
    rng, legal = Rng(1), listed(state.position.legal)
    counts = Counter(state.position.random_move(rng, Moves()) for _ in range(100 * len(legal)))
    assert set(counts) == set(legal)
    assert 60 < min(counts.values()) <= max(counts.values()) < 140


def test_the_policy_uses_every_card_but_a_banned_one():
    rules, rng = starter().rules, Rng(1)
    subjects = [subject.id for subject in rules.study().subjects if subject.kind == "card"]
    banned = subjects.index("purge")
    used = set().union(*(policy_game(rules, rng, banned)[1] for _ in range(60)))
    assert {subjects[index] for index in used} == set(subjects) - {"purge"}


@pytest.mark.parametrize("level", ["policy", "normal", "hard"])
def test_a_bot_executes_a_known_last_wolf(level):
    state = duel(FOUND, ("inquest", ""), free=True, **ONE_WOLF)
    assert yoriai.bot(level, seed=1, iterations=60).choose(state.view(0)) == "execute 2"


def test_hard_does_not_attack_a_known_wolf_at_the_price_of_its_own_last():
    first = "done, done, execute 14, execute 1, guard none, guard none, attack 1, attack 4"
    view = duel(f"{first}, done, done, execute 15, execute 2, guard none, guard none").view(0)
    assert yoriai.bot("hard", seed=1, iterations=60).choose(view) != "attack 1"


@pytest.mark.parametrize(
    ("moves", "kinds"), [(None, 5), (TO_GUARD, 5), ("play masquerade 1 9", 2), ("done, done", 5)]
)
def test_hard_is_unpredictable_where_its_choices_are_alike(moves, kinds):
    state = starter().new(seed=1) if moves is None else duel(moves, ("masquerade", ""), free=True)
    bots = (yoriai.bot("hard", seed=seed, iterations=2) for seed in range(30))
    assert len({bot.choose(state.view(0)) for bot in bots}) >= kinds


def test_the_chances_favour_the_seat_with_more_wolves_left():
    state = duel(
        "done, done, play purge, execute 1, execute 2, execute 15", ("purge", ""), free=True
    )
    chances = state.game.coach.chances(state.position, 2, Rng(1))
    assert chances[0] > 0.6
    assert sum(chances) == pytest.approx(1)


def test_the_study_sums_a_game_up():
    game = starter()
    *_, state = random_game(game, 1)
    deal, study = state.record()["deal"], game.rules.study()
    summary = study.summary(state.position, deal, 0)
    assert (summary.first, summary.start) == (deal["first"], deal["moon"])
    assert summary.length == state.view(0).to_dict()["day"]
    assert summary.ending in study.endings
    assert tuple(study.starts) == MOONS


def test_the_study_strikes_a_role_as_the_first_night_begins():
    state = duel(TO_NIGHT)
    study = state.game.rules.study()
    seer = [subject[:2] for subject in study.subjects].index(("role", "seer"))
    assert study.strike(duel().position, 1, seer) is None
    state.note(study.strike(state.position, 1, seer))
    assert dead(state, 1) == dead(state.view(0).sample(1), 1) == [5, 15]  # 15 was executed.
