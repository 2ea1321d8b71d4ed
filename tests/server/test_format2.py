"""A designer's shelf, as it was first stored, still opens whole."""

import pytest

from tests.server.api.test_shelf import Designer
from tests.server.formats import Format
from tests.server.guests import ok
from tests.server.site import Site

KEPT = Format(2)


@pytest.mark.parametrize("salvaged", [False, True])
def test_the_shelf_gives_the_same_answers(tmp_path, salvaged):
    KEPT.restore(tmp_path, salvaged)
    with Site(tmp_path) as site:
        KEPT.ask_again(site.http)
        design = KEPT.answers[1]["answer"]
        ((resident,),) = design["versions"][0]["set"]["characters"]
        assert site.http.get(f"api/pictures/{resident['picture']}").is_success
        assert "v2" in site.http.get(f"api/lab/{design['reports'][-1]['id']}/report").text


def test_the_archive_opens(site):
    archive = (KEPT.folder / "set.zip").read_bytes()
    opened = ok(Designer(site.http, "ben").upload("sets/unpack", archive))
    ((resident,),) = opened["set"]["characters"]
    assert resident["ja"] == "あき"
    assert site.http.get(f"api/pictures/{resident['picture']}").is_success
