"""uvicorn's protocols, with limits on connections that are too many, too slow or stalled.

These classes are not uvicorn's public API, so pyproject.toml holds it to one minor version.
"""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from yoriai.tables import limits

_PIECE_BYTES = 4096


class Connection(asyncio.Protocol):
    transport: asyncio.Transport
    client: tuple[str, int] | None
    _stall: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # On `--host ::` an IPv4 address comes mapped, and uvicorn would not know a proxy by it.
        if self.client is not None and "." in self.client[0]:
            self.client = self.client[0].removeprefix("::ffff:"), self.client[1]

    def pause_writing(self) -> None:
        """Closing would wait for the reader for ever, so a stalled one is cut off."""
        super().pause_writing()
        self._stall = asyncio.get_running_loop().call_later(limits.STALL_SECONDS, self._drop)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall is not None:
            self._stall.cancel()

    def _drop(self) -> None:
        self.transport.abort()


class Http(Connection, HttpToolsProtocol):
    _head: int | None = None
    """How many bytes of an unfinished head, or of the headers after a chunked body, have come."""
    _patience: asyncio.TimerHandle | None = None
    """Runs until a request is whole."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._await_request()
        if len(self.connections) > limits.CONNECTIONS:
            self._refuse("429 Too Many Requests", "crowded", "the server has too many connections")

    def data_received(self, data: bytes) -> None:
        # In pieces, since the parser would take a whole head of any size from one packet.
        start = 0
        while start < len(data):
            piece = data[start : start + min(_PIECE_BYTES, limits.HEAD_BYTES - (self._head or 0))]
            start += len(piece)
            super().data_received(piece)
            if self.transport.is_closing() or self.transport.get_protocol() is not self:
                return
            if self._head is not None:
                self._head += len(piece)
                if self._head >= limits.HEAD_BYTES:
                    self._refuse("431 Too Large", "too_large", "the request's head is too large")
                    return
        cycle = self.cycle
        if self._head is not None or not cycle or cycle.more_body or cycle.response_complete:
            self._await_request()  # Any byte at all stops uvicorn's own timer.

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        self.parser = None  # type: ignore[assignment]  # A cycle, which uvicorn breaks only at a close.

    def on_message_begin(self) -> None:
        self._head = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head = None
        super().on_headers_complete()

    def on_chunk_header(self) -> None:
        self._head = 0  # More headers may follow the last chunk.

    def on_body(self, body: bytes) -> None:
        self._head = None
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head = None
        self._stop_waiting()
        super().on_message_complete()

    def _await_request(self) -> None:
        if self._patience is None:
            self._patience = self.loop.call_later(limits.REQUEST_SECONDS, self._drop)

    def _stop_waiting(self) -> None:
        if self._patience is not None:
            self._patience.cancel()
            self._patience = None

    def _refuse(self, status: str, code: str, message: str) -> None:
        body = f'{{"error":"{code}","message":"{message}"}}'
        head = f"HTTP/1.1 {status}\r\ncontent-type: application/json\r\nconnection: close\r\n"
        self.transport.write(f"{head}content-length: {len(body)}\r\n\r\n{body}".encode())
        self.transport.close()
