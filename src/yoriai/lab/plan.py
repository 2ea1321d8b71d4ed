"""What a run plays on each deal, and the row of numbers that it keeps of it."""

import hashlib
import json
from collections.abc import Collection, Iterable
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from itertools import combinations
from typing import Final, NamedTuple

from yoriai.core.coach import Coach
from yoriai.core.game import Game
from yoriai.core.networks.weights import Weights
from yoriai.core.position import BLUFFS, NO_SUBJECT
from yoriai.core.sets.checking import check_set
from yoriai.lab.choices import study_of

POLICY: Final = "policy"
"""The default player: the game's own quick policy, with no search."""

LAB_MODULES = ("jinja2", "matplotlib", "numpy", "optuna", "scipy")
"""What the extra `lab` installs. Planning and playing need none of them."""

MAX_GAMES = 1_000_000  # A sheet of Excel has 1,048,576 rows.
POLICY_GAMES = 16_000
BOT_GAMES = 200
BOT_ITERATIONS = 100
TALLIED_DEALS = 1000
"""Only the first so many are tallied, since exact odds take far longer than the games."""

WIN = 2520
"""A win as a whole number, which up to ten seats can share evenly."""

SLIPS = {"careless": 20, "random": 100}
"""The players that show how much skill matters, by their percentage of random moves."""

FIRST, START, ENDING, LENGTH, SCORES = range(5)
"""An arm's first columns. After a score for each seat come two for each trial and measure, and
then one for each ability and double ban."""

LEFT_OUT = -1
"""In place of the uses of a subject that the deal does not have."""


class Trial(NamedTuple):
    """A handicap under which one seat plays a deal again."""

    id: str
    banned: int = NO_SUBJECT
    struck: int = NO_SUBJECT
    slips: int = 0

    @property
    def is_ban(self) -> bool:
        return self.banned != NO_SUBJECT

    @property
    def bans_bluffs(self) -> bool:
        return self.banned == BLUFFS

    @property
    def bans_a_subject(self) -> bool:
        return self.banned not in (NO_SUBJECT, BLUFFS)


BASELINE = Trial("")


class Arm(NamedTuple):
    """One set of a run."""

    label: str
    game: Game
    trials: tuple[Trial, ...]
    measures: tuple[str, ...] = ()
    abilities: tuple[int, ...] = ()
    """The trials, by index, of the cards whose abilities are counted."""
    pairs: tuple[tuple[int, int], ...] = ()
    """Likewise, of the cards that are measured together."""
    double_bans: tuple[tuple[int, int], ...] = ()
    """Those of the pairs that no deal parts, which are also played with both banned."""

    def column(self, trial: int) -> int:
        """Where the tested seat's score in a trial is. Its baseline uses of the ban follow.

        Past the trials, it is where a measure's count is, which its occasions follow.
        """
        return SCORES + self.game.players + 2 * trial

    def ability_column(self, trial: int) -> int:
        return (
            self.width - len(self.double_bans) - len(self.abilities) + self.abilities.index(trial)
        )

    def double_ban_column(self, pair: tuple[int, int]) -> int:
        return self.width - len(self.double_bans) + self.double_bans.index(pair)

    @property
    def width(self) -> int:
        singles = len(self.abilities) + len(self.double_bans)
        return self.column(len(self.trials) + len(self.measures)) + singles

    def without_trials(self) -> "Arm":
        return Arm(self.label, self.game, (), self.measures)


class Plan(NamedTuple):
    """All that decides a run's games. Deal `n` tests seat `n % players`, in every arm."""

    main: Arm
    against: Arm | None = None
    varied: str = ""
    """The key whose values label the arms of `sweep`."""
    sweep: tuple[Arm, ...] = ()
    bot: str = POLICY
    seed: int = 0
    weights: Weights | None = None
    undrawn: Arm | None = None
    """The main set with no card drawing others, to tell what those cards do apart from that."""
    tallied: int = TALLIED_DEALS

    def coach(self, game: Game) -> Coach:
        return game.coach.with_weights(self.weights) if self.weights else game.coach

    @property
    def arms(self) -> tuple[Arm, ...]:
        return tuple(arm for arm in (self.main, self.against, *self.sweep, self.undrawn) if arm)

    @property
    def width(self) -> int:
        return sum(arm.width for arm in self.arms)

    def without_trials(self) -> "Plan":
        return self._replace(
            main=self.main.without_trials(),
            against=self.against and self.against.without_trials(),
            sweep=tuple(arm.without_trials() for arm in self.sweep),
            undrawn=None,
        )

    def fingerprint(self) -> str:
        """The same for two plans only if they play the same games, in the same release."""
        arms = [
            (game.set_data, game.players, game.rules.version, game.rules.options, columns)
            for _, game, *columns in self.arms
        ]
        player = self.bot, self.weights and self.weights.digest
        text = json.dumps([_release(), player, self.seed, arms, self.tallied])
        return hashlib.sha256(text.encode()).hexdigest()[:16]


def full_plan(label: str, game: Game) -> Plan:
    """All that a report tells of one set."""
    study, kind, undrawn = game.rules.study(), type(game.rules), None
    main = full_arm(label, game)
    if bans := tuple(t for t in main.trials if t.bans_a_subject and t.id in study.drawing):
        checked = check_set(kind, study.without_draws(), label)
        undrawn = Arm(label, Game(kind, checked, game.players, game.rules.options), bans)
    cards = {at: study.subjects[t.banned] for at, t in enumerate(main.trials) if t.bans_a_subject}
    pairs = tuple(combinations(cards, 2)) if study.pairs else ()
    main = main._replace(
        abilities=tuple(cards) if study.abilities else (),
        pairs=pairs,
        double_bans=tuple(pair for pair in pairs if not all(cards[at].sometimes for at in pair)),
    )
    return Plan(main, undrawn=undrawn)


def full_arm(label: str, game: Game) -> Arm:
    """An arm that tests skill, bluffing and every subject."""
    return Arm(label, game, tuple(_trials(game)), tuple(game.rules.study().measures))


def narrow_arm(label: str, game: Game, ids: Collection[str]) -> Arm:
    """An arm that tests skill, depth and only the subjects with these ids."""
    arm = full_arm(label, game)
    return arm._replace(trials=tuple(t for t in arm.trials if t.slips or t.id in ids))


def _trials(game: Game) -> Iterable[Trial]:
    study = study_of(game)
    for name, slips in SLIPS.items():
        yield Trial(name, slips=slips)
    for index, subject in enumerate(study.subjects):
        if subject.kind == "role":
            yield Trial(subject.id, struck=index)
        elif any(subject.copies or [1]):
            yield Trial(subject.id, banned=index)
    if study.bluffs:
        # No id in a set has a hyphen.
        clash = any(subject.id == "bluffing" for subject in study.subjects)
        yield Trial("all-bluffing" if clash else "bluffing", banned=BLUFFS)


@cache
def _release() -> str:
    try:
        return version("yoriai")
    except PackageNotFoundError:
        return "source"
