"""The workshop's forms and files, used as a designer who does not program would."""

import re
import tomllib

import pytest
from playwright.sync_api import expect

from tests.games.therianthrope.helpers import STARTER
from tests.playing import ROOT
from tests.server.api.test_shelf import photo
from tests.web.pages import DESKTOP, button, dialog, fits_sideways
from tests.web.therianthrope.designing import (
    ON_STARTER,
    WORKSHOP,
    begin,
    checked,
    download,
    downloaded_set,
    draft_of,
    field,
    finish,
    tab,
    unfold,
    upload,
)
from tests.web.therianthrope.hands import character

CLIPPED = """() => [...document.querySelectorAll(":is(.duel-card-text, .duel-card-name)")]
  .filter((text) => text.closest(".duel-paper"))
  .filter((text) => !text.clientHeight || text.scrollHeight > text.clientHeight + 2)
  .length + " clipped"
"""
BOXES = """(sheet) => [...sheet.querySelectorAll(":scope > div")].map((card) => {
  const [box, page] = [card, sheet].map((it) => it.getBoundingClientRect());
  return [box.x - page.x, box.y - page.y, box.width, box.height].map((px) => px * 25.4 / 96);
})"""


def print_box(page):
    page.evaluate(f"() => {{ window.print = () => document.title = ({CLIPPED})(); }}")
    page.locator("[data-print]").click()
    expect(page).to_have_title("0 clipped")


def test_steps_conditions_and_triggers_are_made_by_tapping_on_a_phone(visit, axe):
    page = visit(WORKSHOP)
    form = begin(page, "cards")
    field(form, "Name in English").fill("Silver Bullet")
    field(form, "Effect").select_option("check")
    button(form, "More steps or conditions").click()
    button(form.get_by_role("group", name="When it is played"), "Add a step").click()
    second = form.get_by_role("group", name="Step 2", exact=True)
    field(second, "What is done").select_option("kill")
    field(second, "To whom").select_option("same")
    unfold(second, "Conditions and more")
    field(second, "Only if").select_option(label="The last answer")
    field(second, "Unless").select_option(label="Your damage")
    expect(page.locator(".duel-reading")).to_contain_text("If it is a wolf, unless your damage")
    assert fits_sideways(page)
    axe(page)
    button(second, "Step 2: move up").click()
    expect(form).to_contain_text("No earlier step has one character.")
    button(form, "Step 2: move up").click()
    finish(page)

    form = begin(page, "roles")
    field(form, "Name in English").fill("Elder")
    field(form, "Has an ability, played once a game").check()
    unfold(form, "Speakers and moons")
    button(form, "Speakers who come out: more").click()
    unfold(form, "What it does by itself")
    button(form, "Add a trigger").last.click()
    field(form, "When").select_option("attacked")
    field(form, "It stops that").check()
    field(form, "Only once").check()
    button(form, "Step 1: take out").click()
    finish(page)
    checked(page, "sound")

    made = downloaded_set(page)
    assert made["cards"]["silver_bullet"]["steps"] == [
        {"do": "check"},
        {"do": "kill", "target": "same", "if": {"answer": "yes"}}
        | {"unless": {"damage": {"at_least": 1}}},
    ]
    assert made["roles"]["elder"]["triggers"] == [{"on": "attacked", "stops": True, "once": True}]
    assert made["roles"]["elder"]["ability"]["speakers"] == 1
    assert download(page).startswith("# Moonlit (月下)".encode())


def test_every_recipe_is_a_template_that_makes_a_sound_set(visit):
    page = visit(WORKSHOP, size=DESKTOP, stored=ON_STARTER)
    for group in "roles", "cards":
        tab(page, group)
        page.locator("[data-add]").click()
        recipes = page.locator("[data-template]").evaluate_all(
            "all => all.map(it => it.dataset.template)"
        )
        page.keyboard.press("Escape")
        assert len(recipes) > 10
        for recipe in recipes:
            # Fifteen more roles would make too large a village.
            form = begin(page, group, recipe)
            if group == "roles":
                field(form, "How many").fill("0")
            finish(page)
    checked(page, "sound")
    assert not [id for id in draft_of(page)["cards"] if id.startswith("card_")]


def test_leaving_a_new_entry_leaves_nothing_behind_and_a_duplicate_is_told_apart(visit):
    page = visit(WORKSHOP)
    begin(page, "roles")
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert draft_of(page) == {}

    field(begin(page, "roles"), "Name in English").fill("Cat")
    page.keyboard.press("Escape")
    button(dialog(page), "Cancel").click()
    expect(field(page, "Name in English")).to_have_value("Cat")
    page.go_back()
    button(dialog(page), "Discard").click()
    expect(page.locator("[data-entry=role_1]")).to_have_count(0)

    tab(page, "cards")
    page.locator("[data-entry=snap]").click()
    for phase, on in ("Night", True), ("Day", False), ("Day", True), ("Night", False):
        field(dialog(page), phase).set_checked(on)
    expect(field(page, "Cost")).to_have_value("4")
    button(page, "Duplicate").click()
    expect(field(page, "Name in Japanese")).to_have_value("黒なら即吊り 2")
    finish(page)
    expect(page.locator("[data-entry=snap_verdict_2]")).to_contain_text("Snap Verdict 2")


