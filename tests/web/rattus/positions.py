"""Seeded Rattus positions for the page's tests."""

import random

import yoriai
from tests.web.pages import practice_table, stage


def kind_of(phase, move):
    """Moves of one kind are made by the same sort of taps."""
    verb, *words = move.split()
    if verb == "plague":
        return phase, verb, " ".join(words[1:])
    if verb == "piper":
        return phase, verb, str(len(words[2:]))
    return phase, verb, "none" if "none" in words else ""


def states(players, **options):
    """Each state of some random games at which there is a choice."""
    game = yoriai.load("rattus", players=players, **options)
    for seed in range(200):
        state, dice = game.new(seed=seed), random.Random(seed)
        while state.result is None:
            if len(moves := state.moves()) > 1:
                yield state
            state.play(dice.choice(moves))


def position(wanted, players=4, **options):
    """The first of `states` in which `wanted(view, moves)` holds."""
    for state in states(players, **options):
        if wanted(state.view(state.to_move).to_dict(), state.moves()):
            return state
    raise AssertionError("no such position")


def move_of_kind(kind, **options):
    """A position for two with a move of this kind, and the move."""
    for state in states(2, **options):
        for move in state.moves():
            if kind_of(state.view(None).phase, move) == kind:
                return state, move
    raise AssertionError("no such move")


def late_turn(view, _):
    seen = any(any(region["rats"]) for region in view["regions"].values())
    return view["phase"] == "actions" and view["turn"] > 8 and not view["used"] and seen


def last_go(view, _):
    players = len(view["scores"])
    return view["phase"] == "final" and view["seat"] == (view["last_seat"] + 1) % players


def sit_down(server, page, state, **more):
    """Opens the position as the seat that is to move."""
    page.evaluate("document.querySelector('.stage')?.removeAttribute('data-state')")
    practice_table(server, page, state.record(), state.to_move, **more)
    stage(page, "move")
    page.locator(".rattus-region").first.wait_for()


def spot(page, tap):
    return page.locator(f'[data-tap="{tap}"]')


def lit(page, kind="region"):
    """The names of the targets of this kind that are lit."""
    targets = page.locator(f'[data-tap^="{kind}:"][data-lit]')
    return set(targets.evaluate_all("all => all.map(one => one.dataset.tap.split(':')[1])"))
