"""One thing has one name."""

import re

import pytest

from tests.playing import ROOT

PAGE = ROOT / "web/therianthrope"
SOURCES = [
    *(path for path in PAGE.rglob("*") if path.suffix in (".ts", ".tsx", ".json")),
    ROOT / "src/yoriai/games/therianthrope/texts/ja.toml",
    ROOT / "src/yoriai/lab/texts/ja.toml",
]


@pytest.mark.parametrize(
    ("name", "others"),
    [
        ("人狼", "(?<!人)(?<!不死)狼(?!ダメージ)|匹"),
        ("狼ダメージ", "(?<!狼)(?<!狩人)ダメージ"),
        ("狩人ダメージ", "(?<!無)傷"),
        ("獣人", "獣(?!人)"),
        ("アリバイ", "かくま"),
        ("キャラクター", "住人"),
        ("死亡", "倒れ|力尽き"),
        ("生存の確率", "生存率"),
    ],
)
def test_the_japanese_has_one_name_for_each_thing(name, others):
    strays = [
        f"{path.name}: {line.strip()}"
        for path in SOURCES
        for line in path.read_text("utf-8").splitlines()
        if re.search(others, line)
    ]
    assert strays == [], f"say {name}"
