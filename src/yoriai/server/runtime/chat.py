"""Adding a line to a table's chat."""

import time
from typing import Annotated

from msgspec import Meta, Struct

from yoriai.server.runtime.rates import Rates
from yoriai.server.runtime.registry import Registry
from yoriai.tables import limits
from yoriai.tables.db import chat
from yoriai.tables.identity import Caller, clean_name, clean_text
from yoriai.tables.messages import ChatLines
from yoriai.tables.requests import Count


class NewLine(Struct):
    text: str
    name: str = ""
    nonce: Annotated[str, Meta(max_length=100)] | None = None
    seat: Count | None = None


class Chat:
    def __init__(self, registry: Registry, rates: Rates) -> None:
        self._registry = registry
        self._rates = rates

    async def add(self, table_id: str, caller: Caller, address: str | None, new: NewLine) -> int:
        """Stores the line, sends it to the table's watchers, and gives its number."""
        storage = self._registry.storage
        async with self._registry.locked(table_id) as live:
            stored = live.table.stored
            seat = live.table.viewing_seat(caller, new.seat)
            if seat is None:
                seat = next(iter(stored.mine(caller)), None)
            text = clean_text(new.text, "text", limits.CHAT_TEXT)
            name = clean_name(new.name) if seat is None else stored.seats[seat].name or ""
            if (earlier := chat.said_before(storage.db, table_id, new.nonce)) is not None:
                return earlier
            self._rates.spend(limits.CHAT, (table_id, address if seat is None else seat))
            number = chat.next_number(storage.db, table_id)
            line = chat.ChatLine(number, name, seat, text, time.time(), new.nonce)
            await storage.write(lambda db: chat.add(db, table_id, line, caller.player))
            live.tell(ChatLines([line]))
            return number
