"""The options that commands share."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import Annotated

import typer

from yoriai.cli.failure import fail
from yoriai.core.catalogue import quote
from yoriai.core.data import Json
from yoriai.core.extras import require
from yoriai.core.options import parse_value
from yoriai.core.sets.fields import fold
from yoriai.lab.pools import MAX_JOBS, Pool, cluster_pool, cores, local_pool

GameOptions = Annotated[
    list[str] | None,
    typer.Option(
        "--option",
        metavar="NAME=VALUE",
        help="One of the game's options, as in place_fewer=true or decks=A,B. It may be repeated.",
    ),
]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=MAX_JOBS, help="Processes; one a core by default.")
]
Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The server's data folder, if it is not the usual one."),
]
Cluster = Annotated[str | None, typer.Option(help="The address of a Dask scheduler to play on.")]
WeightsFile = Annotated[
    Path | None,
    typer.Option("--weights", help="A file from `yoriai train`, for the built-in bots."),
]


def workers(jobs: int | None, cluster: str | None) -> AbstractContextManager[Pool]:
    """They start when this is entered."""
    if cluster is None:
        return local_pool(jobs or cores())
    require("cluster", "distributed")
    if jobs is not None:
        fail("give --jobs or --cluster, not both: a cluster has its own workers")
    return cluster_pool(cluster)


def parse_options(texts: list[str] | None) -> Json:
    options = {}
    for text in texts or ():
        name, equals, value = text.replace("＝", "=").partition("=")
        if not equals:
            raise ValueError(f"--option takes NAME=VALUE, as in decks=A,B, not {quote(text)}")
        options[fold(name)] = parse_value(value)
    return options
