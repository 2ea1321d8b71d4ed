"""The data folder: its lock, its SQLite file, and the migrations that bring that up to date."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import reduce
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

import filelock
import platformdirs

from yoriai.tables.console import HostingError
from yoriai.tables.texts import say

T = TypeVar("T")

DATABASE = "yoriai.db"
LOCK = "yoriai.lock"
APPLICATION_ID = 0x594F5249
MIGRATIONS = tuple(sorted(Path(__file__).with_name("migrations").glob("*.sql")))
SCHEMA_VERSION = len(MIGRATIONS)
# Without `fullfsync`, macOS calls a commit done while it is still in the drive's cache.
_SETTINGS = (
    *("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "temp_store = MEMORY"),
    "secure_delete = ON",
)


class DataError(HostingError):
    """The data folder, or a backup, cannot be used."""


def default_folder() -> Path:
    return platformdirs.user_data_path("yoriai", appauthor=False)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Creates the folder and keeps other servers out. The system lets go if this one is killed."""
    lock = filelock.FileLock(folder / LOCK, timeout=0)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except filelock.Timeout:
        raise DataError(say("folder_in_use", folder=folder)) from None
    except OSError as error:
        cause = error.strerror or error
        raise DataError(say("folder_unwritable", folder=folder, cause=cause)) from None
    try:
        yield
    finally:
        lock.release()


def connect(path: Path, query_only: bool = False) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False, timeout=1)
    try:
        for setting in (*_SETTINGS, f"query_only = {query_only}"):
            db.execute(f"PRAGMA {setting}")
    except sqlite3.Error:
        db.close()
        raise
    return db


def connect_to_read(path: Path) -> sqlite3.Connection:
    """A connection that leaves the files as they are, and adds none to a database at rest."""
    mode = "mode=ro" if beside(path, "-wal").exists() else "immutable=1"
    return sqlite3.connect(f"file:{quote(os.fsencode(path), safe='')}?{mode}", uri=True)


def begin(db: sqlite3.Connection) -> None:
    db.execute("BEGIN IMMEDIATE")


@contextmanager
def snapshot(db: sqlite3.Connection) -> Iterator[None]:
    """Its reads all see the same commit."""
    db.execute("BEGIN")
    try:
        yield
    finally:
        db.rollback()


def attempt(db: sqlite3.Connection, change: Callable[[sqlite3.Connection], T]) -> T | Exception:
    """Makes one change of a transaction whole or not at all. Raises if the transaction is lost."""
    db.execute("SAVEPOINT change")
    outcome: T | Exception
    try:
        outcome = change(db)
    except Exception as error:
        if isinstance(error, sqlite3.OperationalError) or not db.in_transaction:
            raise
        db.execute("ROLLBACK TO change")
        outcome = error
    db.execute("RELEASE change")
    return outcome


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def require_writable(path: Path) -> None:
    """No connection of this process may be open, since closing a file drops its locks."""
    logs = beside(path, "-wal"), beside(path, "-shm")
    for log in filter(_read_only, logs):
        with suppress(OSError):  # SQLite gave them the mode that the database had at the time.
            shutil.copymode(path, log)
    if stuck := [str(file) for file in (path, *logs) if _read_only(file)]:
        files = reduce(lambda first, second: say("two_files", first=first, second=second), stuck)
        raise DataError(say("files_read_only", files=files))


def prepare(folder: Path, migrations: Sequence[Path] = MIGRATIONS) -> Path:
    """Creates or upgrades the database of a locked folder, and gives its path."""
    path = folder / DATABASE
    try:
        if not path.exists():
            # It appears whole or not at all, so that an empty one is always a sign of damage.
            partial = path.with_suffix(".partial")
            partial.unlink(missing_ok=True)
            _upgrade(partial, migrations)
            partial.replace(path)
        _upgrade(path, migrations)
    except (sqlite3.Error, OSError) as error:
        raise DataError(say("database_unusable", file=path, cause=error)) from None
    return path


def schema_version(db: sqlite3.Connection, path: Path, newest: int = SCHEMA_VERSION) -> int:
    """0 for an empty database. One of another program or a newer release is refused."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not ours and (version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
        raise DataError(say("database_foreign", file=path))
    if version > newest:
        raise DataError(say("database_newer", file=path, found=version, known=newest))
    return version


def _read_only(path: Path) -> bool:
    try:
        path.open("rb+").close()
    except OSError as error:
        return isinstance(error, PermissionError)
    return False


def _upgrade(path: Path, migrations: Sequence[Path]) -> None:
    with closing(connect(path)) as db:
        found = schema_version(db, path, len(migrations))
        db.execute("PRAGMA journal_mode = WAL")
        for version in range(found, len(migrations)):
            if found:
                _back_up(db, path.with_name(f"before-schema-{version + 1}.db"))
            db.executescript(
                f"BEGIN IMMEDIATE; {migrations[version].read_text('utf-8')}\n"
                f"PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {version + 1}; COMMIT;"
            )
        if 0 < found < len(migrations):
            db.execute("VACUUM")  # Earlier releases left what they replaced in free pages.
        db.executescript("BEGIN IMMEDIATE; UPDATE uptime SET seconds = seconds; ROLLBACK;")


def _back_up(db: sqlite3.Connection, target: Path) -> None:
    partial = target.with_suffix(".partial")
    partial.unlink(missing_ok=True)
    with closing(connect(partial)) as copy:
        db.backup(copy)
    partial.replace(target)
