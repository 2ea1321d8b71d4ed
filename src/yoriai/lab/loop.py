"""Whole games of the quick policy, which is where a run spends its time."""

from typing import final

from mypy_extensions import i64

from yoriai.core.evaluator import Evaluator
from yoriai.core.position import NO_SUBJECT, NOBODY, Moves, Position
from yoriai.core.rng import Rng
from yoriai.core.study import Study


@final
class PolicyLoop:
    """Plays one deal many times over with the same luck, so that only the handicap differs."""

    def __init__(self, evaluator: Evaluator, study: Study) -> None:
        self._evaluator = evaluator
        self._study = study
        self._scratch = Moves()
        self._turns = Rng(0)
        self._luck = Rng(0)
        self._slip = Rng(0)
        self.played = Moves()
        """The moves of the latest game."""

    def play(
        self,
        position: Position,
        luck: Rng,
        tested: i64,
        banned: i64,
        struck: i64,
        slips: i64,
        uses: list[int] | None,
    ) -> None:
        """Plays to the end. `luck` is left as it was.

        `uses` gets the tested seat's uses of each subject.
        """
        self._turns.copy_from(luck)
        self._slip.branch(self._turns)
        evaluator, rng, scratch = self._evaluator, self._luck, self._scratch
        self.played.clear()
        last: i64 = NOBODY
        while True:
            if struck != NO_SUBJECT and self._study.strike(position, tested, struck) is not None:
                struck = NO_SUBJECT
            seat = position.to_move()
            if seat == NOBODY:
                return
            if seat != last:
                # A stream for each turn: a move more or less does not shift all later luck.
                rng.branch(self._turns)
                last = seat
            if seat != tested:
                move = evaluator.policy_move(position, rng, scratch, NO_SUBJECT)
            elif slips > 0 and self._slip.below(100) < slips:
                move = position.random_move(self._slip, scratch)
            else:
                move = evaluator.policy_move(position, rng, scratch, banned)
            if uses is not None and seat == tested:
                subject = evaluator.uses(position, move)
                if subject != NO_SUBJECT:
                    uses[subject] += 1
            position.push(move)
            self.played.add(move)
