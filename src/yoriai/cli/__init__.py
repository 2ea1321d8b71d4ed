"""The command line. Each command has a module, and imports what is heavy only when it runs."""

import io
import sys

import typer

from yoriai.cli import match, replay, sets
from yoriai.cli.failure import fail
from yoriai.core.extras import MissingExtra


def _app() -> typer.Typer:
    app = typer.Typer(
        help="Play, study and design board games with secrets.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    app.command()(match.match)
    app.command()(replay.replay)
    import importlib

    for module, name in (
        ("serve", "serve"),
        ("lab", "lab"),
        ("backup", "backup"),
        ("backup", "restore"),
        ("connect", "connect"),
    ):
        try:
            app.command()(getattr(importlib.import_module(f"yoriai.cli.{module}"), name))
        except ModuleNotFoundError:
            pass
    set_app = typer.Typer(help="Make and check set files.", no_args_is_help=True)
    set_app.command()(sets.new)
    set_app.command()(sets.check)
    app.add_typer(set_app, name="set")
    return app


def main() -> None:
    for stream in sys.stdout, sys.stderr:
        # A console that cannot show Japanese must not bring the command down.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        _app()(prog_name="yoriai")
    except MissingExtra as error:
        fail(str(error))
