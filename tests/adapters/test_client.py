from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import yoriai
from tests.playing import GAMES, command
from tests.serving import Server
from yoriai.client import Refused, RemoteSeat, table_address


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server


def new_table(server, name, seats):
    return server.http.post("/api/tables", json={"game": name, "seats": seats}).json()["id"]


@pytest.mark.parametrize(
    "link",
    [
        "https://example.org/games/?openExternalBrowser=1#/t/a-B_1",
        " https://example.org/games#/t/a-B_1/replay ",
        "https://example.org/games/api/tables/a-B_1",
    ],
)
def test_any_link_to_a_table_leads_to_its_routes(link):
    assert table_address(link) == "https://example.org/games/api/tables/a-B_1"


class Witness:
    """Plays as `easy`, keeps what it was shown, and restarts the server in mid-game."""

    def __init__(self, server):
        self.server, self.seen = server, []

    def choose(self, view):
        self.seen.append((view.to_dict(), view.moves(), view.odds()))
        if len(self.seen) == 20:
            self.server.restart()
        return yoriai.bot("easy", seed=len(self.seen)).choose(view)


@pytest.mark.parametrize("name", GAMES)
def test_a_remote_bot_gets_its_true_views_and_survives_a_restart(server, name):
    table, witness = new_table(server, name, ["bot:easy", "human"]), Witness(server)
    with closing(RemoteSeat(f"{server.url}/#/t/{table}")) as remote:
        remote.sit("Witness")
        seat, result = remote.play(witness)
    record = server.http.get(f"/api/tables/{table}/record").json()
    state, views = yoriai.replay(record | {"moves": []}), []
    for move in record["moves"]:
        if state.to_move == seat:
            view = state.view(seat)
            views.append((view.to_dict(), view.moves(), view.odds()))
        state.play(move)
    assert (seat, result) == (1, state.result)
    assert witness.seen in (views, views[:20] + views[19:])  # It may be asked again.


def test_two_commands_play_each_other_with_a_users_class(server, tmp_path):
    (tmp_path / "last.py").write_text("class Last:\n def choose(self, v): return v.moves()[-1]\n")
    link = f"{server.url}/#/t/{new_table(server, 'therianthrope', ['human', 'human'])}"
    with ThreadPoolExecutor() as pool:
        runs = pool.map(
            lambda bot: command("connect", link, "--bot", bot, cwd=tmp_path), ["last:Last", "easy"]
        )
        first, second = (run.stdout + run.stderr for run in runs)
    assert sorted([" in seat 0." in first, " in seat 0." in second]) == [False, True]
    assert sorted([" in seat 1." in first, " in seat 1." in second]) == [False, True]


def test_a_refusal_is_passed_on_in_the_servers_words(server):
    table = new_table(server, "rattus", ["human", "bot:easy"])
    remote = RemoteSeat(f"{server.url}/#/t/{table}", "wrong")
    with closing(remote), pytest.raises(Refused, match="token"):
        remote.play(yoriai.bot("easy"))
