"""Plays the duel as a person does: by clicking on the board."""

from playwright.sync_api import Page

from tests.games.therianthrope.helpers import VILLAGE, duel
from tests.web.pages import practice_table, stage


def character(page: Page, seat: int, position: int | str):
    return page.locator(f'.duel-character[data-village="{seat}"][data-position="{position}"]')


def card(page: Page, name: str):
    return page.locator(f'[data-card="{name}"]')


def duel_of(village: str, moves: str = "", **more):
    """A duel on the starter set, changed so that both seats have these roles in this order."""
    counts = {name: {"count": village.split().count(name)} for name in VILLAGE.split()}
    return duel(moves, villages=(village, village), roles=counts, **more)


def arrangement(page: Page) -> list[str]:
    return page.locator(".duel-movable").evaluate_all("all => all.map(one => one.dataset.role)")


def arrange(page: Page, roles: list[str] | None = None) -> None:
    """Swaps the village into the order of `roles`, if given, and sends it."""
    page.locator("[data-arranged]").wait_for()
    for index, role in enumerate(roles or []):
        now = arrangement(page)
        if now[index] != role:
            for place in (index, now.index(role, index)):
                page.locator(".duel-movable").nth(place).click()
    page.locator("[data-arranged]").click()


def choose(page: Page, move: str) -> None:
    """Taps any legal move but `assign`, all but its confirming tap."""
    verb, *words = move.split()
    if words in ([], ["none"]) or verb in ("name", "option"):
        page.locator(f'[data-move="{move}"]').click()
        # By the next frame the move has either been sent or put as a question.
        page.evaluate("new Promise(requestAnimationFrame)")
    else:
        if verb in ("play", "pick"):
            page.locator(f'.duel-playable[data-card="{words.pop(0)}"]').click()
        for position in words:
            page.locator(f'.duel-target[data-position="{position}"]').click()


def click_move(page: Page, move: str) -> None:
    """Plays any legal move but `assign`, with its confirming tap."""
    choose(page, move)
    confirm = page.locator(".duel-prompt [data-confirm]")
    if move.split()[1:] not in ([], ["none"]) or confirm.count():
        confirm.click()


def click_through(page: Page, *moves: str) -> None:
    """Plays each move once the board is ready for it, and waits until it has been played."""
    for move in moves:
        version = int(stage(page, "move")["version"])
        click_move(page, move)
        stage(page, "move", "wait", "over", after=version)


def sit_at(server, page: Page, state, seat: int = 0, **more) -> None:
    """Opens this position against a bot, and waits for the seat's move."""
    page.evaluate("location.hash = ''")
    page.locator(".stage").wait_for(state="detached")
    practice_table(server, page, state.record(), seat, **more)
    stage(page, "move")


def follow_the_lesson(page: Page) -> None:
    """Taps what the lesson points at, until the game is over."""
    pointed = page.locator(
        ".stage .suggested, .duel-advised [data-confirm], .lesson .button.primary"
    )
    ending = page.locator(".duel-unmasked").first
    while True:
        pointed.or_(ending).first.wait_for()
        if ending.count():
            return
        pointed.click()
