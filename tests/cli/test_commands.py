import json
import sys

import pytest

import yoriai
from tests.games.therianthrope.decked import decked_file
from tests.playing import GAMES, command, played, python
from yoriai.cli import main
from yoriai.cli.options import parse_options
from yoriai.games import find_rules
from yoriai.lab.intervals import wilson
from yoriai.lab.match import Match


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs a command in an empty folder, and gives its exit status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["yoriai", *arguments])
        with pytest.raises(SystemExit) as caught:
            main()
        return caught.value.code, *capsys.readouterr()

    return run


def test_a_match_gives_the_same_counts_on_any_number_of_workers(run):
    arguments = "match", "rattus", "--bots", "random,hard@8,easy", "--games", "6", "--json"
    status, alone, _ = run(*arguments, "--jobs", "1")
    assert status == 0
    assert command(*arguments, "--jobs", "2", PYTHONHASHSEED="5").stdout == alone
    result = json.loads(alone)
    assert result["games"] == sum(result["wins"]) == 6
    assert result["wins"][0] < 2


def test_a_match_prints_intervals(run):
    _, out, _ = run("match", "rattus", "--bots", "policy,random", "--games", "4", "--jobs", "1")
    assert "51.0% to 100.0%" in out


def test_the_interval_is_wilsons():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_each_bot_takes_each_seat_on_the_same_deal(monkeypatch):
    seen = []

    class Noting:
        def __init__(self, spec, seed, weights):
            self.spec = spec

        def choose(self, view):
            if not view.history:
                seen.append(self.spec)
            return view.moves()[-1]

    monkeypatch.setattr("yoriai.lab.match.named", Noting)
    match = Match(yoriai.load("rattus", 3), ("a", "b", "c"), seed=0)
    assert sorted(match.play(number) for number in range(3)) == [(0,), (1,), (2,)]
    assert sorted(seen) == ["a", "b", "c"]


def test_a_users_bot_that_fails_is_named_with_the_move(run, tmp_path):
    (tmp_path / "cheeky.py").write_text("class Bot:\n def choose(self, view): return 'win'\n")
    status, _, err = run("match", "rattus", "--bots", "cheeky:Bot,easy", "--jobs", "1")
    assert status == 2
    assert "cheeky:Bot failed in game 1, move 1: " in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("match chess --bots easy,easy", "no game 'chess'"),
        ("match rattus --bots easy", "players, not 1"),
        ("match rattus --bots easy,esy", "did you mean easy"),
        ("match rattus --bots easy,nowhere:Bot", "No module named 'nowhere'"),
        ("match rattus --bots easy,json:JSONDecoder", "no method choose"),
        ("match rattus --bots easy,easy --games 0", "--games"),
        ("match rattus --bots easy,easy --set no.toml", "no.toml: cannot be read"),
        ("replay no.json", "no.json: cannot be read"),
        ("set new chess x.toml", "no game 'chess'"),
        ("set new rattus no/x.toml", "cannot be written"),
        ("set schema chess", "no game 'chess'"),
        ("set schema rattus mine.toml", "ends in .json"),
        ("set schema rattus no/x.json", "cannot be written"),
        ("set check no.toml", "no.toml: cannot be read"),
        ("connect nonsense --bot easy", "not a table's link"),
        ("dance", "No such command"),
    ],
)
def test_bad_usage_exits_with_2_and_a_message(run, arguments, message):
    status, out, err = run(*arguments.split())
    assert (status, out) == (2, "")
    assert message in err


def test_the_schema_is_printed_or_written_with_the_line_that_points_to_it(run, tmp_path):
    status, printed, _ = run("set", "schema", "therianthrope")
    assert (status, json.loads(printed)["properties"]["hand"]["maximum"]) == (0, 500)
    _, out, _ = run("set", "schema", "therianthrope", str(tmp_path / "my duel.json"))
    assert out.splitlines()[-1] == "#:schema ./my%20duel.json"
    assert (tmp_path / "my duel.json").read_text("utf-8") == printed


@pytest.mark.parametrize("name", GAMES)
def test_replay_prints_the_game(run, tmp_path, name):
    state = played(name)
    (tmp_path / "棋譜.json").write_text(json.dumps(state.record()), "utf-16")
    status, out, _ = run("replay", "棋譜.json")
    assert status == 0
    assert f"   1. seat 0: {state.record()['moves'][0]}\n" in out
    assert f"Winner: seat {state.result.winners[0]}." in out


def test_replay_names_the_bad_move(run, tmp_path):
    record = played("rattus", 2).record()
    (tmp_path / "r.json").write_text(json.dumps(record | {"moves": [*record["moves"], "done"]}))
    status, out, err = run("replay", "r.json")
    assert (status, out) == (2, "")
    assert "r.json: move 3: 'done'" in err


@pytest.mark.parametrize("name", GAMES)
def test_a_new_set_is_valid_and_never_overwrites(run, tmp_path, name):
    assert run("set", "new", name, "新作.toml")[0] == 0
    status, out, _ = run("set", "check", "新作.toml")
    assert (status, "warning" in out) == (0, False)
    (tmp_path / "新作.toml").write_text("mine")
    assert run("set", "new", name, "新作.toml")[0] == 2
    assert (tmp_path / "新作.toml").read_text() == "mine"


