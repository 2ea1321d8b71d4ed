"""A circle with organisers and events, as it was first stored, still opens whole."""

from contextlib import closing

import pytest

from tests.server.formats import Format
from tests.server.guests import ok, resign
from tests.server.site import Site, error, key
from tests.serving import wait_for
from yoriai.tables.db.database import DATABASE, connect

KEPT = Format(3)
ANSWERS = {asked["path"]: asked["answer"] for asked in reversed(KEPT.answers)}
HOME = KEPT.answers[0]["answer"]
CIRCLE = f"api/circles/{HOME['id']}"


@pytest.mark.parametrize("salvaged", [False, True])
def test_the_circle_gives_the_same_answers(tmp_path, salvaged):
    KEPT.restore(tmp_path, salvaged)
    with Site(tmp_path) as site:
        KEPT.ask_again(site.http)
        ((resident,),) = ANSWERS[f"{CIRCLE}/sets/{HOME['sets'][0]['id']}"]["characters"]
        assert site.http.get(f"api/pictures/{resident['picture']}").is_success
        joining = {"code": HOME["invitation"], "name": "again"}
        refused = site.http.post(f"{CIRCLE}/members", json=joining, headers=key("cheat"))
        assert error(refused) == (403, "barred")


def test_its_standings_come_out_the_same_when_worked_out_anew(tmp_path):
    KEPT.restore(tmp_path)
    with closing(connect(tmp_path / DATABASE)) as db:
        assert db.execute("DELETE FROM books").rowcount == 1
    with Site(tmp_path) as site:
        KEPT.ask_again(site.http)


def test_its_tournament_goes_on(tmp_path):
    path = f"api/contests/{ANSWERS[f'{CIRCLE}/contests']['contests'][0]['id']}"
    (board,) = ANSWERS[path]["contest"]["rounds"][1]["boards"]
    table = f"api/tables/{board['table']}"
    names = {it["id"]: it["name"] for it in HOME["members"]}
    first, second = (names[member] for member in board["members"])
    KEPT.restore(tmp_path)
    with Site(tmp_path) as site:
        ok(site.http.post(f"{table}/seats", json={"name": "?"}, headers=key(second)))
        resign(site.http, table, first)
        rounds = wait_for(lambda: ok(site.http.get(path))["contest"]["rounds"][2:])
        assert ok(site.http.get(path))["contest"]["rounds"][1]["boards"][0]["places"] == [2, 1]
        assert ok(site.http.get(f"api/tables/{rounds[0]['boards'][0]['table']}"))["table"][
            "contest"
        ]
