"""The one-line reason for a hint. Its figures are exact, from the mover's own odds."""

from typing import Literal

from yoriai.core.catalogue import Message
from yoriai.core.position import NOBODY
from yoriai.games.rattus.inference.odds import Odds
from yoriai.games.rattus.rules.board import FINAL
from yoriai.games.rattus.rules.book import VERBS
from yoriai.games.rattus.rules.mixes import CARDS
from yoriai.games.rattus.rules.outbreak import victims
from yoriai.games.rattus.rules.packing import (
    NEUTRAL_CUBES,
    SWAP,
    TOKEN,
    UNKNOWN,
    UNKNOWN_SPARE,
    cubes_of,
    first_of,
    number_of,
    pack_move,
    rat_at,
    second_of,
    size,
    verb_of,
    with_rat,
)
from yoriai.games.rattus.rules.position import RattusPosition
from yoriai.games.rattus.rules.shapes import Card
from yoriai.games.rattus.texts import say

_TAKING: dict[Card, tuple[Message, Message]] = {
    "king": (say("take_king"), say("steal_king")),
    "knight": (say("take_knight"), say("steal_knight")),
    "merchant": (say("take_merchant"), say("steal_merchant")),
    "monk": (say("take_monk"), say("steal_monk")),
    "peasant": (say("take_peasant"), say("steal_peasant")),
    "witch": (say("take_witch"), say("steal_witch")),
}
"""From the table, and from a rival."""


def reason(board: RattusPosition, move: int) -> Message:
    """`board` is a restored one, and `move` is legal on it."""
    first, number = first_of(move), number_of(move)
    picked = {first_of(board.first_pick), first_of(board.second_pick)}
    match VERBS[verb_of(move)]:
        case "take" if CARDS[first] in _TAKING:
            return _TAKING[CARDS[first]][board.holder(first) != NOBODY]
        case "settle" | "place":
            return _place(board, move)
        case "plague" if board.phase == FINAL:
            return _change("hint_change", board, move, {first})
        case "plague" if board.rats[first] == 0:
            return say("hint_plague_no_rats", region=board.layout.regions[first].name)
        case "plague":
            after = board.copy()
            after.plague = after.neutral_region = first
            after.neutral = NEUTRAL_CUBES * number
            return _toll("hint_plague", after, first)
        case "spread":
            after = board.copy()
            after.rats[first] = with_rat(after.rats[first], UNKNOWN)
            return _toll("hint_spread", after, first)
        case "merchant" | "monk":
            return _change("hint_change", board, move, {first, second_of(move)})
        case "swap":
            return _change("hint_change", board, move, picked)
        case "keep":
            return _change("hint_keep", board, pack_move(SWAP, 0, 0, 0), picked)
        case "king":
            return say("hint_king")
        case "witch":
            own, name = board.own_cubes(first), board.layout.regions[first].name
            return say("hint_witch", region=name, own=own, rivals=size(board.cubes[first]) - own)
        case "reveal":
            return _reveal(board, number)
    return say("hint_standing", score=Odds(board).notebook()["expected_scores"][board.active])


def _expected(board: RattusPosition, seat: int, regions: set[int]) -> tuple[float, float]:
    """The seat's expected loss in some regions, and that of all the others together."""
    odds = Odds(board)
    losses = [odds.losses(region, board.neutral_in(region)) for region in sorted(regions)]
    own = sum(lost[seat] for lost in losses)
    return own, max(sum(sum(lost) for lost in losses) - own, 0.0)


def _place(board: RattusPosition, move: int) -> Message:
    after, seat, region = board.copy(), board.active, first_of(move)
    after.push(move)
    count = after.score(seat) - board.score(seat)
    if count == 0:
        return say("hint_place_none")
    name, (loss, _) = board.layout.regions[region].name, _expected(after, seat, {region})
    last = board.phase != FINAL and cubes_of(after.reserve, seat) == 0
    return say("hint_place_last" if last else "hint_place", count=count, region=name, loss=loss)


def _toll(
    key: Literal["hint_plague", "hint_spread"], board: RattusPosition, region: int
) -> Message:
    own, rivals = _expected(board, board.active, {region})
    return say(key, region=board.layout.regions[region].name, own=own, rivals=rivals)


def _change(
    key: Literal["hint_change", "hint_keep"], board: RattusPosition, move: int, regions: set[int]
) -> Message:
    after = board.copy()
    after.push(move)
    own, rivals = _expected(board, board.active, regions)
    own_after, rivals_after = _expected(after, board.active, regions)
    one, *other = [board.layout.regions[region].name for region in sorted(regions)]
    names = say("both", one=one, other=other[0]) if other else one
    return say(
        key, regions=names, own=own, own_after=own_after, rivals=rivals, rivals_after=rivals_after
    )


def _reveal(board: RattusPosition, slot: int) -> Message:
    token, cubes = rat_at(board.rats[board.plague], slot) & TOKEN, board.cubes[board.plague]
    if token in (UNKNOWN, UNKNOWN_SPARE):
        return say("hint_reveal_unseen", heads=size(cubes) + board.neutral)
    lost = victims(board, token, cubes, board.neutral)
    own = cubes_of(lost, board.active)
    return say("hint_reveal_seen", own=own, rivals=size(lost) - own)
