"""A designer's shelf: versions, links, reports, people's games and pictures."""

import base64
import copy
import io
import zipfile

import pytest
from PIL import Image

from tests.server.guests import ok, open_table, play
from tests.server.site import error, key
from tests.serving import Server, wait_for
from yoriai.tables import limits
from yoriai.tables.db.backup import back_up, restore


class Designer:
    def __init__(self, http, name):
        self.http, self.name = http, name
        built_in = ok(http.get("api/games/therianthrope/sets/starter"))
        self.set, self.source = built_in["set"], built_in["source"]

    def ask(self, method, path, **body):
        return self.http.request(method, f"api/{path}", json=body or None, headers=key(self.name))

    def saving(self, after=None, note="", **keys):
        data = copy.deepcopy(self.set) | keys
        return self.ask("POST", "shelf", set=data, source=self.source, note=note, after=after)

    def save(self, after=None, note="", **keys):
        return ok(self.saving(after, note, **keys))

    def read(self, place):
        return ok(self.ask("GET", f"shelf/{place['design']}"))

    def share(self, place, shared=True):
        link = ok(self.ask("PATCH", f"shelf/{place['design']}", shared=shared))["share"]
        return place | {"design": link}

    def finish(self, path, **body):
        run = f"lab/{ok(self.ask('POST', path, **body))['id']}"
        wait_for(lambda: ok(self.ask("GET", run))["status"] in ("done", "failed"), 120)
        return ok(self.ask("GET", run))

    def upload(self, path, content):
        return self.ask("POST", path, content=base64.b64encode(content).decode())


def version(place):
    return f"shelf/{place['design']}/versions/{place['version']}"


