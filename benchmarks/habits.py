"""What each bad habit costs in `moonlit`, which is what backs the page's strategy.

One side plays the built-in policy but for its habit, and the other plays it plainly. Each deal is
played with and without the habit, on the same luck, and the pairings of decks take turns.
"""

import math
from collections.abc import Callable
from functools import cache, partial
from statistics import fmean, stdev
from typing import cast

import typer

import yoriai
from benchmarks.ladder import MOONLIT
from yoriai.core.evaluator import Evaluator
from yoriai.core.game import Game
from yoriai.core.learned.evaluator import draw
from yoriai.core.networks.description import LOGIT_UNIT
from yoriai.core.position import NO_SUBJECT, NOBODY, Moves
from yoriai.core.rng import Rng, derive
from yoriai.games.therianthrope.ai.memory import SPOKE
from yoriai.games.therianthrope.ai.tracking import TrackedDuel
from yoriai.games.therianthrope.rules import codes
from yoriai.games.therianthrope.rules.village import Village
from yoriai.lab.pools import cores, local_pool
from yoriai.training.jobs import any_choices


class Move:
    """A legal move, with what a habit may ask about it."""

    def __init__(self, duel: TrackedDuel, move: int) -> None:
        self.duel, self.verb, self.place = duel, codes.verb_of(move), codes.place_of(move)
        self.card = duel.parts.cards[codes.piece_of(move)].id if self.verb == codes.PLAY else ""
        self.passes = self.place == codes.NOWHERE

    def on_a_speaker(self, village: Village) -> bool:
        return not self.passes and bool(self.duel.dossier(village).marks[SPOKE] >> self.place & 1)

    def chance(self, village: Village, *roles: str) -> float:
        kind = sum(1 << self.duel.parts.role_by_id[role].index for role in roles)
        return 0.0 if self.passes else self.duel.dossier(village).public.chance(self.place, kind)


def _hangs_seers(it: Move) -> bool:
    return it.verb != codes.EXECUTE or it.duel.day > 2 or it.chance(it.duel.foe, "seer") > 0.2


# Each says whether it lets a move be played. Where it lets none, all are open.
HABITS: dict[str, Callable[[Move], bool]] = {
    "The seer never comes out": lambda it: it.card != "seer",
    "The seer waits until day 2": lambda it: it.card != "seer" or it.duel.day > 1,
    "The baker never comes out": lambda it: it.card != "baker",
    "The medium never comes out": lambda it: it.card != "medium",
    "Hangs those who claim to be the seer, on days 1 and 2": _hangs_seers,
    "Never attacks a speaker": lambda it: (
        it.verb != codes.ATTACK or not it.on_a_speaker(it.duel.foe)
    ),
    "Never guards a speaker": lambda it: it.verb != codes.GUARD or not it.on_a_speaker(it.duel.own),
    "Never passes at night": lambda it: it.verb != codes.ATTACK or not it.passes,
    "Never attacks": lambda it: it.verb != codes.ATTACK or it.passes,
    "Plays a masquerade as soon as it can": lambda it: it.card == "masquerade",
    "Always swaps": lambda it: it.verb != codes.KEEP,
}


@cache
def _policy(game: Game) -> Evaluator:
    return game.coach.evaluator()


def _move(duel: TrackedDuel, policy: Evaluator, rng: Rng, habit: str | None) -> int:
    legal = Moves()
    if habit is None:
        return policy.policy_move(duel, rng, legal, NO_SUBJECT)
    duel.legal(legal)
    allowed = [HABITS[habit](Move(duel, move)) for move in legal.to_list()]
    if all(allowed) or not any(allowed):
        return policy.policy_move(duel, rng, legal, NO_SUBJECT)
    scores = Moves()
    for logit, open in zip(policy.logits(duel, legal, 1.0), allowed, strict=True):
        scores.add(round(LOGIT_UNIT * (logit if open else logit - 1000)))
    return legal.at(draw(scores, legal, rng.word()))


def _scores(game: Game, deals: int, habit: str | None) -> list[float]:
    scores = []
    for number in range(deals):
        luck, rng, last = Rng(derive("habits", number)), Rng(0), NOBODY
        chosen = any_choices(game, luck)
        duel = cast(TrackedDuel, chosen.rules.start(chosen.rules.deal(luck.below)))
        while (seat := duel.to_move()) != NOBODY:
            if seat != last:
                rng.branch(luck)
                last = seat
            duel.push(_move(duel, _policy(chosen), rng, None if seat else habit))
        scores.append(duel.reward(0))
    return scores


def main(deals: int = 6000, jobs: int = cores()) -> None:
    play = partial(_scores, yoriai.load(*MOONLIT), deals)
    with local_pool(jobs) as pool:
        plain, *others = pool.executor.map(play, [None, *HABITS])
    for habit, scores in zip(HABITS, others, strict=True):
        costs = [100 * (one - other) for one, other in zip(plain, scores, strict=True)]
        print(f"| {habit} | {fmean(costs):.1f} ±{1.96 * stdev(costs) / math.sqrt(deals):.1f} |")


if __name__ == "__main__":
    typer.run(main)
