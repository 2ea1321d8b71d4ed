"""`yoriai backup` and `yoriai restore`"""

from pathlib import Path
from typing import Annotated

import typer

from yoriai.cli.failure import fail
from yoriai.cli.options import Data


def backup(
    file: Annotated[
        Path, typer.Argument(help="A new file, compressed if it ends in .gz, or a folder for one.")
    ] = Path(),
    data: Data = None,
) -> None:
    """Copy all of a server's data to one file. The server may be running."""
    from yoriai.tables.db.backup import back_up
    from yoriai.tables.db.database import DataError, default_folder

    try:
        copied = back_up((data or default_folder()).expanduser(), file.expanduser())
    except DataError as error:
        fail(str(error))
    print(f"Saved {_count(copied.contents.tables)} in {copied.file}")


def restore(
    file: Annotated[Path, typer.Argument(help="What `yoriai backup` wrote.")],
    data: Data = None,
    salvage: Annotated[
        bool, typer.Option("--salvage", help="Take what can still be read of a damaged database.")
    ] = False,
) -> None:
    """Put a backup in place of a stopped server's data, which is kept beside it."""
    from yoriai.tables.db import backup
    from yoriai.tables.db.database import DataError, default_folder

    folder = (data or default_folder()).expanduser()
    try:
        copied = backup.restore(file.expanduser(), folder, salvage)
    except DataError as error:
        fail(str(error))
    print(f"Restored {_count(copied.contents.tables)} to {folder}")
    if copied.file is not None:
        print(f"The data that was there is kept in {copied.file}")


def _count(tables: int) -> str:
    return "1 table" if tables == 1 else f"{tables} tables"
