"""Whole duels, played by clicking."""

import json
import random
import re

from playwright.sync_api import expect

import yoriai
from tests.games.therianthrope.helpers import TO_NIGHT, duel, game_of, play
from tests.playing import ROOT
from tests.serving import wait_for
from tests.web.pages import (
    DESKTOP,
    body_of,
    button,
    dialog,
    join,
    new_table,
    practice_table,
    stage,
    table_id,
)
from tests.web.therianthrope.hands import (
    arrange,
    arrangement,
    click_move,
    click_through,
    follow_the_lesson,
    sit_at,
)

HELP = ROOT / "web/therianthrope/help"
LESSON = json.loads((HELP / "lesson.json").read_text("utf-8"))


def lesson_steps():
    """Each of the script's moves, with the seat that makes it and the phase that it is made in."""
    state = game_of(LESSON["set"]).new(deal=LESSON["deal"])
    steps = []
    for move in LESSON["script"]:
        steps.append((state.to_move, state.view(None).phase, move))
        state.play(move)
    return steps, state


def hunting_move(body, wolves):
    """Goes for the enemy's `wolves`, so that the game is short."""
    hits = [move for move in body["moves"] for at in wolves if move == f"execute {at}"]
    return (hits or body["moves"])[0]


def wolves_in(roles):
    return [position for position, role in enumerate(roles, 1) if role == "wolf"]


def test_two_browsers_finish_a_duel(server, visit, axe):
    phone, desktop = visit(language="ja"), visit(size=DESKTOP, theme="dark")
    table = new_table(server, phone, "therianthrope", ["human", "human"])
    join(server, desktop, table)
    pages = phone, desktop
    for page in pages:
        stage(page, "move")
    villages = [arrangement(page) for page in pages]

    # The second seat is ready first, and its village waits through a reload.
    arrange(desktop)
    expect(desktop.locator(".prompt")).to_have_text("Waiting for Aki to arrange.")
    desktop.reload()
    expect(desktop.locator(".duel-ours .duel-ribbon")).to_have_count(15)
    assert arrangement(phone) == villages[0]
    arrange(phone)
    phone.locator(".duel-held").first.wait_for()

    while not (seen := body_of(server, phone))["result"]:
        seat = seen["view"]["to_move"]
        body = body_of(server, pages[seat])
        if body["moves"] and not body["forced"]:
            stage(pages[seat], "move", after=body["version"] - 1)
            click_move(pages[seat], hunting_move(body, wolves_in(villages[1 - seat])))
        wait_for(lambda seen=seen: body_of(server, phone)["version"] > seen["version"])

    record = server.http.get(f"/api/tables/{table}/record").json()
    assert record["moves"][:30] == [f"assign {role}" for roles in villages for role in roles]
    state = yoriai.replay(record)
    for seat, (page, language) in enumerate(zip(pages, ("ja", "en"), strict=True)):
        roles = [
            record["set"]["roles"][role][language]
            for each in (1 - seat, seat)
            for role in state.view(each).to_dict()["villages"][each]["roles"]
        ]
        expect(dialog(page).locator(".duel-ribbon")).to_have_text(roles)
    axe(desktop)


def test_a_person_finishes_a_duel_against_the_bot(server, visit):
    page = visit()
    new_table(server, page, "therianthrope", ["human", "bot:easy"], set=LESSON["set"])
    arrange(page)
    page.locator(".duel-held").first.wait_for()
    rng = random.Random(1)
    while stage(page, "move", "over")["state"] == "move":
        click_through(page, rng.choice(body_of(server, page)["moves"]))
    expect(dialog(page)).to_contain_text("last wolf")


def test_hot_seat_shows_each_player_only_their_own_village(server, visit):
    page = visit()
    two = ["human", "human"]
    small = {**LESSON["set"], "cards": {}, "hand": 0}
    new_table(server, page, "therianthrope", two, set=small, mode="screen", names=["Aki", "Ben"])
    curtain, ready = page.locator(".curtain"), page.locator(".stage[data-state=move]")
    ending, villages, curtains = page.locator(".duel-unmasked").first, {}, 0
    while True:
        curtain.or_(ready).or_(ending).wait_for()
        if ending.count():
            break
        if curtain.count():
            expect(page.locator(".duel-board")).to_have_count(0)
            curtain.get_by_role("button").click()
            curtains += 1
            continue
        shown = stage(page, "move")
        seat = int(shown["seat"])
        assert page.locator(".duel-ours .duel-ribbon").count() == 7
        assert page.locator(".duel-theirs .duel-ribbon").count() == 0
        if seat not in villages:
            villages[seat] = arrangement(page)
            arrange(page)
        else:
            click_move(
                page, hunting_move(body_of(server, page, seat), wolves_in(villages[1 - seat]))
            )
        page.locator(
            f'.stage[data-state=move][data-seat="{seat}"][data-version="{shown["version"]}"]'
        ).wait_for(state="detached")
    assert curtains >= 8


def test_the_lesson_is_a_legal_game_that_its_learner_wins():
    steps, state = lesson_steps()
    assert state.result.winners == (LESSON["seat"],)
    taught = [ply for ply, (seat, phase, _) in enumerate(steps) if seat == 0 and phase != "arrange"]
    assert {str(ply) for ply in [0, *taught]} <= LESSON["notes"].keys()


def test_the_hint_and_the_notebook_agree_with_the_lesson_where_it_points_at_them():
    plies = {tool: int(ply) for ply, tool in LESSON["tools"].items()}
    script, game = LESSON["script"], game_of(LESSON["set"])

    def view(tool):
        return play(game.new(deal=LESSON["deal"]), ",".join(script[: plies[tool]])).view(0)

    assert yoriai.bot("hard", seed=1, iterations=60).choose(view("hint")) == script[plies["hint"]]
    chance = view("notebook").odds()[int(script[plies["notebook"]].split()[1]) - 1]["wolf"]
    for language in "en", "ja":
        notes = (HELP / f"texts/{language}.ts").read_text("utf-8")
        assert f"{chance:.0%}" in re.search(r'notebook:\s+"(.*)"', notes)[1]


def test_the_lesson_is_finished_by_tapping_what_it_points_at(server, visit):
    page = visit()
    card = page.locator("[data-game=therianthrope]")
    card.get_by_role("radio", name="Starter").check()
    button(card, "Learn in 5 min").click()
    follow_the_lesson(page)
    expect(dialog(page)).to_contain_text("You win!")
    record = server.http.get(f"/api/tables/{table_id(page)}/record").json()
    assert record["moves"] == LESSON["script"]


def test_play_goes_on_after_a_reload_at_every_kind_of_prompt(server, visit):
    steps, state = lesson_steps()
    page = visit()
    practice_table(server, page, state.record(), ply=0, script=LESSON["script"])
    stage(page, "move")
    page.reload()
    arrange(page, [move.split()[1] for move in LESSON["script"][:7]])
    page.locator(".duel-held").first.wait_for()
    sit_at(server, page, state, ply=27, script=LESSON["script"])
    reloaded = set()
    for seat, phase, move in steps[27:]:
        if seat == 0:
            if phase not in reloaded:
                page.reload()
                reloaded.add(phase)
            click_through(page, move)
    expect(dialog(page)).to_contain_text("You win!")
    assert reloaded == {"day", "dusk", "disguise", "guard", "night"}

    sit_at(server, page, duel(f"{TO_NIGHT}, attack 1", damage_per_wolf=1))
    page.reload()
    click_through(page, "lose 2")
    assert not body_of(server, page)["view"]["villages"][0]["alive"][1]
