"""Webhooks and Web Push, with the whole application in this process."""

import asyncio
from contextlib import asynccontextmanager

import httpx
import pytest

from tests.server.guests import GAME, ok
from tests.server.notices.fakes import WEBHOOK, FakeClock, FakeService, Phone
from tests.server.site import key
from yoriai.server.app import App
from yoriai.server.hosting.settings import Settings
from yoriai.server.notices.notifier import GRACE
from yoriai.server.notices.sender import Sender
from yoriai.server.runtime import service
from yoriai.tables import limits
from yoriai.tables.db.database import prepare

pytestmark = pytest.mark.anyio


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def post(clock):
    return FakeService(clock)


@pytest.fixture
def serving(tmp_path, monkeypatch, clock, post):
    """Runs a server on the test's data, and gives a client of it."""

    @asynccontextmanager
    async def serving():
        sender = Sender(clock, post)
        await sender.open()
        monkeypatch.setattr(service, "Sender", lambda _: sender)
        prepare(tmp_path)
        app = App(service.Service(Settings(tmp_path, public_url="https://games.example/g/")))
        client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1")
        async with app.service.running(), client:
            yield client

    return serving


@pytest.fixture
async def http(serving):
    async with serving() as client:
        yield client


async def started(http, webhook=None):
    """The path of a game between aki, who is to move, and ben."""
    table = {"game": GAME, "seats": ["human"] * 2, "name": "aki"}
    path = f"api/tables/{ok(await http.post('api/tables', json=table, headers=key('aki')))['id']}"
    ok(await http.patch(path, json={"webhook": webhook, "language": "ja"}, headers=key("aki")))
    ok(await http.post(f"{path}/seats", json={"name": "ben"}, headers=key("ben")))
    return path


async def tried(http, path):
    """The table, once its webhook's first message has been answered."""
    async with asyncio.timeout(60):
        while (table := ok(await http.get(path))["table"])["webhook_state"] == "trying":
            await asyncio.sleep(0.01)
    return table


async def subscribe(http, phone, name):
    body = {"subscription": phone.subscription, "language": "ja"}
    return await http.put("api/me/push", json=body, headers=key(name))


async def test_play_goes_on_while_discord_hangs(http, clock, post):
    post.answers = [httpx.Response(204), asyncio.Event()]
    path = await started(http, WEBHOOK)
    await tried(http, path)
    await clock.advance(GRACE)
    _, text = post.said()
    assert text.endswith(f"akiさんの手番です。\n<https://games.example/g/#/t/{path[11:]}>")
    body = ok(await http.get(path, headers=key("aki")))
    move = {"version": body["version"], "move": body["moves"][0]}
    ok(await http.post(f"{path}/moves", json=move, headers=key("aki")))


async def test_a_deleted_webhook_is_taken_off_the_table(http, post):
    post.answers = [httpx.Response(204), httpx.Response(404)]
    path = await started(http, WEBHOOK)
    ok(await http.post(f"{path}/resign", json={}, headers=key("aki")))
    async with asyncio.timeout(60):
        while ok(await http.get(path))["table"]["webhook"]:
            await asyncio.sleep(0.01)
    assert "benさんの勝ちです。" in post.said()[1]
    assert (await tried(http, path))["webhook_state"] == "gone"


@pytest.mark.parametrize(
    ("answer", "state"),
    [
        (httpx.Response(200, json={}), None),
        (httpx.Response(401), "gone"),
        (httpx.Response(400, json={"code": 40067}), "refused"),
        (httpx.Response(403, text="<html>"), "refused"),
        (httpx.Response(503), "unreachable"),
        (httpx.ConnectError(WEBHOOK), "unreachable"),
    ],
)
async def test_a_new_webhook_is_tried_and_no_failure_is_silent(http, post, caplog, answer, state):
    post.answers = [answer]
    path = await started(http, WEBHOOK)
    table = await tried(http, path)
    assert (table["webhook"], table["webhook_state"]) == (state != "gone", state)
    assert ("Discord" in caplog.text) == (state is not None)
    assert "made-up-token" not in f"{caplog.text}{table}"
    ok(await http.patch(path, json={"webhook": WEBHOOK}, headers=key("aki")))
    assert (await tried(http, path))["webhook_state"] is None
    assert [str(request.url) for request in post.requests] == [f"{WEBHOOK}?wait=true"] * 2


