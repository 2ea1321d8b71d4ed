"""Copying a data folder's database to one file, and back."""

import gzip
import os
import shutil
import sqlite3
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from yoriai.tables.database import DATABASE, DataError, locked, prepare, schema_version

_GZIP = b"\x1f\x8b"


class Copied(NamedTuple):
    tables: int
    file: Path | None
    """The backup, or where the database that a restore replaced is now."""


def back_up(folder: Path, target: Path) -> Copied:
    """A snapshot of one moment, which a running server does not notice.

    A folder as `target` gets a dated file. A name that ends in `.gz` is compressed, which also
    gives it a checksum.
    """
    source = folder / DATABASE
    with _explained(f"cannot back up {source} to {target}"):
        if not source.is_file():
            raise DataError(f"there is no Yoriai data in {folder}; name the folder with --data")
        if target.is_dir():
            target = _dated(target, "yoriai", ".db.gz")
        if target.exists():
            raise DataError(f"{target} already exists, and a backup never overwrites")
        with _staging(target.parent) as staged:
            with closing(sqlite3.connect(source)) as db, closing(sqlite3.connect(staged)) as copy:
                db.backup(copy)
            tables = _checked(staged, source)
            _install(_compressed(staged) if target.suffix == ".gz" else staged, target)
    return Copied(tables, target)


def restore(source: Path, folder: Path) -> Copied:
    """Makes `source` the folder's database. The one that was there is kept beside it."""
    current, kept = folder / DATABASE, None
    with _explained(f"cannot restore {source}"):
        if not source.is_file():
            raise DataError(f"{source} is not a file")
        with locked(folder), _staging(folder) as staged:
            _copy(source, staged)
            tables = _checked(staged, source)
            prepare(staged.parent)  # An older backup is upgraded before it replaces anything.
            if current.exists():
                kept = _dated(folder, "before-restore", ".db")
                _copy(current, kept)
                with suppress(sqlite3.Error), closing(sqlite3.connect(kept)) as db:
                    db.execute("PRAGMA journal_mode = DELETE")  # If it is damaged, as it is.
            # The old write-ahead log would be played into the new database.
            for suffix in "-wal", "-shm", "-journal":
                _beside(current, suffix).unlink(missing_ok=True)
            _install(staged, current)
    return Copied(tables, kept)


def _checked(path: Path, name: Path) -> int:
    """Makes a sound database one self-contained file, and counts its tables."""
    try:
        with closing(sqlite3.connect(path)) as db:
            if schema_version(db, name) == 0:
                raise DataError(f"{name} is empty")
            db.execute("PRAGMA journal_mode = DELETE")
            if (verdict := db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(" ".join(verdict.split()))
            return int(db.execute("SELECT count(*) FROM tables").fetchone()[0])
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise DataError(f"{name} is damaged, or is not Yoriai's: {error}") from None


def _copy(source: Path, target: Path) -> None:
    """Unpacks or copies a database, with the log that a killed server leaves its last moves in."""
    with source.open("rb") as file:
        packed = file.read(2) == _GZIP
        file.seek(0)
        try:
            with target.open("xb") as out:
                shutil.copyfileobj(gzip.GzipFile(fileobj=file) if packed else file, out)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise DataError(f"{source} is damaged: {error}") from None
    _flush(target)
    if (log := _beside(source, "-wal")).exists():
        _flush(shutil.copyfile(log, _beside(target, "-wal")))


def _compressed(path: Path) -> Path:
    packed = _beside(path, ".gz")
    with path.open("rb") as file, gzip.open(packed, "wb", compresslevel=3) as out:
        shutil.copyfileobj(file, out)
    return packed


def _install(staged: Path, target: Path) -> None:
    _flush(staged)
    staged.replace(target)


def _flush(path: Path) -> None:
    with suppress(OSError):  # A memory stick may know no permissions.
        path.chmod(0o600)  # It holds every live deal, and the webhooks.
    with path.open("rb+") as file:
        os.fsync(file.fileno())


@contextmanager
def _staging(folder: Path) -> Iterator[Path]:
    """A place on the same disk, so that a file appears under its name only once it is whole."""
    with tempfile.TemporaryDirectory(prefix="yoriai-partial-", dir=folder) as name:
        yield Path(name) / DATABASE


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise DataError(f"{failure}: {getattr(error, 'strerror', None) or error}") from None


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def _dated(folder: Path, stem: str, suffix: str) -> Path:
    stem += time.strftime("-%Y-%m-%d-%H%M%S")
    path, number = folder / f"{stem}{suffix}", 1
    while path.exists():
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path
