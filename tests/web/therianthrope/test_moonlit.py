"""Moonlit as a newcomer meets it: first on the home page, then its lesson, then a game."""

import json

import pytest
from playwright.sync_api import expect

import yoriai
from tests.games.therianthrope.helpers import game_of
from tests.playing import ROOT
from tests.web.pages import body_of, button, dialog, fits_sideways, in_sight, table_id
from tests.web.therianthrope.hands import arrange, follow_the_lesson
from tests.web.therianthrope.newcomer import Newcomer

LESSON = json.loads((ROOT / "web/therianthrope/help/moonlit-lesson.json").read_text("utf-8"))
MOONLIT = yoriai.load("therianthrope", set="moonlit").set_data


@pytest.fixture
def home(visit):
    page = visit()
    return page, page.locator("[data-game=therianthrope]")


def test_the_lesson_has_the_roles_and_cards_of_the_real_set():
    def rules(entry):
        return {key: value for key, value in entry.items() if key not in ("count", "needs")}

    for group in "roles", "cards":
        for name, entry in LESSON["set"][group].items():
            assert rules(entry) == rules(MOONLIT[group][name])


def test_the_hint_agrees_with_the_lesson_where_it_points_at_it():
    (ply,) = (int(ply) for ply, tool in LESSON["tools"].items() if tool == "hint")
    state = game_of(LESSON["set"]).new(deal=LESSON["deal"])
    for move in LESSON["script"][:ply]:
        state.play(move)
    assert yoriai.bot("hard", seed=1, iterations=60).choose(state.view(0)) == LESSON["script"][ply]


def test_the_lesson_ends_with_why_it_was_won_and_a_game_follows(server, home, axe):
    page, card = home
    button(card, "Learn in 5 min").click()
    follow_the_lesson(page)
    record = server.http.get(f"/api/tables/{table_id(page)}/record").json()
    assert record["moves"] == LESSON["script"]
    ending = dialog(page)
    expect(ending).to_contain_text("Traveller still had 2: the pieman and the mayor.")
    expect(ending.locator(".duel-edges li")).to_have_text(
        [
            "Bot Hana lost the Seer on day 1.",
            "Wolves among the hanged: 1 of 1 for Traveller, 0 of 2 for Bot Hana.",
            "Traveller's guards stopped 1 attack, and Bot Hana's none.",
            "Damage killed 1 of Bot Hana's wolves, and none of Traveller's.",
        ]
    )
    ending.locator(".duel-story summary").click()
    story = ending.locator(".duel-story li")
    # The nun was a wolf when she spoke, though she died a villager.
    expect(story.first).to_contain_text("the nun (Werewolf) and the farmer (Villager)")
    expect(story.nth(4)).to_contain_text("attacked a false speaker, and met a wolf")
    expect(story.nth(6)).to_contain_text("hanged no wolf but Traveller's nun (Villager)")
    axe(page)

    button(ending, "Play a real game").click()
    page.locator(".duel-deck-option").first.click()
    in_sight(page.locator(".duel-role-list button"))
    arrange(page)
    page.locator(".duel-held").first.wait_for()
    newcomer = Newcomer(server, page)
    while newcomer.move():
        pass
    body = body_of(server, page)
    assert body["table"]["set_name"] == "moonlit"
    assert body["secrets"]["villages"][0]["claims"]
    expect(dialog(page).locator(".duel-story")).to_contain_text("It was a bluff by")


def test_the_choice_of_set_is_kept_and_holds_for_tables_and_the_rules(server, home):
    page, card = home
    expect(card.get_by_role("radio", name="Moonlit")).to_be_checked()
    card.get_by_role("radio", name="Starter").check()
    page.reload()
    expect(card.get_by_role("link", name="Strategy")).to_have_count(0)
    card.get_by_role("link", name="Rules").click()
    expect(page.locator(".duel-rules")).to_contain_text("Stargazing")
    page.get_by_role("radio", name="Moonlit").check()
    expect(page.locator(".duel-rules")).to_contain_text("The first player starts with")
    page.get_by_role("radio", name="Starter").check()
    page.go_back()
    button(card, "Against bots").click()
    assert body_of(server, page)["table"]["set_name"] == "starter"


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_strategy_fits_a_phone(visit, axe, language):
    page = visit("#/strategy/therianthrope", language=language)
    expect(page.locator(".duel-strategy section")).to_have_count(7)
    assert fits_sideways(page)
    axe(page)
