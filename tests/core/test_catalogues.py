import pickle
import re
import string
import tomllib

import pytest

from tests.playing import ROOT
from tools.mypy_texts import faults
from yoriai.core.catalogue import LANGUAGES, Catalogue, Message

SOURCE = ROOT / "src"


def read(folder, language):
    return tomllib.loads((folder / f"{language}.toml").read_text("utf-8"))


@pytest.mark.parametrize("folder", sorted(SOURCE.rglob("texts")), ids=lambda path: path.parent.name)
def test_each_language_has_the_same_entries_in_the_same_order(folder):
    assert list(read(folder, "ja")) == list(read(folder, "en"))


def test_the_labs_languages_give_each_number_the_same_format():
    en, ja = (
        {
            key: {part[1:3] for part in string.Formatter().parse(text) if part[1]}
            for key, entry in read(SOURCE / "yoriai/lab/texts", language).items()
            for text in [entry["other"] if isinstance(entry, dict) else entry]
        }
        for language in LANGUAGES
    )
    assert en == ja


def test_no_japanese_sentence_stands_outside_a_catalogue():
    sources = [*SOURCE.rglob("*.py"), *(ROOT / "web").rglob("*.ts*")]
    strays = [
        f"{file.relative_to(ROOT)}: {line.strip()}"
        for file in sources
        if not any(folder.endswith("texts") for folder in file.parts[-3:-1])
        and file.name != "catalogue.py"  # It has how each language writes a list or a quotation.
        for line in file.read_text("utf-8").splitlines()
        if re.search("[ぁ-ん]", re.sub(r"(^|\s)(#|//|/?\*) .*", "", line))
    ]
    assert strays == []


@pytest.fixture
def say(tmp_path, monkeypatch):
    (folder := tmp_path / "some_texts").mkdir()
    (folder / "__init__.py").touch()
    entries = {
        "en": 'met = "{who:list} met {word:quote}"\ndays = {one = "a day", other = "{count} days"}',
        "ja": 'met = "{who:list}が{word:quote}に会った"\ndays = "{count}日"',
    }
    for language, text in entries.items():
        (folder / f"{language}.toml").write_text(text, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    return Catalogue("some_texts")


def test_slots_are_filled_in_each_language(say):
    said = say("met", who=[{"en": "Fox", "ja": "妖狐"}, Message("Seer", "占い師")], word="{0}")
    expected = {"en": "Fox, Seer met '{0}'", "ja": "妖狐、占い師が「{0}」に会った"}
    assert pickle.loads(pickle.dumps(said)).text == expected
    assert [say("days", count=n) for n in (1, 2)] == ["a day", "2 days"]
    assert say("days", count=1).ja == "1日"


def test_the_type_check_names_a_missing_entry_and_a_missing_or_needless_slot():
    def check(key, *slots):
        return list(faults("yoriai.core.texts", [key], set(slots)))

    assert check("listed_twice", "word") == []
    assert check("listed_thrice") == [
        f"{each}.toml has no entry listed_thrice" for each in LANGUAGES
    ]
    assert check("listed_twice", "ward") == [
        "listed_twice in en.toml needs word",
        "listed_twice in ja.toml needs word",
        "no language uses the slot ward",
    ]
