"""What a game really sends fits the types that the page and the OpenAPI description are given."""

import random
from typing import get_args, get_type_hints

import msgspec
import pytest

import yoriai
from tests.fitting import assert_fits
from tests.games.rattus.positions import varied_games
from tests.games.therianthrope.any_set import any_set
from tests.games.therianthrope.generated import generated_set
from tests.games.therianthrope.helpers import game_of
from tests.playing import GAMES, played
from yoriai.core.shapes import Heading, ResignEvent, Stamp


def events_by_type(shapes):
    kinds = get_args(shapes.event | ResignEvent)
    return {name: kind for kind in kinds for name in get_args(get_type_hints(kind)["type"])}


def finished(game):
    state, luck = game.new(seed=0), random.Random(0)
    while state.result is None:
        state.play(luck.choice(state.moves()))
    return state


def check_game(final):
    """Gives the types of event that it met."""
    game, shapes = final.game, final.game.rules.shapes
    kinds, seats = events_by_type(shapes), [*range(game.players), None]
    assert_fits(game.set_data, shapes.set)
    state = game.new(deal=final.deal)
    for ply, move in enumerate([*final.played, None]):
        view = state.view(seats[ply % len(seats)])
        assert_fits(view.facts, shapes.facts)
        assert_fits({k: v for k, v in view.to_dict().items() if k not in view.facts}, Heading)
        assert_fits(game.rules.secrets(state.position), shapes.secrets)
        if ply % 40 == 0 or move is None:
            assert_fits(view.knowledge.notebook(), shapes.notebook)
        if move:
            state.play(move)
    for event in (event for seat in seats for event in final.received(seat)):
        assert_fits({key: event[key] for key in get_type_hints(Stamp)}, Stamp)
        assert_fits({k: v for k, v in event.items() if k not in ("n", "ply")}, kinds[event["type"]])
    return {event["type"] for event in final.received(None)}


@pytest.mark.parametrize("name", GAMES)
def test_real_games_fit_their_types_and_have_every_kind_of_event(name):
    resigned = played(name, 30)
    resigned.resign(0)
    if name == "rattus":
        others = [yoriai.load(name, players) for players in (3, 4)]
    else:
        others = [game_of(generated_set(random.Random(seed))) for seed in range(12)]
        others += [game_of(any_set(random.Random(seed))) for seed in range(20)]
    games = [resigned, *(played(name, seed=seed) for seed in range(4))]
    games += [finished(game) for game in others]
    if name == "rattus":
        games += [list(states)[-1] for states in varied_games()]
    assert set().union(*map(check_game, games)) == set(events_by_type(resigned.game.rules.shapes))


def test_an_unknown_key_a_missing_one_and_a_wrong_value_do_not_fit():
    good = {"type": "resign", "seat": 0}
    assert_fits(good, ResignEvent)
    for bad in good | {"why": "bored"}, {"type": "resign"}, good | {"seat": None}:
        with pytest.raises((AssertionError, msgspec.ValidationError)):
            assert_fits(bad, ResignEvent)
