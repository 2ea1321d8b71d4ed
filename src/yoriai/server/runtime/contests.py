"""Runs leagues and tournaments: opens each round's tables, and takes down their results."""

import asyncio
import json
import math
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from random import SystemRandom
from sqlite3 import Connection

from yoriai.games import find_rules
from yoriai.server.notices.notifier import Notifier
from yoriai.server.runtime.live_table import LiveTable
from yoriai.server.runtime.registry import Registry
from yoriai.tables import choosing, lobby
from yoriai.tables.circles.charter import Act, Charter
from yoriai.tables.circles.contest import Board, Contest, Round
from yoriai.tables.circles.pairing import pair
from yoriai.tables.db import circles, contests, queries
from yoriai.tables.identity import Caller, new_id
from yoriai.tables.refusal import Refusal
from yoriai.tables.stored import StoredTable
from yoriai.tables.table import Table


class Contests:
    """A contest and the tables that it opens are stored together, so a crash never pairs twice."""

    def __init__(self, registry: Registry, notifier: Notifier) -> None:
        self._registry = registry
        self._db = registry.storage.db
        self._notifier = notifier
        self._turn = asyncio.Lock()
        self._due: dict[str, float] = {}
        """When to look at each again, even if nothing else happens. In seconds since the epoch."""

    def table_changed(self, old: StoredTable | None, live: LiveTable) -> None:
        stored = live.table.stored
        if old and stored.contest and stored.status != "playing":
            self._due[stored.contest] = 0

    def reconsider(self, circle: str | None = None) -> None:
        """Makes a circle's running contests due, or all of them."""
        self._due |= dict.fromkeys(contests.running(self._db, circle), 0)

    async def attend(self) -> None:
        now = time.time()
        for id in [id for id, due in self._due.items() if due <= now]:
            with suppress(Refusal):  # It was deleted meanwhile, or the disk is full.
                await self.change(id, lambda contest, charter: ())
            await asyncio.sleep(0)

    async def change(
        self,
        id: str,
        edit: Callable[[Contest, Charter], Iterable[Act]],
        open_round: int = 0,
        cut_short: bool = False,
    ) -> None:
        """Then does whatever has become due, and opens `open_round` if that is the next.

        With `cut_short` it has no more rounds, and ends with the games that have begun.
        """
        async with self._turn:
            self._due.pop(id, None)
            before, contest = contests.read(self._db, id), contests.read(self._db, id)
            try:
                charter = circles.charter(self._db, contest.circle)
                acts = list(edit(contest, charter))
                fresh = await self._advance(contest, charter, open_round, cut_short)
                if contest != before or acts:
                    await self._store(contest, charter, fresh, acts)
            except Exception:
                self._due[id] = 0  # What was due still is, and tables may have been closed.
                raise
            if self._has_more(contest, charter) and (due := contest.next_round_at) < math.inf:
                self._due.setdefault(id, due)

    async def _advance(
        self, contest: Contest, charter: Charter, open_round: int, cut_short: bool
    ) -> list[Board]:
        """Gives the boards that need tables."""
        now, fresh = time.time(), []
        if cut_short:
            contest.length = len(contest.rounds)
        called = open_round == len(contest.rounds) + 1 and contest.status != "over"
        if called and not contest.rounds and not self._can_play(contest, charter):
            raise Refusal(409, "too_few", "too few have signed up for a table")
        for board in [board for board in contest.boards if board.open]:
            fresh += await self._settle(contest, board, charter)
        if called or cut_short:
            await self._close_lobbies(contest)
        if (called or contest.next_round_at <= now) and self._has_more(contest, charter):
            fresh += await self._pair(contest, charter, now)
        finished = (contest.rounds or cut_short) and not self._has_more(contest, charter)
        if finished and not any(board.open for board in contest.boards):
            contest.status = "over"
        return [board for board in fresh if board.open]

    def _can_play(self, contest: Contest, charter: Charter) -> bool:
        return len(contest.playing(charter)) >= min(find_rules(contest.game).player_counts)

    def _has_more(self, contest: Contest, charter: Charter) -> bool:
        return len(contest.rounds) < contest.length and self._can_play(contest, charter)

    async def _settle(self, contest: Contest, board: Board, charter: Charter) -> list[Board]:
        """Gives the board if it needs a new table, since someone dropped out before the deal."""
        stored = queries.read(self._db, board.table)
        if stored and stored.placing:
            board.places = list(stored.placing.places)
        if stored and stored.status != "lobby":
            return []
        playing = contest.playing(charter)
        seated = {charter.member(id).id: id for id in board.members}
        staying = [id for member, id in seated.items() if member in playing]
        if staying == board.members:
            board.unplayed = stored is None
            if stored and not any(seat.free for seat in stored.seats):
                await self._start_when_chosen(contest, stored)
            return []
        if not await self._registry.close_unstarted(board.table):
            return []
        if len(staying) in find_rules(contest.game).player_counts:
            board.table, board.members = new_id(), staying
            return [board]
        board.members, board.unplayed, board.walkover = staying, True, len(seated) > len(staying)
        return []

    async def _start_when_chosen(self, contest: Contest, stored: StoredTable) -> None:
        """A full lobby waits only for those who choose, and not for long."""
        if choosing.have_time_left(stored, self._registry.storage.now()):
            self._due[contest.id] = 0
        else:
            await self._registry.change(stored.id, lobby.start)

    async def _pair(self, contest: Contest, charter: Charter, now: float) -> list[Board]:
        earlier = [[charter.member(id).id for id in board.members] for board in contest.boards]
        rested = [charter.member(id).id for each in contest.rounds for id in each.byes]
        counts = find_rules(contest.game).player_counts
        asked = contest.playing(charter), counts, earlier, rested, SystemRandom()
        tables, byes = await asyncio.to_thread(pair, *asked)
        contest.status = "running"
        contest.rounds.append(Round(now, [Board(new_id(), members) for members in tables], byes))
        return contest.rounds[-1].boards

    async def _close_lobbies(self, contest: Contest) -> None:
        """Games that have begun go on, and count when they end."""
        for board in contest.boards:
            if board.open and await self._registry.close_unstarted(board.table):
                board.unplayed = True

    def _tables(self, contest: Contest, boards: list[Board]) -> list[Table]:
        played = json.loads(contests.set_of(self._db, contest.id))
        model = lobby.new_table(contest.game, played, Caller())
        stored = model.stored
        stored.circle, stored.contest, stored.clock = contest.circle, contest.id, contest.clock
        return [lobby.reserved_table(model, board.table, board.members) for board in boards]

    async def _store(
        self, contest: Contest, charter: Charter, fresh: list[Board], acts: list[Act]
    ) -> None:
        tables = self._tables(contest, fresh) if fresh else []

        def save(db: Connection) -> None:
            circles.require(db, contest.circle)
            contests.save(db, contest)
            circles.log(db, contest.circle, *acts)

        await self._registry.commit(*((None, table) for table in tables), also=save)
        for table in tables:
            keys = [key for id in table.stored.reserved for key in charter.member(id).keys]
            self._notifier.summon(table.stored, contest.name, keys)
