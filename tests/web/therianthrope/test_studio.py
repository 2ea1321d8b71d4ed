"""A designer's whole round, with no terminal."""

import re

import pytest
from playwright.sync_api import expect

from tests.serving import Server
from tests.web.pages import DESKTOP, body_of, button, dialog, fits_sideways, key_of, stage, table_id
from tests.web.therianthrope.designing import (
    ON_STARTER,
    WORKSHOP,
    allow_few_games,
    begin,
    checked,
    draft_of,
    field,
    finish,
    tab,
    unfold,
)
from tests.web.therianthrope.hands import arrange, click_through

SLOW = {"timeout": 120_000}


def make_a_cat_and_two_cards(page):
    form = begin(page, "roles")
    field(form, "Name in English").fill("Cat")
    form.get_by_role("group", name="Whoever executes it").get_by_label("takes damage: more").click()
    expect(page.locator(".duel-preview")).to_contain_text("Executing it has a price: 1 damage.")
    finish(page)
    for name, effect in [("Purr", "gain"), ("Night Eyes", "identify")]:
        form = begin(page, "cards")
        field(form, "Name in English").fill(name)
        field(form, "Effect").select_option(effect)
        field(form, "Cost").fill("0")
        unfold(form, "Needs one of these alive: Cat")
        finish(page)


def run(page, kind):
    tab(page, "lab")
    page.get_by_role("radio", name=kind).check(force=True)
    return lambda: button(page, "Start").click()


def test_a_set_is_made_measured_changed_compared_after_a_restart_and_tuned(static, visit, axe):
    pytest.importorskip("scipy")
    with Server(static=static) as server:
        page = visit(f"{server.url}/{WORKSHOP}", stored=ON_STARTER, refusals=True)
        allow_few_games(page, 12)
        make_a_cat_and_two_cards(page)
        run(page, "Measure")()
        expect(page.locator("[data-worth=night_eyes]")).to_contain_text("Night Eyes", **SLOW)
        expect(page.locator("[data-worth=cat]")).to_contain_text("Cat")
        report = "/" + page.locator("[data-report]").get_attribute("href")
        axe(page)
        field(page, "Games worth a look").select_option(label="Another game, by its number")
        field(page, "Its number, from 1 to 12").fill("１２")
        button(page, "Watch the replay").click()
        expect(page).to_have_url(re.compile("/replay"))
        page.go_back()

        tab(page, "cards")
        page.locator("[data-entry=night_eyes]").click()
        field(page, "Cost").fill("5")
        finish(page)
        tab(page, "shelf")
        field(page, "Note").fill("Dearer <eyes>")
        button(page, "Save").click()
        expect(page.locator(".duel-version-line").first).to_contain_text("Night Eyes · Cost: 0 → 5")

        server.restart()
        page.reload()
        assert "Purr" in server.http.get(report).text
        start = run(page, "Compare")
        expect(field(page, "Against").locator(":checked")).to_have_text("v2")
        start()
        expect(page.locator("[data-answer]")).to_contain_text(re.compile("v3.*v2"), **SLOW)

        start = run(page, "Sweep")
        field(page, "Choose a number…").select_option(label="Night Eyes · Cost")
        field(page, "Night Eyes · Cost: to").fill("４")
        start()
        expect(page.locator("[data-differences] thead")).to_have_text("34", **SLOW)

        page.route(
            "**/api/tunings",
            lambda it: it.continue_(post_data=it.request.post_data_json | {"minutes": 0.02}),
        )
        start = run(page, "Tune")
        field(page, "Choose a number…").select_option(label="Night Eyes · Cost")
        for end in "from", "to":
            field(page, f"Night Eyes · Cost: {end}").fill("1")
        start()
        button(page, "Use this").click(**SLOW)
        expect(page.locator(".toast")).to_contain_text("The draft now has these changes.")
        assert draft_of(page)["cards"]["night_eyes"]["cost"] == 1 and fits_sideways(page)

        tab(page, "shelf")
        page.locator("[data-version='2']").click()
        page.locator("[data-kept-report]").click()
        expect(dialog(page).locator("[data-worth=cat]")).to_be_visible()
        page.keyboard.press("Escape")
        button(page, "Edit from here").click()
        button(dialog(page), "Replace it").click()
        expect(page.get_by_role("status").first).to_contain_text("On the shelf as v2.")
        page.close()


def test_a_friend_plays_a_version_judges_it_and_copies_it_by_its_link(server, visit, axe):
    page = visit(WORKSHOP, size=DESKTOP, stored=ON_STARTER | {"name": "Aki"})
    make_a_cat_and_two_cards(page)
    # With the whole deck in hand, the new cards are sure to be there.
    tab(page, "numbers")
    field(page, "Cards in the first hand").fill("28")
    checked(page, "sound")
    button(page, "Play a friend").click()
    friend = visit(f"#/t/{table_id(page)}", stored={"name": "Ben"}, refusals=True)
    button(friend, "Sit down").click()
    button(page, "Start").click()
    for player in page, friend:
        expect(player.locator("[data-role=cat]")).to_contain_text("Cat")
        arrange(player)
    expect(page.locator("[data-card=purr]")).to_contain_text("Purr")
    mover, other = (page, friend) if body_of(server, page)["moves"] else (friend, page)
    stage(mover, "move")
    click_through(mover, "play purr", "play night_eyes 1")
    resign(server, other)
    friend.get_by_role("radio", name="Great fun").click(force=True)
    expect(friend.get_by_role("radio", name="Great fun")).to_be_checked()

    page.goto(f"{server.url}/{WORKSHOP}")
    tab(page, "shelf")
    page.locator("[data-version='2']").click()
    expect(page.locator("[data-game]")).to_contain_text(re.compile("Ben.*Great fun"))
    axe(page)
    page.keyboard.press("Escape")
    page.get_by_role("switch", name="Share a link").click()
    link = field(page, "The set's link").input_value()

    friend.goto(link)
    friend.locator("[data-version='2']").click()
    expect(dialog(friend)).to_contain_text("Night Eyes is new.")
    expect(friend.locator("[data-delete], [data-game]")).to_have_count(0)
    button(friend, "Copy to my shelf").click()
    expect(friend.locator("[data-entry=cat]")).to_be_visible()

    button(page, "Delete this set").click()
    button(dialog(page), "Delete").click()
    expect(page.locator("[data-design]")).to_have_count(0)
    tab(friend, "shelf")
    expect(friend.locator("[data-version='1']")).to_contain_text("From starter v2")
    friend.goto(link)
    expect(friend.get_by_text("There is no such set.")).to_be_visible()


def resign(server, page):
    path = f"/api/tables/{table_id(page)}/resign"
    server.http.post(path, json={}, headers=key_of(page)).raise_for_status()
