"""The Witch looks at one token and then at another, and may swap the two."""

from typing import final

from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.games.rattus.rules import refusals
from yoriai.games.rattus.rules.action import Action, CardRule
from yoriai.games.rattus.rules.board import CARD_PHASE, Board
from yoriai.games.rattus.rules.packing import (
    KEEP,
    SEEN,
    SLOTS,
    SWAP,
    TOKEN,
    WITCH,
    first_of,
    number_of,
    replacing,
    size,
)
from yoriai.games.rattus.texts import say


@final
class Witch(CardRule):
    def __init__(self) -> None:
        super().__init__("witch", WITCH, "witch REGION SLOT", up_to=SLOTS)

    def allows(self, board: Board, move: i64) -> bool:
        return move != board.first_pick and board.has_token(first_of(move), number_of(move))

    def refusal(self, board: Board, move: i64) -> Message:
        if move == board.first_pick:
            return say("witch_same_token")
        return refusals.no_token(board, first_of(move), number_of(move))

    def why_not_there(self, board: Board, region: i64) -> Message:
        return say("why_just_seen" if board.rats[region] != 0 else "why_no_rats")

    def play(self, board: Board, move: i64) -> None:
        rat = board.picked(move)
        _put(board, move, rat | SEEN << board.active)
        if board.first_pick != 0:
            board.second_pick = move
        elif _tokens_on_board(board) > 1:  # With only one, the look is the whole ability.
            board.first_pick = move
            board.phase = CARD_PHASE + self.card
        if board.log is not None:
            region, slot = board.layout.id(first_of(move)), number_of(move)
            board.log.add(
                {"type": "witch", "seat": board.active, "region": region, "slot": slot},
                owner=board.active,
                secret={"token": board.layout.tokens[rat & TOKEN].id},
            )

    def reveals_information(self, board: Board, move: i64) -> bool:
        return True

    def follow_ups(self) -> list[Action]:
        return [_SwapOrKeep(SWAP, "swap"), _SwapOrKeep(KEEP, "keep")]

    def open_verbs(self, board: Board) -> i64:
        return 1 << WITCH if board.second_pick == 0 else 1 << SWAP | 1 << KEEP


@final
class _SwapOrKeep(Action):
    def play(self, board: Board, move: i64) -> None:
        first, second, swap = board.first_pick, board.second_pick, self.verb == SWAP
        if swap:
            first_rat = board.picked(first)
            _put(board, first, board.picked(second))
            _put(board, second, first_rat)
        board.first_pick = board.second_pick = 0
        board.resume()
        if board.log is not None:
            picks = [board.layout.spot(first), board.layout.spot(second)]
            board.log.add(
                {"type": "swap" if swap else "keep", "seat": board.active, "picks": picks}
            )


def _put(board: Board, pick: i64, rat: i64) -> None:
    region = first_of(pick)
    board.rats[region] = replacing(board.rats[region], number_of(pick), rat)


def _tokens_on_board(board: Board) -> i64:
    count: i64 = 0
    for rats in board.rats:
        count += size(rats)
    return count
