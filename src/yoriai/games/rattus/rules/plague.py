"""The end of a turn: the plague piece moves, rats spread from it, and its tokens are revealed."""

from typing import Final, final

from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.games.rattus.rules import refusals
from yoriai.games.rattus.rules.action import Action
from yoriai.games.rattus.rules.board import FINAL, REVEALING, SPREADING, Board
from yoriai.games.rattus.rules.outbreak import resolve
from yoriai.games.rattus.rules.packing import (
    NEUTRAL_CUBES,
    PLAGUE,
    REVEAL,
    SHOWN,
    SLOTS,
    SPREAD,
    TOKEN,
    first_of,
    has,
    number_of,
    rat_at,
    size,
    unpack_rats,
    with_rat,
)
from yoriai.games.rattus.rules.shapes import Card, PlagueEvent, SpreadEvent
from yoriai.games.rattus.rules.turns import end_turn
from yoriai.games.rattus.texts import say

MOST_SPREAD: Final = 2

RIDERS: Final[tuple[Card, ...]] = ("knight", "crusader", "serf")
"""The cards that `plague` may name. Its `number` is a mask of these."""
WITH_KNIGHT: Final = 1
WITH_CRUSADER: Final = 2
WITH_SERF: Final = 4


@final
class MovePlague(Action):
    """Moves the piece along a link, or two with a card of the Knight's class.

    In a turn it stays only if walls shut it in. In the final round it may stay, the move must name
    a card, and nothing spreads. Each card that can be named sees to its own part.
    """

    def __init__(self) -> None:
        super().__init__(PLAGUE, "plague REGION")

    def allows(self, board: Board, move: i64) -> bool:
        if board.phase != FINAL:
            return has(board.plague_reach(board.active, board.plague), first_of(move))
        if number_of(move) == WITH_SERF:
            return has(board.near[board.plague] | 1 << board.plague, first_of(move))
        return number_of(move) != 0 and has(board.far(board.plague), first_of(move))

    def refusal(self, board: Board, move: i64) -> Message:
        here, plague = first_of(move), refusals.named(board, board.plague)
        region = refusals.named(board, here)
        if board.phase == FINAL and number_of(move) == 0:
            return say("name_a_card", region=board.layout.id(here))
        if here == board.plague:
            return say("plague_must_move", plague=plague)
        two_links = board.rides_far(board.active) and number_of(move) != WITH_SERF
        if _only_walls_stop(board, here, two_links):
            return say("plague_walled_off", region=region, plague=plague)
        return say(
            "knight_too_far" if two_links else "plague_too_far", region=region, plague=plague
        )

    def why_not_there(self, board: Board, region: i64) -> Message:
        if region == board.plague:
            return say("why_plague_must_move")
        walled = _only_walls_stop(board, region, board.rides_far(board.active))
        return say("why_plague_walled_off" if walled else "why_too_far")

    def play(self, board: Board, move: i64) -> None:
        origin, region, named = board.plague, first_of(move), number_of(move)
        board.plague = region
        if board.log is not None:
            board.log.add(_plague_event(board, origin, named))
        if board.phase != FINAL:
            board.to_spread += min(size(board.rats[region]), MOST_SPREAD)
            go_on(board)
        elif named != WITH_KNIGHT:
            board.named = named
            go_on(board)


@final
class Spread(Action):
    """Sends the supply's front token, unseen, to a neighbour of the plague that has room."""

    def __init__(self) -> None:
        super().__init__(SPREAD, "spread REGION")

    def allows(self, board: Board, move: i64) -> bool:
        return board.linked(board.plague, first_of(move)) and board.has_room(first_of(move))

    def refusal(self, board: Board, move: i64) -> Message:
        return refusals.cannot_enter(board, board.plague, first_of(move))

    def why_not_there(self, board: Board, region: i64) -> Message:
        return refusals.why_no_way(board, board.plague, region)

    def play(self, board: Board, move: i64) -> None:
        board.supply -= 1
        board.to_spread -= 1
        add_token(board, first_of(move), board.supply_tokens[board.supply], False)
        go_on(board)


@final
class RevealToken(Action):
    """Resolves one of the tokens in the plague's region."""

    def __init__(self) -> None:
        super().__init__(REVEAL, "reveal SLOT", up_to=SLOTS)

    def allows(self, board: Board, move: i64) -> bool:
        return board.has_token(board.plague, number_of(move))

    def refusal(self, board: Board, move: i64) -> Message:
        return refusals.no_token(board, board.plague, number_of(move))

    def play(self, board: Board, move: i64) -> None:
        turn_over(board, number_of(move))
        go_on(board)

    def reveals_information(self, board: Board, move: i64) -> bool:
        return rat_at(board.rats[board.plague], number_of(move)) & SHOWN == 0


def riders_in(named: i64) -> list[Card]:
    return [card for bit, card in enumerate(RIDERS) if has(named, bit)]


def add_token(board: Board, region: i64, token: i64, by_soldier: bool) -> None:
    board.rats[region] = with_rat(board.rats[region], token)
    if board.log is not None:
        board.log.add(_spread_event(board, region, token, by_soldier))


def turn_over(board: Board, slot: i64) -> i64:
    """Returns the cubes that are lost."""
    board.reveals += 1
    return resolve(board, board.plague, slot)


def go_on(board: Board) -> None:
    """To the first of spreading and revealing that has a move, or else past them."""
    if board.to_spread > 0 and board.supply > 0:
        for region in board.layout.neighbours[board.plague]:
            if board.has_room(region) and board.linked(board.plague, region):
                board.phase = SPREADING
                return
    board.to_spread = 0
    if board.can_reveal(board.plague):
        board.phase = REVEALING
        return
    if board.rats[board.plague] & SHOWN != 0:
        _discard(board)
    board.reveals = 0
    if board.in_final_round():
        board.named = 0
        board.phase = FINAL
    else:
        end_turn(board)


def _discard(board: Board) -> None:
    """Tokens that all have been shown do not stay on the board."""
    rats = board.rats[board.plague]
    board.rats[board.plague] = 0
    for slot in range(1, size(rats) + 1):
        board.retire(rat_at(rats, slot))
    if board.log is not None:
        region = board.layout.id(board.plague)
        tokens = [board.layout.tokens[rat & TOKEN].id for rat in unpack_rats(rats)]
        board.log.add({"type": "discard", "seat": board.active, "region": region, "tokens": tokens})


def _only_walls_stop(board: Board, region: i64, two_links: bool) -> bool:
    layout, origin = board.layout, board.plague
    if two_links:
        return has(layout.far[origin] & ~board.far(origin), region)
    return has(layout.near[origin] & ~board.near[origin], region)


def _plague_event(board: Board, origin: i64, named: i64) -> PlagueEvent:
    event: PlagueEvent = {
        "type": "plague",
        "seat": board.active,
        "from": board.layout.id(origin),
        "to": board.layout.id(board.plague),
        "neutral": NEUTRAL_CUBES if named & WITH_KNIGHT != 0 else 0,
    }
    if board.layout.expanded:
        event["cards"] = riders_in(named)
    return event


def _spread_event(board: Board, region: i64, token: i64, by_soldier: bool) -> SpreadEvent:
    event: SpreadEvent = {
        "type": "spread",
        "seat": board.active,
        "from": board.layout.id(board.plague),
        "region": board.layout.id(region),
        "slot": size(board.rats[region]),
        "supply": board.supply,
    }
    if board.layout.expanded:
        event["soldier"] = by_soldier
        event["spare"] = board.is_spare(token)
    return event