def photo(kind="JPEG", size=(300, 200), colour="red", **more):
    image, saved = Image.new("RGB", size, colour), io.BytesIO()
    image.paste("blue", (0, 0, size[0], size[1] // 2))
    image.save(saved, kind, **more)
    return saved.getvalue()


@pytest.fixture
def aki(site, request):
    return Designer(site.http, f"aki-{abs(hash(request.node.name))}")


@pytest.fixture
def ben(site, request):
    return Designer(site.http, f"ben-{abs(hash(request.node.name))}")


def test_versions_branch_keep_their_numbers_and_are_not_saved_twice(aki):
    first = aki.save(note="はじめ")
    assert aki.save(note="はじめ") == first
    second = aki.save(first, hand=6)
    third = aki.save(second, hand=5)
    aki.set["cards"]["purge"] = dict(reversed(aki.set["cards"]["purge"].items()))
    assert aki.save(third, hand=6) == second and aki.save(third, "back again") == first
    ok(aki.ask("DELETE", version(second)))
    aki.save(first, hand=4)
    versions = aki.read(first)["versions"]
    assert [(it["number"], it["parent"], it["set"]["hand"]) for it in versions] == [
        (4, 1, 4),
        (3, 1, 5),
        (1, None, 7),
    ]
    assert versions[-1]["note"] == "はじめ"
    assert ok(aki.ask("GET", version(third)))["source"] == aki.source
    assert error(aki.ask("GET", version(second))) == (404, "no_version")
    assert error(aki.saving(first, hand=-1)) == (422, "bad_set")
    assert ok(aki.ask("PATCH", f"shelf/{first['design']}", name="猫の村"))["name"] == "猫の村"
    ok(aki.ask("DELETE", f"shelf/{first['design']}"))
    assert ok(aki.ask("GET", "shelf")) == {"designs": []}


def test_a_link_lets_others_read_and_play_but_change_nothing_until_it_is_withdrawn(aki, ben):
    own = aki.save()
    assert error(ben.ask("GET", f"shelf/{own['design']}")) == (404, "no_design")
    link = aki.share(own)
    read = ben.read(link)
    assert not read["own"] and own["design"] not in str(read)
    table = {"game": "therianthrope", "seats": ["human", "bot:easy"], "name": "Ben"}
    made = ok(ben.ask("POST", "tables", **table, shelved=link))
    assert own["design"] not in ben.ask("GET", f"tables/{made['id']}").text
    for place in own, link:
        for refused in (
            ben.saving(place, hand=3),
            ben.ask("PATCH", f"shelf/{place['design']}", name="mine"),
            ben.ask("DELETE", f"shelf/{place['design']}"),
            ben.ask("PATCH", version(place), note="mine"),
            ben.ask("DELETE", version(place)),
            ben.ask("GET", f"{version(place)}/games"),
            ben.ask("POST", "reports", of=place),
            ben.ask("POST", "tunings", of=place, moves=["hand=1..2"]),
        ):
            assert error(refused) == (404, "no_design")
    aki.share(own, False)
    assert aki.share(own) != link
    assert error(ben.ask("POST", "tables", **table, shelved=link)) == (404, "no_design")


def test_a_full_shelf_says_so(aki, monkeypatch):
    monkeypatch.setattr(limits, "DESIGNS", 1)
    monkeypatch.setattr(limits, "VERSIONS", 2)
    second = aki.save(aki.save(), hand=6)
    assert error(aki.saving()) == error(aki.saving(second, hand=5)) == (409, "shelf_full")
    aki.source += "#" * limits.VERSION_BYTES
    assert error(aki.saving(second)) == (413, "too_large")


def test_finished_games_and_their_verdicts_reach_the_designer_alone(site, aki):
    place = aki.save()
    link, http = aki.share(place), site.http
    path = open_table(http, "mio", "ken", game="therianthrope", shelved=link)
    games = f"{version(place)}/games"

    def judge(name, fun):
        return http.put(f"{path}/verdict", json={"fun": fun}, headers=key(name))

    assert error(judge("mio", 3)) == (409, "not_over")
    assert ok(aki.ask("GET", games))["games"] == []
    for name in "mio", "ken":
        body = ok(http.get(path, headers=key(name)))
        moves = [f"assign {id}" for id, it in aki.set["roles"].items() for _ in range(it["count"])]
        answer = {"version": body["version"], "moves": moves}
        ok(http.post(f"{path}/moves", json=answer, headers=key(name)))
    play(http, path, ["mio", "ken"])
    unjudged = [ok(http.get(path, headers=key(name)))["table"] for name in ("ken", "stranger")]
    assert ok(judge("mio", 3))["table"]["fun"] == [3] and not judge("stranger", 1).is_success
    for name, before in zip(("ken", "stranger"), unjudged, strict=True):
        after = ok(http.get(path, headers=key(name)))["table"]
        assert after | {"revision": 0} == before | {"revision": 0}

    played = ok(aki.ask("GET", games))
    (game,) = played["games"]
    assert [(seat["name"], seat["fun"]) for seat in game["seats"]] == [("mio", 3), ("ken", None)]
    assert path.split("/")[-1] not in str(played)
    assert played["tally"]["games"] == 1 and played["tally"]["shares"][0]["of"] > 0
    assert ok(aki.ask("GET", f"{games}/{game['id']}")) == ok(http.get(f"{path}/record"))


def test_reports_of_every_kind_outlast_a_kill_and_a_backup(tmp_path):
    with Server() as server:
        aki = Designer(server.http, "aki")
        picture = ok(aki.upload("pictures", photo()))["id"]
        first = aki.save()
        second = aki.save(first, damage_per_wolf=1, characters=[[{"picture": picture}]])
        runs = [
            aki.finish("reports", of=second, against=first, games=60),
            aki.finish("reports", of=first, vary="cards.purge.cost=2..3", games=20),
            aki.finish("tunings", of=first, moves=["hand=6..7"], goals=["fair"], minutes=0.02),
        ]
        assert [run["kind"] for run in runs] == ["compare", "sweep", "tune"]
        assert "v2" in runs[0]["results"]["answer"]["text"]["en"] and runs[2]["tuning"]["offers"]
        refused = aki.ask("POST", "tunings", of=first, moves=["cards.purj.cost=1..2"])
        assert error(refused) == (422, "bad_set") and "purge" in refused.text
        ok(aki.ask("DELETE", f"lab/{runs[0]['id']}"))
        design = aki.read(first)
        assert len(design["reports"]) == 3
        server.kill()
        back_up(server.data, tmp_path / "copy.db")

    restore(tmp_path / "copy.db", tmp_path / "data")
    with Server(data=tmp_path / "data") as server:
        aki.http, report = server.http, f"lab/{runs[0]['id']}"
        assert aki.read(first) == design
        assert [ok(aki.ask("GET", f"lab/{run['id']}")) for run in runs] == runs
        assert ok(aki.ask("GET", f"{report}/record?deal=60"))["set"]["damage_per_wolf"] == 1
        assert "v2" in aki.ask("GET", f"{report}/report").text
        assert aki.ask("GET", f"pictures/{picture}").is_success
        ok(aki.ask("DELETE", version(second)))
        gone = server.http.get(f"api/{report}/report?language=ja", headers={"accept": "text/html"})
        assert gone.status_code == 404 and gone.headers["content-type"].startswith("text/html")
        assert aki.ask("GET", f"pictures/{picture}").status_code == 404


def test_a_photo_is_made_small_and_upright_and_loses_what_the_camera_noted(aki):
    notes = Image.Exif()
    notes[0x0112], notes[0x013B] = 3, "a private address"
    picture = ok(aki.upload("pictures", photo(size=(3000, 2000), exif=notes)))["id"]
    kept = aki.ask("GET", f"pictures/{picture}").content
    image = Image.open(io.BytesIO(kept))
    assert (image.format, image.size) == ("WEBP", (384, 384)) and b"private" not in kept
    assert image.getpixel((100, 10))[0] > 200 > image.getpixel((100, 370))[0]


def test_what_is_no_picture_or_too_large_is_refused(aki):
    for content in b"", b"<svg xmlns='http://www.w3.org/2000/svg'/>", photo()[:400], photo("TIFF"):
        assert error(aki.upload("pictures", content)) == (422, "bad_picture")
    vast = io.BytesIO()
    Image.new("1", (8000, 8000)).save(vast, "PNG")
    assert error(aki.upload("pictures", vast.getvalue())) == (413, "too_large")


def test_a_copy_keeps_its_pictures_when_the_original_is_deleted(aki, ben):
    picture = ok(aki.upload("pictures", photo(colour="green")))["id"]
    places = [it.save(characters=[[{"picture": picture}]]) for it in (aki, ben)]
    for designer, place in zip((aki, ben), places, strict=True):
        assert designer.ask("GET", f"pictures/{picture}").is_success
        ok(designer.ask("DELETE", version(place)))
    assert aki.ask("GET", f"pictures/{picture}").status_code == 404


def test_a_set_and_its_pictures_travel_as_one_archive_however_it_is_zipped_again(aki, ben):
    aki.set["roles"]["seer"]["picture"] = ok(aki.upload("pictures", photo("PNG")))["id"]
    packed = aki.ask("POST", "sets/pack", set=aki.set, source=aki.source).content
    again = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(packed)) as old, zipfile.ZipFile(again, "w") as new:
        for name in old.namelist():
            new.writestr(f"猫の村/{name}", old.read(name))
            new.writestr(f"__MACOSX/猫の村/._{name.split('/')[-1]}", b"\0")
    for archive in packed, again.getvalue():
        opened = ok(ben.upload("sets/unpack", archive))
        picture = opened["set"]["roles"]["seer"]["picture"]
        assert (
            opened["source"].startswith("# ") and ben.ask("GET", f"pictures/{picture}").is_success
        )
        aki.set["roles"]["seer"]["picture"] = picture
        assert opened["set"] == aki.set
    for archive in b"", packed[:-30], packed[:200] + packed[300:]:
        assert error(ben.upload("sets/unpack", archive)) == (422, "bad_archive")


def test_a_draft_with_a_fault_is_written_as_it_is(aki):
    aki.set["hand"] = "たくさん"
    written = aki.ask("POST", "sets/write", set=aki.set, source=aki.source, as_is=True)
    assert 'hand = "たくさん"' in written.text and written.text.startswith("# ")
