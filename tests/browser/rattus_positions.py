"""Seeded Rattus positions for the page's tests."""

import random

import yoriai
from tests.browser.pages import practice_table, stage


def kind_of(phase, move):
    """Moves of one kind are made by the same sort of taps."""
    verb, *words = move.split()
    return phase, verb, words[-1] if words[-1:] in (["none"], ["knight"]) and verb != "take" else ""


def position(wanted, players=4, **options):
    """The first state of some random games in which `wanted(view, moves)` holds, with a choice."""
    game = yoriai.load("rattus", players=players, **options)
    for seed in range(200):
        state, dice = game.new(seed=seed), random.Random(seed)
        while state.result is None:
            moves = state.moves()
            if len(moves) > 1 and wanted(state.view(state.to_move).to_dict(), moves):
                return state
            state.play(dice.choice(moves))
    raise AssertionError("no such position")


def sit_down(server, page, state):
    """Opens the position as the seat that is to move."""
    page.evaluate("document.querySelector('.stage')?.removeAttribute('data-state')")
    practice_table(server, page, state.record(), state.to_move)
    stage(page, "move")
    page.locator(".rattus-region").first.wait_for()


def spot(page, tap):
    return page.locator(f'[data-tap="{tap}"]')


def lit(page, kind="region"):
    """The names of the targets of this kind that are lit."""
    targets = page.locator(f'[data-tap^="{kind}:"][data-lit]')
    return set(targets.evaluate_all("all => all.map(one => one.dataset.tap.split(':')[1])"))
