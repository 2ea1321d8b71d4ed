"""Playing many tables at once and timing each move until its last seat has it."""

import asyncio
import gc
import random
import sys
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Coroutine
from statistics import quantiles
from typing import Any, NamedTuple

import msgspec
import psutil
from websockets.asyncio.client import ClientConnection, connect

if sys.platform == "win32":
    run_loop = asyncio.run
else:
    import uvloop

    run_loop = uvloop.run

SEATS = 3
IN_FLIGHT = 64


class Http:
    """Kept-alive JSON requests. httpx would cost the driver more than a move costs the server."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._idle: list[tuple[float, asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def post(self, path: str, body: object, token: str | None = None) -> bytes:
        reader, writer = await self._connection()
        content = msgspec.json.encode(body)
        request = (
            f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n"
            + (f"Authorization: Bearer {token}\r\n" if token else "")
            + f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        writer.write(request.encode() + content)
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        length = head.partition(b"content-length:")[2].partition(b"\r")[0]
        answer = await reader.readexactly(int(length))
        self._idle.append((time.monotonic(), reader, writer))
        if not head.startswith(b"http/1.1 2"):
            raise RuntimeError(f"{path}: {answer.decode()}")
        return answer

    async def ask(self, path: str, body: object, token: str | None = None) -> Any:
        return msgspec.json.decode(await self.post(path, body, token))

    async def _connection(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        while self._idle:
            since, reader, writer = self._idle.pop()
            if time.monotonic() - since < 2:  # Both servers close after five idle seconds.
                return reader, writer
            writer.close()
        return await asyncio.open_connection("127.0.0.1", self.port)


class Table(ABC):
    """One game with a socket for each seat."""

    def __init__(self, http: Http, rng: random.Random, seats: int = SEATS) -> None:
        self.http = http
        self.rng = rng
        self.seats = seats
        self.over = False
        self.sizes: list[int] = []
        """Of the messages about moves, in bytes."""
        self.sockets: list[ClientConnection] = []
        self.versions = [-1] * seats
        self._readers: list[asyncio.Task[None]] = []
        self._awaited: tuple[int, asyncio.Future[float]] | None = None

    @abstractmethod
    async def open(self) -> None:
        """Makes the table, and `join`s each seat."""

    @abstractmethod
    async def send_move(self, by_socket: bool) -> None:
        """Over HTTP, unless `by_socket` or the server takes moves in no other way."""

    @abstractmethod
    async def hear(self, seat: int, message: bytes) -> int | None:
        """The version of the game that a message tells of, if it does."""

    async def start(self) -> None:
        ready = self._expect(0)
        await self.open()
        await ready

    async def join(self, path: str, first: str | None) -> None:
        address = f"ws://127.0.0.1:{self.http.port}{path}"
        socket = await connect(
            address, compression=None, ping_interval=None, proxy=None, open_timeout=60
        )
        self.sockets.append(socket)
        self._readers.append(asyncio.create_task(self._read(len(self.sockets) - 1)))
        if first is not None:
            await socket.send(first)

    async def move(self, by_socket: bool) -> float:
        """Plays one move, and gives the time at which the last seat had it."""
        told = self._expect(self.versions[0] + 1)
        async with asyncio.timeout(60):
            await self.send_move(by_socket)
            return await told

    def close(self) -> None:
        for reader, socket in zip(self._readers, self.sockets, strict=True):
            reader.cancel()
            socket.transport.abort()

    def _expect(self, version: int) -> asyncio.Future[float]:
        self._awaited = version, asyncio.get_running_loop().create_future()
        return self._awaited[1]

    async def _read(self, seat: int) -> None:
        while True:
            message = await self.sockets[seat].recv(decode=False)
            if (version := await self.hear(seat, message)) is None:
                continue
            if self.versions[seat] >= 0:
                self.sizes.append(len(message))
            self.versions[seat] = version
            if self._awaited is not None and min(self.versions) >= self._awaited[0]:
                self._awaited[1].set_result(time.perf_counter())
                self._awaited = None


class Run(NamedTuple):
    rate: float
    median_ms: float
    p99_ms: float
    server_cpu_ms: float
    """For each move, in the serving process."""
    driver_busy: float
    """The share of a core that the driver took. Near 1, it was the limit and not the server."""


class Crowd:
    def __init__(self, new_table: Callable[[], Table], server: psutil.Process) -> None:
        self.tables: list[Table] = []
        self._new_table = new_table
        self._server = server
        self._idle: deque[Table] = deque()
        self._delays: list[float] = []

    async def gather(self, count: int) -> None:
        for start in range(0, count, 20):
            await asyncio.gather(*(self._add() for _ in range(min(20, count - start))))

    async def advance(self, moves: Callable[[], int]) -> None:
        """Plays so many moves at each table."""
        tables, self._idle = self._idle, deque()

        async def play() -> None:
            while tables:
                table = tables.popleft()
                for _ in range(moves()):
                    if not table.over:
                        await table.move(by_socket=True)
                await self._rest(table)

        await asyncio.gather(*(play() for _ in range(IN_FLIGHT)))

    async def steady(self, rate: float, seconds: float) -> Run:
        """Moves on a timetable. A late start counts as delay, so a stall cannot hide itself."""

        async def play() -> None:
            start = time.perf_counter()
            async with asyncio.TaskGroup() as moves:
                for number in range(round(rate * seconds)):
                    due = start + number / rate
                    while time.perf_counter() < due or not self._idle:
                        await asyncio.sleep(max(0.001, due - time.perf_counter()))
                    moves.create_task(self._move(self._idle.popleft(), due))

        gc.disable()  # Or the driver's own collections would count as the server's delay.
        try:
            return await self._measure(play())
        finally:
            gc.enable()

    async def flat_out(self, seconds: float, by_socket: bool, whole_games: bool) -> Run:
        """As fast as it goes: at every table in turn, or at a few from deal to end."""
        end = time.perf_counter() + seconds

        async def play() -> None:
            while (now := time.perf_counter()) < end:
                table = self._idle.pop() if whole_games else self._idle.popleft()
                await self._move(table, now, by_socket)

        return await self._measure(*(play() for _ in range(min(IN_FLIGHT, len(self._idle)))))

    def close(self) -> None:
        for table in self.tables:
            table.close()

    async def _add(self) -> None:
        table = self._new_table()
        self.tables.append(table)
        await table.start()
        self._idle.append(table)

    async def _move(self, table: Table, since: float, by_socket: bool = True) -> None:
        self._delays.append(await table.move(by_socket) - since)
        await self._rest(table)

    async def _rest(self, table: Table) -> None:
        if table.over:
            table.close()
            self.tables.remove(table)
            await self._add()
        else:
            self._idle.append(table)

    async def _measure(self, *players: Coroutine[None, None, None]) -> Run:
        self._delays = []
        start, own, served = time.perf_counter(), time.process_time(), self._server_cpu()
        await asyncio.gather(*players)
        seconds, moves = time.perf_counter() - start, len(self._delays)
        cuts = quantiles(self._delays, n=100, method="inclusive")
        return Run(
            moves / seconds,
            1000 * cuts[49],
            1000 * cuts[98],
            1000 * (self._server_cpu() - served) / moves,
            (time.process_time() - own) / seconds,
        )

    def _server_cpu(self) -> float:
        times = self._server.cpu_times()
        return times.user + times.system
