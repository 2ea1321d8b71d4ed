"""Long polling: what a socket would be sent, for networks that let no socket through."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, NamedTuple

from msgspec import Raw, Struct

from yoriai.server.runtime.audience import Audience
from yoriai.server.runtime.watchers import Watcher
from yoriai.tables import limits
from yoriai.tables.identity import Caller, new_token
from yoriai.tables.messages import Aside, Body

HOLD_SECONDS = 10.0
"""Short of the time after which proxies give up on an answer."""
GRACE_SECONDS = 10.0
"""How long a watcher keeps its place between two polls."""

_HangUp = Callable[[], Awaitable[object]]
"""Returns when the client has gone."""


class News(Struct):
    cursor: str
    fresh: bool
    messages: list[Annotated[Raw, Body | Aside]]


class Asker(NamedTuple):
    """A cursor is good only for the table, caller and seat that it was given to."""

    table_id: str
    caller: Caller
    seat: int | None
    with_changes: bool


class _Mailbox:
    """The outlet of a poller."""

    def __init__(self) -> None:
        self.ended = False
        self.news = asyncio.Event()
        self._messages: list[Raw] = []
        self._unread = 0

    def write(self, message: bytes) -> None:
        if self.ended:
            return
        if self._unread > limits.UNREAD_BYTES:
            self._messages.clear()
            self.ended = True
        else:
            self._messages.append(Raw(message))
            self._unread += len(message)
        self.news.set()

    def end(self) -> None:
        self.ended = True
        self.news.set()

    def take_all(self) -> list[Raw]:
        taken, self._messages, self._unread = self._messages, [], 0
        self.news.clear()
        return taken


class _Poller:
    def __init__(self, audience: Audience, asker: Asker, address: str | None) -> None:
        self.mailbox = _Mailbox()
        self.expiry: asyncio.TimerHandle | None = None
        watcher = Watcher(self.mailbox)
        watcher.with_changes = asker.with_changes
        live = audience.enter(asker.table_id, address)
        self.leave = partial(audience.leave, live, address, watcher)
        try:
            audience.greet(live, watcher, asker.caller, asker.seat)
        except BaseException:
            self.leave()
            raise


class Polls:
    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._resting: dict[tuple[Asker, str | None], _Poller] = {}
        self._stopping = asyncio.Event()

    async def answer(
        self, asker: Asker, cursor: str | None, address: str | None, hang_up: _HangUp
    ) -> News:
        # A cursor is good once, so whoever loses an answer starts afresh and misses nothing.
        known = self._resting.pop((asker, cursor), None)
        poller = known or _Poller(self._audience, asker, address)
        if poller.expiry is not None:
            poller.expiry.cancel()
        cursor, stays = new_token(), False
        try:
            stays = await self._wait(poller.mailbox, hang_up) and not poller.mailbox.ended
            return News(cursor, known is None, poller.mailbox.take_all())
        finally:
            if stays:
                self._rest(asker, cursor, poller)
            else:
                poller.leave()

    def release(self) -> None:
        """Answers every waiting poll, since a server that is stopping waits for its answers."""
        self._stopping.set()

    async def _wait(self, mailbox: _Mailbox, hang_up: _HangUp) -> bool:
        """Waits for news, and gives whether the caller is still there to hear it."""
        gone = asyncio.ensure_future(hang_up())
        waits = gone, *map(asyncio.ensure_future, (mailbox.news.wait(), self._stopping.wait()))
        try:
            await asyncio.wait(waits, timeout=HOLD_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            return not gone.done()
        finally:
            for each in waits:
                each.cancel()

    def _rest(self, asker: Asker, cursor: str, poller: _Poller) -> None:
        self._resting[asker, cursor] = poller
        poller.expiry = asyncio.get_running_loop().call_later(
            GRACE_SECONDS, lambda: self._resting.pop((asker, cursor)).leave()
        )
