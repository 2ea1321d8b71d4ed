from playwright.sync_api import expect

from tests.browser import duel_hands
from tests.browser.games import SETTLED, click_once
from tests.browser.pages import body_of, button, dialog, new_table, stage
from tests.browser.rattus_hands import click_move


def test_the_curtain_keeps_each_side_out_of_the_page(visit, axe):
    page = visit()
    button(page.locator("[data-game=therianthrope]"), "On this screen").click()
    page.get_by_label("Player 1").fill("Aki")
    button(dialog(page), "Start").click()
    curtain = page.locator(".curtain")
    expect(curtain).to_contain_text("Aki")
    axe(page)
    curtain.get_by_role("button").click()
    duel_hands.arrange(page)

    expect(curtain).to_contain_text("Player 2")
    after_aki = page.locator("#app").inner_html()
    assert "duel" not in after_aki
    button(page, "Log").click()
    expect(page.locator(".log")).to_have_text("Nothing has happened yet.")
    page.reload()
    expect(curtain).to_contain_text("Player 2")
    assert page.locator("#app").inner_html() == after_aki

    curtain.get_by_role("button").click()
    assert stage(page, "move")["seat"] == "1"


def test_the_curtain_falls_only_when_there_is_a_secret(server, visit):
    page = visit()
    new_table(server, page, "rattus", ["human", "human"], mode="screen", names=["Aki", "Ben"])
    seats = [click_once(server, page, move)["seat"] for move in (*SETTLED, "take witch")]
    assert seats == ["1", "1", "0", "0", "0"]

    click_move(page, "witch gallia 1")
    expect(page.locator(".curtain")).to_contain_text("Aki")
    expect(page.locator(".stage")).to_have_count(0)
    page.keyboard.press("Enter")
    stage(page, "move")
    assert body_of(server, page, 0)["view"]["phase"] == "witch"
