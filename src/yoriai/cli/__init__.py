"""The command line. Each command has a module, and imports what is heavy only when it runs."""

import io
import math
import signal
import sys
import time

import typer

from yoriai.cli import (
    backup,
    circle,
    connect,
    forget,
    lab,
    match,
    replay,
    schema,
    serve,
    sets,
    train,
    tune,
)
from yoriai.cli.failure import fail
from yoriai.core.extras import MissingExtra

_TIDYING_SECONDS = 3


def make_app() -> typer.Typer:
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
        tune.tune,
        train.train,
        replay.replay,
        connect.connect,
        backup.backup,
        backup.restore,
        forget.forget,
    ):
        app.command()(command)
    set_app = typer.Typer(help="Make and check set files.", no_args_is_help=True)
    set_app.command()(sets.new)
    set_app.command()(sets.check)
    set_app.command()(schema.schema)
    app.add_typer(set_app, name="set")
    circle_app = typer.Typer(help="Find circles, and give one an organiser.", no_args_is_help=True)
    circle_app.command("list")(circle.list_circles)
    circle_app.command()(circle.link)
    app.add_typer(circle_app, name="circle")
    return app


def _interrupt_once() -> None:
    """A Ctrl-C that quickly follows another would break into the tidying up, with a traceback."""
    last = -math.inf

    def interrupt(*_: object) -> None:
        nonlocal last
        if time.monotonic() - last > _TIDYING_SECONDS:
            last = time.monotonic()
            raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)


def main() -> None:
    _interrupt_once()
    for stream in sys.stdout, sys.stderr:
        # A console that cannot show Japanese must not bring the command down.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        make_app()(prog_name="yoriai")
    except MissingExtra as error:
        fail(str(error))
