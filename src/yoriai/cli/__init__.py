"""The command line. Each command has a module, and imports what is heavy only when it runs."""

import io
import sys

import typer

from yoriai.cli import backup, connect, lab, match, replay, serve, sets
from yoriai.cli.failure import fail
from yoriai.core.extras import MissingExtra


def _app() -> typer.Typer:
    app = typer.Typer(
        help="Play, study and design board games with secrets.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for command in (
        serve.serve,
        match.match,
        lab.lab,
        replay.replay,
        connect.connect,
        backup.backup,
        backup.restore,
    ):
        app.command()(command)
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
