"""Running a circle: its roster, and standings that can be corrected."""

import csv
import io
import re
from pathlib import Path

import pytest

from tests.playing import command
from tests.server.api.clubs import Club
from tests.server.guests import GAME, ok, resign
from tests.server.site import Site, error, key
from yoriai.tables import limits
from yoriai.tables.db import circles
from yoriai.tables.db.backup import restore
from yoriai.tables.identity import digest


@pytest.fixture
def club(site):
    return Club(site.http, "aki", "ben", "cho")


def test_members_join_by_the_invitation_under_names_that_differ(club):
    old = club.get("/home")["invitation"]
    assert club.get("/home", "ben")["invitation"] is None
    assert error(club.join("other", "ＢＥＮ\u200b")) == (409, "name_taken")
    assert error(club.edit("cho", name="Ben")) == (409, "name_taken")
    ok(club.ask("PATCH", new_invitation=True))
    assert error(club.join("dai", code=old)) == (404, "no_pass")
    ok(club.join("dai"))
    ok(club.join("dai", "again"))
    assert [it["name"] for it in club.get("/home")["members"]] == ["aki", "ben", "cho", "dai"]


def test_only_an_organiser_decides_and_one_always_remains(club):
    game, ben = club.beats("aki", "ben"), club.member("ben")
    for who in "ben", "stranger":
        for refused in (
            club.ask("PATCH", "", who, roster=False),
            club.ask("DELETE", "", who),
            club.edit("ben", who, organiser=True),
            club.ask("POST", "/passes", who, member=ben),
            club.ask("PUT", f"/voided/{game}", who),
            club.ask("POST", "/sets", who, set={}),
            club.ask("POST", "/contests", who, name="cup", game=GAME, rounds=1),
        ):
            assert error(refused) == (403, "not_organiser")
    for change in {"organiser": False}, {"status": "removed"}:
        assert error(club.edit("aki", **change)) == (409, "last_organiser")
    ok(club.edit("ben", organiser=True))
    way_back = ok(club.ask("POST", "/passes"))["code"]
    ok(club.edit("aki", "ben", organiser=False))
    assert error(club.join("aki", code=way_back)) == (404, "no_pass")
    assert error(club.ask("PATCH", name="mine")) == (403, "not_organiser")


def test_who_is_removed_or_barred_cannot_sit_and_only_the_barred_lose_their_games(club):
    played = club.beats("ben", "cho")
    lobby = club.table("aki", seats=["human"] * 2)
    for status, records in ("removed", [{"ben": (1, 1), "cho": (0, 1)}]), ("barred", []):
        ok(club.edit("cho", status=status))
        assert club.records() == records
        for refused in (
            club.ask("POST", f"{lobby}/seats", "cho", name="cho"),
            club.ask("POST", f"api/tables/{played}/rematch", "cho"),
            club.ask("POST", "api/tables", "cho", game=GAME, seats=["human"] * 2, circle=club.id),
        ):
            assert error(refused) == (403, "not_member")
    again = ok(club.ask("POST", f"api/tables/{played}/rematch", "ben"))["id"]
    assert [seat["name"] for seat in club.get(f"api/tables/{again}")["table"]["seats"]] == [
        "ben",
        None,
    ]
    assert error(club.join("cho")) == (403, "barred") and club.excuses() == ["barred"]
    ok(club.edit("cho", status="member"))
    ok(club.ask("POST", f"{lobby}/seats", "cho", name="somebody else"))
    assert [seat["name"] for seat in club.get(lobby)["table"]["seats"]] == ["aki", "cho"]


def test_a_lost_phones_results_move_but_never_its_key_or_its_seat(club):
    club.beats("ben", "cho")
    live = club.table("ben", "cho", game="therianthrope")
    watched = club.get(live, "new phone")
    code = ok(club.ask("POST", "/passes", member=club.member("ben")))["code"]
    assert error(club.join("aki", code=code)) == (409, "other_member")
    assert ok(club.ask("POST", "/purpose", "new phone", code=code))["member"] == club.member("ben")
    ok(club.join("new phone", code=code))
    assert error(club.join("a third", code=code)) == (404, "no_pass")
    assert club.get(live, "new phone") == watched and club.get("/home", "ben")["me"] is None
    assert error(club.ask("POST", f"{live}/seats", "new phone", name="ben")) == (409, "started")
    club.beats("new phone", "cho")
    assert club.records() == [{"ben": (2, 2), "cho": (0, 2)}]
    assert club.deeds()[:2] == ["restored", "restoring_link"]
    shown = str([club.get(path) for path in ("/home", "/games", "/standings", "/log", "")])
    assert digest(*club.key("ben").values()) not in shown and code not in shown


def test_merging_makes_one_row_and_shows_the_organiser_no_hand(club):
    club.beats("ben", "aki"), club.beats("cho", "aki"), club.beats("ben", "cho")
    ok(club.edit("cho", into=club.member("ben")))
    assert club.records() == [{"ben": (2, 2), "aki": (0, 2)}]
    assert club.excuses() == ["same_person", None, None]
    ok(club.join("dai"))
    live = club.table("cho", "dai", game="therianthrope")
    watched = club.get(live)
    ok(club.edit("dai", into=club.member("aki")))
    assert club.get(live) == watched and not watched["table"]["mine"]
    assert error(club.ask("POST", f"{live}/seats", name="aki")) == (409, "started")


