"""All that the first release stored still opens, whole."""

import json

import pytest

import yoriai
from tests.server.formats import Format, as_then
from tests.server.guests import ok, play
from tests.serving import Server

KEPT = Format(1)


def read(name):
    return json.loads((KEPT.folder / name).read_bytes())


TABLES = read("tables.json")


def test_the_database_gives_the_same_answers_and_its_games_go_on(tmp_path):
    KEPT.restore(tmp_path)
    with Server(data=tmp_path) as server:
        http = server.http
        KEPT.ask_again(http)
        for name, path in TABLES["records"].items():
            assert as_then(ok(http.get(f"{path}/record")), read(name)) == read(name)
        for path in TABLES["live"]:
            before = ok(http.get(path))
            assert before["table"]["time_left"] > 29 * 86_400_000
            assert play(http, path, ["aki", "ben"], moves=1)["version"] == before["version"] + 1


@pytest.mark.parametrize(("name", "path"), TABLES["records"].items())
def test_a_record_and_its_set_file_lead_to_the_same_end(name, path):
    record = read(name)
    then = next(asked["answer"] for asked in KEPT.answers if asked["path"] == path)
    state = yoriai.replay(record)
    assert [*map(list, state.result)] == [then["result"]["winners"], then["result"]["scores"]]
    assert as_then(state.view(0).to_dict(), then["view"]) == then["view"]
    game = yoriai.load(record["game"], record["players"], KEPT.folder / f"{record['game']}.toml")
    assert as_then(game.new(seed=0).record()["set"], record["set"]) == record["set"]
