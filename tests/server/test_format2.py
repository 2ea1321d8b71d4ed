"""A designer's shelf, as it was first stored, still opens whole."""

import json
import shutil
from pathlib import Path

import pytest

from tests.server.api.test_shelf import Designer
from tests.server.guests import ok
from tests.server.site import Site, key
from tests.server.test_format1 import as_then
from yoriai.tables.db.backup import restore
from yoriai.tables.db.database import DATABASE

KEPT = Path(__file__).parents[1] / "fixtures" / "format2"
ANSWERS = [json.loads(line) for line in (KEPT / "answers.jsonl").read_bytes().splitlines()]


@pytest.mark.parametrize("salvaged", [False, True])
def test_the_shelf_gives_the_same_answers(tmp_path, salvaged):
    restore(KEPT / "backup.db.gz", tmp_path)
    if salvaged:
        restore(shutil.copy(tmp_path / DATABASE, tmp_path / "old.db"), tmp_path, damaged=True)
    with Site(tmp_path) as site:
        for asked in ANSWERS:
            answer = ok(site.http.get(asked["path"], headers=key(asked["player"])))
            assert as_then(answer, asked["answer"]) == asked["answer"], asked["path"]
        design = ANSWERS[1]["answer"]
        ((resident,),) = design["versions"][0]["set"]["characters"]
        assert site.http.get(f"api/pictures/{resident['picture']}").is_success
        assert "v2" in site.http.get(f"api/lab/{design['reports'][-1]['id']}/report").text


def test_the_archive_opens(site):
    opened = ok(Designer(site.http, "ben").upload("sets/unpack", (KEPT / "set.zip").read_bytes()))
    ((resident,),) = opened["set"]["characters"]
    assert resident["ja"] == "あき"
    assert site.http.get(f"api/pictures/{resident['picture']}").is_success
