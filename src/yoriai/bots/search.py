"""The searches, asked about a view and answering in moves as they are spelled."""

from typing import NamedTuple

from yoriai.bots.budget import Budget
from yoriai.bots.ismcts import ismcts
from yoriai.bots.meter import Meter
from yoriai.bots.planner import Planner
from yoriai.core.position import Moves
from yoriai.core.rng import Rng
from yoriai.core.view import View


class Judgement(NamedTuple):
    """How much less a played move was worth than the best, on the mover's knowledge."""

    best: str
    loss: float
    error: float


def yardstick_move(view: View, rng: Rng, budget: Budget) -> str:
    allowed = list(_offered(view, rng).values())
    return view._game._spell(ismcts(view._knowledge, allowed, rng, Meter(budget)))


def planned_move(view: View, rng: Rng, budget: Budget) -> str:
    coach = view._game._coach
    knowledge = view._knowledge
    meter = Meter(budget)
    if (move := coach.instinct(view, rng)) in view._moves:
        return move
    moves = _candidates(view, rng)
    if len(moves) == 1:
        return view._game._spell(moves[0])
    planner = Planner(knowledge, _seat(view), rng, coach.exploration, coach.widening)
    return view._game._spell(planner.best(moves, meter, coach.margin))


def judge(view: View, played: str, seed: int, iterations: int) -> Judgement:
    """Forced moves, and those that are best made at random, never lose anything."""
    rng, coach = Rng(seed), view._game._coach
    if len(view._moves) == 1 or coach.instinct(view, rng) is not None:
        return Judgement(played, 0.0, 0.0)
    own = _offered(view, rng)[played]
    rivals = [move for move in _candidates(view, rng) if move != own]
    if not rivals:
        return Judgement(played, 0.0, 0.0)
    planner = Planner(view._knowledge, _seat(view), rng, coach.exploration, coach.widening)
    # A margin keeps the played move in the race, so that its follow-ups are searched as well.
    best = planner.best([own, *rivals], Meter(Budget(iterations=iterations * 0.75)), 0.5)
    lead = planner.compare(best, own, 0 if best == own else max(2, iterations // 8))
    if lead.mean() <= 0.0:
        return Judgement(played, 0.0, 0.0)
    return Judgement(view._game._spell(best), lead.mean(), lead.error())


def _seat(view: View) -> int:
    assert view.seat is not None
    return view.seat


def _offered(view: View, rng: Rng) -> dict[str, int]:
    """The view's moves, each with its integer."""
    legal, offered = Moves(), set(view._moves)
    view._knowledge.sample(rng).legal(legal)
    spelled = {view._game._spell(move): move for move in legal.to_list()}
    return {text: move for text, move in spelled.items() if text in offered}


def _candidates(view: View, rng: Rng) -> list[int]:
    promising, offered = Moves(), set(view._moves)
    view._knowledge.sample(rng).candidates(promising)
    moves = [move for move in promising.to_list() if view._game._spell(move) in offered]
    return moves or list(_offered(view, rng).values())
