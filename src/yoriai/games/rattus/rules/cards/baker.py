"""The Baker puts a cube on his card, and whoever takes the card drops them all in one region.

Those still there after the final round are dropped by the seat after his holder.
"""

from typing import final

from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.games.rattus.rules.action import Action, Amendment, CardRule
from yoriai.games.rattus.rules.board import CARD_PHASE, Board
from yoriai.games.rattus.rules.packing import BAKER, DONE, DROP, TAKE, first_of, pack_cubes
from yoriai.games.rattus.rules.turns import end_game, is_last_go
from yoriai.games.rattus.texts import say


@final
class Baker(CardRule):
    def __init__(self) -> None:
        super().__init__("baker", BAKER, "baker")

    def allows(self, board: Board, move: i64) -> bool:
        return board.own_reserve() > 0

    def refusal(self, board: Board, move: i64) -> Message:
        return say("reserve_empty")

    def play(self, board: Board, move: i64) -> None:
        cube = pack_cubes(board.active, 1)
        board.reserve -= cube
        board.baker += cube
        if board.log is not None:
            cubes = board.by_seat(board.baker)
            board.log.add({"type": "baker", "seat": board.active, "cubes": cubes})

    def amend(self, action: Action) -> Action:
        if action.verb == TAKE:
            return _Take(action, self.card)
        return _Done(action, self.card) if action.verb == DONE else action

    def follow_ups(self) -> list[Action]:
        return [_Drop(DROP, "drop REGION")]

    def open_verbs(self, board: Board) -> i64:
        return 1 << DROP


@final
class _Take(Amendment):
    def play(self, board: Board, move: i64) -> None:
        self.inner.play(board, move)
        if first_of(move) == self.card and board.baker != 0:
            board.phase = CARD_PHASE + self.card


@final
class _Done(Amendment):
    def play(self, board: Board, move: i64) -> None:
        if board.baker == 0 or not is_last_go(board):
            self.inner.play(board, move)
            return
        if board.log is not None:
            board.log.add({"type": "done", "seat": board.active})
        holder = board.holder(self.card)
        board.active = board.after(holder)
        board.used = 0
        board.phase = CARD_PHASE + self.card
        if board.log is not None:
            board.log.add({"type": "last_drop", "seat": board.active, "holder": holder})

    def reveals_information(self, board: Board, move: i64) -> bool:
        return board.baker == 0 and self.inner.reveals_information(board, move)


@final
class _Drop(Action):
    def play(self, board: Board, move: i64) -> None:
        cubes = board.baker
        board.cubes[first_of(move)] += cubes
        board.baker = 0
        board.resume()
        if board.log is not None:
            region, counts = board.layout.id(first_of(move)), board.by_seat(cubes)
            board.log.add({"type": "drop", "seat": board.active, "region": region, "cubes": counts})
        if board.in_final_round():
            end_game(board)

    def reveals_information(self, board: Board, move: i64) -> bool:
        return board.in_final_round()
