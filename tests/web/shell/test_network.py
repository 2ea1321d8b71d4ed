import json

from playwright.sync_api import expect

from tests.server.hosting.proxy import free_port, proxy
from tests.server.notices.fakes import Phone
from tests.serving import Server, wait_for
from tests.web.games import click_once, click_to_the_end, short_set, table_with_friend
from tests.web.pages import DESKTOP, body_of, button, dialog, new_table, route_moves, stage
from tests.web.rattus.hands import click_move

# Lets a test make the newest socket look open and be dead.
STALLING = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    sockets.push(this);
    this.addEventListener("message", (event) => this.dead && event.stopImmediatePropagation());
  }
};
"""

# Stands in for the browser's push service, which a test must not call.
PUSH_SERVICE = """
const subscription = {...%s, unsubscribe: async () => true};
PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => subscription;
"""

# As browsers translate: each text that allows it gives way to new nodes, now and as it appears.
TRANSLATOR = """() => {
  function translate() {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found) {
      const holder = text.parentElement;
      if (holder.closest("font") || holder.closest("[translate]")?.translate === false) continue;
      const font = document.createElement("font");
      font.append(`«${text.data}»`);
      text.replaceWith(font);
    }
  }
  translate();
  new MutationObserver(translate).observe(document.body, {childList: true, subtree: true});
}"""


def test_a_second_tap_under_latency_plays_nothing(server, visit):
    page = visit(refusals=True)
    friend = table_with_friend(server, page)
    page.route("**/moves?*", lambda route: route.abort())  # On a slow machine it is posted too.
    route_moves(page, "(move, send) => (window.held ??= []).push(() => send(move))")
    click_move(page, "settle gallia")
    stage(page, "busy")
    page.locator('[data-tap="region:italia"]').click(force=True)
    assert page.evaluate("held.length") == 1
    page.evaluate("held[0]()")
    stage(page, "wait")
    assert friend.look()["ply"] == 1


def test_a_move_whose_answer_was_lost_is_sent_again_and_played_once(server, visit):
    page, sent = visit(None, refusals=True), []
    page.add_init_script(STALLING)
    page.goto(server.url)
    friend = table_with_friend(server, page)

    def lose_the_first_answer(route):
        sent.append(route.request.post_data)
        answer = route.fetch()
        route.abort() if len(sent) == 1 else route.fulfill(response=answer)

    page.evaluate("sockets.at(-1).dead = true")
    page.route("**/moves?*", lose_the_first_answer)
    click_once(server, page, "settle gallia")
    assert sent == [sent[0]] * 2
    assert friend.look()["ply"] == 1


def test_a_move_that_the_socket_loses_is_posted(server, visit):
    page = visit()
    friend = table_with_friend(server, page)
    route_moves(page, "() => {}")
    click_once(server, page, "settle gallia")
    assert friend.look()["ply"] == 1


def test_a_refused_move_is_explained_and_play_goes_on(server, visit):
    page = visit(language="ja", refusals=True)
    table_with_friend(server, page)
    route_moves(page, "(move, send) => send(move.id === 1 ? {...move, version: 0} : move)")
    click_move(page, "settle gallia")
    expect(page.locator(".toast.error")).to_contain_text("局面が変わりました")
    assert click_once(server, page)["state"] == "wait"


def test_a_dead_socket_is_replaced_by_the_heartbeat_and_on_waking(server, visit):
    page = visit(None, refusals=True)
    page.add_init_script(STALLING)
    page.clock.install()
    page.goto(server.url)
    friend = table_with_friend(server, page)
    version = int(click_once(server, page)["version"])

    page.evaluate("sockets.at(-1).dead = true")
    friend.move()
    page.clock.run_for(17_000)
    stage(page, "wait", after=version)

    page.evaluate("sockets.at(-1).dead = true")
    friend.move()
    wake = (
        "sockets.length - (document.dispatchEvent(new Event('visibilitychange')), sockets.length)"
    )
    assert page.evaluate(wake) == -1
    stage(page, "move")

    page.context.set_offline(True)
    expect(page.locator(".offline")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator(".offline")).to_have_count(0)


def test_a_whole_game_through_nginx_under_a_sub_path(server, visit):
    with proxy(free_port(), server.port) as address:
        page = visit(address)
        table = new_table(server, page, "rattus", ["human", "human"], set=short_set())
        link = page.get_by_label("Invitation link")
        expect(link).to_have_value(f"{address}?openExternalBrowser=1#/t/{table}")
        button(page, "Fill with bots and start").click()
        click_to_the_end(server, page)
        dialog(page).get_by_role("link", name="Replay and review").click()
        expect(page.locator(".graph")).to_be_visible()
        assert page.url.startswith(address)
        assert body_of(server, page)["result"] is not None
        page.close()


def test_the_page_installs_takes_pushes_and_opens_offline(server, visit):
    page = visit(
        None, service_workers="allow", permissions=["notifications"], refusals=True, old=False
    )
    page.add_init_script(PUSH_SERVICE % json.dumps(Phone().subscription))
    page.goto(server.url)
    tools = page.context.new_cdp_session(page)
    manifest = tools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        assert server.http.get(icon["src"]).headers["content-type"] == icon["type"]

    # This player sits at no table, so the server never has anything to push.
    button(page, "Settings").click()
    switch = page.get_by_role("switch", name="Notifications")
    with page.expect_response("**/api/me/push") as answer:
        switch.click()
    assert answer.value.ok
    expect(switch).to_be_checked()

    worker = page.context.service_workers[0]
    shown = worker.evaluate(
        """(notice) => new Promise((shown) => {
          registration.showNotification = async (title, {body, data}) => shown([title, body, data]);
          const push = new Event("push");
          dispatchEvent(Object.assign(push, {data: {json: () => notice}, waitUntil() {}}));
        })""",
        {"title": "Your move", "body": "<b>Aki</b>", "url": "#/t/1"},
    )
    assert shown == ["Your move", "<b>Aki</b>", "#/t/1"]
    switch.click()
    expect(switch).not_to_be_checked()

    wait_for(lambda: page.evaluate("caches.match('main.js').then(Boolean)"))
    page.context.set_offline(True)
    page.reload()
    expect(page.locator(".pending")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    expect(page.locator(".game-card")).to_have_count(2)


def test_a_translator_gets_the_chat_and_leaves_the_board_up_to_date(server, visit):
    page = visit(size=DESKTOP)
    friend = table_with_friend(server, page)
    page.evaluate(TRANSLATOR)
    friend.post("chat", text="hello")
    expect(page.locator(".lines p")).to_have_text(["Ben «hello»"])
    click_once(server, page)
    friend.move()
    friend.move()
    stage(page, "move")
    translated = page.locator(".stage").inner_text()
    page.reload()
    stage(page, "move")
    assert translated == page.locator(".stage").inner_text()


def test_translated_rules_still_follow_the_language(visit):
    page = visit("#/rules/rattus")
    expect(page.locator(".prose")).to_contain_text("plague")
    page.evaluate(TRANSLATOR)
    expect(page.locator(".prose")).to_contain_text("«")
    button(page, "日本語").click()
    expect(page.locator(".prose")).not_to_contain_text("plague")


def test_the_clock_stands_still_while_the_server_is_away(static, visit):
    with Server(static=static) as server:
        page = visit(None, refusals=True)
        page.clock.install()
        page.goto(server.url)
        table_with_friend(server, page, clock=600)
        server.kill()
        clock = page.get_by_role("timer")
        expect(clock).to_have_accessible_name("Time left when the connection was lost")
        stopped = clock.inner_text()
        page.clock.fast_forward(3_600_000)
        assert clock.inner_text() == stopped != "0:00"
        server.start()
        expect(clock).to_have_accessible_name("Time left for this turn")
        expect(clock).not_to_have_text(stopped)
        assert clock.inner_text() != "0:00"
        page.close()
