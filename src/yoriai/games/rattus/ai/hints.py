"""The one-line reason for a hint. Its figures are exact, from the mover's own odds."""

from typing import Literal

from yoriai.core.catalogue import Message
from yoriai.core.position import NOBODY
from yoriai.games.rattus.inference.odds import Odds
from yoriai.games.rattus.rules.board import FINAL
from yoriai.games.rattus.rules.book import VERBS
from yoriai.games.rattus.rules.cards.pieces import origin_of
from yoriai.games.rattus.rules.mixes import CARDS
from yoriai.games.rattus.rules.outbreak import potions_among, victims
from yoriai.games.rattus.rules.packing import (
    NEUTRAL_CUBES,
    NOWHERE,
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
from yoriai.games.rattus.rules.plague import WITH_KNIGHT
from yoriai.games.rattus.rules.position import RattusPosition
from yoriai.games.rattus.rules.shapes import Card
from yoriai.games.rattus.texts import say

_TAKING: dict[Card, Message] = {
    "king": say("take_king"),
    "knight": say("take_knight"),
    "merchant": say("take_merchant"),
    "monk": say("take_monk"),
    "peasant": say("take_peasant"),
    "witch": say("take_witch"),
    "emperor": say("take_emperor"),
    "crusader": say("take_crusader"),
    "courier": say("take_courier"),
    "bishop": say("take_bishop"),
    "baker": say("take_baker"),
    "piper": say("take_piper"),
    "queen": say("take_queen"),
    "soldier": say("take_soldier"),
    "mayor": say("take_mayor"),
    "nun": say("take_nun"),
    "serf": say("take_serf"),
    "wizard": say("take_wizard"),
}


def reason(board: RattusPosition, move: int) -> Message:
    """`board` is a restored one, and `move` is legal on it."""
    first, number, regions = first_of(move), number_of(move), board.layout.regions
    picked = {first_of(board.first_pick), first_of(board.second_pick)}
    match VERBS[verb_of(move)]:
        case "take":
            ability = _TAKING[CARDS[first]]
            return ability if board.holder(first) == NOBODY else say("steal", ability=ability)
        case "mayor" if board.phase != FINAL:
            return say("hint_mayor", count=_added(board, _after(board, move)))
        case "settle" | "place" | "mayor" | "extra" | "queen":
            return _place(board, _after(board, move), first)
        case "serf":
            after = board.copy()
            after.place(board.plague, 1)
            return _place(board, after, board.plague)
        case "plague" if board.phase == FINAL and number == WITH_KNIGHT:
            return _change("hint_change", board, _after(board, move), {first})
        case "plague" if board.rats[first] == 0:
            return say("hint_plague_no_rats", region=regions[first].name)
        case "plague":
            after = board.copy()
            if number & WITH_KNIGHT:
                after.neutral_region, after.neutral = first, NEUTRAL_CUBES
            return _toll("hint_plague", after, first)
        case "spread":
            after = board.copy()
            after.rats[first] = with_rat(
                after.rats[first], UNKNOWN if board.supply else UNKNOWN_SPARE
            )
            after.spare_pool = board.revealed_count
            return _toll("hint_spread", after, first)
        case "merchant" | "monk" | "courier" | "piper":
            return _change("hint_change", board, _after(board, move), {first, second_of(move)})
        case "nun":
            both = {first, origin_of(move)} - {NOWHERE}
            return _change("hint_change", board, _after(board, move), both)
        case "wizard":
            return _change("hint_change", board, _after(board, move), {first})
        case "drop":
            after = board.copy()
            after.cubes[first] += board.baker
            return _change("hint_change", board, after, {first})
        case "swap":
            return _change("hint_change", board, _after(board, move), picked)
        case "keep":
            return _change("hint_keep", board, _after(board, pack_move(SWAP, 0, 0, 0)), picked)
        case "king":
            return say("hint_king")
        case "baker":
            return say("hint_baker")
        case "crusader":
            return say("hint_crusader")
        case "emperor":
            return say("hint_wall", one=regions[second_of(move)].name, other=regions[first].name)
        case "witch":
            return _stakes("hint_witch", board, first)
        case "bishop":
            return _stakes("hint_bishop", board, first)
        case "reveal":
            return _reveal(board, number)
    score = Odds(board).notebook()["expected_scores"][board.active]
    return say("hint_standing_baker" if board.baker else "hint_standing", score=score)


def _after(board: RattusPosition, move: int) -> RattusPosition:
    """Only for a move that turns over no token."""
    after = board.copy()
    after.push(move)
    return after


def _added(board: RattusPosition, after: RattusPosition) -> int:
    return after.score(board.active) - board.score(board.active)


def _stakes(
    key: Literal["hint_witch", "hint_bishop"], board: RattusPosition, region: int
) -> Message:
    own, name = board.own_cubes(region), board.layout.regions[region].name
    return say(key, region=name, own=own, rivals=size(board.cubes[region]) - own)


def _expected(board: RattusPosition, seat: int, regions: set[int]) -> tuple[float, float]:
    """The seat's expected loss in some regions, and that of all the others together."""
    odds = Odds(board)
    losses = [odds.losses(region, board.neutral_in(region)) for region in sorted(regions)]
    own = sum(lost[seat] for lost in losses)
    return own, max(sum(sum(lost) for lost in losses) - own, 0.0)


def _place(board: RattusPosition, after: RattusPosition, region: int) -> Message:
    seat, count = board.active, _added(board, after)
    if count == 0:
        return say("hint_place_none")
    name, (loss, _) = board.layout.regions[region].name, _expected(after, seat, {region})
    last = not board.in_final_round() and cubes_of(after.reserve + after.baker, seat) == 0
    return say("hint_place_last" if last else "hint_place", count=count, region=name, loss=loss)


def _toll(
    key: Literal["hint_plague", "hint_spread"], board: RattusPosition, region: int
) -> Message:
    own, rivals = _expected(board, board.active, {region})
    return say(key, region=board.layout.regions[region].name, own=own, rivals=rivals)


def _change(
    key: Literal["hint_change", "hint_keep"],
    board: RattusPosition,
    after: RattusPosition,
    regions: set[int],
) -> Message:
    own, rivals = _expected(board, board.active, regions)
    own_after, rivals_after = _expected(after, board.active, regions)
    one, *other = [board.layout.regions[region].name for region in sorted(regions)]
    names = say("both", one=one, other=other[0]) if other else one
    return say(
        key, regions=names, own=own, own_after=own_after, rivals=rivals, rivals_after=rivals_after
    )


def _reveal(board: RattusPosition, slot: int) -> Message:
    region = board.plague
    token, cubes = rat_at(board.rats[region], slot) & TOKEN, board.cubes[region]
    if token in (UNKNOWN, UNKNOWN_SPARE):
        return say("hint_reveal_unseen", heads=max(size(cubes) + board.bystanders(region), 0))
    taken = victims(board, token, cubes, board.bystanders(region), board.potions[region])
    lost = taken - potions_among(taken, board.potions[region])
    own = cubes_of(lost, board.active)
    return say("hint_reveal_seen", own=own, rivals=size(lost) - own)
