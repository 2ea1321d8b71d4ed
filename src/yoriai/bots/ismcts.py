"""The yardstick: single-observer information-set MCTS with uniformly random playouts."""

import math
from typing import Final

from mypy_extensions import i64

from yoriai.bots.meter import Meter
from yoriai.bots.tree import ABSENT, ROOT, Tree
from yoriai.core.playouts import play_out
from yoriai.core.position import NOBODY, Knowledge, Moves
from yoriai.core.rng import Rng

_EXPLORATION: Final = 0.7


def ismcts(knowledge: Knowledge, allowed: list[int], rng: Rng, meter: Meter) -> int:
    """The most visited of the `allowed` moves."""
    tree, first, moves, path, movers = Tree(), Moves(), Moves(), Moves(), Moves()
    for choice in allowed:
        first.add(choice)
    while meter.spent < 1.0:
        position = knowledge.sample(rng)
        path.clear()
        movers.clear()
        node: i64 = ROOT
        while (node == ROOT or tree.visits[node] > 0) and position.to_move() != NOBODY:
            if node != ROOT:
                moves.clear()
                position.legal(moves)
            move = _select(tree, node, first if node == ROOT else moves, rng)
            node = tree.reach(node, move)
            path.add(node)
            movers.add(position.to_move())
            position.push(move)
        play_out(position, rng, moves)
        for depth in range(path.count):
            tree.credit(path.at(depth), position.reward(movers.at(depth)))
        meter.tick()
    nodes = [tree.child(ROOT, choice) for choice in allowed]
    standings = [(tree.visits[child], tree.totals[child]) for child in nodes]
    return allowed[standings.index(max(standings))]


def _select(tree: Tree, node: i64, moves: Moves, rng: Rng) -> i64:
    """An untried move at random, or else the best by UCB1 over the times it was on offer."""
    untried: i64 = 0
    best: i64 = 0
    best_score = -1.0
    for index in range(moves.count):
        move = moves.at(index)
        child = tree.child(node, move)
        if child == ABSENT:
            untried += 1
            if rng.below(untried) == 0:
                best = move
            continue
        tree.offers[child] += 1
        if untried == 0:
            visits = float(tree.visits[child])
            bonus = _EXPLORATION * math.sqrt(math.log(float(tree.offers[child])) / visits)
            score = tree.totals[child] / visits + bonus
            if score > best_score:
                best, best_score = move, score
    return best
