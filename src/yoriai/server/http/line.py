"""A socket that the application takes over from ASGI once it has accepted it.

Under ASGI each socket keeps a task asleep inside every layer of the application, and a second one
to send. Taken over, it has a task only while a message is handled, and writes at once.
"""

import asyncio
from typing import Any, Protocol

from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode
from websockets.protocol import State

from yoriai.server.hosting.logs import log
from yoriai.server.http.connections import Connection
from yoriai.tables import limits


class Hearer(Protocol):
    async def hear(self, message: str | bytes) -> None:
        """Is given one message at a time."""

    def hung_up(self) -> None:
        """Comes once, after the last message."""


class Line(Connection, WebSocketsSansIOProtocol):
    """The scope has it as `line`."""

    _taken_over = False
    answering = False
    """Meanwhile its messages are held, to go out in one packet."""

    async def run_asgi(self) -> None:
        scope: Any = {**self.scope, "line": self}
        try:
            await self.app(scope, self.receive, self.send)
        except ClientDisconnected:
            pass
        except Exception:
            log.exception("A socket failed")
            self.send_500_response()
            self.transport.close()
        finally:
            if not self._taken_over and self.close_timer is None:
                self.transport.close()

    def take_over(self, hearer: Hearer) -> None:
        early, inbox = self.queue, _Inbox(self, hearer)
        self.queue = inbox  # type: ignore[assignment]
        self._taken_over = True
        self.read_paused = True  # Or uvicorn would stop reading at every message.
        self.request.headers.clear()  # The parser keeps the request.
        del self.scope, self.request, self.response
        while not early.empty():
            inbox.put_nowait(early.get_nowait())

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # A cycle, which only the hourly collection would free.

    def write(self, message: bytes) -> None:
        if self.transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            self.transport.abort()
        elif self._open():
            self.conn.send_text(message)
            if not self.answering:
                self.flush()

    def flush(self) -> None:
        if not self.transport.is_closing():
            self.transport.writelines(self.conn.data_to_send())

    def end(self, code: int = CloseCode.POLICY_VIOLATION) -> None:
        if self._open():
            self.conn.send_close(code)
            self.flush()
            self.close_timer = self.loop.call_later(self.close_timeout, self.transport.close)
            self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
        self.close_sent = True

    def _open(self) -> bool:
        return self.conn.state is State.OPEN and not self.transport.is_closing()


class _Inbox:
    """Stands in for uvicorn's queue of events."""

    def __init__(self, line: Line, hearer: Hearer) -> None:
        self._ends: tuple[Line, Hearer] | None = line, hearer
        self._events: list[Any] = []

    def put_nowait(self, event: Any) -> None:
        if self._ends is None:
            return
        line, hearer = self._ends
        self._events.append(event)
        if len(self._events) == 1:
            task = asyncio.create_task(self._hand_on(line, hearer))
            line.tasks.add(task)
            task.add_done_callback(line.tasks.discard)
        elif not line.transport.is_closing():
            line.transport.pause_reading()

    async def _hand_on(self, line: Line, hearer: Hearer) -> None:
        while self._events:
            event = self._events[0]
            if event["type"] != "websocket.receive":
                self._ends = None
                hearer.hung_up()
                break
            line.answering = True
            try:
                if not line.close_sent:
                    await hearer.hear(event.get("text") or event.get("bytes") or "")
            except Exception:
                log.exception("A socket's message failed")
                line.end(CloseCode.INTERNAL_ERROR)
            line.answering = False
            line.flush()
            del self._events[0]
        if not line.transport.is_closing() and not line.transport.is_reading():
            line.transport.resume_reading()
