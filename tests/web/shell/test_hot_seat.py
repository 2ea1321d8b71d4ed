import re

from playwright.sync_api import expect

from tests.web.games import SETTLED, click_once, plain_choice
from tests.web.pages import body_of, button, dialog, new_table, stage
from tests.web.rattus.hands import click_move
from tests.web.therianthrope import hands as duel_hands


def test_the_curtain_keeps_each_side_out_of_the_page(visit, axe):
    page = visit(stored={"sets": {"therianthrope": "starter"}})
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
    public = page.locator(".log").inner_text()
    assert "Aki" in public
    assert "wolf" not in public.lower()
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


# Notes each prompt that is drawn, with the seat whose side of the table is on show.
WATCH_PROMPTS = """() => {
  window.prompts = new Set();
  new MutationObserver(() => {
    const stage = document.querySelector(".stage");
    if (stage) prompts.add(`${stage.dataset.seat} ${stage.querySelector(".prompt")?.textContent}`);
  }).observe(document.body, {childList: true, characterData: true, subtree: true});
}"""


def lift(page, name):
    expect(page.locator(".curtain h2")).to_have_text(name)
    page.locator(".curtain button").click()


def play_until_the_curtain(server, page):
    """Gives the prompts that were drawn meanwhile."""
    page.evaluate(WATCH_PROMPTS)
    ready, curtain = page.locator(".stage[data-state=move]"), page.locator(".curtain")
    while ready.or_(curtain).wait_for() or not curtain.count():
        shown = stage(page, "move")
        body = body_of(server, page, shown["seat"])
        if body["table"]["game"] == "rattus":
            click_move(page, plain_choice(body["moves"]))
        else:
            moves = [move for move in body["moves"] if not move.startswith("play")]
            duel_hands.click_move(page, moves[0])
        page.locator(f'.stage[data-version="{shown["version"]}"]').wait_for(state="detached")
    return page.evaluate("[...prompts]")


def witch_at_one_screen(server, page):
    """Aki has looked at a token, and Ben at none."""
    new_table(server, page, "rattus", ["human", "human"], mode="screen", names=["Aki", "Ben"])
    for move in (*SETTLED, "take witch"):
        click_once(server, page, move)
    click_move(page, "witch gallia 1")
    lift(page, "Aki")
    for move in ("witch italia 1", "keep"):
        click_once(server, page, move)


def test_a_player_without_secrets_is_handed_the_screen_and_shown_the_rivals_turn(server, visit):
    page = visit(stored={"pace": 0.05})
    witch_at_one_screen(server, page)
    prompts = play_until_the_curtain(server, page)
    assert not [prompt for prompt in prompts if re.match("0 .*Ben's turn", prompt)]
    button(page, "Log").click()
    expect(page.locator(".log")).to_contain_text("Witch")
    page.keyboard.press("Escape")
    page.evaluate(WATCH_PROMPTS)
    lift(page, "Ben")
    assert stage(page, "move")["seat"] == "1"
    assert [p for p in page.evaluate("[...prompts]") if re.match("1 Aki.*Witch", p)]


def test_the_curtain_falls_without_the_server(server, visit):
    page = visit(refusals=True)
    witch_at_one_screen(server, page)
    # Moves still arrive, but no other seat's view does.
    page.evaluate("""() => {
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (it) { JSON.parse(it).type && send.call(this, it); };
    }""")
    page.route(re.compile(r"/api/tables/\w+(/poll)?(\?.*)?$"), lambda route: route.abort())
    play_until_the_curtain(server, page)
    expect(page.locator(".curtain h2")).to_have_text("Ben")
    expect(page.locator(".stage")).to_have_count(0)


def test_no_prompt_names_the_next_player_while_a_hand_shows(server, visit):
    page = visit(stored={"pace": 0.05})
    names = ["Aki", "Ben"]
    new_table(server, page, "therianthrope", ["human", "human"], mode="screen", names=names)
    for name in names:
        lift(page, name)
        duel_hands.arrange(page)
    for _ in range(8):
        page.locator(".curtain").or_(page.locator(".stage[data-state=move]")).wait_for()
        if page.locator(".curtain").count():
            page.locator(".curtain button").click()
        other = names[1 - int(stage(page, "move")["seat"])]
        prompts = play_until_the_curtain(server, page)
        assert not [p for p in prompts if re.search(f"{other}('s turn| goes first| is )", p)]
