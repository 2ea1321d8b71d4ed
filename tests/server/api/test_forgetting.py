"""What is erased or deleted is gone from the files."""

import gzip
import time
from pathlib import Path

from tests.playing import command
from tests.server.api.clubs import Club
from tests.server.guests import ok, open_table
from tests.server.site import Site, error, key
from tests.serving import Server
from yoriai.tables import limits
from yoriai.tables.db import daily_backups
from yoriai.tables.db.backup import restore

FORMAT1 = Path(__file__).parents[2] / "fixtures/format1/backup.db.gz"


def holds(folder, text):
    return any(text.encode() in file.read_bytes() for file in folder.glob("yoriai.db*"))


def test_a_player_erases_their_name_and_chat_and_nobody_elses():
    with Server() as server:
        club = Club(server.http, "aki", "Benedikta")
        old = f"api/tables/{club.beats('Benedikta', 'aki')}"
        watched = open_table(server.http, "cho", "dai")
        for table in old, watched:
            ok(club.ask("POST", f"{table}/chat", "Benedikta", text="my address", name="Benedikta"))
        ok(club.ask("POST", f"{old}/chat", text="good game"))
        assert club.records()
        server.restart()
        live = club.table("Benedikta", "aki")
        ok(club.ask("DELETE", "api/me", "Benedikta"))
        assert not holds(server.data, "Benedikta") and not holds(server.data, "my address")
        assert [line["text"] for line in club.get(f"{old}/chat")["lines"]] == ["…", "good game"]
        assert club.get(f"{old}/record")["names"] == ["…", "aki"]
        assert club.records() == [{"…": (1, 1), "aki": (0, 1)}]
        ok(club.ask("POST", f"{live}/resign", "Benedikta"))
        assert not holds(server.data, "Benedikta")


def test_chat_of_the_first_release_is_erased_too(tmp_path):
    restore(FORMAT1, tmp_path)
    with Site(tmp_path) as site:
        tables = ok(site.http.get("api/me/tables", headers=key("aki")))["tables"]
        names = {it["seats"][seat]["name"] for it in tables for seat in it["mine"]}

        def said():
            chats = [ok(site.http.get(f"api/tables/{it['id']}/chat"))["lines"] for it in tables]
            return [line for lines in chats for line in lines if line["name"] in names]

        assert (before := said())
        ok(site.http.delete("api/me", headers=key("aki")))
        assert not said()
        assert not any(holds(tmp_path, line["text"]) for line in before)


def test_a_circle_goes_with_its_tables_and_nothing_else(own_site, tmp_path):
    club, other = Club(own_site.http, "aki", "Benedikta"), Club(own_site.http, "aki", "cho")
    tables = [f"api/tables/{club.beats('aki', 'Benedikta')}", club.table("aki", "Benedikta")]
    ok(club.ask("POST", f"{tables[0]}/chat", text="a secret"))
    ok(club.ask("POST", "/contests", name="a secret cup", game="rattus", rounds=1))
    other.beats("aki", "cho")
    assert club.records() and holds(tmp_path, "a secret")
    ok(club.ask("DELETE"))
    assert error(club.ask("GET")) == (404, "no_circle")
    assert {error(club.ask("GET", table)) for table in tables} == {(404, "no_table")}
    assert not any(holds(tmp_path, text) for text in ("a secret", "Benedikta", club.id))
    assert other.records() == [{"aki": (1, 1), "cho": (0, 1)}]


def test_the_owner_deletes_tables_which_then_leave_the_backups(tmp_path, monkeypatch):
    def forget(*arguments):
        return command("forget", *arguments, "--data", tmp_path, "--yes")

    with Server(data=tmp_path) as server:
        first, _ = (open_table(server.http, name, "ben") for name in ("Benedikta", "Christabel"))
        link = f"{server.url}/#/t/{first.rpartition('/')[2]}"
        assert forget("--table", link).returncode == 2
    assert "deleted: 1." in forget("--table", link).stdout
    assert not holds(tmp_path, "Benedikta") and holds(tmp_path, "Christabel")
    assert "no table" in forget("--table", link).stderr and "one of" in forget().stderr
    assert "deleted: 0." in forget("--before", "2001-01-01").stdout
    later = time.strftime("%Y-%m-%d", time.localtime(time.time() + 2 * limits.DAY))
    assert "deleted: 1." in forget("--before", later).stdout and not holds(tmp_path, "Christabel")

    (backup,) = daily_backups.listed(tmp_path)
    backup.rename(backup.with_name("daily-2001-01-01-000000.db.gz"))
    monkeypatch.setattr(limits, "DAILY_BACKUPS", 1)
    daily_backups.keep(tmp_path)
    (backup,) = daily_backups.listed(tmp_path)
    assert b"Benedikta" not in gzip.decompress(backup.read_bytes())
