import json
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

import yoriai

OWN_BOTS = """
import os, random

class Chatty:
    def choose(self, view):
        print("thinking")
        return random.choice(view.moves()).upper()

class Broken:
    def choose(self, view):
        return "dance"

class Fatal:
    def choose(self, view):
        os._exit(1)
"""


def test_the_json_has_the_counts_and_the_folder_the_report(lab):
    counts = lab("duel.toml --games 60 --seed 5 --jobs 1 --json").json
    assert counts["games"] == sum(counts["seat_wins"]) + counts["draws"] == 60
    assert 0 < counts["first_wins"] < 60 and len(counts["starts"]) == 4
    assert len(counts["cards"]) == 17 and len(counts["roles"]) == 8
    files = {path.name for path in Path("duel-report").glob("[!.]*")}
    assert files == {"report.html", "games.csv"}


def test_each_example_opens_as_a_replay_that_ends_as_it_says(lab):
    examples = lab("duel.toml --games 80 --seed 5 --jobs 1 --json").json["examples"]
    bans = [(each["deal"], each["without"]) for each in examples if each["without"]]
    assert len(bans) > 5
    for deal, without in bans:
        assert lab(f"duel.toml --seed 5 --replay {deal}").code == 0
        assert lab(f"duel.toml --seed 5 --replay {deal} --without {without.upper()}").code == 0
        usual, banned = (
            yoriai.replay(json.loads(Path(f"duel-report/deal-{deal}{end}.json").read_bytes()))
            for end in ("", f"-without-{without}")
        )
        tested = (deal - 1) % 2
        assert (usual.result.winners, banned.result.winners) == ((tested,), (1 - tested,))
        plays = [event for event in banned.view(None).events() if event["type"] == "play"]
        assert (tested, without) not in {(event["seat"], event["card"]) for event in plays}


def test_rattus_has_classes_and_any_number_of_seats(lab):
    outcome = lab("rattus.toml --games 6 --players 3 --jobs 1 --language ja --out 結果")
    assert outcome.code == 0 and "対局数" in outcome.out
    html = Path("結果", "report.html").read_text("utf-8")
    assert all(word in html for word in ("職業", "魔女", "3 番席"))
    assert "能力" not in html and "組み合わせ" not in html


def test_rattus_takes_its_options(lab):
    six = "Nun,baker、king,queen,serf,mayor"
    flags = f"--option cards={six} --option place_fewer=true"
    outcome = lab(f"rattus.toml {flags} --games 2 --jobs 1")
    assert outcome.code == 0 and outcome.out.count("ability used in") == 6
    assert lab(f"rattus.toml {flags.replace(six, f'[{six}]')} --replay 1 --without nun").code == 0
    record = json.loads(Path("rattus-report/deal-1-without-nun.json").read_bytes())
    cards = ["baker", "king", "mayor", "nun", "queen", "serf"]
    assert record["options"] == {"cards": cards, "place_fewer": True}


def test_a_comparison_and_a_sweep_each_get_their_games(lab):
    flags = "--against duel.toml --vary cards.purge.cost=2..3 --games 20 --jobs 1 --out r --json"
    results = lab(f"duel.toml {flags}").json
    assert [each["id"] for each in results["sweep"]["3"] if each["measure"] == "worth"] == ["purge"]
    sheets = {path.name: path.read_bytes() for path in Path("r").glob("*.csv")}
    assert sheets["games.csv"] == sheets["games-against.csv"]
    assert sheets["games-vary-2.csv"] != sheets["games-vary-3.csv"]


def test_a_users_own_bot_plays_and_cannot_spoil_the_json(lab, capfd):
    Path("mine.py").write_text(OWN_BOTS, "utf-8")
    assert lab("duel.toml --bot mine:Chatty --games 1 --jobs 1 --json").json["games"] == 1
    from_workers = capfd.readouterr()
    assert from_workers.out == "" and "thinking" in from_workers.err
    broken = lab("duel.toml --bot mine:Broken --jobs 1")
    assert broken.code == 2 and "mine:Broken failed" in broken.err and "dance" in broken.err
    assert "the workers failed" in lab("duel.toml --bot mine:Fatal --jobs 1").err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("nothing.toml", "nothing.toml: cannot be read"),
        ("nothing.toml --language ja", "ファイルが見つかりません"),
        ("duel.toml --games 0", "--games"),
        ("duel.toml --games 1000001", "--games"),
        ("duel.toml --players 3", "for 2 players"),
        ("duel.toml --bot hadr", "did you mean hard"),
        ("duel.toml --bot hard@0.1s", "not by time"),
        ("duel.toml --bot absent:Bot", "cannot be made"),
        ("duel.toml --against rattus.toml", "a set for rattus"),
        ("rattus.toml --option cards=nun,king", "cards: "),
        ("rattus.toml --replay 1 --without nun", "nun"),
        ("duel.toml --vary hand", "KEY=2..4"),
        ("duel.toml --vary hand=4..2", "2 to 12 values"),
        ("duel.toml --vary hand=1..999999999", "2 to 12 values"),
        ("duel.toml --vary name=a/b,c", "2 to 12 values"),
        ("duel.toml --vary cards.purj.cost=1..2", "did you mean purge"),
        ("duel.toml --vary cards.purge.cots=1..2", "did you mean cost"),
        ("duel.toml --vary cards.purge.cost=-1..2", "cost=-1"),
        ("duel.toml --replay 0", "--replay"),
        ("duel.toml --without purge", "needs --replay"),
        ("duel.toml --replay 1 --without purj", "did you mean purge"),
        ("duel.toml --out duel.toml", "cannot be written"),
        ("duel.toml --cluster nonsense://127.0.0.1:1", "no Dask scheduler"),
        ("duel.toml --cluster nonsense://127.0.0.1:1 --jobs 2", "not both"),
    ],
)
def test_bad_input_is_refused_with_its_cause(lab, arguments, cause):
    outcome = lab(arguments)
    assert (outcome.code, outcome.out) == (2, "") and cause in outcome.err


def test_two_runs_do_not_share_a_folder(lab):
    with FileLock(Path("busy", ".lock")):
        assert "another run" in lab("duel.toml --out busy").err


def test_a_missing_extra_names_the_command_that_installs_it(lab):
    script = "import sys; sys.modules['numpy'] = None; from yoriai.cli import main; main()"
    run = subprocess.run([sys.executable, "-c", script, "lab", "duel.toml"], capture_output=True)
    assert run.returncode == 2 and b'pip install ".[lab]"' in run.stderr
