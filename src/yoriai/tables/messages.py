"""The one exit for views: all that a seat or a spectator is sent about a game is built here."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any

from msgspec import UNSET, Raw, Struct, UnsetType, json, to_builtins

from yoriai.core.data import Json, Result
from yoriai.core.game import State
from yoriai.core.shapes import EventData, OptionData, ViewData
from yoriai.tables import play
from yoriai.tables.changes import Change, changes, views_after_events
from yoriai.tables.db.chat import ChatLine
from yoriai.tables.identity import Caller
from yoriai.tables.placing import Placing
from yoriai.tables.refusal import ErrorCode
from yoriai.tables.shelved import Fun
from yoriai.tables.stored import Away, Mode, Resignation, Status, StoredTable, WebhookState
from yoriai.tables.table import Table

LONGEST_BACKLOG = 80
"""A page with more events than this to catch up on skips ahead, and needs none of their changes."""

SeatKind = Annotated[str, '"human" | `bot:${string}`']


class Outcome(Struct):
    winners: tuple[int, ...]
    scores: tuple[int, ...]


class SeatInfo(Struct):
    kind: SeatKind
    name: str | None
    away: Away | None


class TableInfo(Struct):
    id: str
    revision: int
    game: str
    set_name: str
    status: Status
    mode: Mode
    options: OptionData
    manual: bool
    notebook: bool
    clock: float | None
    shuffle: bool
    seats: list[SeatInfo]
    resignations: list[Resignation]
    mine: list[int]
    host: bool
    host_seats: list[int]
    host_away: bool
    freed: bool
    seat_option: str | None
    choosing: list[int]
    waiting: tuple[int, ...]
    time_left: int | None
    hints: bool
    rated: bool
    fun: list[Fun | None] | None
    """With a set from the shelf, the verdict of each of `mine`."""
    webhook: bool
    webhook_state: WebhookState | None
    circle: str | None
    contest: str | None
    rematch: str | None


class Body(Struct, kw_only=True):
    version: int
    view: ViewData | None
    moves: list[str]
    result: Outcome | None
    placing: Placing | None
    events: list[EventData]
    since: int
    ply: int
    answering: bool
    pending: tuple[str, ...] | None
    forced: str | None
    binding: list[str]
    can_undo: bool
    secrets: Any
    table: TableInfo
    changes: list[list[Change]] | UnsetType = UNSET


class Presence(Struct, tag="presence"):
    seats: list[int]
    spectators: int


class ChatLines(Struct, tag="chat"):
    lines: list[ChatLine]


class Pong(Struct, tag="pong"):
    pass


class MoveRefused(Struct, tag="refused"):
    error: ErrorCode
    message: str


class Dismissal(Struct, tag="error"):
    """A watcher's last message."""

    error: ErrorCode
    message: str


Aside = Presence | ChatLines | Pong | MoveRefused | Dismissal
"""What a socket or a poll gives beside the table's body."""


class Listing(Struct):
    id: str
    game: str
    status: Status
    mode: Mode
    seats: list[SeatInfo]
    mine: list[int]
    waiting: tuple[int, ...]
    result: Outcome | None
    placing: Placing | None
    updated: float


class ReplayStep(Struct):
    view: ViewData
    events: list[EventData]
    secrets: Any
    changes: list[list[Change]] | UnsetType = UNSET


class Replay(Struct):
    steps: list[ReplayStep]


def body(table: Table, caller: Caller, seat: int | None, since: int, now: float) -> Body:
    """`seat` must come from `Table.viewing_seat` or `Table.acting_seat`."""
    stored, state = table.stored, table.state
    moves: list[str] = []
    forced, binding = None, []
    if state is not None and seat is not None and seat == state.to_move:
        moves, forced = state.moves(), play.forced_move(state)
        binding = [move for move in moves if play.reveals_information(state, move)]
    since = min(since, event_count(table))
    pending = table.pending(seat)
    return Body(
        version=stored.version,
        view=state.seen(seat) if state else None,
        moves=moves,
        result=_outcome(stored.result),
        placing=stored.placing,
        events=state.received(seat, since) if state else [],
        since=since,
        ply=len(state.played) if state else 0,
        answering=state is not None and seat in play.answering(state),
        pending=pending.moves if pending else None,
        forced=forced,
        binding=binding,
        can_undo=play.can_undo(table, seat),
        secrets=_secrets(table.finished()) if stored.status == "over" else None,
        table=_info(table, caller, now),
    )


