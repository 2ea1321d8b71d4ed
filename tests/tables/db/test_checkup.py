"""What a host is told about a data folder, and that doing as told mends it."""

import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.tables.db import harms
from tests.tables.db.harms import add_games, files
from yoriai.tables import limits
from yoriai.tables.db import daily_backups, queries
from yoriai.tables.db.backup import back_up, restore
from yoriai.tables.db.checkup import check_and_back_up, open_folder
from yoriai.tables.db.damage import examine
from yoriai.tables.db.database import DATABASE, DataError, connect

AT_A_GLANCE = {
    "3,000 bytes are cut off": lambda folder: harms.cut(folder, 3000),
    "malformed": lambda folder: harms.cut(folder, 8192),
    r"empty \(0 bytes\)": lambda folder: harms.cut(folder, 10**9),
    "not a database": lambda folder: harms.overwrite(folder, 0, 50),
    "is missing": lambda folder: (folder / DATABASE).unlink(),
    "is damaged": lambda folder: harms.garble_page_of(folder, "secrets"),
}
DEEP = {"damaged": lambda folder: harms.garble_page_of(folder, "members_by_player")}


@pytest.fixture
def games(tmp_path):
    """The games of a folder that has one backup."""
    games = add_games(tmp_path, 5)
    daily_backups.keep(tmp_path)
    return games


def refusal(folder, why=None):
    with pytest.raises(DataError, match=why) as raised:
        open_folder(folder)
    return str(raised.value)


@pytest.mark.parametrize(("why", "harm"), (AT_A_GLANCE | DEEP).items())
def test_damage_is_named_with_its_remedy_and_the_file_is_kept(tmp_path, games, why, harm):
    (backup,) = daily_backups.listed(tmp_path)
    harm(tmp_path)
    damaged = files(tmp_path)
    assert f"yoriai restore {backup} --data {tmp_path}" in refusal(tmp_path, why)
    assert check_and_back_up(tmp_path)
    assert (files(tmp_path), daily_backups.listed(tmp_path)) == (damaged, [backup])
    kept = restore(backup, tmp_path).file
    assert (kept and kept.read_bytes()) == damaged.get(DATABASE)
    assert open_folder(tmp_path) == []
    assert examine(tmp_path / DATABASE).games == games


@pytest.mark.parametrize(("why", "harm"), AT_A_GLANCE.items())
def test_a_large_database_gets_the_quick_checks(tmp_path, games, monkeypatch, why, harm):
    monkeypatch.setattr(limits, "SMALL_DATABASE_BYTES", -1)
    harm(tmp_path)
    assert "yoriai restore" in refusal(tmp_path, why)


def test_a_large_database_is_read_whole_only_once_the_server_is_up(tmp_path, games, monkeypatch):
    monkeypatch.setattr(limits, "SMALL_DATABASE_BYTES", -1)
    DEEP["damaged"](tmp_path)
    assert open_folder(tmp_path) == []
    assert f"yoriai restore {daily_backups.listed(tmp_path)[0]}" in check_and_back_up(tmp_path)[0]


def test_a_garbled_game_is_a_warning_that_names_the_last_backup_to_have_it(tmp_path, games):
    (whole,) = daily_backups.listed(tmp_path)
    harms.garble_a_game(tmp_path)
    for warnings in check_and_back_up(tmp_path), open_folder(tmp_path):
        assert "1 of 5" in warnings[0]
        assert f"yoriai restore {whole} " in warnings[0]
    restore(whole, tmp_path)
    assert open_folder(tmp_path) == []


def test_a_damaged_backup_is_passed_over_and_one_made_by_hand_counts(tmp_path, games):
    (automatic,) = daily_backups.listed(tmp_path)
    by_hand = back_up(tmp_path, tmp_path / "yoriai-2020-01-01-000000.db.gz").file
    harms.cut(tmp_path, 3000)
    automatic.write_bytes(automatic.read_bytes()[:-9])
    assert f"restore {by_hand} " in refusal(tmp_path)
    by_hand.unlink()
    assert f"restore --salvage {tmp_path / DATABASE} " in refusal(tmp_path, "no good backup")
    harms.cut(tmp_path, 10**9)
    assert "yoriai restore FILE" in refusal(tmp_path, "no good backup")


@pytest.mark.parametrize(
    ("harm", "most_lost"),
    [
        (lambda folder: harms.cut(folder, 3000), 6),
        (lambda folder: harms.cut(folder, 8192), 12),
        (lambda folder: harms.overwrite(folder, 30 * 4096, 4096), 6),
        (lambda folder: harms.garble_page_of(folder, "sqlite_autoindex_tables_1"), 0),
        (lambda folder: harms.garble_page_of(folder, "sets"), 0),
        (harms.garble_a_game, 1),
    ],
)
def test_with_no_backup_what_is_readable_is_salvaged(tmp_path, harm, most_lost):
    (first,) = add_games(tmp_path, 1)
    harms.sql(tmp_path, "INSERT INTO chat VALUES (?, 1, 'A', 0, 'またね', 0, 'n', NULL)", first)
    harms.sql(tmp_path, "UPDATE uptime SET seconds = 77")
    games = add_games(tmp_path, 60) | {first}
    harm(tmp_path)
    damaged = files(tmp_path)[DATABASE]
    contents, kept = restore(tmp_path / DATABASE, tmp_path, damaged=True)
    assert (open_folder(tmp_path), kept.read_bytes()) == ([], damaged)
    assert len(games - contents.games) <= most_lost
    assert harms.sql(tmp_path, "SELECT text, seconds FROM chat, uptime") == [("またね", 77)]
    with closing(connect(tmp_path / DATABASE)) as db:
        assert first in {stored.id for stored in queries.of_player(db, "key0")}


