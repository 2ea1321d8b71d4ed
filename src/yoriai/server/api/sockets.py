"""`WS /api/tables/ID/live`"""

import asyncio
from functools import partial
from typing import Literal

from msgspec import Struct
from starlette.websockets import WebSocket

from yoriai.server.hosting.logs import log
from yoriai.server.http.calls import address_of, decode, identify
from yoriai.server.http.guard import check_origin
from yoriai.server.http.line import Line
from yoriai.server.runtime.live_table import LiveTable
from yoriai.server.runtime.rates import Rates
from yoriai.server.runtime.service import Service
from yoriai.server.runtime.watchers import Watcher
from yoriai.tables import limits
from yoriai.tables.messages import MoveId, MovePlayed, MoveRefused, Pong, Telling
from yoriai.tables.refusal import Refusal
from yoriai.tables.requests import NewMoves

_POLICY_VIOLATION = 1008


class Hello(Struct):
    token: str | None = None
    key: str | None = None
    seat: int | None = None
    changes: bool = False


class Said(Hello):
    """Without a `type` it is a hello."""

    type: Literal["ping", "move"] | None = None
    id: MoveId = None
    """A move's answer repeats it."""


class Sockets:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._warned = False

    async def serve(self, socket: WebSocket) -> None:
        try:
            check_origin(socket.scope, self._service.settings.public_url)
        except Refusal as refusal:
            if not self._warned:  # A browser shows its user nothing of a refused handshake.
                self._warned = True
                log.warning("A socket was refused: %s.", refusal.message)
            await socket.close(_POLICY_VIOLATION)
            return
        await socket.accept()
        line: Line = socket.scope["line"]
        session = _Session(self._service, line, address_of(socket.scope))
        line.take_over(session)
        session.begin(socket.path_params["id"])


class _Session:
    def __init__(self, service: Service, line: Line, address: str | None) -> None:
        self._service = service
        self._address = address
        self._watcher = Watcher(line)
        self._rates = Rates()
        self._live: LiveTable | None = None
        self._patience: asyncio.TimerHandle | None = None

    def begin(self, table_id: str) -> None:
        try:
            self._service.rates.spend_from(limits.REQUESTS, self._address)
            self._live = self._service.audience.enter(table_id, self._address)
        except Refusal as refusal:
            self._watcher.dismiss(refusal)
            return
        silence = Refusal(408, "too_slow", 'a socket must first send {"token": ...}')
        self._patience = asyncio.get_running_loop().call_later(
            limits.HELLO_SECONDS, self._watcher.dismiss, silence
        )

    async def hear(self, message: str | bytes) -> None:
        live, watcher = self._live, self._watcher
        assert live is not None
        try:
            said = decode(message, Said)
            if said.type == "move" and await self._move(live, message, said.id):
                return
            self._rates.spend(limits.SOCKET_MESSAGES, None)
            if said.type == "ping":
                watcher.send(Pong())
            elif said.type is None:
                self._stop_waiting()
                watcher.with_changes = said.changes
                caller = identify(said.token, said.key)
                self._service.audience.greet(live, watcher, caller, said.seat)
        except Refusal as refusal:
            watcher.dismiss(refusal)

    def hung_up(self) -> None:
        self._stop_waiting()
        if self._live is not None:
            self._service.audience.leave(self._live, self._address, self._watcher)

    def _stop_waiting(self) -> None:
        if self._patience is not None:
            self._patience.cancel()
            self._patience = None

    async def _move(self, live: LiveTable, message: str | bytes, id: MoveId) -> bool:
        """Whether the game went on. Any other outcome counts against the socket's rate."""
        registry, watcher, before = self._service.registry, self._watcher, live.table
        try:
            edit = partial(decode(message, NewMoves).apply, watcher.caller)
            await registry.change(before.stored.id, edit)
        except Refusal as refusal:
            watcher.send(MoveRefused(refusal.code, refusal.message, id))
            return False
        if live.table is before:  # A resend.
            watcher.show(Telling(before, registry.storage.now()), whole=False)
        if id is not None:
            watcher.send(MovePlayed(id))
        return live.table.stored.version != before.stored.version
