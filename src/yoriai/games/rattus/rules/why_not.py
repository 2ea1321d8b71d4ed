"""Why a place that a player tapped is not on offer. The move may stop there: `monk gallia`."""

from collections.abc import Iterable

from yoriai.core.catalogue import Message
from yoriai.games.rattus.rules.board import Board
from yoriai.games.rattus.rules.notation import action_called, sites_for
from yoriai.games.rattus.rules.packing import NOWHERE


def why_not_there(board: Board, words: list[str], legal: Iterable[str]) -> Message | None:
    """None unless the last word is a region or a link, and the first that no legal move has."""
    starts = {tuple(move.split()[:size]) for move in legal for size in (len(words) - 1, len(words))}
    if len(words) < 2 or tuple(words[:-1]) not in starts or tuple(words) in starts:
        return None
    action = action_called(board.layout, words[0])
    form = action.form if " " in action.form else next(iter(action.variants.values()), "")
    parts = form.split()
    if len(parts) < len(words):
        return None
    site = sites_for(board.layout, parts[len(words) - 1]).get(words[-1])
    if site is None:
        return None
    if len(words) == 2:
        return action.why_not_there(board, site)
    return action.why_not_to(board, sites_for(board.layout, parts[1]).get(words[1], NOWHERE), site)
