"""The bots with six random cards of eighteen: how strong `hard` is, and why some cards are shunned.

python -m benchmarks.pied_piper    # about a quarter of an hour
"""

import argparse
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import yoriai
from benchmarks.further import trained
from benchmarks.planted import rattus_sparing
from yoriai.core.game import Game
from yoriai.core.networks.weights import Weights
from yoriai.core.position import NO_SUBJECT, NOBODY, Moves
from yoriai.core.rng import Rng
from yoriai.games.rattus.rules.mixes import CARDS, CLASSES
from yoriai.games.rattus.rules.packing import TAKE, has, pack_move
from yoriai.games.rattus.rules.position import RattusPosition
from yoriai.lab.intervals import wilson
from yoriai.lab.pools import local_pool
from yoriai.training.jobs import Course

SHUNNED = "baker", "bishop", "crusader", "emperor", "king", "nun"
FORCED_FROM_TURN = 5
"""The first seat's third. By then each has had two turns to take what it likes best."""


def score(points: float, games: int) -> str:
    low, high = wilson(points, games)
    return f"{points / games:.1%} ({low:.1%} to {high:.1%})"


def hard_against_easy(game: Game, games: int, iterations: int) -> dict[str, str]:
    """Prints the score, and gives for each card in how many games `hard` took and used it."""
    study, wins = game.rules.study(), 0
    dealt, taken, used = Counter[str](), Counter[str](), Counter[str]()
    for number in range(games):
        seed, seat = divmod(number, 2)
        state, own, abilities = game.new(seed=seed), set[str](), set[int]()
        hard, easy = yoriai.bot("hard", number, iterations=iterations), yoriai.bot("easy", number)
        while (mover := state.to_move) is not None:
            move = (hard if mover == seat else easy).choose(state.view(mover))
            if mover == seat:
                own.add(move)
                abilities.update(study.abilities_in(state.position, state.legal()[move]))
            state.play(move)
        wins += state.position.reward(seat) == 1
        dealt.update(state.seen(None)["cards"].keys())
        taken.update(card for card in CARDS if f"take {card}" in own)
        used.update(CARDS[card] for card in abilities)
    print(f"hard at {iterations} iterations against easy: {score(wins, games)}, {games} games")
    return {card: f"{taken[card]} and {used[card]} of {dealt[card]}" for card in CARDS}


def deals_with(game: Game, card: int, rng: Rng) -> Iterator[RattusPosition]:
    while True:
        board = game.rules.random_start(rng)
        if has(board.in_play, card):
            yield board


def made_to_take(game: Game, card: int, games: int, weights: Weights | None = None) -> str:
    """The score of a `policy` that must take the card, against one that may not."""
    coach = game.coach.with_weights(weights) if weights else game.coach
    rng, scratch, policy = Rng(card), Moves(), coach.evaluator()
    take, points = pack_move(TAKE, card, 0, 0), 0.0
    for number, board in zip(range(games), deals_with(game, card, rng), strict=False):
        seat = number % 2
        while (mover := board.to_move()) != NOBODY:
            due = mover == seat and board.turn >= FORCED_FROM_TURN and not board.holds(card)
            if due and has(board.open_verbs(), TAKE):
                board.push(take)
            else:
                banned = NO_SUBJECT if mover == seat else card
                board.push(policy.policy_move(board, rng, scratch, banned))
        points += board.reward(seat)
    return score(points, games)


def specialist(minutes: float, games: int) -> None:
    """Whether the shunned cards gain from training in which they are free, and the only ones."""
    game = rattus_sparing(*CLASSES, cards=list(SHUNNED))
    with tempfile.TemporaryDirectory() as folder, local_pool(1) as pool:
        weights = trained(Course(game), minutes, pool, Path(folder, "specialist.weights"))
    print("Card | Made to take it, where all six are free | The same after training")
    for card in SHUNNED:
        scores = (made_to_take(game, CARDS.index(card), games, each) for each in (None, weights))
        print(card, *scores, sep=" | ", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="of hard against easy")
    parser.add_argument("--iterations", type=int, default=300, help="of hard, for each move")
    parser.add_argument("--trials", type=int, default=2000, help="games of policy for each figure")
    parser.add_argument("--minutes", type=float, default=3, help="of the specialist's training")
    given = parser.parse_args()
    game = yoriai.load("rattus", 2, cards="random")
    uses = hard_against_easy(game, given.games, given.iterations)
    print("Card | hard took and used it | Made to take it | The same if no token names its class")
    for number, card in enumerate(CARDS):
        spared = rattus_sparing(CLASSES[number % len(CLASSES)], cards="random")
        forced = (made_to_take(each, number, given.trials) for each in (game, spared))
        print(card, uses[card], *forced, sep=" | ", flush=True)
    specialist(given.minutes, given.trials)


if __name__ == "__main__":
    main()
