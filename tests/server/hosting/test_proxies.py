"""The manual's proxy configurations, run as they are printed."""

import json

import httpx
import pytest
from websockets.sync.client import connect

from tests.server.guests import ok, open_table, play
from tests.server.hosting.proxy import free_port, proxy
from tests.server.site import key
from tests.serving import Server
from yoriai.server.app import ENDPOINTS


@pytest.fixture(scope="module")
def behind(tmp_path_factory):
    """A server that expects a proxy, and the proxy's port."""
    page, port = tmp_path_factory.mktemp("page"), free_port()
    (page / "index.html").write_text("the page", encoding="utf-8")
    with Server("--public-url", f"http://127.0.0.1:{port}/games/", static=page) as server:
        yield server, port


@pytest.mark.parametrize("kind", ["nginx", "caddy"])
def test_a_whole_game_is_played_under_a_sub_path(behind, kind):
    server, port = behind
    origin = f"http://127.0.0.1:{port}"
    with (
        proxy(port, server.port, kind) as url,
        httpx.Client(base_url=url, headers={"Origin": origin}, timeout=60, trust_env=False) as http,
    ):
        page = http.get(url.rstrip("/"), follow_redirects=True)
        assert (page.url, page.text) == (url, "the page")
        assert ok(http.get("api/info"))["public_url"] == url
        largest = max(ENDPOINTS, key=lambda endpoint: endpoint.limit)
        upload = http.post(largest.path[1:], content=b" " * (largest.limit + 1))
        assert upload.json()["error"] == "too_large"  # From the server, not from the proxy.
        path = open_table(http, "aki", "ben")
        live = f"ws{url.removeprefix('http')}{path}/live"
        with connect(live, origin=origin, proxy=None, max_queue=None) as socket:
            socket.send(json.dumps({"token": None, "key": key("ben")["X-Player-Key"]}))
            bodies = [json.loads(socket.recv(60))]
            last = play(http, path, ["aki", "ben"])
            while bodies[-1].get("result") is None:
                bodies.append(json.loads(socket.recv(60)))
    versions = [body["version"] for body in bodies if "version" in body]
    assert versions == list(range(versions[0], last["version"] + 1))
    assert (bodies[-1]["view"]["seat"], bodies[-1]["result"]) == (1, last["result"])
