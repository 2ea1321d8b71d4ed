"""The Soldier may spread one more token, if the plague has come to a region that has any.

In the final round he spreads one. With an empty supply it repeats a revealed one, by the spare.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.core.rng import Rng
from yoriai.games.rattus.rules.action import Action, Amendment, CardRule
from yoriai.games.rattus.rules.board import FINAL, NO_TOKEN, SPREADING, Board
from yoriai.games.rattus.rules.packing import PASS, PLAGUE, SPREAD, TOKEN, first_of, has
from yoriai.games.rattus.rules.plague import Spread, add_token, go_on
from yoriai.games.rattus.rules.shapes import Readiness
from yoriai.games.rattus.texts import say


@final
class Soldier(CardRule):
    def __init__(self, spread: Spread) -> None:
        super().__init__("soldier", spread.verb, spread.form)
        self._spread: Final = spread
        self.turn_verb = PLAGUE

    def verbs_in(self, phase: i64) -> i64:
        return i64(1 << PASS) if phase == SPREADING else super().verbs_in(phase)

    def allows(self, board: Board, move: i64) -> bool:
        return board.supply + board.revealed_count > 0 and self._spread.allows(board, move)

    def refusal(self, board: Board, move: i64) -> Message:
        if board.supply + board.revealed_count == 0:
            return say("no_token_to_spread")
        return self._spread.refusal(board, move)

    def why_not_there(self, board: Board, region: i64) -> Message:
        return self._spread.why_not_there(board, region)

    def play(self, board: Board, move: i64) -> None:
        if board.phase == FINAL:
            board.used |= 1 << SPREAD
            add_token(board, first_of(move), _draw(board), True)
        elif board.holds(self.card) and board.to_spread == 1:
            board.to_spread = 0
            add_token(board, first_of(move), _draw(board), True)
            go_on(board)
        else:
            self._spread.play(board, move)

    def amend(self, action: Action) -> Action:
        return _Plague(action, self.card) if action.verb == PLAGUE else action

    def readiness(self, board: Board) -> Readiness | None:
        if board.in_final_round():
            return None
        if board.to_spread == 1:
            return "ready"
        return "later" if board.to_spread > 1 or not has(board.used, PLAGUE) else "not_now"

    def may_pass(self, board: Board) -> bool:
        return board.to_spread == 1

    def give_up(self, board: Board) -> None:
        board.to_spread = 0
        go_on(board)


@final
class _Plague(Amendment):
    def play(self, board: Board, move: i64) -> None:
        if board.phase != FINAL and board.holds(self.card) and board.rats[first_of(move)] != 0:
            board.to_spread = 1
        self.inner.play(board, move)


def first_spare(board: Board) -> i64:
    """The first token of the spare that is among the first `spare_pool` of those revealed."""
    for token in board.spare:
        for index in range(board.spare_pool):
            if board.revealed[index] & TOKEN == token:
                return token
    return NO_TOKEN


def shuffle_spare(board: Board, rng: Rng) -> None:
    count = i64(len(board.layout.tokens))
    spare = vec[i64]([0] * count)
    for last in range(1, count):
        other = rng.below(last + 1)
        spare[last] = spare[other]
        spare[other] = last
    board.spare = spare


def _draw(board: Board) -> i64:
    if board.supply > 0:
        board.supply -= 1
        return board.supply_tokens[board.supply]
    board.spare_pool = board.revealed_count
    board.spare_token = first_spare(board)
    return board.spare_token
