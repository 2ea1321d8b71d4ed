"""Runs leagues and tournaments: opens each round's tables, and takes down their results."""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from random import SystemRandom
from sqlite3 import Connection

from yoriai.games import find_rules
from yoriai.server.notices.notifier import Notifier
from yoriai.server.runtime.registry import Registry
from yoriai.tables import lobby
from yoriai.tables.circles.charter import Act, Charter
from yoriai.tables.circles.contest import Board, Contest, Round
from yoriai.tables.circles.pairing import pair
from yoriai.tables.db import circles, contests, queries
from yoriai.tables.identity import new_id
from yoriai.tables.refusal import Refusal


class Contests:
    """A contest and the tables that it opens are stored together, so a crash never pairs twice."""

    def __init__(self, registry: Registry, notifier: Notifier) -> None:
        self._registry = registry
        self._db = registry.storage.db
        self._notifier = notifier
        self._turn = asyncio.Lock()

    async def attend(self) -> None:
        for id in contests.running(self._db):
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
            before, contest = contests.read(self._db, id), contests.read(self._db, id)
            charter = circles.charter(self._db, contest.circle)
            acts, now = list(edit(contest, charter)), time.time()
            if cut_short:
                contest.length = len(contest.rounds)
            called = open_round == len(contest.rounds) + 1 and contest.status != "over"
            if called and not contest.rounds and not self._can_play(contest, charter):
                raise Refusal(409, "too_few", "too few have signed up for a table")
            fresh = []
            for board in [board for board in contest.boards if board.open]:
                fresh += await self._settle(contest, board, charter)
            if called or cut_short:
                await self._close_lobbies(contest)
            due = called or (contest.status == "running" and contest.next_is_due(now))
            if due and self._has_more(contest, charter):
                fresh += await self._pair(contest, charter, now)
            finished = (contest.rounds or cut_short) and not self._has_more(contest, charter)
            if finished and not any(board.open for board in contest.boards):
                contest.status = "over"
            if contest != before or acts:
                await self._store(contest, charter, [it for it in fresh if it.open], acts)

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
            if stored and lobby.is_overdue(stored, self._registry.storage.now()):
                await self._registry.change(stored.id, lobby.start)
            return []
        if not await self._registry.close_unstarted(board.table):
            return []
        if len(staying) in find_rules(contest.game).player_counts:
            board.table, board.members = new_id(), staying
            return [board]
        board.members, board.unplayed, board.walkover = staying, True, len(seated) > len(staying)
        return []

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

    async def _store(
        self, contest: Contest, charter: Charter, fresh: list[Board], acts: list[Act]
    ) -> None:
        set_json = contests.set_of(self._db, contest.id)
        tables = [
            lobby.reserved_table(contest.game, set_json, it.table, it.members) for it in fresh
        ]
        for table in tables:
            stored = table.stored
            stored.circle, stored.contest, stored.clock = contest.circle, contest.id, contest.clock

        def save(db: Connection) -> None:
            circles.require(db, contest.circle)
            contests.save(db, contest)
            circles.log(db, contest.circle, *acts)

        await self._registry.commit(*((None, table) for table in tables), also=save)
        for table in tables:
            keys = [key for id in table.stored.reserved for key in charter.member(id).keys]
            self._notifier.summon(table.stored, contest.name, keys)
