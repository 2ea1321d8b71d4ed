"""Plays Rattus moves on the page as a person does: by tapping the board."""

from collections.abc import Callable, Iterator

from playwright.sync_api import Locator, Page

from tests.web.pages import move_sent


def _route(move: str, phase: str | None) -> list[str]:
    """Every tap that the move may need. A slot, seat or option is asked only among several."""
    verb, *words = move.split()
    option = f"option:{move}"
    match verb, words:
        case "take", [card]:
            return [f"card:{card}"]
        case "plague", [region, *cards] if phase == "final":
            return [f"card:{cards[-1]}", f"region:{region}", option]
        case "place" | "spread", [region, *_] if phase == "final":
            return ["card:peasant" if verb == "place" else "card:soldier", f"region:{region}"]
        case "settle" | "spread" | "extra" | "drop", [region]:
            return [f"region:{region}"]
        case "place" | "plague", [region, *_] if region != "none":
            return [f"region:{region}", option]
        case "king" | "wizard" | "queen" | "mayor" | "baker" | "crusader", regions:
            return [f"card:{verb}", *(f"region:{region}" for region in regions)]
        case "bishop" | "nun" | "emperor", [_, goal]:
            return [f"card:{verb}", *(f"region:{end}" for end in goal.split("-")), option]
        case "courier", [one, first, other, second]:
            cubes = f"region:{other}", f"seat:{second}", f"region:{one}", f"seat:{first}"
            return ["card:courier", *cubes]
        case "piper", [source, goal, *slots]:
            regions = f"region:{source}", f"region:{goal}"
            return ["card:piper", *regions, *(f"slot:{slot}" for slot in slots)]
        case "merchant", [source, goal, _]:
            return ["card:merchant", f"region:{source}", f"region:{goal}", option]
        case "monk", [source, slot, goal]:
            return ["card:monk", f"region:{source}", f"slot:{slot}", f"region:{goal}"]
        case "witch", [region, slot]:
            card = [] if phase == "witch" else ["card:witch"]
            return [*card, f"region:{region}", f"slot:{slot}"]
        case "reveal", [slot]:
            return [f"slot:{slot}"]
    return [option]


def taps(page: Page, move: str) -> Iterator[Locator]:
    """The buttons that play the move. Each must be pressed before the next is asked for."""
    board = page.locator(".rattus")
    page.locator(".rattus:not([data-step=none]) .rattus-region").first.wait_for()
    for number, tap in enumerate(_route(move, board.get_attribute("data-phase"))):
        kind = tap.partition(":")[0]
        asked = f".rattus[data-step={kind}] .rattus-popover"
        if number and kind in ("slot", "seat", "option") and not page.locator(asked).count():
            continue
        yield board.locator(f'[data-tap="{tap}"][data-lit]')
    if board.get_attribute("data-step") == "confirm":
        yield board.locator("[data-confirm]")


def click_move(page: Page, move: str, press: Callable[[Locator], None] = Locator.click) -> None:
    """Plays a legal move once the board takes moves, without waiting for the server's answer."""
    for button in taps(page, move):
        press(button)


def sent(page: Page, play: Callable[[], object]) -> str:
    """The move that the page sends when this is done to it."""
    payload = move_sent(page, play)
    return payload.get("move") or " ".join(payload["moves"])
