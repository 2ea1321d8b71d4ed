"""Someone who tries each code block of a page, in an empty folder."""

import argparse
import json
import re
import shlex
import shutil
import tomllib
from contextlib import contextmanager
from pathlib import Path

from tests.manual.terminal import Terminal
from tests.playing import ROOT, python
from tests.server.site import Site
from yoriai.core.sets.checking import check_set
from yoriai.games.therianthrope.game import Therianthrope
from yoriai.tables.db import database

_WEIGHTS = ROOT / "src/yoriai/games/therianthrope/ai/duel.weights"
_OWN_FILES = {
    "mine.toml": Therianthrope.set_file,
    "before.toml": Therianthrope.set_file,
    "mine.weights": _WEIGHTS,
}
"""What a page may suppose that its reader has made."""


@contextmanager
def naming(example):
    try:
        yield
    except BaseException as error:
        error.add_note(f"in the manual's example: {example}")
        raise


class Reader:
    """Each public method tries the kind of block that it is named for."""

    def __init__(self, environment):
        self._environment = environment
        self._terminal = Terminal()

    def python(self, code):
        if "def choose" in code:
            Path("mybot.py").write_text(code, "utf-8")
        done = python("-c", code, **self._environment)
        assert done.returncode == 0, done.stderr

    def sh(self, code):
        for line in code.splitlines():
            for name, source in _OWN_FILES.items():
                if name in line and "set new" not in line and not Path(name).exists():
                    shutil.copy(source, name)
            with naming(line):
                self._terminal.type(line)

    def ini(self, code):
        (line,) = re.findall(r"^ExecStart=(.*)", code, re.M)
        self._terminal.type(line, run=False)

    def toml(self, code):
        """It is part of the example package, or makes a valid set when pasted into `starter`."""
        if code in (ROOT / "examples/tricks/pyproject.toml").read_text("utf-8"):
            return
        whole = tomllib.loads(Therianthrope.set_file.read_text("utf-8"))
        for key, table in tomllib.loads(f"[roles]\n{code}").items():
            whole[key] = whole.get(key, {}) | table
        check_set(Therianthrope, whole, "the block")

    def tree(self, code):
        """Names, indented under their folders, with what each is for after two spaces."""
        folders = {-1: ROOT}
        for line in code.splitlines():
            depth = len(line) - len(line.lstrip())
            parent = folders[max(outer for outer in folders if outer < depth)]
            for name in re.match(r"(?: *\S+(?:/|\.py)(?= |$))+", line)[0].split():
                folders[depth] = parent / name.replace("<game>", "therianthrope")
                assert folders[depth].exists(), name

    def console(self, code):
        """Calls with curl. Where the server's id or token differs, later lines use the server's."""
        curl = argparse.ArgumentParser()
        curl.add_argument("-d")
        curl.add_argument("-H", action="append", default=[])
        curl.add_argument("url")
        actual = {"localhost:8000": ""}
        with Site(database.default_folder()) as site:
            for line, printed in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", code, re.M):
                for shown, real in actual.items():
                    line = line.replace(shown, real)
                if variable := re.fullmatch(r"(\w+)=(.*)", line):
                    actual[f"${variable[1]}"] = variable[2]
                    continue
                program, *arguments = shlex.split(line)
                assert program == "curl", "nothing checks this program"
                call = curl.parse_args(arguments)
                headers = dict(header.split(": ") for header in call.H)
                method = "POST" if call.d else "GET"
                answer = site.http.request(method, call.url, content=call.d, headers=headers)
                assert answer.is_success, answer.text
                assert set(re.findall(r'"(\w+)":', printed)) <= set(answer.json())
                for key, shown in re.findall(r'"(\w+)":(\d+|null|"\w+")', printed):
                    if shown.startswith('"'):
                        actual[json.loads(shown)] = answer.json()[key]
                    else:
                        assert answer.json()[key] == json.loads(shown), key
