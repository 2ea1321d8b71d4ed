"""The worker processes, started when they are first needed and handed out by priority."""

import asyncio
import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from enum import IntEnum
from typing import Any, TypeVar

from yoriai.lab import pools
from yoriai.server.worker import LENGTH, WorkFailed, framed
from yoriai.tables import limits
from yoriai.tables.refusal import Refusal

T = TypeVar("T")

# Ctrl-C reaches the whole console, and it is the server that stops its workers.
_PROGRAM = (
    "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN);"
    "from yoriai.server.worker import main; main()"
)
_START_SECONDS = 120


class Priority(IntEnum):
    BOT = 0
    ASKED = 1
    """Someone waits for it: a notebook, a hint, a replay."""
    BACKGROUND = 2


class Worker:
    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None

    @property
    def alive(self) -> bool:
        return self._process is not None and self._process.returncode is None

    async def run(self, function: Callable[..., T], *arguments: object, seconds: float) -> T:
        call = framed((function, arguments, seconds))
        await self.start()
        answer: T = await self._exchange(call, seconds)
        return answer

    async def start(self) -> None:
        if self.alive:
            return
        low_priority = 0
        if sys.platform == "win32":
            low_priority = subprocess.BELOW_NORMAL_PRIORITY_CLASS
        try:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-c", _PROGRAM),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
                creationflags=low_priority,
            )
        except OSError as error:
            raise WorkFailed(f"no worker could be started: {error}") from None
        await self._exchange(b"", _START_SECONDS)

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _exchange(self, call: bytes, seconds: float) -> Any:
        process = self._process
        assert process and process.stdin and process.stdout
        try:
            async with asyncio.timeout(seconds):
                process.stdin.write(call)
                (size,) = LENGTH.unpack(await process.stdout.readexactly(LENGTH.size))
                error, answer = pickle.loads(await process.stdout.readexactly(size))
        except (Exception, asyncio.CancelledError) as failure:
            await self.stop()
            if isinstance(failure, asyncio.CancelledError):
                raise
            late = isinstance(failure, TimeoutError)
            raise WorkFailed(
                f"it took over {seconds:.0f} s" if late else "its worker died"
            ) from None
        if error is not None:
            raise error
        return answer


class Workers:
    def __init__(self, cores: int | None = None) -> None:
        self.background = cores or min(pools.cores(), 8)
        """How many calls other than bots' run at once. One more worker is kept for bots."""
        self._all = [Worker() for _ in range(self.background + 1)]
        self._idle = list(self._all)
        self._others = 0
        self._waiting: dict[Priority, deque[asyncio.Future[Worker]]] = {
            p: deque() for p in Priority
        }

    async def run(
        self,
        function: Callable[..., T],
        *arguments: object,
        priority: Priority = Priority.BACKGROUND,
        seconds: float = 120,
    ) -> T:
        """`function(*arguments)` in a worker. It raises a `Refusal` or else `WorkFailed`.

        Cancelling a call that has begun kills its worker, which is then replaced.
        """
        if priority is Priority.ASKED:
            self.require_room(priority)
        async with self.lease(priority) as worker:
            return await worker.run(function, *arguments, seconds=seconds)

    def require_room(self, priority: Priority) -> None:
        if len(self._waiting[priority]) >= limits.WAITING_JOBS:
            raise Refusal(429, "busy", "the server has too much to think about; try again soon")

    @asynccontextmanager
    async def lease(self, priority: Priority) -> AsyncIterator[Worker]:
        turn: asyncio.Future[Worker] = asyncio.get_running_loop().create_future()
        self._waiting[priority].append(turn)
        self._hand_out()
        try:
            worker = await turn
            await worker.start()
            yield worker
        finally:
            if turn.done() and not turn.cancelled():
                self._idle.append(turn.result())
                self._others -= priority is not Priority.BOT
                self._hand_out()

    async def close(self) -> None:
        await asyncio.gather(*(worker.stop() for worker in self._all))

    def _hand_out(self) -> None:
        for priority, turns in self._waiting.items():
            other = priority is not Priority.BOT
            while turns and self._idle and not (other and self._others >= self.background):
                turn = turns.popleft()
                if not turn.cancelled():
                    self._others += other
                    self._idle.sort(key=lambda worker: worker.alive)
                    turn.set_result(self._idle.pop())
