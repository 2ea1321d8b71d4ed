import copy
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import yoriai
from tests.playing import GAMES, played

each_game = pytest.mark.parametrize("name", GAMES)


def test_both_games_are_listed():
    assert set(GAMES) <= set(yoriai.list_games())


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (["ratus"], {}, "did you mean rattus"),
        ([None], {}, "no game None"),
        (["rattus", 5], {}, "2 or 3 or 4 players, not 5"),
        (["rattus", 2.0], {}, "not 2.0"),
        (["therianthrope", 3], {}, "for 2 players"),
        (["rattus"], {"place_few": True}, "did you mean place_fewer"),
        (["rattus"], {"place_fewer": "yes"}, "true or false"),
        (["rattus"], {"set": 3}, "path of a TOML file"),
    ],
)
def test_a_bad_name_player_count_or_option_is_refused(arguments, options, message):
    with pytest.raises(ValueError, match=message):
        yoriai.load(*arguments, **options)


@each_game
def test_a_seed_and_a_deal_exclude_each_other(name):
    game = yoriai.load(name)
    with pytest.raises(ValueError, match="not both"):
        game.new(seed=0, deal=game.new(seed=0).record()["deal"])


@each_game
def test_unseeded_deals_differ(name):
    game = yoriai.load(name)
    assert game.new().record()["deal"] != game.new().record()["deal"]


@each_game
def test_case_spaces_and_width_do_not_matter_in_a_move(name):
    state = yoriai.load(name).new(seed=0)
    move = state.moves()[0]
    wide = "".join("\u3000 " if c == " " else chr(ord(c.upper()) + 0xFEE0) for c in move)
    state.play(f"  {wide}\n")
    assert state.record()["moves"] == [move]


@each_game
@given(data=st.data())
def test_any_other_move_is_refused_and_changes_nothing(name, data):
    state = played(name, data.draw(st.integers(0, 90)))
    words = sorted({word for move in played(name).record()["moves"] for word in move.split()})
    word = st.sampled_from([*words, "0", "-1", "²", "9" * 30, "01"]) | st.text(max_size=3)
    move = data.draw(st.lists(word, max_size=5).map(" ".join) | st.none() | st.integers())
    before = state.record()
    try:
        state.play(move)
    except yoriai.IllegalMove:
        assert state.record() == before
    else:
        assert state.record()["moves"][:-1] == before["moves"]


@each_game
def test_nothing_is_played_after_the_end(name):
    with pytest.raises(yoriai.IllegalMove, match="the game is over"):
        played(name).play("done")


@each_game
@pytest.mark.parametrize("seat", [-1, 2, True, "0"])
def test_only_real_seats_have_views(name, seat):
    with pytest.raises(ValueError, match="the seats are 0 to 1"):
        played(name, 0).view(seat)


@each_game
def test_changing_what_was_handed_out_changes_no_game(name):
    state = played(name, 45)
    view, record = state.view(0), state.record()
    before = copy.deepcopy((view.to_dict(), view.odds(), record))
    for handed in (*view.to_dict().values(), view.odds(), *record.values(), state.moves()):
        if isinstance(handed, list | dict):
            handed.clear()
    assert (view.to_dict(), view.odds(), state.record()) == before
    assert state.moves()


@each_game
def test_a_sample_is_playable_but_has_no_record(name):
    sample = played(name, 45).view(1).sample(3)
    while sample.result is None:
        sample.play(yoriai.bot("easy", seed=0).choose(sample.view(sample.to_move)))
    with pytest.raises(ValueError, match="no true past"):
        sample.record()


@each_game
def test_states_can_be_pickled_and_deep_copied(name):
    state = played(name, 45)
    assert pickle.loads(pickle.dumps(state)).record() == state.record()
    assert copy.deepcopy(state).record() == state.record()


@each_game
def test_playouts_are_counted_and_seeded(name):
    game = yoriai.load(name)
    playouts = game.playouts(40, seed=1)
    assert playouts == game.playouts(40, seed=1) != game.playouts(40, seed=2)
    assert playouts.moves > 40 * 30
    assert 30 < sum(playouts.wins) <= 40
