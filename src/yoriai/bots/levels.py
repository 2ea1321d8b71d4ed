"""The bots by name."""

from typing import Protocol

from yoriai.core.rng import Rng, secure_seed
from yoriai.core.view import View


class Bot(Protocol):
    def choose(self, view: View) -> str: ...


class _Simple:
    def __init__(self, name: str, seed: int) -> None:
        self.name, self.rng = name, Rng(seed)

    def choose(self, view: View) -> str:
        moves = view.moves()
        if self.name == "random":
            return moves[self.rng.below(len(moves))]
        return view._game._coach.easy_move(view, self.rng)


def bot(
    name: str, seed: int | None = None, seconds: float | None = None, iterations: int | None = None
) -> Bot:
    return _Simple(name, secure_seed() if seed is None else seed)
