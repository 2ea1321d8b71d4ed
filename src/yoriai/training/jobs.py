"""What a worker does: it plays some games with the latest weights, and returns their gradient."""

from array import array
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yoriai.core.data import Json
from yoriai.core.errors import SetError
from yoriai.core.evaluator import Evaluator
from yoriai.core.game import Game
from yoriai.core.learned.coach import LearnedCoach
from yoriai.core.networks.network import WEIGHT_UNIT, Network
from yoriai.core.networks.weights import Weights
from yoriai.core.position import NO_SUBJECT, NOBODY, Moves, Position
from yoriai.core.rng import Rng
from yoriai.core.sets.checking import check_set
from yoriai.lab.choices import offered, with_choices
from yoriai.training.gradients import (
    Answers,
    Floats,
    gradient,
    numbers,
    policy_slopes,
    tether_slopes,
)
from yoriai.training.selfplay import SelfPlay

Rival = Callable[[Game, Json, Moves], Evaluator]
"""Gives a fixed player for one deal. The buffer will always hold the moves so far."""

_VARIED_ONE_IN = 3
_MOST_MOVES = 150_000
"""On offer in a job, after which it begins no more games. This bounds its memory."""


class Course(NamedTuple):
    """What is learned."""

    game: Game
    varied: bool = False
    """Whether some of the games are on variations of its set."""
    rival: Rival | None = None
    """With one, the learner finds out how to beat that player, and not itself."""
    decisions: int = 2000
    """In one job."""


class Lesson(NamedTuple):
    gradients: Floats
    """By purpose, input and unit."""
    games: int
    stakes: float


def coach_of(game: Game) -> LearnedCoach:
    if not isinstance(game.coach, LearnedCoach):
        raise ValueError(
            f"{game.name} does not describe itself to the networks, so it cannot learn"
        )
    return game.coach


def practise(course: Course, weights: NDArray[np.int16], magnet: float, seed: int) -> Lesson:
    rng = Rng(seed)
    varied = course.varied and rng.below(_VARIED_ONE_IN) == 0
    game = any_choices(course.game, rng)
    game = _variation(game, rng) if varied else game
    coach, games = coach_of(game), 0
    if weights.shape[1] != len(coach.inputs):
        raise ValueError("a worker has another release of Yoriai; install the same one on all")
    describer = coach.describer()
    play = SelfPlay(describer, _network(weights[0]), _network(weights[1]), coach.foresight)
    while play.chosen.count < course.decisions and games < course.decisions:
        deal = game.rules.deal(rng.below)
        rival = course.rival(game, deal, play.played) if course.rival else None
        position = describer.prepare(game.rules.start(deal))
        for _ in range(rng.below(coach.random_opening + 1) if not rival and rng.below(2) else 0):
            if position.to_move() != NOBODY:
                position.push(position.random_move(rng, Moves()))
        play.play(position, rng, rival, games % game.players)
        games += 1
        if play.policy.description.priors.count > _MOST_MOVES:
            break
    floats = (weights / WEIGHT_UNIT).astype(np.float32)
    stakes = max(1.0, float(np.mean(np.square([*play.advantages] or [0.0]))) / coach.usual_variance)
    return Lesson(_gradients(course, play, floats, magnet, stakes), games, stakes)


def _gradients(
    course: Course, play: SelfPlay, weights: Floats, magnet: float, stakes: float
) -> Floats:
    policy, value, reading, anchor = weights
    advantages, truths = np.asarray(play.advantages), numbers(play.reading.starts)
    magnets, tether = np.full(len(advantages), magnet), 0.0
    if not course.rival:  # A fixed rival never learns to read a habit.
        magnets *= stakes * np.asarray(play.cautions)
        tether = stakes * coach_of(course.game).tether

    def slopes(it: Answers) -> NDArray[np.float64]:
        pulled = policy_slopes(it, numbers(play.chosen), advantages, numbers(play.tried), magnets)
        return np.asarray(pulled + tether_slopes(it, anchor, tether))

    return np.stack(
        [
            gradient(play.policy, policy, slopes),
            gradient(play.value, value, lambda it: it.chances - np.asarray(play.targets)),
            gradient(play.reading, reading, lambda it: it.chances - it.marking(truths)),
        ]
    )


def points(game: Game, one: Weights, other: Weights | Rival, numbers: range) -> float:
    """Of one policy in these games, alone against the other in every other seat."""

    @cache
    def policy(weights: Weights, chosen: Game) -> Evaluator:
        return coach_of(chosen).with_weights(weights).evaluator()

    total, scratch = 0.0, Moves()
    for number in numbers:
        seed, seat = divmod(number, game.players)
        rng, played = Rng(seed), Moves()
        chosen = any_choices(game, rng)
        deal, ours = chosen.rules.deal(rng.below), policy(one, chosen)
        theirs = (
            policy(other, chosen) if isinstance(other, Weights) else other(chosen, deal, played)
        )
        position: Position = ours.prepare(chosen.rules.start(deal))
        while (mover := position.to_move()) != NOBODY:
            player = ours if mover == seat else theirs
            played.add(move := player.policy_move(position, rng, scratch, NO_SUBJECT))
            position.push(move)
        total += position.reward(seat)
    return total


def _network(weights: NDArray[np.int16]) -> Network:
    return Network(array("q", weights.astype(np.int64).tobytes()), weights.shape[1])


def any_choices(game: Game, rng: Rng) -> Game:
    """Each seat takes one of the decks or the like on offer, unless an option has settled that."""
    count = len(offered(game))
    return with_choices(game, [rng.below(count) for _ in range(game.players if count else 0)])


def _variation(game: Game, rng: Rng) -> Game:
    kind = type(game.rules)
    while True:
        data = coach_of(game).variation(game.set_data, rng)
        with suppress(SetError):
            return Game(kind, check_set(kind, data, "variation"), game.players, game.rules.options)
