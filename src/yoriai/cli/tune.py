"""`yoriai tune`"""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from yoriai.cli.failure import fail
from yoriai.cli.lab import game_in
from yoriai.cli.options import Cluster, GameOptions, Jobs, parse_options, workers
from yoriai.core.catalogue import Language
from yoriai.core.errors import SetError
from yoriai.core.extras import require
from yoriai.core.sets.reading import read_set_file
from yoriai.core.sets.writing import set_text
from yoriai.games import find_any_set
from yoriai.lab.brief import GOALS, Brief, read_brief
from yoriai.lab.plan import LAB_MODULES
from yoriai.lab.pools import Pool, outcome
from yoriai.lab.shapes import Offer, Tuning
from yoriai.lab.sweep import with_values
from yoriai.lab.tuning import Tuner

_MOST_MINUTES = 10_000


def tune(
    file: Annotated[Path, typer.Argument(help="A set file, or a built-in set's name.")],
    moves: Annotated[
        list[str],
        typer.Option(
            "--move",
            metavar="KEY=LOW..HIGH",
            help="A number that may move, as in cards.purge.cost=2..4. It may be repeated.",
        ),
    ],
    goals: Annotated[
        list[str] | None,
        typer.Option(
            "--goal",
            help=f"One of {', '.join(GOALS)}, or length=4..6. It may be repeated; all by default.",
        ),
    ] = None,
    minutes: Annotated[float, typer.Option(help="About how long it may take.")] = 10.0,
    out: Annotated[
        Path | None,
        typer.Option(help="The folder of the offers; NAME-tuned for NAME.toml by default."),
    ] = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    players: Annotated[int, typer.Option(help="The number of seats.")] = 2,
    options: GameOptions = None,
    seed: Annotated[int, typer.Option(help="Another seed gives other deals.")] = 0,
    language: Annotated[Language, typer.Option(help="Of what is printed.")] = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print the offers as JSON.")] = False,
) -> None:
    """Search for sets that meet your goals, and write the three best."""
    require("lab", *LAB_MODULES)
    if not 0 < minutes <= _MOST_MINUTES:
        fail(f"--minutes is above 0 and at most {_MOST_MINUTES:,}, not {minutes}")
    opened, folder = workers(jobs, cluster), out or Path(f"{file.stem}-tuned")
    try:
        game = game_in(file, players, parse_options(options), language)
        brief = read_brief(game, moves, goals or (), 60 * minutes, seed)
        source = read_set_file(find_any_set(file)).text
        folder.mkdir(parents=True, exist_ok=True)
        with opened as pool:
            tuning = _search(brief, pool, language)
        for number, offer in enumerate(tuning["offers"], 1):
            path = folder / f"offer-{number}.toml"
            tuned = with_values(game, offer["changes"], path.name)
            path.write_text(set_text(tuned.set_data, source), "utf-8")
            print(_told(offer, path, language), file=sys.stderr if as_json else sys.stdout)
    except SetError as error:
        fail(error.describe(language))
    except ValueError as error:
        fail(str(error))
    except OSError as error:
        fail(f"{error.filename or folder} cannot be written: {error.strerror}")
    if as_json:
        print(json.dumps(tuning))


def _search(brief: Brief, pool: Pool, language: Language) -> Tuning:
    from rich.console import Console
    from rich.progress import Progress

    from yoriai.lab.texts import say

    console, tuner = Console(stderr=True), Tuner(brief, pool.workers)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(say("tuning").text[language], total=1)
        while tuner.tuning is None:
            futures = [pool.executor.submit(function, *given) for function, given in tuner.due]
            tuner.keep([outcome(future) for future in futures])
            progress.update(task, completed=tuner.done)
    return tuner.tuning


def _told(offer: Offer, path: Path, language: Language) -> str:
    from yoriai.lab.estimates import Estimate
    from yoriai.lab.findings import style_of
    from yoriai.lab.texts import Styled, say

    listed = ", ".join(f"{key} = {value}" for key, value in offer["changes"].items())
    changes = listed or say("offer_unchanged")
    missed = [standing for standing in offer["standings"] if not standing["met"]]
    key = "offer_misses" if missed else "offer_meets"
    lines = [say(key, path=str(path), games=offer["games"], changes=changes)]
    for standing in missed:
        style = style_of(standing["measure"])
        estimate = Styled(Estimate(**standing["estimate"]), style)
        least, most = Styled(standing["least"], style), Styled(standing["most"], style)
        lines += [
            say("offer_miss", name=standing["name"], estimate=estimate, least=least, most=most)
        ]
    return "\n".join(line.text[language] for line in lines)
