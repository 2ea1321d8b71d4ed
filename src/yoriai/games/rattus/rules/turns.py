"""Whose move it is: settling, the turns, the final round and the end."""

from typing import Final, final, get_args

from mypy_extensions import i64

from yoriai.games.rattus.rules.action import Action
from yoriai.games.rattus.rules.board import ACTING, FINAL, OVER, Board
from yoriai.games.rattus.rules.outbreak import resolve
from yoriai.games.rattus.rules.packing import DONE, NOWHERE, SETTLE, SETTLERS, cubes_of, first_of
from yoriai.games.rattus.rules.shapes import Ending

_ENDINGS: Final[tuple[Ending, ...]] = get_args(Ending)


@final
class Settle(Action):
    """Each seat puts cubes in any region, in seat order and then in reverse."""

    def __init__(self) -> None:
        super().__init__(SETTLE, "settle REGION")

    def play(self, board: Board, move: i64) -> None:
        seat = board.active
        board.place(first_of(move), SETTLERS)
        if board.log is not None:
            region = board.layout.id(first_of(move))
            board.log.add({"type": "settle", "seat": seat, "region": region, "count": SETTLERS})
        if board.score(seat) == SETTLERS:
            board.active = min(seat + 1, board.layout.players - 1)
        elif seat > 0:
            board.active = seat - 1
        else:
            _begin_turn(board, 0)


@final
class Done(Action):
    """Ends a seat's go in the final round."""

    def __init__(self) -> None:
        super().__init__(DONE, "done")

    def play(self, board: Board, move: i64) -> None:
        if board.log is not None:
            board.log.add({"type": "done", "seat": board.active})
        _next_go(board)

    def reveals_information(self, board: Board, move: i64) -> bool:
        """The last one sets off the last outbreak."""
        return is_last_go(board)


def is_last_go(board: Board) -> bool:
    return board.active == board.after(board.last_seat)


def end_turn(board: Board) -> None:
    board.neutral = 0
    board.neutral_region = NOWHERE
    to_come = cubes_of(board.reserve + board.baker, board.active)
    if board.supply > 0 and to_come > 0 and board.turn < board.layout.turn_limit:
        _begin_turn(board, board.after(board.active))
        return
    if board.supply > 0:
        board.ending = 2 if board.turn >= board.layout.turn_limit else 1
    last = board.last_seat = board.active
    if board.log is not None:
        players = board.layout.players
        order: list[int] = [(last - step) % players for step in range(1, players)]
        board.log.add({"type": "final", "seat": last, "reason": ending(board), "order": order})
    _next_go(board)


def ending(board: Board) -> Ending:
    """Why the last turn was the last, on a board that has been played through it."""
    return _ENDINGS[board.ending]


def _begin_turn(board: Board, seat: i64) -> None:
    board.active = seat
    board.turn += 1
    board.used = 0
    board.phase = ACTING
    if board.log is not None:
        board.log.add({"type": "turn", "seat": seat, "turn": board.turn})


def _next_go(board: Board) -> None:
    """The final round runs backwards, up to the seat that played the last turn."""
    seat = (board.active if board.active > 0 else board.layout.players) - 1
    if seat == board.last_seat:
        end_game(board)
        return
    board.active = seat
    board.used = 0
    board.phase = FINAL
    if board.log is not None:
        board.log.add({"type": "go", "seat": seat})


def end_game(board: Board) -> None:
    if board.log is not None:
        board.log.add({"type": "last_outbreak"})
    for region in range(board.layout.region_count):
        while board.can_reveal(region):
            resolve(board, region, 1)
    board.active = board.last_seat
    board.used = 0
    board.phase = OVER
    if board.log is not None:
        scores, players = board.scores(), board.layout.players
        order: list[int] = [(board.last_seat + step) % players for step in range(1, players + 1)]
        tied = [seat for seat in order if scores[seat] == max(scores)]
        board.log.add({"type": "over", "winner": board.winner(), "scores": scores, "tied": tied})
