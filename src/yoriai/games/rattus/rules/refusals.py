"""Reasons for refusing a move that several actions give."""

from yoriai.core.catalogue import Message
from yoriai.core.data import Text
from yoriai.games.rattus.rules.board import Board
from yoriai.games.rattus.rules.mixes import CARDS
from yoriai.games.rattus.rules.packing import SLOTS, has
from yoriai.games.rattus.texts import amount_of_cubes, say


def named(board: Board, region: int) -> Text:
    """A region in a refusal. The English, which bots read too, has it as moves spell it."""
    return {"en": board.layout.id(region), "ja": board.layout.regions[region].name["ja"]}


def not_held(card: int) -> Message:
    return say("not_held", card=say(CARDS[card]))


def too_few_cubes(board: Board, region: int) -> Message:
    cubes = amount_of_cubes(board.own_cubes(region))
    return say("too_few_cubes", cubes=cubes, region=named(board, region))


def no_token(board: Board, region: int, slot: int) -> Message:
    return say("no_token", region=named(board, region), slot=slot)


def not_linked(board: Board, origin: int, to: int) -> Message:
    if _walled_off(board, origin, to):
        return say("walled_off", origin=named(board, origin), to=named(board, to))
    return say("not_linked", origin=named(board, origin), to=named(board, to))


def cannot_enter(board: Board, origin: int, to: int) -> Message:
    """For a token that is not linked to its goal, or finds no room there."""
    if not board.linked(origin, to):
        return not_linked(board, origin, to)
    if board.has_bishop(to):
        return say("bishop_bars", region=named(board, to))
    return say("no_room", region=named(board, to), most=SLOTS)


def why_no_way(board: Board, origin: int, to: int) -> Message:
    """`cannot_enter`, for a player who has tapped `to`."""
    if origin == to:
        return say("why_same_region")
    if board.linked(origin, to):
        return say("why_bishop_bars") if board.has_bishop(to) else say("why_full", most=SLOTS)
    name = board.layout.regions[origin].name
    return say(
        "why_walled_off" if _walled_off(board, origin, to) else "why_not_linked", origin=name
    )


def _walled_off(board: Board, origin: int, to: int) -> bool:
    return has(board.layout.near[origin], to) and not board.linked(origin, to)
