"""The one exit for views: all that a seat or a spectator is sent about a game is built here."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import UNSET, Struct, UnsetType, to_builtins
from msgspec.structs import replace

from yoriai.core.data import Json, Result
from yoriai.core.game import State
from yoriai.core.shapes import EventData, OptionData, ViewData
from yoriai.tables import play
from yoriai.tables.changes import Change, changes, changes_since, views_after_events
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
MoveId = int | float | str | None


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


class MovePlayed(Struct, tag="played"):
    """It follows the body that has the move."""

    id: MoveId


class MoveRefused(Struct, tag="refused", omit_defaults=True):
    error: ErrorCode
    message: str
    id: MoveId = None


class Dismissal(Struct, tag="error"):
    """A watcher's last message."""

    error: ErrorCode
    message: str


Aside = Presence | ChatLines | Pong | MovePlayed | MoveRefused | Dismissal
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


class Telling:
    """A table at one moment. What all its bodies share is worked out once."""

    def __init__(self, table: Table, now: float) -> None:
        stored, state = table.stored, table.state
        self._table = table
        self._mover = state.to_move if state else None
        self._answering = play.answering(state) if state else ()
        self.event_count = len(state.history) if state else 0
        self._shared = Body(
            version=stored.version,
            view=None,
            moves=[],
            result=_outcome(stored.result),
            placing=stored.placing,
            events=[],
            since=0,
            ply=len(state.played) if state else 0,
            answering=False,
            pending=None,
            forced=None,
            binding=[],
            can_undo=False,
            secrets=_secrets(table.finished()) if stored.status == "over" else None,
            table=_info(table, now),
        )

    def body(
        self, caller: Caller, seat: int | None, since: int, with_changes: bool = False
    ) -> Body:
        """`seat` must come from `Table.viewing_seat` or `Table.acting_seat`."""
        table, state = self._table, self._table.state
        body = replace(self._shared, table=self._info_for(caller))
        if state is None:
            return body
        body.since = since = min(since, self.event_count)
        body.view, body.events = state.seen(seat), state.received(seat, since)
        if with_changes:
            shown = max(since, self.event_count - LONGEST_BACKLOG)
            body.changes = changes_since(state, body.view, shown)
        if seat is None:
            return body
        if seat == self._mover:
            body.moves, body.forced = state.moves(), play.forced_move(state)
            body.binding = play.binding_moves(state)
        if table.stored.pending and (pending := table.pending(seat)):
            body.pending = pending.moves
        body.answering = seat in self._answering
        body.can_undo = play.can_undo(table, seat)
        return body

    def _info_for(self, caller: Caller) -> TableInfo:
        stored = self._table.stored
        mine = stored.mine(caller)
        return replace(
            self._shared.table,
            mine=mine,
            host=stored.hosted_by(caller),
            freed=caller.player in stored.freed,
            fun=[stored.seats[seat].fun for seat in mine] if stored.shelved else None,
        )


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


def _info(table: Table, now: float) -> TableInfo:
    """As for a stranger."""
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
        mine=[],
        host=False,
        host_seats=stored.host_seats,
        host_away=stored.host_away,
        freed=False,
        seat_option=asked.option if asked else None,
        choosing=stored.choosing,
        waiting=stored.waiting,
        time_left=None
        if stored.deadline is None
        else max(0, round((stored.deadline - now) * 1000)),
        hints=stored.hints,
        rated=stored.rated,
        fun=None,
        webhook=stored.webhook is not None,
        webhook_state=stored.webhook_state,
        circle=stored.circle,
        contest=stored.contest,
        rematch=stored.rematch,
    )
