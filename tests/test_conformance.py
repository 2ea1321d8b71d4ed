import random

import pytest
import tomli_w

import yoriai
from tests.games.therianthrope.generated import generated_set
from tests.playing import ROOT, python
from yoriai import conformance
from yoriai.core import rng


@pytest.mark.engine
@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("rattus", 2, {}),
        ("rattus", 3, {"place_fewer": True}),
        ("rattus", 4, {}),
        ("therianthrope", 2, {}),
        ("therianthrope", 2, {"set": "moonlit", "decks": ["hunt", "deceive"]}),
    ],
)
def test_every_game_conforms(name, players, options):
    assert conformance.check(yoriai.load(name, players, **options), games=2) is None


@pytest.mark.parametrize(
    ("players", "cards"), [(3, "prosperity"), (2, "rat_control"), (3, "war"), (4, "random")]
)
def test_rattus_conforms_with_the_pied_piper_cards(players, cards):
    assert conformance.check(yoriai.load("rattus", players, cards=cards), games=1) is None


@pytest.mark.parametrize("seed", range(12))
def test_generated_duel_sets_conform(seed, tmp_path):
    file = tmp_path / "set.toml"
    file.write_text(tomli_w.dumps(generated_set(random.Random(seed))), "utf-8")
    assert conformance.check(yoriai.load("therianthrope", set=file), games=1, seed=seed) is None


SEEDED_GAMES = """
import yoriai
for name, players in ("rattus", 3), ("therianthrope", 2):
    game = yoriai.load(name, players)
    print(game.playouts(5, seed=1))
    state = game.new(seed=5)
    bots = [yoriai.bot(level, seed=1, iterations=12) for level in ("hard", "ismcts", "easy")]
    while state.result is None:
        state.play(bots[state.to_move].choose(state.view(state.to_move)))
    print(state.record(), state.result)
for cards in "random", "prosperity", "rat_control", "war":
    print(yoriai.load("rattus", 3, cards=cards).playouts(10, seed=1))
"""


@pytest.mark.skipif(rng.__file__.endswith(".py"), reason="needs the compiled build")
def test_both_builds_play_the_same_seeded_games_under_any_hash_seed():
    compiled = python("-c", SEEDED_GAMES, PYTHONHASHSEED="1")
    plain = python("-c", SEEDED_GAMES, PYTHONHASHSEED="2", PYTHONPATH=str(ROOT / "src"))
    assert (compiled.stderr, plain.stderr) == ("", "")
    assert compiled.stdout == plain.stdout
