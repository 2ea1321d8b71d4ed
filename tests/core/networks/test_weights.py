import gzip
import json
import pickle
from pathlib import Path

import pytest

import yoriai
from tests.playing import ROOT, played
from yoriai.core.networks.weights import MOST_BYTES, read_weights

SHIPPED = sorted((ROOT / "src").rglob("*.weights"))


def shipped(game="rattus"):
    return yoriai.load(game).coach.shipped.read_bytes()


def edited(change):
    contents = json.loads(gzip.decompress(shipped()))
    change(contents)
    return gzip.compress(json.dumps(contents).encode(), 1)


def flipped():
    damaged = bytearray(shipped())
    damaged[len(damaged) // 2] ^= 4
    return bytes(damaged)


def test_the_shipped_weights_are_under_2_mb_in_all():
    assert len(SHIPPED) == 6
    assert sum(path.stat().st_size for path in SHIPPED) < 2_000_000


@pytest.mark.parametrize("name", ["rattus", "therianthrope"])
def test_each_input_has_a_name_of_its_own_and_the_shipped_weights_know_no_other(name):
    coach = yoriai.load(name).coach
    assert len(set(coach.inputs)) == len(coach.inputs)
    assert set(coach.weights.contents.policy.rows) <= set(coach.inputs)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: b"", "not a weights file"),
        (lambda: pickle.dumps(Path("x")), "Not a gzipped file"),
        (lambda: shipped()[:-100], "damaged"),
        (flipped, "damaged"),
        (lambda: gzip.compress(b" " * (MOST_BYTES + 1), 1), "more than 16 MB"),
        (lambda: edited(lambda it: it.update(format=2)), "its format is 2"),
        (lambda: edited(lambda it: it.pop("value")), "missing required field `value`"),
        (lambda: edited(lambda it: it["value"]["rows"].update(x=[1])), "each row must have 48"),
        (lambda: edited(lambda it: it["value"]["rows"].update(x=[10**9] * 48)), "<= 2048"),
    ],
)
def test_a_bad_file_is_refused_by_name(tmp_path, content, message):
    (path := tmp_path / "bad.weights").write_bytes(content())
    with pytest.raises(ValueError, match=rf"bad\.weights.*{message}"):
        yoriai.bot("hard", weights=path)


def test_a_missing_file_and_another_games_file_are_refused(tmp_path):
    with pytest.raises(ValueError, match="cannot be read: No such file"):
        yoriai.bot("policy", weights=tmp_path / "none")
    with pytest.raises(ValueError, match="weights is the path of a file"):
        yoriai.bot("policy", weights=3)
    (path := tmp_path / "duel.weights").write_bytes(shipped("therianthrope"))
    with pytest.raises(ValueError, match="has weights for therianthrope, not for rattus"):
        yoriai.bot("policy", weights=path).choose(played("rattus", 0).view(0))


def test_a_bot_plays_by_its_file_and_passes_over_inputs_that_it_does_not_know(tmp_path):
    path, view = tmp_path / "blank.weights", played("rattus", 0).view(0)
    path.write_bytes(edited(lambda it: it["policy"].update(rows={"from_the_future": [9] * 48})))
    assert list(yoriai.bot("policy", weights=path).policy(view).values()) == [1 / 8] * 8
    assert max(yoriai.bot("policy").policy(view).values()) > 1 / 8
    assert pickle.loads(pickle.dumps(read_weights(path))).contents == read_weights(path).contents


@pytest.mark.parametrize("name", ["rattus", "therianthrope"])
def test_a_file_of_format_1_still_plays(name):
    path, state = ROOT / "tests/fixtures/weights1" / f"{name}.weights", played(name, 40)
    mix = yoriai.bot("policy", weights=path).policy(state.view(state.to_move))
    assert list(mix) == state.moves()
    assert max(mix.values()) > 1.5 * min(mix.values())
