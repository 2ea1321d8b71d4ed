"""Types the manual's command lines, and takes each as far as is quick and harmless."""

import argparse
import functools
import importlib
import importlib.util
import re
import shlex
import subprocess
import tomllib
from contextlib import nullcontext, suppress
from unittest.mock import patch

import typer
from typer.testing import CliRunner

from tests.playing import ROOT
from yoriai.cli import make_app, options

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
_OTHERS = re.compile(r"\.|apt|dask|deno|export|journalctl|pytest|systemctl|tailscale|useradd")
_PLACEHOLDER = re.compile(r"\b[A-Z]+\b")
_OURS = re.compile(r"^(?:sudo (?:-u \w+ )?)?(?:\S+/bin/)?(yoriai|python3?|make|pip)(?= )")
_NOT_TO_RUN = re.compile(rf"{_PLACEHOLDER.pattern}|^(serve|connect|--cluster|[/~].*)$")
"""It would need a blank filled in, or would reach beyond the reader's folder."""


class _FarEnough(BaseException):
    """The command has accepted all that it was given, and its slow part would begin."""


class _NoPool(nullcontext):
    def __enter__(self):
        raise _FarEnough


def is_ours(line):
    return bool(_OURS.match(line))


def _commands(command):
    yield command
    for each in getattr(command, "commands", {}).values():
        yield from _commands(each)


class Terminal:
    def __init__(self):
        self.flags = set()
        """Of `yoriai`, and of the scripts that have been named."""
        self._yoriai = self._parser(make_app())

    def type(self, line, run=True, whole=True):
        """Without `run` it is only parsed, and without `whole` it may lack what it requires."""
        line = _OURS.sub(r"\1", line)
        words = shlex.split(line.removeprefix("sudo "), comments=True)
        if words[:3] == ["python", "-m", "yoriai"]:
            words = words[2:]
        match words:
            case ["yoriai", *arguments]:
                self._parse(self._yoriai, arguments, whole)
                if run and not any(map(_NOT_TO_RUN.search, arguments)):
                    _run(arguments)
            case ["python" | "python3", "-m", module, *arguments]:
                self._script(module, arguments, whole)
            case ["python" | "python3", file, *_]:
                assert (ROOT / file).is_file(), "there is no such script"
            case ["make", *arguments]:
                self._make(arguments)
            case ["pip", "install", *arguments]:
                _check_install(arguments)
            case [program, *_]:
                assert _OTHERS.fullmatch(program), "nothing checks this program"

    def _parser(self, app):
        """The app's real command line, with nothing behind it."""
        top = typer.main.get_command(app)
        for command in _commands(top):
            command.callback = None
            self.flags.update(flag for parameter in command.params for flag in parameter.opts)
        return top

    def _parse(self, parser, arguments, whole):
        try:
            parser.main([_filled(word) for word in arguments], "command", standalone_mode=False)
        except Exception as error:
            if whole or type(error).__name__ not in ("MissingParameter", "NoArgsIsHelpError"):
                raise

    def _script(self, name, arguments, whole):
        assert importlib.util.find_spec(name), "there is no such module"
        if not name.startswith("benchmarks."):
            return
        module = importlib.import_module(name)
        if "typer" in vars(module):
            app = typer.Typer()
            app.command()(module.main)
            self._parse(self._parser(app), arguments, whole)
            return
        assert "argparse" in vars(module), "it has no command line"

        def parse(parser):
            self.flags.update(re.findall(r"--[\w-]+", parser.format_usage()))
            _, unknown = parser.parse_known_args([_filled(word) for word in arguments])
            assert not unknown
            raise _FarEnough

        with patch.object(argparse.ArgumentParser, "parse_args", parse), suppress(_FarEnough):
            module.main()

    def _make(self, arguments):
        for line in _recipe(*arguments):
            if re.match(r"\S+/bin/(yoriai|python -m) ", line):
                self.type(line, run=False)


def _filled(word):
    """A placeholder such as N or FILE becomes what passes for any number, name or path."""
    return _PLACEHOLDER.sub("1", word)


def _run(arguments):
    """To its end, a match's first game, or where the lab, tuning or training start workers."""
    arguments = [*arguments, "--games", "1"] if arguments[0] == "match" else arguments
    with patch.object(options, "local_pool", _NoPool), suppress(_FarEnough):
        done = CliRunner().invoke(make_app(), arguments, input="y\n", catch_exceptions=False)
        assert done.exit_code == 0, done.output


@functools.cache
def _recipe(*arguments):
    done = subprocess.run(
        ["make", "--dry-run", *arguments], cwd=ROOT, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def _check_install(arguments):
    for word in arguments:
        path, _, extras = word.rstrip("]").partition("[")
        if "." in path:
            assert (ROOT / path).exists(), path
            assert set(re.findall(r"\w+", extras)) <= set(_PROJECT["optional-dependencies"])
