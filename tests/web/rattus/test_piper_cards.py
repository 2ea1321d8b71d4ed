"""The Pied Piper cards at the table: choosing them, tapping each, and whole games."""

import random
import re

import pytest
from playwright.sync_api import expect

import yoriai
from tests.serving import wait_for
from tests.web.games import short_set
from tests.web.pages import (
    PHONE,
    SIDEWAYS,
    SMALL,
    body_of,
    button,
    dialog,
    fits_sideways,
    join,
    key_of,
    new_table,
    stage,
)
from tests.web.rattus.hands import click_move, sent, taps
from tests.web.rattus.positions import move_of_kind, position, sit_down, spot
from tests.web.rattus.sight import check_fit, resize
from yoriai.games.rattus.rules.mixes import MIXES

KINDS = {
    "prosperity": [
        *[("actions", verb, "") for verb in ("baker", "mayor")],
        ("baker", "drop", ""),
        ("mayor", "extra", ""),
        ("serf", "serf", ""),
        ("spread", "pass", ""),
        *[("final", verb, "") for verb in ("queen", "spread")],
    ],
    "rat_control": [
        ("actions", "bishop", "none"),
        *[("actions", verb, "") for verb in ("nun", "emperor", "wizard")],
        ("actions", "piper", "2"),
    ],
    "war": [
        ("actions", "courier", ""),
        ("reveal", "crusader", ""),
        ("final", "plague", "knight crusader"),
    ],
}


def eager(body, dice):
    """Takes a card, the first free one if there is any, and uses each card before it goes on."""
    view, by_verb = body["view"], {}
    for move in body["moves"]:
        by_verb.setdefault(move.split()[0], []).append(move)
    if "take" in by_verb:
        free = [f"take {card}" for card, holder in view["cards"].items() if holder is None]
        return free[0] if free else dice.choice(by_verb["take"])
    abilities = [card for card in view["cards"] if card not in view["used"]]
    verbs = [*abilities, "extra", "place", "spread", "plague"]
    return dice.choice(next((by_verb[verb] for verb in verbs if verb in by_verb), body["moves"]))


def play_out(server, pages, table, choose):
    """Taps the moves that `choose(body)` picks, each in its seat's browser, and gives them."""
    keys, version, clicked = [key_of(page) for page in pages], -1, []

    def a_choice():
        mover = server.http.get(f"/api/tables/{table}").json()["view"]["to_move"] or 0
        body = server.http.get(f"/api/tables/{table}", headers=keys[mover]).json()
        chooses = body["moves"] and not body["forced"]
        return body["version"] > version and (chooses or body["result"]) and (pages[mover], body)

    while not (found := wait_for(a_choice))[1]["result"]:
        page, body = found
        version = body["version"]
        stage(page, "move", after=version - 1)
        clicked.append(choose(body))
        click_move(page, clicked[-1])
    return clicked


@pytest.mark.parametrize("mix", MIXES)
def test_four_browsers_finish_a_game(server, visit, mix):
    pages = [visit(language=language) for language in ("ja", "en", "ja", "en")]
    settings = {"options": {"cards": mix}, "set": short_set(turns=4)}
    table = new_table(server, pages[0], "rattus", ["human"] * 4, **settings)
    for page, name in zip(pages[1:], ("Ben", "Cai", "Dai"), strict=True):
        join(server, page, table, name)
    dice = random.Random(1)
    clicked = play_out(server, pages, table, lambda body: eager(body, dice))

    state = yoriai.replay(server.http.get(f"/api/tables/{table}/record").json())
    played = iter(state.record()["moves"])
    assert all(move in played for move in clicked)
    assert MIXES[mix][0] in {move.split()[0] for move in clicked}
    for page in pages:
        scores = dialog(page).locator(".rattus-standings b")
        expect(scores).to_have_text([str(n) for n in sorted(state.result.scores, reverse=True)])


@pytest.mark.parametrize("mix", MIXES)
def test_every_ability_is_tapped_on_a_phone(server, visit, mix):
    page = visit(language="ja")
    for kind in KINDS[mix]:
        state, move = move_of_kind(kind, cards=mix)
        sit_down(server, page, state)
        assert sent(page, lambda move=move: click_move(page, move)) == move


def test_the_pieces_fit_and_are_read_out_and_a_wall_is_taken_back(server, visit, axe):
    def crowded(view, moves):
        walls = len(view["walls"]) == 3 and any(move.startswith("emperor") for move in moves)
        return walls and view["bishops"] and view["nuns"] and view["off_board"]["potions"] < 9

    state = position(crowded, cards="rat_control")
    view, page = state.view(None).to_dict(), visit(stored={"tips": True})
    sit_down(server, page, state)
    expect(page.locator(".note.tip")).to_contain_text(re.compile("nun|wall"))
    expect(page.locator(".rattus-gate .rattus-wall")).to_have_count(3)
    expect(spot(page, f"region:{view['nuns'][0]}")).to_contain_text("nun")
    expect(spot(page, f"region:{view['bishops'][0]}").locator(".rattus-bishop")).to_be_visible()
    move = next(move for move in state.moves() if move.startswith("emperor"))
    for tap, _ in zip(taps(page, move), range(3), strict=False):
        tap.click()
    expect(page.locator(".rattus-options button")).to_have_count(3)
    for size in (SMALL, SIDEWAYS, PHONE):
        resize(page, size)
        check_fit(page)
    axe(page)
    _, source, goal = move.split()
    button(page, "Cancel").click()
    click_move(page, move)
    expect(page.locator(f'[data-anchor="link:{goal}"] .rattus-wall')).to_be_visible()
    button(page, "Undo").click()
    expect(page.locator(f'[data-anchor="link:{source}"] .rattus-wall')).to_be_visible()


def test_the_host_chooses_six_cards_and_a_guest_reads_them(server, visit, axe):
    host, guest = visit(), visit(language="ja")
    table = new_table(server, host, "rattus", ["human", "human"], start="manual")
    join(server, guest, table)
    choice = host.get_by_role("combobox", name="Class cards")
    choice.select_option(label="Rat control †")
    theirs = guest.locator(".rattus-mix")
    expect(theirs).to_contain_text("城壁を越えられません")
    expect(theirs).to_contain_text("ファンによる資料")
    expect(theirs.locator(".warning")).to_contain_text("騎士")
    expect(theirs.get_by_role("combobox")).to_be_disabled()

    choice.select_option(label="Choose six…")
    dialog(host).locator("[value=soldier]").check()
    expect(button(host, "Use these")).to_be_disabled()
    dialog(host).locator("[value=monk]").uncheck()
    axe(host)
    button(host, "Use these").click()
    expect(theirs).to_contain_text("兵士")
    expect(theirs.locator(".warning")).to_have_count(0)
    assert fits_sideways(guest)
    assert "soldier" in body_of(server, host)["table"]["options"]["cards"]

    choice.select_option(label="One of each class")
    expect(button(guest, "18枚すべてを見る")).to_be_visible()
    button(host, "Start").click()
    stage(guest, "move", "wait")
    dealt = guest.locator(".rattus-title").all_inner_texts()
    button(guest, "ルール").click()
    listed = dialog(guest).locator(
        ".rattus-legend li:visible", has=guest.locator(".rattus-picture")
    )
    expect(listed).to_contain_text(dealt)
    expect(listed).to_have_count(6)
