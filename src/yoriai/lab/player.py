"""The games of one set on one deal, by the quick policy or by bots."""

import random
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from yoriai.bots import named
from yoriai.core.data import Json
from yoriai.core.evaluator import double_ban
from yoriai.core.game import Game
from yoriai.core.position import NO_SUBJECT, Position
from yoriai.core.rng import Rng, derive
from yoriai.core.study import Study
from yoriai.lab.loop import PolicyLoop
from yoriai.lab.match import BotFailure
from yoriai.lab.plan import BASELINE, BOT_ITERATIONS, LEFT_OUT, POLICY, WIN, Arm, Plan, Trial

Replay = Callable[[Trial, list[int] | None], tuple[Position, list[int]]]
"""Plays a deal under a handicap, and gives the last position. Given a list in which to count uses,
it gives the moves too."""


class _Played(NamedTuple):
    end: Position
    moves: list[int]
    uses: list[int]
    """By subject, those of the tested seat."""


class Player:
    def __init__(self, plan: Plan, arm: Arm, game: Game) -> None:
        """`game` is that of the arm, with each seat's choice made."""
        self._plan = plan
        self._arm = arm
        self._game = game
        self._study: Study = game.rules.study()
        self._evaluator = plan.coach(game).evaluator()
        self._loop = PolicyLoop(self._evaluator, self._study)
        self._starts = {start: index for index, start in enumerate(self._study.starts)}
        self._endings = {ending: index for index, ending in enumerate(self._study.endings)}

    def row(self, number: int) -> list[int]:
        arm, seats = self._arm, range(self._game.players)
        tested = number % len(seats)
        deal, replay = self._dealt(number)
        left_out = self._study.left_out(deal)

        def play(trial: Trial, counted: bool) -> _Played:
            uses = [0] * len(self._study.subjects)
            end, moves = replay(trial, uses if counted else None)
            return _Played(end, moves, uses)

        def bites(game: _Played, subject: int) -> bool:
            # The policy's luck belongs to each move, so a ban that never bites changes nothing.
            return game.uses[subject] > 0 if self._plan.bot == POLICY else subject not in left_out

        end, moves, uses = baseline = play(BASELINE, True)
        summary = self._study.summary(end, deal, len(moves))
        start = self._starts.get(summary.start, -1)
        row = [summary.first, start, self._endings[summary.ending], summary.length]
        row += [self._score(end, seat) for seat in seats]
        games = []
        for trial in arm.trials:
            idle = trial.bans_a_subject and not bites(baseline, trial.banned)
            games.append(baseline if idle else play(trial, bool(arm.double_bans)))
            count = uses[trial.banned] if trial.bans_a_subject else 0
            row.append(self._score(games[-1].end, tested))
            row.append(LEFT_OUT if trial.banned in left_out else count)
        row += self._tallies(number, deal, moves) + self._abilities(deal, moves, tested)
        for first, second in arm.double_bans:
            one, other = arm.trials[first].banned, arm.trials[second].banned
            if not bites(games[first], other):
                game = games[first]
            elif not bites(games[second], one):
                game = games[second]
            else:
                game = play(Trial("", banned=double_ban(one, other)), False)
            row.append(self._score(game.end, tested))
        return row

    def record(self, number: int, trial: Trial) -> Json:
        deal, replay = self._dealt(number)
        state = self._game.new(deal=deal)
        for move in replay(trial, [0] * len(self._study.subjects))[1]:
            state.push(move)
        return state.record()

    def _tallies(self, number: int, deal: Json, moves: list[int]) -> list[int]:
        tally, cells = Counter[tuple[str, bool]](), []
        if self._arm.measures and number < self._plan.tallied:
            tally.update(self._study.tally(self._game.new(deal=deal), moves))
        for measure in self._arm.measures:
            cells += [tally[measure, True], tally[measure, True] + tally[measure, False]]
        return cells

    def _abilities(self, deal: Json, moves: list[int], tested: int) -> list[int]:
        if not self._arm.abilities:
            return []
        position, counts = self._game.rules.start(deal), Counter[int]()
        for move in moves:
            if position.to_move() == tested:
                counts.update(self._study.abilities_in(position, move))
            position.push(move)
        return [counts[self._arm.trials[at].banned] for at in self._arm.abilities]

    def _dealt(self, number: int) -> tuple[Json, Replay]:
        deal = self._game.rules.deal(Rng(derive(self._plan.seed, "deal", number)).below)
        way = self._by_policy if self._plan.bot == POLICY else self._by_bots
        return deal, way(deal, derive(self._plan.seed, "luck", number), number % self._game.players)

    def _score(self, end: Position, seat: int) -> int:
        """A seat of a winning team has a whole win, even where the team shares the reward."""
        return WIN if seat in self._game.winners(end) else round(end.reward(seat) * WIN)

    def _by_policy(self, deal: Json, seed: int, tested: int) -> Replay:
        start, luck = self._evaluator.prepare(self._game.rules.start(deal)), Rng(seed)

        def replay(trial: Trial, uses: list[int] | None) -> tuple[Position, list[int]]:
            position = start.copy()
            _, banned, struck, slips = trial
            self._loop.play(position, luck, tested, banned, struck, slips, uses)
            return position, [] if uses is None else self._loop.played.to_list()

        return replay

    def _by_bots(self, deal: Json, seed: int, tested: int) -> Replay:
        spec, weights, seats = self._plan.bot, self._plan.weights, range(self._game.players)

        def replay(trial: Trial, uses: list[int] | None) -> tuple[Position, list[int]]:
            random.seed(seed)  # For users' bots, which take no seed.
            bots = [
                named(spec, derive(seed, seat), None, BOT_ITERATIONS, weights) for seat in seats
            ]
            state, slip = self._game.new(deal=deal), Rng(seed)
            position, striking = state.position, trial.struck != NO_SUBJECT
            while True:
                if striking:
                    events = self._study.strike(position, tested, trial.struck)
                    if events is not None:
                        striking = False
                        state.note(events)
                if (seat := state.to_move) is None:
                    return position, state.pushed
                view, bot = state.view(seat), bots[seat]
                before = position.copy() if uses is not None and seat == tested else None
                if seat == tested and trial.is_ban:
                    allowed = [
                        text
                        for text, move in state.legal().items()
                        if not self._evaluator.breaks(position, move, trial.banned)
                    ]
                    view = view.restricted_to(allowed or view.moves())
                if seat == tested and slip.below(100) < trial.slips:
                    bot = named("random", slip.word())
                try:
                    state.play(bot.choose(view))
                    if state.played[-1] not in view.legal_moves:
                        raise ValueError(f"{state.played[-1]!r} is not among view.moves()")
                except Exception as error:  # Whatever a user's own bot raises.
                    raise BotFailure(f"{spec} failed: {type(error).__name__}: {error}") from error
                if uses is not None and before is not None:
                    subject = self._evaluator.uses(before, state.pushed[-1])
                    if subject != NO_SUBJECT:
                        uses[subject] += 1

        return replay