def test_check_speaks_japanese_and_warns_of_a_card_that_cannot_be_played(run, tmp_path):
    _, out, _ = run("set", "new", "therianthrope", "s.toml", "--language", "ja")
    assert "yoriai set check s.toml --language ja" in out
    file = tmp_path / "s.toml"
    card = '[cards.dear]\ncount = 1\nphases = ["day"]\ncost = 11\neffect = "count"\nneeds = '
    starter = file.read_text("utf-8")
    file.write_text(f'{starter}\n{card}"seeer"', "utf-8")
    status, _, err = run("set", "check", "s.toml", "--language", "ja")
    assert (status, "seer のことですか？" in err) == (2, True)
    file.write_text(f'{starter}\n{card}"seer"', "utf-8")
    status, out, _ = run("set", "check", "s.toml")
    assert (status, "warning: s.toml:" in out, "cards.dear" in out) == (0, True, True)


def test_a_console_without_japanese_does_not_stop_a_command(tmp_path):
    done = command("set", "new", "rattus", "新作.toml", cwd=tmp_path, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")


def test_a_second_ctrl_c_lets_any_command_tidy_up():
    script = """
import signal, yoriai.cli
def command(**_):
    try:
        signal.raise_signal(signal.SIGINT)
    except KeyboardInterrupt:
        signal.raise_signal(signal.SIGINT)
        print("tidy")
signal.signal(signal.SIGINT, signal.default_int_handler)
yoriai.cli.make_app = lambda: command
yoriai.cli.main()
"""
    done = python("-c", script)
    assert (done.stdout, done.stderr) == ("tidy\n", "")


def test_a_built_in_set_goes_by_its_name_unless_a_file_has_it(run, tmp_path):
    assert [yoriai.list_sets(game) for game in ("rattus", "therianthrope")] == [
        ["base"],
        ["starter", "moonlit"],
    ]
    usual = yoriai.load("therianthrope").new(seed=1).record()
    assert yoriai.load("therianthrope", set="Starter").new(seed=1).record() == usual
    assert run("set", "check", "base")[0] == 0
    assert "neither a file nor a built-in set; those are base" in run("set", "check", "bass")[2]
    with pytest.raises(yoriai.SetError, match="those are starter"):
        yoriai.load("therianthrope", set="base")
    (tmp_path / "base").mkdir()
    assert run("match", "rattus", "--bots=easy,easy", "--games=1", "--set=base")[0] == 0
    decked_file(tmp_path).rename("starter")
    assert "decks" in yoriai.load("therianthrope", set="starter").set_data


def test_a_new_set_is_a_copy_of_the_one_named(run, tmp_path, monkeypatch):
    monkeypatch.setattr(find_rules("therianthrope"), "other_set_files", [decked_file(tmp_path)])
    assert yoriai.list_sets("therianthrope") == ["starter", "decked"]
    assert run("set", "new", "therianthrope", "mine.toml", "--from", "decked")[0] == 0
    assert (tmp_path / "mine.toml").read_bytes() == (tmp_path / "decked.toml").read_bytes()
    status, _, said = run("set", "new", "therianthrope", "other.toml", "--from", "startr")
    assert (status, "did you mean starter" in said) == (2, True)
    assert not (tmp_path / "other.toml").exists()


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("place_fewer=True", {"place_fewer": True}),
        ("decks=hang,wait", {"decks": ["hang", "wait"]}),
        ("decks=[hang, wait]", {"decks": ["hang", "wait"]}),
        ("Decks＝hang、 wait", {"decks": ["hang", "wait"]}),
        ('decks=["hang", {gossip=3}]', {"decks": ["hang", {"gossip": 3}]}),
    ],
)
def test_an_option_is_toml_or_plain_words(text, options):
    assert parse_options([text]) == options


@pytest.mark.parametrize(
    ("value", "status", "words"),
    [
        ("war", 0, ""),
        ("Queen, king、nun piper,baker,knight", 0, ""),
        ("rat-control", 2, "did you mean rat_control"),
        ("queen,king", 2, "must have 6 cards, not 2"),
    ],
)
def test_rattuss_cards_are_a_name_or_a_list_as_it_is_typed(run, value, status, words):
    match = "match", "rattus", "--bots=random,random", "--games=2", "--jobs=1"
    got, _, said = run(*match, "--option", f"cards={value}")
    assert (got, words in said) == (status, True)


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("decks", "NAME=VALUE"),
        ("decks=[hang,{gossip=3}]", "in quotes"),
        ("decks=hang,wiat", "did you mean wait"),
        ("deck=hang,wait", "did you mean decks"),
        ("players=2", "no therianthrope option"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(run, tmp_path, option, cause):
    file = str(decked_file(tmp_path))
    match = "match", "therianthrope", "--bots=easy,easy", "--set", file
    for arguments in match, ("lab", file):
        status, _, said = run(*arguments, "--option", option)
        assert (status, cause in said) == (2, True)