async def test_a_trial_that_a_restart_cut_short_is_made_again(serving, post):
    post.answers = [asyncio.Event(), httpx.Response(403)]
    async with serving() as http, asyncio.timeout(60):
        path = await started(http, WEBHOOK)
        while not post.requests:
            await asyncio.sleep(0.01)
    async with serving() as http:
        assert (await tried(http, path))["webhook_state"] == "refused"
    assert len(post.requests) == 2


async def test_a_table_that_sends_no_notices_waits_for_no_trial(http):
    table = {"game": GAME, "seats": ["human"] * 2, "mode": "screen"}
    path = f"api/tables/{ok(await http.post('api/tables', json=table, headers=key('aki')))['id']}"
    body = ok(await http.patch(path, json={"webhook": WEBHOOK}, headers=key("aki")))
    assert body["table"]["webhook_state"] is None


async def test_in_a_forum_a_table_opens_one_thread_and_stays_in_it(http, post):
    no_thread, opened = {"code": 220001}, {"id": "7", "channel_id": "42"}
    post.answers = [httpx.Response(400, json=no_thread), httpx.Response(200, json=opened)]
    path = await started(http, WEBHOOK)
    ok(await http.post(f"{path}/resign", json={}, headers=key("aki")))
    async with asyncio.timeout(60):
        while len(post.requests) < 3:
            await asyncio.sleep(0.01)
    sent = [(r.url.params.get("thread_id"), b"thread_name" in r.content) for r in post.requests]
    assert sent == [(None, False), (None, True), ("42", False)]
    assert (await tried(http, path))["webhook_state"] is None


async def test_push_reaches_a_players_phones_until_they_turn_it_off(http, clock, post):
    kept, dropped = Phone("kept"), Phone("dropped")
    for phone in kept, kept, dropped:
        assert (await subscribe(http, phone, "aki")).status_code == 204
    for phone, name in (dropped, "aki"), (kept, "ben"):
        body = {"endpoint": phone.endpoint}
        ok(await http.request("DELETE", "api/me/push", json=body, headers=key(name)))
    path = await started(http)
    await clock.advance(GRACE)
    (request,), (shown,) = post.requests, kept.shown(post)
    assert (shown["body"], shown["url"]) == ("akiさんの手番です。", f"#/t/{path[11:]}")
    assert request.headers["authorization"].endswith(ok(await http.get("api/info"))["push_key"])


async def test_each_round_of_a_contest_calls_those_who_have_a_table(http, post):
    async def ask(method, path, who="aki", **body):
        return ok(await http.request(method, f"api/{path}", json=body or None, headers=key(who)))

    phones = {name: Phone(name) for name in ("aki", "ben", "cho")}
    circle = f"circles/{(await ask('POST', 'circles', name='会', organiser='aki'))['id']}"
    await ask("PATCH", circle, roster=True)
    code = (await ask("GET", f"{circle}/home"))["invitation"]
    made = await ask("POST", f"{circle}/contests", name="春の杯", game="therianthrope", rounds=2)
    cup = f"contests/{made['id']}"
    for name, phone in phones.items():
        ok(await subscribe(http, phone, name))
        await ask("POST", f"{circle}/members", name, code=code, name=name)
    names = {it["id"]: it["name"] for it in (await ask("GET", cup))["members"]}
    for member in names:
        await ask("PUT", f"{cup}/entrants/{member}")
    for number in 1, 2:
        post.requests.clear()
        await ask("POST", f"{cup}/rounds", number=number)
        latest = (await ask("GET", cup))["contest"]["rounds"][-1]
        (board,), (resting,) = latest["boards"], latest["byes"]
        async with asyncio.timeout(60):
            while len(post.requests) < 2:
                await asyncio.sleep(0.01)
        for member in board["members"]:
            (shown,) = phones[names[member]].shown(post)
            assert "春の杯" in shown["body"] and shown["url"] == f"#/t/{board['table']}"
        assert phones[names[resting]].shown(post) == []


async def test_only_a_players_latest_phones_are_kept(http, clock, post):
    phones = [Phone(f"phone{number}") for number in range(limits.SUBSCRIPTIONS + 1)]
    for phone in phones:
        ok(await subscribe(http, phone, "aki"))
    await started(http)
    await clock.advance(GRACE)
    assert {str(r.url) for r in post.requests} == {phone.endpoint for phone in phones[1:]}


async def test_a_subscription_needs_a_player_and_a_known_service(http, post):
    phone = Phone()
    anonymous = await http.put("api/me/push", json={"subscription": phone.subscription})
    assert anonymous.status_code == 401
    phone.subscription["endpoint"] = "https://push.example/a"
    assert (await subscribe(http, phone, "aki")).json()["error"] == "bad_subscription"
    assert post.requests == []
