"""Takes the manual's pictures of real games into docs/images: `python -m tools.screenshots`."""

import io
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

import yoriai
from tests.serving import Server
from tests.web.pages import DESKTOP, PHONE, practice_table, stage
from yoriai.core.game import Game, State

ROOT = Path(__file__).resolve().parent.parent
Moment = Callable[[dict[str, Any], list[str]], bool]


def position(game: Game, wanted: Moment) -> State:
    """The first such moment of seat 0 in some seeded games between bots."""
    for seed in range(100):
        state = game.new(seed=seed)
        bot = yoriai.bot("easy", seed=seed)
        while (seat := state.to_move) is not None:
            view = state.view(seat)
            if seat == 0 and wanted(view.to_dict(), view.moves()):
                return state
            state.play(bot.choose(view))
    raise SystemExit(f"no game of {game.name} came to the moment to be pictured")


def plague_to_move(view: dict[str, Any], _moves: list[str]) -> bool:
    peopled = sum(any(region["cubes"]) for region in view["regions"].values())
    holders = [seat for seat in view["cards"].values() if seat is not None]
    unspent = view["cards"]["peasant"] != 0 and view["used"] == ["place"]
    return peopled >= 10 and view["turn"] > 8 and len(holders) >= 4 and 0 in holders and unspent


def pieces_on_the_map(view: dict[str, Any], _moves: list[str]) -> bool:
    potions = sum(sum(region["potions"]) for region in view["regions"].values())
    placed = view["bishops"] and view["nuns"] and view["walls"] and potions > 1
    return bool(placed) and view["phase"] == "actions" and not view["used"]


def cards_to_play(view: dict[str, Any], moves: list[str]) -> bool:
    return view["day"] == 3 and len({m.split()[1] for m in moves if m.startswith("play")}) > 1


def take(browser: Browser, server: Any, state: State, name: str, language: str, size: Any) -> None:
    scale = 1.5 if size == PHONE else 1
    page = browser.new_page(viewport=size, locale=language, device_scale_factor=scale)
    page.add_init_script("try { localStorage['yoriai.tips'] = 'false' } catch {}")
    page.goto(server.url)
    page.locator("[data-game]").first.wait_for()
    practice_table(server, page, state.record(), name="あき" if language == "ja" else "Aki")
    stage(page, "move")
    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled")))
    picture.save(ROOT / "docs" / "images" / f"{name}.webp", quality=82, method=6)
    page.close()


def main() -> None:
    (ROOT / "docs" / "images").mkdir(exist_ok=True)
    games = {
        "rattus": position(yoriai.load("rattus", 4), plague_to_move),
        "duel": position(yoriai.load("therianthrope", set="moonlit"), cards_to_play),
    }
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        static = Path(scratch, "static")
        subprocess.run([sys.executable, ROOT / "tools" / "build_page.py", static], check=True)
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        with Server(static=static) as server:
            for name, state in games.items():
                take(browser, server, state, name, "en", DESKTOP)
                take(browser, server, state, f"{name}.ja", "ja", DESKTOP)
                take(browser, server, state, f"{name}-phone.ja", "ja", PHONE)
            mixed = position(yoriai.load("rattus", 3, cards="rat_control"), pieces_on_the_map)
            take(browser, server, mixed, "pied-piper", "en", DESKTOP)


if __name__ == "__main__":
    main()