@pytest.mark.parametrize(
    "harm",
    [
        AT_A_GLANCE[r"empty \(0 bytes\)"],
        AT_A_GLANCE["not a database"],
        lambda folder: harms.garble_page_of(folder, "tables"),
    ],
)
def test_a_salvage_that_finds_nothing_changes_nothing(tmp_path, games, harm):
    harm(tmp_path)
    before = files(tmp_path)
    with pytest.raises(DataError, match=r"is empty|too damaged"):
        restore(tmp_path / DATABASE, tmp_path, damaged=True)
    assert files(tmp_path) == before


@pytest.fixture
def killed(tmp_path):
    """The folder of a server that was killed, with a circle that is only in its log."""
    (running := tmp_path / "running").mkdir()
    add_games(running, 5)
    daily_backups.keep(running)
    with closing(connect(running / DATABASE)) as db:
        db.execute("INSERT INTO circles VALUES ('last', '', 0)")
        return shutil.copytree(running, tmp_path / "killed")


def test_a_killed_servers_folder_is_sound(killed):
    assert open_folder(killed) == []
    assert harms.sql(killed, "SELECT id FROM circles") == [("last",)]


def test_a_page_that_a_checkpoint_left_half_written_comes_back_from_the_log(tmp_path):
    add_games(tmp_path, 1)
    with closing(connect(tmp_path / DATABASE)) as db:
        db.execute("INSERT INTO circles VALUES ('last', zeroblob(9000), 0)")
        db.execute("PRAGMA wal_checkpoint")
        copy = shutil.copytree(tmp_path, tmp_path / "copy", ignore=shutil.ignore_patterns("*-shm"))
    harms.cut(copy, 3000)
    assert open_folder(copy) == []
    assert (copy / DATABASE).read_bytes() == (tmp_path / DATABASE).read_bytes()


@pytest.mark.parametrize("why", [r"empty \(0 bytes\)", "is missing", "3,000 bytes are cut off"])
def test_the_log_of_a_damaged_database_is_kept_too(killed, why):
    AT_A_GLANCE[why](killed)
    log = files(killed)[f"{DATABASE}-wal"]
    refusal(killed, "yoriai restore")
    restore(daily_backups.listed(killed)[0], killed)
    assert [file.read_bytes() for file in killed.glob("before-restore-*-wal")] == [log]
    assert open_folder(killed) == []


def test_a_new_folder_starts_and_starts_again(tmp_path):
    assert open_folder(tmp_path) == open_folder(tmp_path) == []
    assert list(files(tmp_path)) == [DATABASE]


@contextmanager
def folder_of_a_plain_user():
    """Permissions mean nothing to root, so root is someone else meanwhile."""
    with tempfile.TemporaryDirectory() as name:
        add_games(Path(name), 1)
        me = os.geteuid()
        for path in name, Path(name, DATABASE):
            os.chown(path, me or 65534, -1)
        os.seteuid(me or 65534)
        try:
            yield Path(name)
        finally:
            os.seteuid(me)


@pytest.mark.skipif(sys.platform == "win32", reason="needs modes and owners")
def test_chmod_on_a_read_only_database_is_enough():
    with folder_of_a_plain_user() as folder:
        path = folder / DATABASE
        path.chmod(0o444)
        assert f"cannot write to {path};" in refusal(folder, "chmod")
        assert list(files(folder)) == [DATABASE]
        with closing(sqlite3.connect(path)) as db:  # Any other reader leaves these two.
            db.execute("SELECT * FROM uptime").fetchall()
        assert f"{path} and {path}-wal and {path}-shm;" in refusal(folder)
        path.chmod(0o644)
        assert open_folder(folder) == []


@pytest.mark.parametrize(
    ("place", "service"),
    [
        ("OneDrive/ドキュメント", "OneDrive"),
        ("OneDrive - Some School", "OneDrive"),
        ("Library/CloudStorage/OneDrive-個人用", "OneDrive"),
        ("Dropbox", "Dropbox"),
        ("Dropbox (個人)", "Dropbox"),
        ("Some Team Dropbox/Mio", "Dropbox"),
        ("Library/Mobile Documents/com~apple~CloudDocs", "iCloud Drive"),
        ("iCloudDrive", "iCloud Drive"),
        ("Documents", "iCloud Drive"),
        ("マイドライブ", "Google Drive"),
        ("Desktop", None),
        ("Library/Application Support", None),
        ("NotInDropbox", None),
    ],
)
def test_a_synced_folder_gets_a_warning(tmp_path, monkeypatch, place, service):
    for home in "HOME", "USERPROFILE":
        monkeypatch.setenv(home, str(tmp_path))
    (tmp_path / "Library/Mobile Documents/com~apple~CloudDocs/Documents").mkdir(parents=True)
    (folder := tmp_path / place / "yoriai").mkdir(parents=True)
    warned = [f"inside {service}." in each for each in open_folder(folder)]
    assert warned == ([True] if service else [])
