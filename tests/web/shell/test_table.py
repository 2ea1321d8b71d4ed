import re

from playwright.sync_api import expect

import yoriai
from tests.serving import wait_for
from tests.web.games import (
    SETTLED,
    Friend,
    click_once,
    plain_choice,
    record_after,
    table_with_friend,
)
from tests.web.pages import (
    DESKTOP,
    body_of,
    button,
    dialog,
    move_sent,
    new_table,
    practice_table,
    stage,
)

WATCH_THE_LOG = """() => {
  window.lengths = [];
  const log = document.querySelector(".log");
  new MutationObserver(() => lengths.push(log.children.length)).observe(log, {childList: true});
}"""

COUNT_TONES = """
window.tones = 0;
OscillatorNode.prototype.start = () => window.tones++;
OscillatorNode.prototype.stop = () => {};
"""


def test_events_are_shown_one_at_a_time_and_logged(server, visit, axe):
    page = visit(size=DESKTOP, theme="dark", stored={"pace": 0.1})
    new_table(server, page, "rattus", ["human", "bot:easy", "bot:easy"])
    stage(page, "move")
    axe(page)
    page.evaluate(WATCH_THE_LOG)
    click_once(server, page, "settle gallia")
    stage(page, "move")
    expect(page.locator(".log p")).to_have_count(5)
    assert page.evaluate("lengths") == [1, 2, 3, 4, 5]
    expect(page.locator(".log p").first).to_contain_text("Gallia")


def test_undo_hint_notebook_tips_and_explanations(server, visit):
    page = visit(stored={"tips": True})
    practice_table(server, page, record_after(*SETTLED))
    stage(page, "move")
    tip = page.locator(".note.tip p").inner_text()
    page.reload()
    stage(page, "move")
    expect(page.get_by_text(tip)).to_have_count(0)

    expect(button(page, "Undo")).to_be_disabled()
    taken = click_once(server, page, "take king")
    button(page, "Undo").click()
    stage(page, "move", after=int(taken["version"]))
    assert body_of(server, page)["view"]["cards"]["king"] is None
    button(page, "Log").click()
    expect(page.locator(".log")).not_to_contain_text("King")
    page.keyboard.press("Escape")

    with page.expect_response("**/hint") as hint:
        button(page, "Hint").click()
    expect(page.locator(".note.hint")).to_contain_text(hint.value.json()["reason"]["en"])
    expect(page.locator(".stage .suggested").first).to_be_visible()

    closed = page.locator(".stage").inner_text()
    button(page, "Notebook").click()
    expect(page.locator(".stage")).not_to_have_text(closed, use_inner_text=True)

    page.locator(".stage").get_by_role("button", name=re.compile("supply", re.I)).click()
    expect(page.locator(".explanation")).to_contain_text(re.compile("supply", re.I))
    page.keyboard.press("Escape")
    expect(page.locator(".explanation")).to_have_count(0)


def test_the_page_plays_a_forced_move(server, visit):
    state = yoriai.load("rattus").new(seed=3)
    while len(state.moves()) > 1:
        state.play(plain_choice(state.moves()))
    record, forced = state.record(), state.moves()[0]
    page = visit()
    sent = move_sent(page, lambda: practice_table(server, page, record, seat=state.to_move))
    assert sent["move"] == forced
    wait_for(lambda: body_of(server, page)["ply"] > len(record["moves"]))


def test_the_tab_and_a_sound_say_when_it_is_ones_move(server, visit):
    page = visit()
    page.evaluate(f"() => {{ {COUNT_TONES} }}")
    friend = table_with_friend(server, page)
    icon = page.locator("link[rel=icon]")
    click_once(server, page)
    expect(page).to_have_title("Rattus · Yoriai")
    expect(icon).to_have_attribute("href", "icon.svg")
    friend.move()
    friend.move()
    expect(page).to_have_title("● Your move · Rattus · Yoriai")
    expect(icon).to_have_attribute("href", "icon-turn.svg")
    assert page.evaluate("tones") == 2

    button(page, "Menu").click()
    button(page, "Language, sound and display").click()
    page.get_by_role("switch", name="Sound").click()
    page.keyboard.press("Escape")
    button(page, "Menu").click()
    page.get_by_role("button", name="Step away").click()
    expect(page).to_have_title("Rattus · Yoriai")
    button(page, "I'm back").click()
    expect(page.locator(".note.away")).to_have_count(0)
    wait_for(lambda: friend.move()["table"]["waiting"] == [0])
    expect(page).to_have_title(re.compile("Your move"))
    assert page.evaluate("tones") == 2


def test_a_bot_steps_in_when_the_clock_runs_out(server, visit):
    page = visit()
    table = new_table(server, page, "rattus", ["human", "human"], clock=2)
    expect(page.locator(".seats")).to_be_visible()
    Friend(server, table)
    expect(page.locator(".note.away")).to_contain_text("Your time ran out")
    expect(button(page, "I'm back")).to_be_visible()


def test_the_host_hands_an_absent_seat_to_a_bot_and_a_player_resigns(server, visit):
    page = visit(size=DESKTOP)
    table_with_friend(server, page)
    ben = page.locator(".people li").nth(1)
    expect(ben).to_contain_text("offline")
    button(ben, "Hand to a bot").click()
    button(dialog(page), "Hand to a bot").click()
    expect(ben).to_contain_text("bot playing")
    click_once(server, page)
    stage(page, "move")

    button(page, "Menu").click()
    button(page, "Resign").click()
    button(dialog(page), "Cancel").click()
    assert body_of(server, page)["result"] is None
    button(page, "Resign").click()
    button(dialog(page), "Resign").click()
    expect(page.locator(".verdict")).to_contain_text("Ben wins")
