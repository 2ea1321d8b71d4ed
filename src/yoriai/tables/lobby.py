"""From a new table to its deal."""

import json
import secrets
from collections.abc import Collection, Sequence
from functools import cache

from msgspec.structs import replace

from yoriai.bots.levels import NAMES
from yoriai.core.data import Json
from yoriai.core.errors import SetError, reason, unknown
from yoriai.core.rng import shuffled
from yoriai.core.sets.checking import check_set, load_set
from yoriai.games import built_in_file, find_rules
from yoriai.tables import choosing, limits
from yoriai.tables.identity import Caller, clean_name, digest, new_id, new_token
from yoriai.tables.play import settle
from yoriai.tables.refusal import Refusal
from yoriai.tables.stored import HUMAN, Seat, StoredTable
from yoriai.tables.table import Table

SEAT_KINDS = (HUMAN, *(f"bot:{name}" for name in NAMES))


@cache
def built_in_set(game: str, name: str | None = None) -> Json:
    """By default, the usual one."""
    try:
        file = None if name is None else built_in_file(game, name)
    except LookupError as error:
        raise Refusal(422, "bad_set", reason(error)) from None
    return load_set(find_rules(game), file).data


@cache
def _built_in_digests(game: str) -> set[str]:
    files = find_rules(game).built_in_sets()
    return {digest(json.dumps(built_in_set(game, file.stem))) for file in files}


def has_built_in_set(stored: StoredTable) -> bool:
    return stored.set_digest in _built_in_digests(stored.game)


def new_table(game: str, custom_set: object, host: Caller, rules: int | None = None) -> Table:
    """A table that has yet to be given its seats by `arrange`."""
    try:
        kind = find_rules(game, rules)
        data = (
            built_in_set(kind.name, custom_set)
            if isinstance(custom_set, str | None)
            else check_set(kind, custom_set, "set").data
        )
    except SetError as error:
        raise Refusal(422, "bad_set", reason(error)) from None
    except ValueError as error:
        raise Refusal(422, "unknown_game", str(error)) from None
    text = json.dumps(data)
    stored = StoredTable(
        id=new_id(),
        game=kind.name,
        rules=kind.version,
        set_digest=digest(text),
        set_name=data.get("name", ""),
        options=dict(kind.option_defaults),
        seats=(),
        hosts=tuple(filter(None, host)),
    )
    return Table(stored, text)


def reserved_table(model: Table, table_id: str, members: Sequence[str]) -> Table:
    """A copy of a new table, which starts when each of these members has taken their seat."""
    table = model.draft()
    table.stored.id, table.stored.reserved = table_id, tuple(members)
    arrange(table, [HUMAN] * len(members), {})
    return table


def require_lobby(table: Table) -> None:
    if table.stored.status != "lobby":
        raise Refusal(409, "started", "the game has started")


def require_control(table: Table, caller: Caller) -> None:
    """The host runs a lobby, and while the host is away so does everyone who is seated."""
    if not (table.stored.host_away and table.admit(caller)):
        table.require_host(caller)


def note_host(table: Table, now: float, away: bool) -> None:
    require_lobby(table)
    table.stored.host_away = away


def arrange(table: Table, kinds: Sequence[str] | None, options: Json) -> None:
    """Changes the seats and options. Whoever sits keeps a seat, the same one if it is left."""
    require_lobby(table)
    stored = table.stored
    if kinds is not None:
        stored.seats = _reseated(stored.seats, kinds)
    stored.options = {**stored.options, **options}
    try:
        stored.options = dict(table.rules.options)  # Making the game checks and cleans them.
    except ValueError as error:
        fits = len(stored.seats) in find_rules(stored.game, stored.rules).player_counts
        raise Refusal(422, "bad_options" if fits else "bad_seats", str(error)) from None
    stored.version += 1


def _reseated(old: Sequence[Seat], kinds: Sequence[str]) -> tuple[Seat, ...]:
    for kind in kinds:
        if kind not in SEAT_KINDS:
            raise Refusal(422, "bad_seats", unknown("kind of seat", kind, SEAT_KINDS))
    seats = [Seat(kind) for kind in kinds]
    sitting = {number: seat for number, seat in enumerate(old) if seat.token is not None}
    for number, seat in enumerate(seats):
        if seat.human and number in sitting:
            seats[number] = sitting.pop(number)
    free = [number for number, seat in enumerate(seats) if seat.free]
    if len(sitting) > len(free):
        raise Refusal(409, "seat_taken", "someone sits there; free the seat first")
    for number, seat in zip(free, sitting.values(), strict=False):
        seats[number] = seat
    return tuple(seats)


