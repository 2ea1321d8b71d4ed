from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, button, join, new_table, stage

# Gives whether the key would go on to submit the form.
ENTER = """(field, init) => field.dispatchEvent(
  new KeyboardEvent("keydown", {key: "Enter", bubbles: true, cancelable: true, ...init}))"""


def test_players_and_spectators_talk_and_see_who_is_here(server, visit, axe):
    aki, ben = visit(size=DESKTOP), visit(language="ja")
    table = new_table(server, aki, "rattus", ["human", "human"])
    join(server, ben, table)
    stage(aki, "move")
    stage(ben, "wait")
    expect(aki.locator(".people li").nth(1)).to_contain_text("online")

    aki.get_by_label("Message").fill("<b>hello</b>")
    aki.keyboard.press("Enter")
    expect(aki.get_by_label("Message")).to_have_value("")
    expect(ben.locator(".toast")).to_have_text("Aki: <b>hello</b>")
    button(ben, "チャット 1").click()
    button(ben, "よろしく！").click()
    axe(ben)

    watcher = visit(f"#/t/{table}", size=DESKTOP)
    expect(aki.locator(".watchers")).to_have_text("1 watching")
    button(watcher, "Nice!").click()
    watcher.get_by_label("Your name").fill("Aki")
    watcher.keyboard.press("Enter")
    said = ["Aki <b>hello</b>", "Ben よろしく！", "watching Aki Nice!"]
    expect(aki.locator(".lines p")).to_have_text(said)
    ben.close()
    aki.reload()
    expect(aki.locator(".lines p")).to_have_text(said)
    expect(aki.locator(".people li").nth(1)).to_contain_text("offline")


def test_the_enter_that_confirms_kanji_sends_nothing(server, visit):
    page = visit(language="ja")
    new_table(server, page, "rattus", ["human", "human"])
    field = page.get_by_label("メッセージ")
    field.fill("寄合")
    assert not field.evaluate(ENTER, {"isComposing": True})
    assert not field.evaluate(ENTER, {"keyCode": 229})
    assert field.evaluate(ENTER, {"keyCode": 13})

    # Safari's order of events: composition has ended, and the key is real.
    keys = page.context.new_cdp_session(page)
    enter = {"key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    keys.send("Input.dispatchKeyEvent", {"type": "keyDown", **enter})
    field.press("End")
    field.press_sequentially("です")
    field.press("Enter")
    expect(page.locator(".lines p")).to_have_text(["Aki 寄合です"])
