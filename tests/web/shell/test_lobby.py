from playwright.sync_api import expect

from tests.web.games import Friend, finish, short_set
from tests.web.pages import (
    DESKTOP,
    body_of,
    button,
    dialog,
    fits_sideways,
    key_of,
    new_table,
    stage,
    table_id,
)

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_host_gathers_friends_and_starts(server, visit, axe):
    host = visit(size=DESKTOP)
    button(host.locator("[data-game=rattus]"), "With friends").click()
    host.get_by_label("Your name").fill("Aki")
    host.keyboard.press("Enter")
    link = host.get_by_label("Invitation link").input_value()
    assert link == f"{server.url}/?openExternalBrowser=1#/t/{table_id(host)}"
    expect(host.locator(".warning")).to_contain_text("only on this computer")
    expect(host.locator(".qr")).not_to_have_js_property("naturalWidth", 0)

    guest = visit(link, language="ja")
    expect(guest.locator(".primer li")).to_have_count(5)
    guest.get_by_label("あなたの名前").fill("\u3000")
    button(guest, "席に着く").click()
    expect(guest.get_by_role("alert")).to_have_text("名前を入力してください。")
    button(guest, "English").click()
    expect(guest.get_by_role("alert")).to_have_text("Please type a name.")
    button(guest, "日本語").click()
    guest.get_by_label("あなたの名前").fill(MARKUP)
    button(guest, "席に着く").click()
    expect(host.locator(".seats li").nth(1)).to_contain_text(MARKUP)
    assert fits_sideways(guest)
    axe(guest)

    host.get_by_label("Seat 3").select_option(label="Bot: Easy")
    host.get_by_label("Time for a turn").select_option(label="3 days")
    for switch in host.get_by_role("switch").all():
        switch.click()
    expect(guest.get_by_role("switch", name="推理メモ")).not_to_be_checked()
    axe(host)
    button(host, "Start with 3 players").click()
    stage(guest, "move", "wait")
    expect(guest.get_by_role("timer")).to_contain_text("日")
    expect(button(guest, "推理メモ")).to_have_count(0)
    table = body_of(server, host)["table"]
    assert sorted(seat["kind"] for seat in table["seats"]) == ["bot:easy", "human", "human"]
    assert (table["clock"], table["shuffle"]) == (259_200, True)
    assert table["options"] == {"place_fewer": True}


def test_a_lobby_works_on_a_plain_http_address(server, visit):
    page = visit(f"http://den.test:{server.port}/", refusals=True)
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    table = new_table(server, page, "rattus", ["human", "human"], start="manual")
    button(page, "Copy link").click()
    expect(page.locator(".toast")).to_have_text("Link copied.")

    Friend(server, table)
    button(page, "Free the seat of Ben").click()
    expect(page.locator(".seats .free")).to_have_count(1)

    # The test server's proxy refuses every connection, so nothing reaches Discord.
    page.get_by_text("Discord notices").click()
    page.get_by_label("Webhook address").fill("https://example.org/hook")
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_have_text("That is not a Discord webhook address.")
    hook = f"https://discord.com/api/webhooks/{'1' * 18}/{'a' * 68}"
    page.get_by_label("Webhook address").fill(hook)
    button(page, "Save").click()
    expect(page.get_by_text("The server could not reach Discord")).to_be_visible()
    button(page, "Turn off").click()
    expect(button(page, "Turn off")).to_have_count(0)
    assert not body_of(server, page)["table"]["webhook"]


def test_a_latecomer_watches_and_takes_a_seat_at_the_rematch(server, visit, axe):
    host = visit()
    table = new_table(server, host, "rattus", ["human", "bot:easy"], set=short_set())
    late = visit(f"#/t/{table}", size=DESKTOP, stored={"name": "Chie"})
    assert "seat" not in stage(late, "wait")
    expect(late.locator(".table-bar")).to_contain_text("Watching")

    finish(Friend(server, table, headers=key_of(host)))
    expect(dialog(host).locator(".verdict")).to_contain_text("win")
    axe(host)
    button(dialog(host), "Rematch").click()
    host.get_by_label("Seat 2").select_option(label="A friend")
    button(dialog(late), "Join the rematch").click()
    button(late, "Sit down").click()
    button(host, "Start").click()
    assert stage(late, "wait")["seat"] == "1"
    assert table_id(late) == table_id(host) != table


def test_a_circle_keeps_its_tables_and_standings(server, visit, axe):
    page = visit(stored={"name": "Aki"})
    button(page, "Start a circle").click()
    page.get_by_label("The circle's name").fill(MARKUP)
    button(page, "Create").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    circle = page.get_by_label("The circle's link").input_value()

    button(page, "Rattus").click()
    friend = Friend(server, table_id(page))
    button(page, "Start with 2 players").click()
    stage(page, "move")
    other = visit(circle)
    expect(other.locator(".listing")).to_contain_text("Playing")
    friend.post("resign")

    button(dialog(page), "Close").click()
    page.get_by_role("link", name="Back").click()
    page.get_by_role("link", name=MARKUP).click()
    expect(page.locator(".circle-games")).to_contain_text("Aki won")
    expect(page.locator(".standings tbody th")).to_have_text(["Aki", "Ben"])
    assert fits_sideways(page)
    axe(page)
