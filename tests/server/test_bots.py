"""Bots at live tables, and their worker processes."""

import asyncio
import os
import selectors
import time
from contextlib import asynccontextmanager

import pytest

from tests.tables.seating import dealt, play_until
from yoriai.core.view import View
from yoriai.server import botplay, jobs
from yoriai.server.worker import WorkFailed
from yoriai.server.workers import Priority, Workers
from yoriai.tables import limits
from yoriai.tables.refusal import Refusal


class InstantLoop(asyncio.SelectorEventLoop):
    """Its clock jumps ahead whenever it would wait."""

    def __init__(self):
        selector = selectors.DefaultSelector()
        selector.select = self._jump
        self._now = 0.0
        super().__init__(selector)

    def _jump(self, timeout):
        self._now += timeout
        return []

    def time(self):
        return self._now


class Thinker:
    """In place of the workers. Each level takes its given seconds, or else fails."""

    def __init__(self, **seconds):
        self.seconds = seconds
        self.asked = []

    @asynccontextmanager
    async def lease(self, priority):
        yield self

    async def run(self, function, view, level, budget, seconds):
        self.asked.append((view, level))
        if level not in self.seconds:
            raise WorkFailed("it crashed")
        await asyncio.sleep(self.seconds[level])
        return view.moves()[0 if level == "easy" else -1]


def decide(table, thinker):
    """The bot's moves, and when they were released."""
    seat = table.state.to_move
    table.change_seat(seat, kind="bot:hard")

    async def run():
        moves = await botplay.BotPlay(None, thinker, 1.0).decide(table, seat)
        return moves, asyncio.get_running_loop().time()

    with asyncio.Runner(loop_factory=InstantLoop) as runner:
        return runner.run(run())


def at_guard(hunter_alive):
    def reached(state):
        guarding = state.view(None).phase == "guard"
        return state.result or (guarding and (len(state.moves()) > 1) == hunter_alive)

    tables = (play_until(dealt("therianthrope", seed=seed), reached, seed) for seed in range(20))
    return next(table for table in tables if not table.state.result)


def test_at_a_secret_prompt_the_delay_does_not_depend_on_the_thinking():
    alive, dead = at_guard(True), at_guard(False)
    forced = decide(dead, Thinker(easy=0, hard=0))
    quick = decide(alive, Thinker(easy=0.01, hard=0.9))
    slow = decide(alive, Thinker(easy=0.2, hard=4))
    crashed = decide(alive, Thinker(easy=0.01))
    assert forced[1] > 0.95
    assert [when for _, when in (quick, slow, crashed)] == [pytest.approx(forced[1])] * 3
    assert quick[0] == alive.state.moves()[-1:]
    assert slow[0] == crashed[0] == alive.state.moves()[:1]


def test_a_bot_arranges_in_one_go_with_one_pause():
    moves, when = decide(dealt("therianthrope"), Thinker(hard=0.01))
    assert len(moves) == 15
    assert when < 0.5


def test_easy_moves_for_a_bot_that_fails_and_each_gets_only_its_view():
    table, thinker = dealt(), Thinker(easy=0)
    assert decide(table, thinker) == (table.state.moves()[:1], 0)
    assert [(type(view), view.seat, level) for view, level in thinker.asked] == [
        (View, 0, "hard"),
        (View, 0, "easy"),
    ]


def test_the_game_goes_on_even_if_every_bot_fails():
    table = dealt()
    assert decide(table, Thinker())[0][0] in table.state.moves()


def test_each_live_decision_has_a_fresh_seed():
    view = dealt("therianthrope").state.view(0)
    assert len({jobs.choose(view, "easy", 1) for _ in range(30)}) > 1


def test_a_worker_that_dies_or_overruns_is_replaced(site):
    def run(*call, **options):
        return site.inside(lambda: site.service.workers.run(*call, **options))

    with pytest.raises(WorkFailed, match="died"):
        run(os._exit, 1)
    with pytest.raises(WorkFailed, match="took over"):
        run(time.sleep, 100, seconds=0.05)
    with pytest.raises(WorkFailed, match=r"^ValueError at [^']*$"):
        run(int, "a secret")
    assert run(os.getpid) != os.getpid()


def test_bots_come_first_and_always_have_a_worker(monkeypatch):
    monkeypatch.setattr("yoriai.server.workers.Worker.start", lambda self: asyncio.sleep(0))
    monkeypatch.setattr(limits, "WAITING_JOBS", 1)
    workers, order = Workers(cores=1), []

    async def work(name, priority, seconds):
        async with workers.lease(priority):
            order.append(name)
            await asyncio.sleep(seconds)

    async def run():
        all_work = asyncio.gather(
            work("lab", Priority.BACKGROUND, 1),
            work("more lab", Priority.BACKGROUND, 1),
            work("hint", Priority.ASKED, 1),
            work("bot", Priority.BOT, 5),
            work("second bot", Priority.BOT, 1),
        )
        await asyncio.sleep(0.5)
        with pytest.raises(Refusal, match="busy"):
            await workers.run(print, priority=Priority.ASKED)
        await all_work

    with asyncio.Runner(loop_factory=InstantLoop) as runner:
        runner.run(run())
    assert order == ["lab", "bot", "second bot", "hint", "more lab"]
