"""What each seat chooses in secret before the deal, such as its deck."""

import secrets
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from yoriai.core.errors import reason
from yoriai.core.options import SeatChoice
from yoriai.tables import limits
from yoriai.tables.identity import Caller
from yoriai.tables.refusal import Refusal
from yoriai.tables.stored import Seat, StoredTable
from yoriai.tables.table import Table


class Chosen(Struct):
    """For the seat itself, and nobody else."""

    option: str
    offered: list[Any]
    choice: Any


def chosen(table: Table, number: int) -> Chosen:
    asked = _asked(table)
    return Chosen(asked.option, list(asked.offered), table.stored.seats[number].choice)


def choose(table: Table, number: int, value: object) -> None:
    """`None` is the first of those on offer."""
    asked = _asked(table)
    try:
        choice = asked.offered[0] if value is None else asked.read(value)
    except ValueError as error:
        raise Refusal(422, "bad_choice", reason(error)) from None
    table.change_seat(number, choice=choice, awaited_since=None)
    # Also for the same choice again, or the others could tell that it is the same.
    table.stored.version += 1


def arrive(table: Table, number: int, choice: object, choosing: bool, now: float) -> None:
    """Whoever sits down chooses at once, or asks to be waited for, or does neither."""
    if choosing and table.rules.seat_choice() is not None:
        table.change_seat(number, chooses=True, awaited_since=now)
    if choice is not None:
        choose(table, number, choice)


def have_time_left(stored: StoredTable, now: float) -> list[Seat]:
    """Those who have neither chosen nor had the time to."""
    return [
        seat
        for seat in stored.seats
        if seat.awaited_since is not None and now - seat.awaited_since < limits.ABSENT_SECONDS
    ]


def require_chances(table: Table, starter: Caller, now: float) -> None:
    """Refuses a start while someone else may still choose."""
    if not all(seat.held_by(starter) for seat in have_time_left(table.stored, now)):
        message = "a player is still choosing, and has two minutes to do so"
        raise Refusal(409, "still_choosing", message)


def refuse_as_option(table: Table) -> None:
    """The host does not choose for the others."""
    asked = table.rules.seat_choice()
    if asked is not None and asked.option in table.stored.options:
        message = f"at a table each seat chooses its own part of the option {asked.option}"
        raise Refusal(422, "bad_options", message)


def disclose(table: Table) -> None:
    """Turns the choices into the option, which all can see. The deal must follow."""
    asked, stored = table.rules.seat_choice(), table.stored
    if asked is not None:
        choices = [_final(seat, asked) for seat in stored.seats]
        stored.options = {**stored.options, asked.option: choices}
        stored.seats = tuple(replace(seat, awaited_since=None) for seat in stored.seats)


def reopen(again: Table, now: float, all_choose: bool) -> None:
    """In a rematch each person's last choice stands, unless they choose again."""
    asked, stored = again.rules.seat_choice(), again.stored
    if asked is None:
        return
    last = stored.options.get(asked.option) or [None] * len(stored.seats)
    stored.options = {name: value for name, value in stored.options.items() if name != asked.option}
    for number, seat in enumerate(stored.seats):
        if seat.token is not None:
            again.change_seat(number, choice=last[number])
            arrive(again, number, None, seat.chooses or all_choose, now)


def _asked(table: Table) -> SeatChoice:
    asked = table.rules.seat_choice()
    if asked is None:
        raise Refusal(404, "no_choice", "this table's seats have nothing to choose")
    return asked


def _final(seat: Seat, asked: SeatChoice) -> Any:
    if not seat.human:
        return secrets.choice(asked.offered)
    return asked.offered[0] if seat.choice is None else seat.choice
