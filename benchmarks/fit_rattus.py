"""Fits Rattus's policy and evaluation from self-play, and writes them to weights.json.

Run it on a compiled build. It starts from the weights that the file has.
"""

import argparse
import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

import yoriai
from yoriai.core.position import NO_SUBJECT, NOBODY, Moves
from yoriai.core.rng import Rng
from yoriai.games.rattus.danger import UNIT
from yoriai.games.rattus.evaluation import FEATURES, measure
from yoriai.games.rattus.outlook import Outlook, Taste, lateness
from yoriai.games.rattus.policy import choose
from yoriai.games.rattus.position import ACTING
from yoriai.games.rattus.strategy import RattusPosition

WEIGHTS = Path(__file__).parents[1] / "src" / "yoriai" / "games" / "rattus" / "weights.json"

POPULATION = 400
GAMES_A_GENERATION = 4000
SPREAD = 10.0
"""How far a weight is jittered, in 64ths."""
STEP = 25.0
RANDOM_MOVES = 0.03
"""The share of the moves that are random, so that the evaluation meets poor positions too."""
RIDGE = 1e-4

Floats = NDArray[np.float64]


def tune_policy(rules: Any, weights: dict[str, int], generations: int, rng: Rng) -> dict[str, int]:
    """An evolution strategy: jittered policies meet, and the weights move towards the winners."""
    mean = np.array(list(weights.values()), dtype=float)
    noise = np.random.default_rng(rng.word())
    for generation in range(generations):
        jitter = noise.standard_normal((POPULATION // 2, len(mean)))
        jitter = np.concatenate([jitter, -jitter])
        tastes = [Taste(_named(weights, mean + SPREAD * row)) for row in jitter]
        fitness = np.zeros(POPULATION)
        for _ in range(GAMES_A_GENERATION):
            seated = [rng.below(POPULATION) for _ in range(rules.players)]
            board = _contest(rules.random_start(rng), [tastes[index] for index in seated], rng)
            # Cubes tell good play from bad with less noise than wins alone do.
            merit = [board.reward(seat) + 0.05 * board.score(seat) for seat in range(rules.players)]
            for index, value in zip(seated, merit, strict=True):
                fitness[index] += value - sum(merit) / rules.players
        slope = fitness @ jitter / (GAMES_A_GENERATION * rules.players)
        mean += STEP * SPREAD * (1 - generation / generations) * slope
    return _named(weights, mean)


def _named(names: dict[str, int], values: Floats) -> dict[str, int]:
    return {name: round(float(value)) for name, value in zip(names, values, strict=True)}


def _contest(board: RattusPosition, tastes: list[Taste], rng: Rng) -> RattusPosition:
    danger, scratch = board.strategy.danger, Moves()
    while (seat := board.to_move()) != NOBODY:
        board.push(choose(Outlook(board, danger, tastes[seat]), scratch, rng.word(), NO_SUBJECT))
    return board


def self_play(rules: Any, taste: Taste, games: int, rng: Rng) -> tuple[Floats, NDArray[np.int64]]:
    """Each seat's features at the start of each turn, as the mover sees them; and who won."""
    rows, lates, winners = bytearray(), [], []
    scratch = Moves()
    for _ in range(games):
        board = rules.random_start(rng)
        danger = board.strategy.danger
        while (seat := board.to_move()) != NOBODY:
            if board.phase == ACTING and board.used == 0:
                rows += memoryview(measure(board, danger, seat))
                lates.append(lateness(board) / UNIT)
            if rng.fraction() < RANDOM_MOVES:
                board.push(board.random_move(rng, scratch))
            else:
                board.push(choose(Outlook(board, danger, taste), scratch, rng.word(), NO_SUBJECT))
        winners += [board.winner()] * (len(lates) - len(winners))
    features = np.frombuffer(rows, np.int64).reshape(len(lates), rules.players, -1) / UNIT
    sliding = features * np.array(lates)[:, None, None]
    return np.concatenate([features, sliding], axis=2), np.array(winners)


def fit_evaluation(features: Floats, winners: NDArray[np.int64]) -> dict[str, list[float]]:
    """Softmax regression of the winner on the features."""
    count, players, width = features.shape
    flat = (features - features.mean(axis=1, keepdims=True)).reshape(-1, width)
    # The features are strongly correlated, and the optimiser converges far sooner without that.
    whiten = np.linalg.inv(np.linalg.cholesky(flat.T @ flat / len(flat) + RIDGE * np.eye(width))).T
    flat = flat @ whiten
    won = np.eye(players)[winners]

    def loss(point: Floats) -> tuple[float, Floats]:
        chances = log_softmax((flat @ point).reshape(count, players), axis=1)
        slope = (np.exp(chances) - won).reshape(-1) @ flat / count
        return float(-(chances * won).sum() / count), slope

    best = minimize(loss, np.zeros(width), jac=True, method="L-BFGS-B")
    print(f"{players} players: log loss {best.fun:.4f} on {count} positions", flush=True)
    pairs = (whiten @ best.x).reshape(2, -1).T.round(4).tolist()
    return dict(zip(FEATURES, pairs, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--generations", type=int, default=30, help="of the policy's tuning")
    parser.add_argument("--games", type=int, default=20_000, help="to fit the evaluation on")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--set", type=Path, help="a set file, in place of the built-in set")
    parser.add_argument("--weights", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    weights = json.loads(arguments.weights.read_text("utf-8"))
    for players in arguments.players:
        rules, rng = yoriai.load("rattus", players, arguments.set)._rules, Rng(arguments.seed)
        policy = tune_policy(rules, weights[str(players)]["policy"], arguments.generations, rng)
        evaluation = fit_evaluation(*self_play(rules, Taste(policy), arguments.games, rng))
        weights[str(players)] = {"policy": policy, "evaluation": evaluation}
    arguments.weights.write_text(json.dumps(weights, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