def encoded(
    table: Table,
    caller: Caller,
    seat: int | None,
    since: int,
    now: float,
    with_changes: bool = False,
) -> Raw:
    """The body of a table that is stored, and so will not change, as JSON."""
    now = 0.0 if table.stored.deadline is None else now
    return _encoded(table, caller, seat, since, now, with_changes)


# A mover gets the same body twice, by socket and as the answer.
@lru_cache(maxsize=16)
def _encoded(
    table: Table, caller: Caller, seat: int | None, since: int, now: float, with_changes: bool
) -> Raw:
    message = body(table, caller, seat, since, now)
    if with_changes and table.state and message.view:
        since = max(since, event_count(table) - LONGEST_BACKLOG)
        message.changes = changes(message.view, _views_after_events(table.state, seat, since))
    return Raw(json.encode(message))


# All spectators share these.
_views_after_events = lru_cache(maxsize=8)(views_after_events)


def event_count(table: Table) -> int:
    return len(table.state.history) if table.state else 0


def listing(stored: StoredTable, caller: Caller) -> Listing:
    return Listing(
        stored.id,
        stored.game,
        stored.status,
        stored.mode,
        _seats(stored),
        stored.mine(caller),
        stored.waiting,
        _outcome(stored.result),
        stored.placing,
        stored.updated,
    )


def record(table: Table) -> Json:
    """A finished game's record, with who played it and who gave up on the way."""
    stored = table.stored
    whole = table.finished().record() | {"names": [seat.name for seat in stored.seats]}
    if stored.resignations:
        whole["resignations"] = to_builtins(stored.resignations)
    return whole


def replay(final: State, seat: int | None, laid_open: bool, with_changes: bool = False) -> Replay:
    """The game as `seat` saw it: a step before each move, and one at the end."""
    state = final.game.new(deal=final.deal)
    steps, seen = [], 0
    views = views_after_events(final, seat, 0) if with_changes else []
    for ply in range(len(final.played) + 1):
        if ply:
            state.play(final.played[ply - 1])
        if ply == len(final.played):
            state = final  # It may have ended by resignation.
        events = [
            event.as_received(event.owner if laid_open else seat) for event in state.history[seen:]
        ]
        step = ReplayStep(state.seen(seat), events, _secrets(state) if laid_open else None)
        if with_changes:
            step.changes = changes(step.view, views[seen : len(state.history)])
        steps.append(step)
        seen = len(state.history)
    return Replay(steps)


def _secrets(state: State) -> Mapping[str, Any]:
    return state.game.rules.secrets(state.position)


def _outcome(result: Result | None) -> Outcome | None:
    return None if result is None else Outcome(*result)


def _seats(stored: StoredTable) -> list[SeatInfo]:
    return [SeatInfo(seat.kind, seat.name, seat.away) for seat in stored.seats]


def _info(table: Table, caller: Caller, now: float) -> TableInfo:
    stored = table.stored
    asked = table.rules.seat_choice() if stored.status == "lobby" else None
    return TableInfo(
        id=stored.id,
        revision=stored.revision,
        game=stored.game,
        set_name=stored.set_name,
        status=stored.status,
        mode=stored.mode,
        options=stored.options,
        manual=stored.manual,
        notebook=stored.notebook,
        clock=stored.clock,
        shuffle=stored.shuffle,
        seats=_seats(stored),
        resignations=stored.resignations,
        mine=stored.mine(caller),
        host=stored.hosted_by(caller),
        host_seats=stored.host_seats,
        host_away=stored.host_away,
        freed=caller.player in stored.freed,
        seat_option=asked.option if asked else None,
        choosing=stored.choosing,
        waiting=stored.waiting,
        time_left=None
        if stored.deadline is None
        else max(0, round((stored.deadline - now) * 1000)),
        hints=stored.hints,
        rated=stored.rated,
        fun=[stored.seats[seat].fun for seat in stored.mine(caller)] if stored.shelved else None,
        webhook=stored.webhook is not None,
        webhook_state=stored.webhook_state,
        circle=stored.circle,
        contest=stored.contest,
        rematch=stored.rematch,
    )