def sit(table: Table, name: str, caller: Caller, token: str, kept: int | None = None) -> int:
    """Gives the lowest free seat to `token`, a digest. A player who asks again keeps their seat.

    `kept` is one that is reserved for them. Until the deal they can take it over from any browser.
    """
    name, stored = clean_name(name), table.stored
    own = stored.mine(Caller(player=caller.player)) if stored.mode == "online" else []
    if not own:
        require_lobby(table)
    free = [n for n, seat in enumerate(stored.seats) if seat.free]
    number = next(iter(own or ([] if stored.reserved else free)), kept)
    if number is None or (stored.mode != "online" and not stored.hosted_by(caller)):
        raise Refusal(409, "table_full", "there is no free seat")
    if not own:  # A reserved seat's last holder may have chosen in secret.
        table.change_seat(number, choice=None)
    table.change_seat(number, token=token, player=caller.player)
    if stored.status == "lobby":
        table.name_seat(number, name)
        stored.freed = tuple(player for player in stored.freed if player != caller.player)
        stored.host_away &= not stored.hosted_by(caller)
        stored.version += 1
    return number


def seat_host(table: Table, host: Caller, names: Sequence[str]) -> None:
    """The creator takes the first human seat, or on one screen every one."""
    stored = table.stored
    free = [number for number, seat in enumerate(stored.seats) if seat.free]
    if stored.mode == "screen":
        names = [*names, *(f"P{number + 1}" for number in free[len(names) :])]
    for number, name in zip(free, names, strict=False):
        table.change_seat(number, token=host.token, player=host.player)
        table.name_seat(number, clean_name(name))


def stand(table: Table, number: int, caller: Caller) -> None:
    """Frees a seat, which kills its token."""
    stored, own = table.stored, number in table.admit(caller)
    if not own:
        require_control(table, caller)
    require_lobby(table)
    require_human(table, number)
    if not own and (player := stored.seats[number].player):
        stored.freed = (*stored.freed, player)[-limits.SEATS :]
    stored.host_away |= stored.host_seats == [number]
    stored.seats = tuple(Seat(HUMAN) if n == number else s for n, s in enumerate(stored.seats))
    stored.version += 1


def require_human(table: Table, number: int) -> None:
    seats = table.stored.seats
    if not (0 <= number < len(seats) and seats[number].human):
        raise Refusal(404, "no_such_seat", f"there is no human seat {number}")


def start(table: Table, now: float) -> None:
    stored = table.stored
    require_lobby(table)
    if any(seat.free for seat in stored.seats):
        raise Refusal(409, "seats_free", "a seat is still free; wait, or give it to a bot")
    if stored.shuffle:
        stored.seats = tuple(shuffled(stored.seats, secrets.randbelow))
    choosing.disclose(table)
    table.state = table.game.new()
    stored.deal = table.state.deal
    stored.host_away = False
    stored.version += 1
    settle(table, now)


def start_by(table: Table, caller: Caller, now: float) -> None:
    """Whoever starts in the host's place is a host too, and so can hand their seat to a bot."""
    require_control(table, caller)
    choosing.require_chances(table, caller, now)
    table.stored.hosts = _hosts_with(table.stored, caller)
    start(table, now)


def _hosts_with(stored: StoredTable, caller: Caller) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*stored.hosts, *filter(None, caller)]))


def start_if_full(table: Table, now: float) -> None:
    stored = table.stored
    ready = not (stored.choosing or any(seat.free for seat in stored.seats))
    if stored.status == "lobby" and not stored.manual and ready:
        start(table, now)


def rematch(
    table: Table, caller: Caller, watched: bool, now: float, unwelcome: Collection[str | None] = ()
) -> Table:
    """A new table with the same seats and settings. It waits in its lobby if others may join.

    The seats of the `unwelcome` players are freed.
    """
    old = table.stored
    table.finished()
    if not table.admit(caller):
        table.require_host(caller)
    seats = tuple(
        replace(seat, away=None, resigned_at=None, fun=None)
        if seat.token and seat.player not in unwelcome
        else Seat(seat.kind)
        for seat in old.seats
    )
    company = watched or sum(seat.human for seat in seats) > 1
    stored = StoredTable(
        id=new_id(),
        game=old.game,
        rules=old.rules,
        set_digest=old.set_digest,
        set_name=old.set_name,
        options=old.options,
        seats=seats,
        # The first host may have gone home, so whoever asks can start it too.
        hosts=_hosts_with(old, caller),
        mode="screen" if old.mode == "screen" else "online",
        manual=old.mode == "online" and company,
        shuffle=old.shuffle,
        notebook=old.notebook,
        clock=old.clock,
        circle=old.circle,
        webhook=old.webhook,
        language=old.language,
        rematch_of=old.id,
        shelved=old.shelved,
    )
    old.rematch = stored.id
    again = Table(stored, table.set_json)
    choosing.reopen(again, now, all_choose=old.mode == "practice")
    start_if_full(again, now)
    return again


def with_token(caller: Caller) -> tuple[str, Caller]:
    """A new token, and the caller as its holder."""
    token = new_token()
    return token, caller._replace(token=digest(token))
