"""The data folder: its lock, its SQLite file, and the migrations that bring that up to date."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import filelock
import platformdirs

DATABASE = "yoriai.db"
LOCK = "yoriai.lock"
APPLICATION_ID = 0x594F5249
MIGRATIONS = tuple(sorted(Path(__file__).with_name("migrations").glob("*.sql")))
SCHEMA_VERSION = len(MIGRATIONS)


class DataError(Exception):
    """The data folder cannot be used. The message says why, and what to do."""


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
        raise DataError(
            f"a server is already using the data folder {folder}; "
            "stop it, or choose another folder with --data"
        ) from None
    except OSError as error:
        raise DataError(
            f"cannot write in the data folder {folder}: {error.strerror or error}; "
            "choose another folder with --data"
        ) from None
    try:
        yield
    finally:
        lock.release()


def connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False, timeout=1)
    try:
        for setting in "synchronous = FULL", "foreign_keys = ON", "temp_store = MEMORY":
            db.execute(f"PRAGMA {setting}")
    except sqlite3.Error:
        db.close()
        raise
    return db


def prepare(folder: Path, migrations: Sequence[Path] = MIGRATIONS) -> Path:
    """Creates or upgrades the database of a locked folder, and gives its path."""
    path = folder / DATABASE
    try:
        with closing(connect(path)) as db:
            found = schema_version(db, path, len(migrations))
            db.execute("PRAGMA journal_mode = WAL")
            for version in range(found, len(migrations)):
                if found:
                    _back_up(db, folder / f"before-schema-{version + 1}.db")
                db.executescript(
                    f"BEGIN IMMEDIATE; {migrations[version].read_text('utf-8')}\n"
                    f"PRAGMA application_id = {APPLICATION_ID};"
                    f"PRAGMA user_version = {version + 1}; COMMIT;"
                )
            db.executescript("BEGIN IMMEDIATE; UPDATE uptime SET seconds = seconds; ROLLBACK;")
    except (sqlite3.Error, OSError) as error:
        raise DataError(f"cannot use the database {path}: {error}") from None
    return path


def schema_version(db: sqlite3.Connection, path: Path, newest: int = SCHEMA_VERSION) -> int:
    """0 for an empty database. One of another program or a newer release is refused."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not ours and (version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
        raise DataError(f"{path} is not a Yoriai database")
    if version > newest:
        raise DataError(
            f"{path} was written by a newer release of Yoriai (schema {version}, and this one "
            f"knows {newest}); upgrade Yoriai. Nothing was changed"
        )
    return version


def _back_up(db: sqlite3.Connection, target: Path) -> None:
    partial = target.with_suffix(".partial")
    partial.unlink(missing_ok=True)
    with closing(sqlite3.connect(partial)) as copy:
        db.backup(copy)
    partial.replace(target)
