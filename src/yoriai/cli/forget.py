"""`yoriai forget`"""

from datetime import datetime
from typing import Annotated

import typer

from yoriai.cli.circle import id_in, transaction
from yoriai.cli.failure import fail
from yoriai.cli.options import Data


def forget(
    table: Annotated[str | None, typer.Option(help="A table's link, or its id.")] = None,
    before: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d"], help="All tables that last changed before this day."),
    ] = None,
    data: Data = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete tables of a stopped server for good, with their chat."""
    from yoriai.tables.db import forgetting, queries

    if (table is None) == (before is None):
        fail("give one of --table and --before")
    with transaction(data, alone=True) as db:
        doomed = forgetting.tables_before(db, before.timestamp()) if before else []
        if table is not None and not queries.has_table(db, id := id_in(table, "t")):
            fail(f"there is no table {id}")
        doomed += [] if table is None else [id]
        if doomed and not yes:
            typer.confirm(f"Tables to delete for good: {len(doomed):,}. Go on?", abort=True)
        forgetting.delete_tables(db, doomed)
    print(f"Tables deleted: {len(doomed):,}. Backups made before now still have them.")
