"""Ways to get a game going, for tests of any game."""

import os
import random
import subprocess
import sys
from pathlib import Path

import yoriai

ROOT = Path(__file__).parent.parent
GAMES = ["rattus", "therianthrope"]


def played(name, moves=10_000, players=2, seed=0):
    """The state after that many random moves, or at the end."""
    state, luck = yoriai.load(name, players).new(seed=seed), random.Random(seed)
    while state.result is None and moves > 0:
        state.play(luck.choice(state.moves()))
        moves -= 1
    return state


def python(*arguments, cwd=None, **settings):
    """Runs this Python, with the same build of Yoriai unless PYTHONPATH says otherwise."""
    home = str(Path(yoriai.__file__).parent.parent)
    env = {**os.environ, "PYTHONPATH": home, "PYTHONUTF8": "1", **settings}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")


def command(*arguments, **settings):
    return python("-m", "yoriai", *arguments, **settings)
