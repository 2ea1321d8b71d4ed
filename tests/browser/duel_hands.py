"""Plays the duel as a person does: by clicking on the board."""

from playwright.sync_api import Page


def own_seat(page: Page) -> int:
    return int(page.locator(".stage").get_attribute("data-seat"))


def character(page: Page, seat: int, position: int | str):
    return page.locator(f'.duel-character[data-village="{seat}"][data-position="{position}"]')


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


def click_move(page: Page, move: str) -> None:
    """Plays any legal move but `assign`, with its confirming tap."""
    verb, *words = move.split()
    if words in ([], ["none"]):
        button = page.locator(f'[data-move="{move}"]')
        button.click()
        # The button gives way either to a question or to the next prompt.
        button.wait_for(state="detached")
        if not page.locator(".duel-orders [data-confirm]").count():
            return
    else:
        if verb == "play":
            page.locator(f'.duel-playable[data-card="{words.pop(0)}"]').click()
        for position in words:
            page.locator(f'.duel-target[data-position="{position}"]').click()
    page.locator(".duel-orders [data-confirm]").click()
