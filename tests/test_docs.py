"""The manual's examples run, what it names exists, and its links lead somewhere."""

import os
import pkgutil
import re
import sys

import pytest

from tests.manual.pages import PAGES, anchors, blocks, prose, spans
from tests.manual.reader import Reader, naming
from tests.manual.terminal import Terminal, is_ours
from tests.playing import ROOT
from yoriai import games
from yoriai.server.app import ENDPOINTS
from yoriai.tables.db import backup, database

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)

# By test_proxies.py and test_adding_a_verb.py.
TRIED_ELSEWHERE = {("hosting", "caddy"), ("hosting", "nginx"), ("therianthrope", "diff")}
SOURCE_FOLDERS = "benchmarks", "docs", "examples", "launchers", "src", "tests", "tools", "web"
SOURCE_PATH = re.compile(
    rf"(?:{'|'.join(SOURCE_FOLDERS)})/[\w./-]*|\w[\w./-]*(?:/|\.(?:py|tsx?|md|txt|bat|command))"
)
NOT_SOURCE = {"mybot.py", "backups/", "pictures/"}


@pytest.fixture
def reader(tmp_path, monkeypatch, with_tricks):
    """They have installed the guide's game, and their server has been played on."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path, with_tricks["PYTHONPATH"].split(os.pathsep)[-1]])
    monkeypatch.setattr(database, "default_folder", lambda: tmp_path / "data")
    backup.restore(ROOT / "tests/fixtures/format2/backup.db.gz", tmp_path / "data")
    games._registry.cache_clear()
    yield Reader(with_tricks)
    games._registry.cache_clear()
    sys.modules.pop("mybot", None)


@each_page
def test_the_examples_run(page, reader):
    for kind, code in blocks(page):
        if kind != "output" and (page.name.split(".")[0], kind) not in TRIED_ELSEWHERE:
            assert hasattr(reader, kind), f"nothing tries a block of the kind {kind!r}:\n{code}"
            with naming(code):
                getattr(reader, kind)(code)


@each_page
def test_the_commands_and_flags_in_its_sentences_exist(page):
    terminal = Terminal()
    for span in filter(is_ours, spans(page)):
        with naming(span):
            terminal.type(re.sub(r"\[(--.*?)\]", r"\1", span), run=False, whole=False)
    flags = {span.split()[0] for span in spans(page) if span.startswith("--")}
    assert flags <= terminal.flags | {"--help"}


@pytest.fixture(scope="module")
def sources():
    paths = [*ROOT.iterdir(), *(path for top in SOURCE_FOLDERS for path in (ROOT / top).rglob("*"))]
    return "".join(f"/{path.relative_to(ROOT).as_posix()}\n" for path in paths)


@each_page
def test_the_files_routes_and_functions_that_it_names_exist(page, sources):
    typed = [word for kind, code in blocks(page) if kind == "sh" for word in code.split()]
    routes = {(it.method, re.sub(r"{.*?}", "*", it.path)) for it in ENDPOINTS}
    for span in {*spans(page), *typed} - NOT_SOURCE:
        if SOURCE_PATH.fullmatch(span):
            assert f"/{span.rstrip('/')}\n" in sources, span
        elif route := re.match(r"(GET|PUT|POST|PATCH|DELETE) (/[^?]*)", span):
            assert (route[1], re.sub("[A-Z]+", "*", route[2])) in routes, span
        elif function := re.match(r"yoriai\.[\w.]+(?=\()", span):
            pkgutil.resolve_name(function[0])


@each_page
def test_the_links_lead_somewhere(page):
    text = prose(page)
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", text) + re.findall(r'src="(.*?)"', text):
        path, _, anchor = target.partition("#")
        file = page.parent / path if path else page
        assert file.exists(), target
        assert not anchor or anchor in anchors(file), target


@pytest.mark.parametrize("name", ["README", "docs/hosting"])
def test_a_translation_has_the_same_sections_and_examples(name):
    def outline(page):
        examples = [re.sub(r" +#.*| --language ja", "", code) for _, code in blocks(page)]
        return re.findall(r"^#+", prose(page), re.M), examples

    assert outline(ROOT / f"{name}.ja.md") == outline(ROOT / f"{name}.md")
