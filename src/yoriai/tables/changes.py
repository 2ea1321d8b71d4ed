"""What each event changed in a seat's view, so that a page can follow events without rules."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from yoriai.core.data import Json
from yoriai.core.game import State

Change = tuple[tuple[str | int, ...], Any]
"""The keys and indexes that lead to a part of a view, and its new value."""


def views_after_events(state: State, seat: int | None, since: int) -> list[Json]:
    """For each event numbered above `since`, the view of `seat` as that event left it.

    The last event of a move that keeps the turn leaves it as the whole move did.
    """
    return [moment.seen(seat) for moment in _moments(state, since, len(state.history))]


def changes_since(state: State, view: Json, since: int) -> list[list[Change]]:
    """The `changes` that lead from a present view to each of those views."""
    moments = _moments(state, since, len(state.history))
    return changes(view, [view if it is state else it.seen(view["seat"]) for it in moments])


def _moments(state: State, since: int, count: int) -> list[State]:
    if since >= count:
        return []
    only_the_last = since == count - 1 and state.history[since].public["ply"] == state.ply
    if only_the_last and state.last_mover == state.to_move:
        return [state]
    return _replayed(state, since, count)


@lru_cache(maxsize=4)
def _replayed(state: State, since: int, count: int) -> list[State]:
    """No move pays for these in advance: the moves are played again, once for all who ask."""
    assert state.deal is not None
    game, position = state.game, state.game.rules.start(state.deal)
    unseen = max(state.history[since].public["ply"] - 1, 0)
    for move in state.pushed[:unseen]:
        position.push(move)
    moments: list[State] = []
    for move in state.pushed[unseen:]:
        mover, before = position.to_move(), len(moments)
        game.rules.narrate(
            position, move, lambda event: moments.append(State(game, position.copy(), None))
        )
        if len(moments) > before and position.to_move() == mover:
            moments[-1].position = position.copy()
    if state.resigner is not None:
        moments.append(state)
    return moments[since - count :]


def changes(view: Json, later: list[Json]) -> list[list[Change]]:
    """What turns `view` into the first of `later`, that one into the second, and so on."""
    pairs = zip([view, *later], later, strict=False)
    return [[] if old is new else _differences(old, new, ()) for old, new in pairs]


def _differences(old: Any, new: Any, path: tuple[str | int, ...]) -> list[Change]:
    """Those of two tables with the same keys, or two lists of one length, or else all of `new`."""
    keys: Iterable[str | int]
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        keys = new
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        keys = range(len(new))
    else:
        return [(path, new)]
    changed = [key for key in keys if old[key] != new[key]]
    return [each for key in changed for each in _differences(old[key], new[key], (*path, key))]
