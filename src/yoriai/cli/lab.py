"""`yoriai lab`"""

import json
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, redirect_stdout
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from yoriai.bots import named
from yoriai.cli.failure import fail
from yoriai.cli.options import Cluster, GameOptions, Jobs, WeightsFile, parse_options, workers
from yoriai.core.catalogue import Language
from yoriai.core.data import Json
from yoriai.core.errors import SetError
from yoriai.core.extras import require
from yoriai.core.game import Game
from yoriai.core.networks.weights import read_weights
from yoriai.core.sets.checking import check_set_file
from yoriai.core.sets.fields import fold
from yoriai.core.sets.reading import read_set_file
from yoriai.games import find_any_set, rules_for
from yoriai.lab.batch import record_of
from yoriai.lab.journal import Journal
from yoriai.lab.match import BotFailure
from yoriai.lab.plan import (
    BOT_GAMES,
    BOT_ITERATIONS,
    LAB_MODULES,
    MAX_GAMES,
    POLICY,
    POLICY_GAMES,
    Plan,
    full_arm,
    full_plan,
)
from yoriai.lab.pools import Pool, PoolFailure
from yoriai.lab.run import play_deals
from yoriai.lab.sweep import sweep

if TYPE_CHECKING:
    from yoriai.lab.words import Words


def lab(
    file: Annotated[Path, typer.Argument(help="A set file, or a built-in set's name.")],
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MAX_GAMES,
            help=f"Baseline games; the rest scales with it. {POLICY_GAMES:,} by default, "
            f"or {BOT_GAMES} with --bot.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(help="Fixes the deals and the bots' luck.")] = 0,
    jobs: Jobs = None,
    out: Annotated[
        Path | None, typer.Option(help="The report's folder; NAME-report for NAME.toml by default.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
    bot: Annotated[
        str,
        typer.Option(
            help=f"A level such as hard ({BOT_ITERATIONS} iterations a move), hard@2000, "
            "or module:Class."
        ),
    ] = POLICY,
    players: Annotated[int, typer.Option(help="The number of seats.")] = 2,
    options: GameOptions = None,
    language: Annotated[Language, typer.Option(help="Of the report.")] = "en",
    against: Annotated[
        Path | None, typer.Option(help="Another set, to compare with on the same deals.")
    ] = None,
    vary: Annotated[
        str | None, typer.Option(help="A key and its values, as in cards.purge.cost=2..4.")
    ] = None,
    rates_only: Annotated[
        bool, typer.Option("--rates-only", help="Play only the baseline games.")
    ] = False,
    cluster: Cluster = None,
    weights: WeightsFile = None,
    replay: Annotated[
        int | None,
        typer.Option(min=1, max=MAX_GAMES, help="Write this deal's record, in place of a report."),
    ] = None,
    without: Annotated[
        str | None, typer.Option(help="With --replay: the card to ban in it, or 'bluffing'.")
    ] = None,
) -> None:
    """Measure a set's balance, and write a report."""
    require("lab", *LAB_MODULES)
    opened = workers(jobs, cluster)
    from filelock import FileLock, Timeout

    from yoriai.lab.words import Words

    try:
        loader = partial(
            game_in, players=players, options=parse_options(options), language=language
        )
        plan = _plan(file, against, vary, loader)._replace(bot=_bot(bot), seed=seed)
        if weights is not None:
            plan = plan._replace(weights=read_weights(weights))
            plan.coach(plan.main.game)
        if without is not None and replay is None:
            raise ValueError("--without needs --replay and the number of a deal")
        without = without and fold(without)
        record = replay and record_of(plan, replay, without)
    except SetError as error:
        fail(error.describe(language))
    except ValueError as error:
        fail(str(error))
    games = games or (POLICY_GAMES if plan.bot == POLICY else BOT_GAMES)
    folder = out or Path(f"{file.stem}-report")
    journal, words = Journal(plan.without_trials() if rates_only else plan, folder), Words(language)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if record:
            path = folder / f"deal-{replay}{f'-without-{without}' if without else ''}.json"
            path.write_text(json.dumps(record), "utf-8")
            print(words("recorded", path=path))
            return
        with FileLock(folder / ".lock", blocking=False):
            _play(journal, games, opened, words)
            _write(journal, games, words, as_json)
    except Timeout:
        fail(f"another run is writing to {folder}; wait for it, or choose another --out")
    except OSError as error:
        place = error.filename or folder
        fail(f"{place} cannot be written: {error.strerror}. Any games played are kept.")


def _plan(
    file: Path, against: Path | None, vary: str | None, loader: Callable[[Path], Game]
) -> Plan:
    game = loader(file)
    plan = full_plan(file.name, game)
    if against is not None:
        other = loader(against)
        if other.name != game.name:
            raise ValueError(f"{against} is a set for {other.name}, and {file} for {game.name}")
        label = str(against) if against.name == file.name else against.name
        plan = plan._replace(against=full_arm(label, other))
    if vary is not None:
        varied, arms = sweep(game, vary)
        plan = plan._replace(varied=varied, sweep=arms)
    return plan


def game_in(file: Path, players: int, options: Json, language: str) -> Game:
    parsed = read_set_file(find_any_set(file))
    kind = rules_for(parsed)
    checked = check_set_file(kind, parsed)
    for warning in (*parsed.warnings, *checked.warnings):
        print(warning.describe(str(file), language), file=sys.stderr)
    return Game(kind, checked, players, options)


def _bot(text: str) -> str:
    spec = text.strip() if ":" in text else fold(text)
    if spec != POLICY:
        with redirect_stdout(sys.stderr):
            named(spec, 0)
        if ":" not in spec and "@" in spec and spec.endswith("s"):
            raise ValueError(
                "lab bots think by iterations, not by time, so that a seed gives the same games "
                "on any computer; write hard@2000"
            )
    return spec


def _play(
    journal: Journal, games: int, opened: AbstractContextManager[Pool], words: "Words"
) -> None:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    if (kept := len(journal)) >= games:
        return
    if kept:
        print(words("resuming", kept=kept, games=games), file=sys.stderr)
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    progress = Progress(
        *columns,
        console=console,
        transient=True,
        disable=not console.is_terminal,
        refresh_per_second=3,
    )
    try:
        with opened as pool, progress:
            task = progress.add_task(words("playing"), total=games, completed=kept)
            for played in play_deals(journal, games, pool):
                progress.update(task, completed=played)
    except (BotFailure, PoolFailure) as error:
        fail(str(error))
    finally:
        if 0 < len(journal) < games:
            print(words("kept", kept=len(journal), games=games), file=sys.stderr)


def _write(journal: Journal, games: int, words: "Words", as_json: bool) -> None:
    from yoriai.lab.figures import measure
    from yoriai.lab.output import write_files
    from yoriai.lab.results import results

    figures, report = measure(journal, games), journal.path.with_name("report.html")
    write_files(report.parent, journal, figures, words)
    if len(journal) == games:
        journal.path.unlink()
    summary = results(figures)
    if as_json:
        print(json.dumps(summary))
    else:
        if summary["answer"]:
            print(summary["answer"]["text"][words.language])
        for finding in summary["findings"]:
            print(f"[{words(finding['level'])}] {finding['text'][words.language]}")
        for card in sorted(figures.main.cards, key=lambda card: -card.worth.value):
            if card.ability_used and card.deals:
                print(words("card_line", name=card.subject.name, **card._asdict()))
    print(words("written", path=report), file=sys.stderr if as_json else sys.stdout)
