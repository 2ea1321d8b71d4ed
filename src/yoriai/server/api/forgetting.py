"""Erasing a player's name and chat, and deleting a circle.

Both go in small steps, which hold up no table. Asking again finishes one that a crash cut short.
"""

from contextlib import suppress
from functools import partial

from yoriai.server.http.calls import Call
from yoriai.server.http.routing import Routes
from yoriai.tables import limits
from yoriai.tables.db import circles, forgetting
from yoriai.tables.refusal import Refusal

routes = Routes()

_AT_ONCE = 50


@routes("DELETE", "/api/me", 204)
async def erase_player(call: Call) -> None:
    """Erases the player key's name from every table and roster, and all that it said in chat."""
    player, storage, registry = call.player, call.service.storage, call.service.registry
    call.spend(limits.ERASURES)
    tables = forgetting.tables_of(storage.db, player)
    for start in range(0, len(tables), _AT_ONCE):
        some = tables[start : start + _AT_ONCE]
        await storage.write(partial(forgetting.erase_at, player=player, tables=some))
    for table_id in {live.table.stored.id for live in registry.loaded()}.intersection(tables):
        with suppress(Refusal):  # It has been deleted meanwhile.
            await registry.change(table_id, lambda it, _: forgetting.anonymise(it.stored, player))
    await storage.write(partial(forgetting.erase_elsewhere, player=player))
    await storage.scrub()


@routes("DELETE", "/api/circles/{id}", 204)
async def delete_circle(call: Call) -> None:
    """An organiser deletes the circle, with all its tables and their chat."""
    circle, storage, registry = call.path["id"], call.service.storage, call.service.registry
    circles.charter(storage.db, circle).require_organiser(call.player)
    await registry.delete_loaded(lambda stored: stored.circle == circle)
    while tables := forgetting.tables_in(storage.db, circle, _AT_ONCE):
        await storage.write(partial(forgetting.delete_tables, tables=tables))
    await storage.write(partial(forgetting.delete_circle, circle=circle))
    await registry.delete_loaded(lambda stored: stored.circle == circle)
    await storage.scrub()
