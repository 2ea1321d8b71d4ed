"""The manual's examples run, and its links lead somewhere."""

import re
import shlex

import pytest

from tests.playing import ROOT, command, python

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
RUNNABLE = re.compile(r"yoriai (match|replay|set) .*")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, with_tricks):
    for code in blocks(page, "python"):
        if "def choose" in code:
            (tmp_path / "mybot.py").write_text(code, "utf-8")
        done = python("-c", code, cwd=tmp_path, **with_tricks)
        assert done.returncode == 0, done.stderr
    for line in "".join(blocks(page, "sh")).splitlines():
        if RUNNABLE.fullmatch(line):
            done = command(*shlex.split(line, comments=True)[1:], cwd=tmp_path, **with_tricks)
            assert done.returncode == 0, done.stderr


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    text = page.read_text("utf-8")
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", text) + re.findall(r'src="(.*?)"', text):
        path, _, anchor = target.partition("#")
        file = page.parent / path if path else page
        assert file.exists(), target
        assert not anchor or anchor in anchors(file), target
