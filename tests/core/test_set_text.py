"""A set that is written again keeps its file's comments and layout."""

import difflib
import tomllib

import pytest

from tests.playing import ROOT
from yoriai.core.sets.writing import set_text

FILES = [*ROOT.glob("src/yoriai/games/*/sets/*.toml"), ROOT / "examples/liars.toml"]
MOONLIT = next(file for file in FILES if file.stem == "moonlit").read_text("utf-8")


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_an_unchanged_set_is_its_file_and_needs_none(file):
    text = file.read_text("utf-8")
    data = tomllib.loads(text)
    assert set_text(data, text) == text
    assert tomllib.loads(set_text(data)) == tomllib.loads(set_text(data, "not [toml")) == data


def test_only_the_changed_lines_differ():
    data = tomllib.loads(MOONLIT) | {"first_resolve": 1}
    data["cards"]["snap"]["cost"] = 3
    lines = difflib.ndiff(MOONLIT.splitlines(), set_text(data, MOONLIT).splitlines())
    assert [line[2:] for line in lines if line[0] == "+"] == [
        "first_resolve = 1       # the second player acts knowing more, all day long",
        "cost = 3",
    ]


def test_new_and_removed_entries_lose_no_comment():
    data = tomllib.loads(MOONLIT)
    ability = {"phases": ["day"], "steps": [{"do": "divine", "if": {"day": {"at_least": 2}}}]}
    data["roles"]["cat"] = {"ja": '猫"又', "count": 1, "nature": "human", "ability": ability}
    data["characters"] = [[{"ja": "あき"}, {}], []]
    del data["cards"]["bribe"], data["roles"]["baker"]["ability"]["daily"]
    text = set_text(data, MOONLIT)
    assert tomllib.loads(text) == data
    assert [line for line in MOONLIT.splitlines() if "#" in line and line not in text] == []
