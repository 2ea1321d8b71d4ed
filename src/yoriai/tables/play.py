"""Moves, whole answers and undo. `now` is the server's running time."""

from collections.abc import Sequence
from functools import lru_cache

from yoriai.core.catalogue import quote
from yoriai.core.data import Text
from yoriai.core.errors import IllegalMove, reason
from yoriai.core.game import State
from yoriai.core.records.moves import read_move
from yoriai.core.sets.fields import fold
from yoriai.tables.refusal import Refusal
from yoriai.tables.stored import Step
from yoriai.tables.table import Table


def answering(state: State) -> Sequence[int]:
    """The seats that have yet to finish a phase that all answer at once."""
    return () if state.to_move is None else state.game.rules.answering(state.position)


def secret_prompt(state: State) -> bool:
    return state.game.rules.secret_prompt(state.position)


def forced_move(state: State) -> str | None:
    """The only legal move, unless playing it at once would give that away."""
    legal = state.legal()
    return next(iter(legal)) if len(legal) == 1 and not secret_prompt(state) else None


def reveals_information(state: State, move: str) -> bool:
    number = state.legal().get(move)
    return number is not None and state.game.rules.reveals_information(state.position, number)


def binding_moves(state: State) -> list[str]:
    reveals, position = state.game.rules.reveals_information, state.position
    return [move for move, number in state.legal().items() if reveals(position, number)]


def submit(
    table: Table, seat: int, version: int, moves: Sequence[str], now: float, whole: bool = False
) -> None:
    """A person's moves. With `whole` they may be an answer to a phase that all answer at once."""
    stored, state = table.stored, table.state
    step = Step(version, seat, tuple(fold(move) for move in moves))
    if (whole or version != stored.version) and (step in stored.pending or step in stored.steps):
        return
    table.require_unresigned(seat)
    try:
        if whole and state is not None and _is_whole(state, step):
            stored.pending = (*(other for other in stored.pending if other.seat != seat), step)
        else:
            require_version(table, version)
            require_turn(table, seat)
            _play(table, step, now)
    except IllegalMove as error:
        raise Refusal(422, "illegal_move", str(error)) from None
    if stored.seats[seat].away is not None:
        table.change_seat(seat, away=None)
    settle(table, now)


def submit_for_bot(table: Table, seat: int, moves: Sequence[str], now: float) -> None:
    _play_for_good(table, Step(table.stored.version, seat, tuple(moves)))
    settle(table, now)


def require_version(table: Table, version: int) -> None:
    if version != table.stored.version:
        message = f"the table is at version {table.stored.version}, not {version}"
        raise Refusal(409, "stale_version", message)


def why_not(table: Table, seat: int, move: str) -> Text | None:
    require_turn(table, seat)
    state = table.started()
    try:
        text = read_move(move)
    except IllegalMove as error:
        return reason(error).text
    return None if text in state.legal() else state.game.rules.why_not(state.position, text.split())


def require_turn(table: Table, seat: int) -> None:
    if table.state is None:
        raise Refusal(403, "not_started", "the game has not started")
    if table.state.to_move is None:
        raise Refusal(403, "game_over", "the game is over")
    if table.state.to_move != seat:
        raise Refusal(403, "not_your_turn", f"seat {table.state.to_move} is to move")


def _is_whole(state: State, step: Step) -> bool:
    """Several moves out of turn can only be meant as a whole answer, so their fault is told."""
    if step.seat is None or step.seat not in answering(state):
        return False
    try:
        moves = [read_move(move) for move in step.moves]
        state.game.rules.whole_answer(state.position, step.seat, moves)
    except IllegalMove:
        if step.seat != state.to_move and len(step.moves) > 1:
            raise
        return False
    return True


def _play(table: Table, step: Step, now: float) -> None:
    stored, before = table.stored, table.started()
    state, revealed, steering = before.copy(), False, None
    for move in step.moves:
        # Otherwise a refusal of what follows would tell what it showed, and take the move back too.
        if steering is not None:
            raise IllegalMove(f"{quote(steering)} may show you something, so it must be sent last")
        if state.to_move != step.seat:
            raise IllegalMove(f"{quote(move)}: your turn is over by then")
        if reveals_information(state, move):
            revealed = True
            steering = move if table.rules.steers(state.position, state.legal()[move]) else None
        state.play(move)
    undo_to = stored.undo_to if stored.steps and stored.steps[-1].seat == step.seat else ()
    if revealed:
        undo_to = ()
    elif forced_move(before) is None:  # The page would only play a forced move again.
        undo_to = (*undo_to, len(stored.steps))
    _advance(table, step, state)
    stored.undo_to = undo_to
    stored.undo_time = None if stored.deadline is None else stored.deadline - now


def _play_for_good(table: Table, step: Step) -> None:
    """Plays moves that nobody can take back."""
    state = table.started().copy()
    for move in step.moves:
        state.play(move)
    _advance(table, step, state)


@lru_cache(maxsize=4096)
def _shared(moves: tuple[str, ...]) -> tuple[str, ...]:
    """One copy for all the tables at which these were played."""
    return moves


def _advance(table: Table, step: Step, state: State) -> None:
    stored = table.stored
    if answering(table.started()) and not answering(state):
        stored.deadline = None
    table.state = state
    stored.steps = (*stored.steps, Step(step.version, step.seat, _shared(step.moves)))
    stored.pending = tuple(other for other in stored.pending if other.seat != step.seat)
    stored.undo_to = ()
    stored.version += 1


def can_undo(table: Table, seat: int | None) -> bool:
    stored = table.stored
    return (
        seat is not None
        and bool(stored.undo_to)
        and stored.status == "playing"
        and stored.steps[-1].seat == seat
        and not stored.seats[seat].automatic
    )


def undo(table: Table, seat: int, version: int, now: float) -> None:
    """Takes back the seat's last choice, and the forced moves that followed it."""
    stored = table.stored
    require_version(table, version)
    if not can_undo(table, seat):
        raise Refusal(409, "cannot_undo", "you have no move that can still be taken back")
    stored.steps = stored.steps[: stored.undo_to[-1]]
    stored.undo_to = stored.undo_to[:-1]
    stored.version += 1
    table.state = table.replayed()
    ply = len(table.state.played)
    for resignation in stored.resignations:
        if (resignation.ply or 0) > ply:  # It now comes before whatever is played instead.
            table.change_seat(resignation.seat, resigned_at=ply)
    turn_had_passed = seat not in stored.waiting
    settle(table, now)
    if turn_had_passed and stored.undo_time is not None:
        stored.deadline = now + stored.undo_time


def settle(table: Table, now: float) -> None:
    """After any change to a game: plays the answers whose turn has come, and sets the clock."""
    stored = table.stored
    while step := table.pending(table.started().to_move):
        _play_for_good(table, step)
    state, seats = table.started(), stored.seats
    waiting = tuple(
        seat
        for seat in answering(state) or (() if state.to_move is None else (state.to_move,))
        if seat == state.to_move or not (seats[seat].automatic or table.pending(seat))
    )
    if stored.clock is None or all(seats[seat].automatic for seat in waiting):
        stored.deadline = None
    elif stored.deadline is None or not set(waiting) <= set(stored.waiting):
        stored.deadline = now + stored.clock
    stored.waiting = waiting
    stored.result = state.result
    stored.status = "playing" if stored.result is None else "over"
