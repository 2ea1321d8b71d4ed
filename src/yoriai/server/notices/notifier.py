"""Who is told what, and when. People who are at the table and playing are left in peace."""

import asyncio
from collections.abc import Coroutine, Sequence
from dataclasses import dataclass
from typing import Protocol

from yoriai.core.catalogue import Message
from yoriai.core.data import Text
from yoriai.games import find_rules
from yoriai.server.hosting.logs import log
from yoriai.server.notices import push, wording
from yoriai.server.notices.sender import BACKOFF, Gone, Payload, Sender, Undelivered
from yoriai.server.notices.webhooks import Content, WebhookKeeper, Webhooks
from yoriai.server.tasks import cancel_all
from yoriai.server.texts import say
from yoriai.tables.db.subscriptions import Subscription
from yoriai.tables.stored import HUMAN, Seat, StoredTable

GRACE = 5.0
"""Long enough for a page to reload."""
PATIENCE = 300.0
"""After this long, a seat that is connected but has not moved is told all the same."""
DISCORD_GAP = 120.0
"""Between two messages for one seat. The whole channel reads them."""
MOST_WAITING = 5_000


class Recipients(WebhookKeeper, Protocol):
    def connected(self, table_id: str, seat: int) -> bool: ...

    def subscriptions(self, player: str | None) -> Sequence[Subscription]: ...

    async def forget_subscription(self, endpoint: str) -> None: ...


@dataclass
class _Notice:
    stored: StoredTable
    message: Message
    stale: bool = False

    @property
    def page(self) -> str:
        return f"#/t/{self.stored.id}"


class Notifier:
    def __init__(
        self,
        recipients: Recipients,
        sender: Sender,
        pusher: push.Pusher,
        public_url: str | None,
    ) -> None:
        self._recipients = recipients
        self._sender = sender
        self._webhooks = Webhooks(recipients, sender)
        self._pusher = pusher
        self._clock = sender.clock
        self._public_url = public_url
        self._reminders: dict[tuple[str, int], _Notice] = {}
        self._quiet_until: dict[tuple[str, int], float] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def changed(self, stored: StoredTable, old: StoredTable | None) -> None:
        """Called once a change is on disk. It only starts tasks, so it never delays a move."""
        if stored.mode != "online":
            return
        if _webhook_given(stored, old):
            self._try_webhook(stored)
        for number, seat in enumerate(stored.seats):
            key = stored.id, number
            begins = _turn_begins(stored, old, number)
            if (notice := self._reminders.get(key)) is not None:
                notice.stored = stored
                if begins or not _awaited(stored, number) or _moved(stored, old, number):
                    self._reminders.pop(key).stale = True
            if begins and (stored.webhook or self._recipients.subscriptions(seat.player)):
                notice = _Notice(stored, wording.turn(seat.name or ""))
                if self._start(self._remind(notice, number)):
                    self._reminders[key] = notice
        for seat in old.seats if old else ():
            if seat.player in stored.freed:
                self._push(_Notice(stored, say("seat_freed")), seat)
        if stored.result is not None and old is not None and old.result is None:
            notice = _Notice(stored, wording.ending(stored))
            if stored.webhook:
                self._start(self._post(notice))
            for number, seat in enumerate(stored.seats):
                if seat.away != "resigned" and not self._recipients.connected(stored.id, number):
                    self._push(notice, seat)

    def summon(self, stored: StoredTable, contest: str, players: Sequence[str]) -> None:
        notice = _Notice(stored, say("table_ready", contest=contest))
        for player in players:
            self._push(notice, Seat(HUMAN, player=player))

    def loaded(self, stored: StoredTable) -> None:
        """Takes up a webhook's trial that the server's last stop cut short."""
        trying = stored.mode == "online" and stored.webhook_state == "trying"
        if trying and not self._webhooks.posting(stored.id):
            self._try_webhook(stored)

    async def close(self) -> None:
        await cancel_all(self._tasks)
        await self._sender.close()

    def _try_webhook(self, stored: StoredTable) -> None:
        """Only once, since the host is waiting to see how it goes."""
        self._start(self._post(_Notice(stored, say("webhook_trial")), backoffs=()))

    async def _remind(self, notice: _Notice, number: int) -> None:
        clock, key = self._clock, (notice.stored.id, number)
        try:
            end = clock.now() + PATIENCE
            await clock.sleep(GRACE)
            while not notice.stale and self._recipients.connected(*key) and clock.now() < end:
                await clock.sleep(GRACE)
            if notice.stale:
                return
            pushes = self._push(notice, notice.stored.seats[number])
            await clock.sleep(max(0.0, self._quiet_until.get(key, 0.0) - clock.now()))
            if notice.stored.webhook and not notice.stale:
                now = clock.now()
                self._quiet_until = {k: end for k, end in self._quiet_until.items() if end > now}
                self._quiet_until[key] = now + DISCORD_GAP
                await self._post(notice)
            await asyncio.gather(*pushes, return_exceptions=True)
        finally:
            if self._reminders.get(key) is notice:
                del self._reminders[key]

    async def _post(self, notice: _Notice, backoffs: Sequence[float] = BACKOFF) -> None:
        def content() -> Content | None:
            if notice.stale:
                return None
            language = notice.stored.language
            link = self._public_url and self._public_url + notice.page
            return _title(notice.stored)[language], notice.message.text[language], link

        await self._webhooks.post(notice.stored.id, content, backoffs)

    def _push(self, notice: _Notice, seat: Seat) -> list[asyncio.Task[None]]:
        browsers = self._recipients.subscriptions(seat.player)
        tasks = [self._start(self._push_to(notice, seat, browser)) for browser in browsers]
        return [task for task in tasks if task is not None]

    async def _push_to(self, notice: _Notice, seat: Seat, to: Subscription) -> None:
        def write() -> Payload | None:
            if notice.stale or to not in self._recipients.subscriptions(seat.player):
                return None
            title, body = _title(notice.stored)[to.language], notice.message.text[to.language]
            return self._pusher.message(to, title, body, notice.page, self._clock.now())

        try:
            await self._sender.deliver(to.endpoint, write, push.GONE)
        except Gone:
            await self._recipients.forget_subscription(to.endpoint)
        except Undelivered as failure:
            log.warning("a push notice was not delivered: %s", failure)

    def _start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None] | None:
        if len(self._tasks) >= MOST_WAITING:
            log.warning("a notice was dropped, since too many are waiting")
            work.close()
            return None
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("a notice failed: %s", type(error).__name__)  # Its text may hold an address.


def _webhook_given(stored: StoredTable, old: StoredTable | None) -> bool:
    if old is None or stored.webhook_state != "trying":
        return False
    return old.webhook_state != "trying" or old.webhook != stored.webhook


def _awaited(stored: StoredTable, number: int) -> bool:
    return number in stored.waiting and not stored.seats[number].automatic


def _moved(stored: StoredTable, old: StoredTable | None, number: int) -> bool:
    return old is not None and any(step.seat == number for step in stored.steps[len(old.steps) :])


def _turn_begins(stored: StoredTable, old: StoredTable | None, number: int) -> bool:
    """Whether the game has just come to this seat, other than by its own undo."""
    if not _awaited(stored, number):
        return False
    return old is None or (number not in old.waiting and len(stored.steps) >= len(old.steps))


def _title(stored: StoredTable) -> Text:
    return find_rules(stored.game).title