def test_standings_are_by_set_and_season_and_a_void_shows_everywhere(club):
    own = club.get("api/games/therianthrope")["set"] | {"hand": 6}
    ok(club.ask("POST", "/sets", set=own))
    (kept,) = club.get("/home")["sets"]
    club.beats("aki", "ben", game="therianthrope", set=club.get(f"/sets/{kept['id']}", "ben"))
    voided, _ = (club.beats("ben", "aki", game="therianthrope") for _ in range(2))
    assert club.records() == [{"ben": (2, 2), "aki": (0, 2)}, {"aki": (1, 1), "ben": (0, 1)}]
    ok(club.ask("PUT", f"/voided/{voided}", reason="回線落ち"))
    for _ in range(2):
        ok(club.ask("PATCH", season="春"))
    club.beats("cho", "aki")
    resign(club.http, club.table("aki", bots=["easy"]), "aki" + club.tag)
    assert club.records() == [{"cho": (1, 1), "aki": (0, 1)}]
    assert club.records("?season=0")[0] == {"ben": (1, 1), "aki": (0, 1)}
    assert club.excuses() == ["bot", None, None, "voided", None]

    division = club.get("/standings?season=0")["divisions"][0]
    ben = division["rows"][0]
    career = club.get(f"/standings/{ben['who']}?division={division['id']}", "anyone")
    assert career["ratings"] == [1000, ben["rating"]]
    assert [(it["rating"], it["reason"]) for it in career["games"]] == [
        (ben["rating"], ""),
        (None, "回線落ち"),
    ]
    assert [(it["name"], it["ahead"], it["behind"]) for it in career["rivals"]] == [("aki", 1, 0)]
    ok(club.ask("DELETE", f"/voided/{voided}"))
    assert club.records("?season=0")[0]["ben"] == (2, 2) and club.deeds()[0] == "unvoided"


def test_sets_of_one_name_can_be_told_apart(club):
    starter = club.get("api/games/therianthrope/sets/starter")["set"]
    versions = [starter | {"hand": hand} for hand in (5, 6, 5)]
    for played in versions:
        ok(club.ask("POST", "/sets", set=played))
    for played in "starter", *versions:
        club.beats("aki", "ben", game="therianthrope", set=played)
    assert [it["name"] for it in club.get("/home")["sets"]] == ["starter", "starter 2"]
    rows = list(csv.reader(club.ask("GET", "/standings.csv?language=en").text.splitlines()))
    assert [row[2] for row in rows[1::2]] == [
        "“starter”",
        "“starter” (custom)",
        "“starter 2” (custom)",
    ]


def test_lists_are_paged_and_standings_kept_up_equal_those_worked_out_anew(club):
    for number in range(limits.PAGE + 2):
        club.beats(*[("aki", "ben"), ("ben", "cho"), ("aki", "cho")][number % 3])
        kept_up = club.get("/standings")
    first, second = club.get("/games"), club.get("/games?page=1")
    assert (len(first["games"]), first["more"], len(second["games"])) == (limits.PAGE, True, 2)
    ok(club.ask("PATCH", roster=False)), ok(club.ask("PATCH", roster=True))
    assert club.get("/standings") == kept_up


def test_standings_are_worked_out_anew_only_for_a_newcomer_who_has_played(site, club):
    def holds():
        db = site.service.storage.db
        return circles.book(db, club.id).revision == circles.charter(db, club.id).revision

    ok(club.ask("PATCH", roster=False))
    club.beats("aki", "dai"), club.beats("aki", "old phone")
    ok(club.ask("PATCH", roster=True))
    assert club.records() == []
    ok(club.join("emi"))
    assert site.inside(holds)
    ok(club.join("dai"))
    assert club.records() == [{"aki": (1, 1), "dai": (0, 1)}]
    code = ok(club.ask("POST", "/passes", member=club.member("emi")))["code"]
    ok(club.join("old phone", code=code))
    assert club.records() == [{"aki": (2, 2), "dai": (0, 1), "emi": (0, 1)}]


def test_no_cell_of_a_spreadsheet_begins_with_a_users_text(club):
    ok(club.edit("ben", name='=1+1,"あ"'))
    club.beats("ben", "aki")
    for file in "games", "standings":
        sheet = club.ask("GET", f"/{file}.csv?language=ja").content
        rows = list(csv.reader(io.StringIO(sheet.decode("utf-8-sig"))))
        assert sheet.startswith(b"\xef\xbb\xbf") and {len(row) for row in rows} == {len(rows[0])}
        assert '「=1+1,"あ"」' in rows[1] and len(rows) == 3


def test_a_circle_of_the_first_release_gets_its_organiser_from_the_command_line(tmp_path):
    restore(Path(__file__).parents[2] / "fixtures/format1/backup.db.gz", tmp_path)
    listed = command("circle", "list", "--data", tmp_path).stdout
    assert "(no organiser)" in listed
    with Site(tmp_path) as site:
        path = f"api/circles/{listed.split()[0]}"
        before = ok(site.http.get(path))
        made = command("circle", "link", f"{site.url}/#/c/{before['id']}", "--data", tmp_path)
        (code,) = re.findall(rf"^{site.url}/#/c/\w+/join/(\w+)$", made.stdout, re.M)
        ok(site.http.post(f"{path}/members", json={"code": code, "name": "A"}, headers=key("new")))
        assert ok(site.http.get(path)) == before and before["standings"]
        ok(site.http.patch(path, json={"roster": True}, headers=key("new")))
        assert ok(site.http.get(path))["standings"] == {}
    assert "no such circle" in command("circle", "link", "nothing", "--data", tmp_path).stderr