def test_decks_are_built_and_the_last_one_becomes_the_cards_own_counts(visit, axe):
    page = visit(WORKSHOP, stored=ON_STARTER)
    tab(page, "decks")
    button(page, "New deck").click()
    field(page, "Name in English").fill("Rush")
    page.locator(".duel-deck-lines li").first.get_by_role("button").last.click()
    field(page, "Players may build their own decks").check()
    checked(page, "sound")
    assert fits_sideways(page)
    axe(page)
    made = draft_of(page)
    assert sum(made["decks"]["rush"]["cards"].values()) == made["deck_limits"]["max_size"] == 27
    button(page, "Delete").click()
    button(dialog(page), "Delete").click()
    expect(page.get_by_role("status").first).to_contain_text("27 cards")
    assert not {"decks", "deck_limits"} & set(draft_of(page))


def test_a_fault_is_shown_in_place_and_the_draft_outlasts_a_reload(visit):
    page = visit(WORKSHOP, language="ja")
    tab(page, "cards")
    page.locator("[data-entry=snap]").click()
    field(page, "コスト").fill("たくさん")
    expect(field(page, "コスト")).to_have_accessible_description(
        re.compile("0〜999 の整数にしてください")
    )
    page.reload()
    checked(page, "faulty")
    expect(button(page, "ボットと遊ぶ")).to_be_disabled()
    assert fits_sideways(page)
    assert downloaded_set(page)["cards"]["snap"]["cost"] == "たくさん"
    page.locator(".duel-verdicts button").click()
    field(page, "コスト").fill("７")
    checked(page, "sound")
    expect(page.locator(".duel-preview .duel-cost")).to_have_text("7")


def test_a_set_goes_in_and_out_as_a_file(visit):
    page = visit(WORKSHOP, size=DESKTOP)
    text = STARTER.read_text("utf-8").replace('name = "starter"', 'name = "猫の村"')
    upload(page, "broken.toml", text.replace('needs = "seer"', 'needs = "seeer"', 1).encode())
    line = text.splitlines().index('needs = "seer"') + 1
    expect(dialog(page)).to_contain_text(
        f"Line {line}: cards.divination.needs: seeer: did you mean seer?"
    )
    page.keyboard.press("Escape")

    upload(page, "猫.toml", text.encode("shift_jis"))
    expect(dialog(page)).to_contain_text("Read as Shift_JIS")
    button(dialog(page), "Open").click()
    expect(page.get_by_role("heading", name="猫の村")).to_be_visible()
    assert download(page).decode() == text


def test_a_file_that_may_be_garbled_shows_how_it_was_read_before_it_replaces_the_draft(visit):
    page = visit(WORKSHOP, language="ja")
    text = STARTER.read_text("utf-8").replace('name = "starter"', 'name = "Fiancée"')
    upload(page, "mine.toml", text.encode("cp1252", "replace"))
    expect(dialog(page)).to_contain_text(re.compile("Shift_JIS として.*「Fianc馥」.*UTF-8 で保存"))
    page.keyboard.press("Escape")
    expect(button(page, "標準に戻す")).to_be_disabled()


def test_opening_every_form_changes_nothing_and_long_names_are_printed_whole(visit):
    page = visit(WORKSHOP, size=DESKTOP, language="ja")
    text = (ROOT / "examples/liars.toml").read_text("utf-8")
    data = tomllib.loads(text)
    upload(page, "liars.toml", text.encode())
    expect(page.locator(".toast")).to_contain_text("liars.toml")
    for group in "roles", "cards":
        tab(page, group)
        for index, name in enumerate(data[group]):
            page.locator(f"[data-entry={name}]").click()
            if index == 1:
                data[group][name]["ja"] = "とても長い名前" * 8
                dialog(page).get_by_role("textbox").first.fill(data[group][name]["ja"])
            finish(page)
    for other in "decks", "characters", "numbers":
        tab(page, other)
    checked(page, "sound")
    assert downloaded_set(page) == data
    print_box(page)


def test_the_box_is_on_a4_and_each_back_lies_behind_its_front(visit):
    page = visit(WORKSHOP, size=DESKTOP, stored=ON_STARTER)
    checked(page, "sound")
    print_box(page)
    page.emulate_media(media="print")
    expect(page.locator(".duel-workshop")).to_be_hidden()
    expect(page.locator(".duel-back-card:visible")).to_have_count(2 * 26)
    expect(page.locator(".duel-back-role:visible")).to_have_count(2 * 15)
    expect(page.locator(".duel-leaflet")).to_contain_text("draws 7 cards")
    sides = [sheet.evaluate(BOXES) for sheet in page.locator(".duel-paper").all()]
    for fronts, backs in zip(sides[::2], sides[1::2], strict=True):
        for (x, y, *_), back in zip(fronts, backs, strict=True):
            assert back == pytest.approx([210 - x - 63, y, 63, 88], abs=0.05)


def test_a_circles_own_people_reach_the_board_and_travel_in_an_archive(visit):
    page = visit(WORKSHOP, stored=ON_STARTER)
    tab(page, "characters")
    first = page.locator(".duel-residents li").first
    field(first, "In Japanese").fill("<あき>")
    first.locator("[data-picture]").set_input_files(
        {"name": "IMG_1.JPG", "mimeType": "image/jpeg", "buffer": photo()}
    )
    expect(first.locator(".duel-photo")).to_be_visible()
    assert fits_sideways(page)
    archive = download(page)

    friend = visit(WORKSHOP)
    expect(friend.locator("[data-tab=roles]")).to_be_visible()
    upload(friend, "starter.zip", archive)
    expect(friend.get_by_role("heading", name="starter")).to_be_visible()
    button(friend, "Play a bot").click()
    expect(character(friend, 0, 1)).to_contain_text("<あき>")
    expect(character(friend, 0, 1).locator(".duel-photo")).to_be_visible()
