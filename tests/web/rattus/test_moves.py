"""Making each kind of Rattus move, and being told why one cannot be made."""

from playwright.sync_api import expect

from tests.web.pages import DESKTOP, body_of
from tests.web.rattus.hands import click_move, sent
from tests.web.rattus.positions import lit, move_of_kind, position, sit_down, spot
from tests.web.rattus.sight import check_fit

ABILITIES = ("king", "merchant", "monk", "witch")
KINDS = [
    ("settle", "settle", ""),
    *[("actions", verb, "") for verb in ("take", "place", "plague", *ABILITIES)],
    ("actions", "place", "none"),
    ("actions", "plague", "knight"),
    *[("witch", verb, "") for verb in ("witch", "swap")],
    ("spread", "spread", ""),
    ("reveal", "reveal", ""),
    *[("final", verb, "") for verb in ("place", "done")],
    ("final", "plague", "knight"),
]


def press_enter_on(target):
    """Reaches the button with Tab or Shift+Tab, as someone without a pointer must."""
    way = """(target) => target === document.activeElement ? "Enter"
      : target.compareDocumentPosition(document.activeElement) & 4 ? "Shift+Tab" : "Tab" """
    for _ in range(40):
        target.page.keyboard.press(key := target.evaluate(way))
        if key == "Enter":
            return
    raise AssertionError(f"the keyboard does not reach {target}")


def test_every_kind_of_move_is_made_by_keyboard_and_every_prompt_survives_a_reload(server, visit):
    page, reloaded = visit(size=DESKTOP), set()
    for kind in KINDS:
        state, move = move_of_kind(kind)
        sit_down(server, page, state)
        if (prompt := (kind[0], move == "swap")) not in reloaded:
            reloaded.add(prompt)
            page.reload()
        assert sent(page, lambda move=move: click_move(page, move, press_enter_on)) == move


def test_arrow_keys_cross_the_map(server, visit):
    page = visit(size=DESKTOP)
    sit_down(server, page, position(lambda *_: True))
    spot(page, "region:germania").focus()
    page.keyboard.press("Alt+ArrowDown")  # With Alt, an arrow is the browser's.
    for key, region in (("Right", "polonia"), ("Down", "hungaria"), ("Right", "bulgaria")):
        page.keyboard.press(f"Arrow{key}")
        expect(spot(page, f"region:{region}")).to_be_focused()


def test_a_choice_lights_only_legal_targets_says_why_and_can_be_cancelled(server, visit):
    state = position(lambda _, moves: {"merchant", "take"} <= {move.split()[0] for move in moves})
    journeys = [move.split()[1:3] for move in state.moves() if move.startswith("merchant")]
    start = journeys[0][0]
    page = visit()
    sit_down(server, page, state)
    before, version = lit(page), body_of(server, page)["version"]

    spot(page, "card:merchant").click()
    assert lit(page) == {source for source, _ in journeys}
    spot(page, f"region:{start}").click()
    assert lit(page) == {goal for source, goal in journeys if source == start}
    page.locator(".rattus-region:not([data-lit], [data-chosen])").first.click()
    expect(page.locator(".rattus-why")).to_have_text(f"It is not linked to {start.title()}.")
    check_fit(page)
    page.locator("[data-cancel]").click()
    assert lit(page) == before
    page.locator(".rattus-card:not(.rattus-own)[data-lit]").first.click()
    expect(page.locator(".confirm-bar")).to_contain_text("Take the")
    page.keyboard.press("Escape")
    expect(page.locator(".confirm-bar")).to_have_count(0)
    assert body_of(server, page)["version"] == version


def test_a_reveal_shows_the_head_count_against_the_limit_and_whom_it_hit(server, visit):
    def crowded(view, _):
        return view["phase"] == "reveal" and sum(view["regions"][view["plague"]]["cubes"]) >= 6

    state, page = position(crowded), visit(stored={"pace": 100})
    sit_down(server, page, state)
    click_move(page, "reveal 1")
    expect(page.locator(".rattus-outbreak")).to_contain_text("Outbreak!")
    ply = len(state.record()["moves"]) + 1
    event = next(event for event in body_of(server, page)["events"] if event["ply"] == ply)
    shown = page.locator(".rattus-scales b").all_inner_texts()
    assert (sum(map(int, shown[0].split("+"))), *shown[1:]) == (
        event["heads"],
        "≥",
        str(event["limit"]),
    )
    victims = page.locator(".rattus-hits li").evaluate_all(
        "all => all.map(hit => [...hit.querySelectorAll('.seat-shape')].map(s => s.classList[1]))"
    )
    assert victims == [[f"seat-{seat}" for seat in hit["seats"]] for hit in event["hits"]]
