"""What the workers do for the lab, besides playing: planning a run, and concluding it."""

import io
import zipfile
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from yoriai.core.catalogue import LANGUAGES
from yoriai.core.data import Json, Text
from yoriai.core.errors import reason
from yoriai.lab.batch import record_of
from yoriai.lab.brief import Brief, read_brief
from yoriai.lab.journal import Journal
from yoriai.lab.plan import Plan, full_arm, full_plan, narrow_arm
from yoriai.lab.shapes import Results
from yoriai.lab.sweep import sweep
from yoriai.server.workers.sets import game_with
from yoriai.tables.refusal import Refusal
from yoriai.tables.stored import StoredTable
from yoriai.tables.table import Table


class Labelled(NamedTuple):
    """A set, and what a report calls it."""

    data: Json
    label: str = ""


class Share(Struct):
    id: str
    name: Text
    count: int
    of: int


class Tally(Struct):
    """The lab's measures, in games that people played."""

    games: int
    first_wins: int
    draws: int
    length: float
    shares: list[Share]


def plan_run(
    main: Labelled, against: Labelled | None, vary: str | None, players: int | None, options: Json
) -> Plan:
    sets = [main, *filter(None, [against])]
    games = [game_with(each.data, players, options) for each in sets]
    if games[-1].name != games[0].name:
        raise Refusal(422, "bad_set", "the two sets are for different games")
    names = [
        it.label or game.set_data.get("name") or game.name
        for it, game in zip(sets, games, strict=True)
    ]
    if names[1:] == names[:1]:
        names = [f"{names[0]} (2)", f"{names[0]} (1)"]
    if vary is None:
        other = full_arm(names[1], games[1]) if against else None
        return full_plan(names[0], games[0])._replace(against=other)
    try:
        varied, arms = sweep(games[0], vary)
    except ValueError as error:
        raise Refusal(422, "bad_set", reason(error)) from None
    return Plan(narrow_arm(names[0], games[0], varied.split(".")[1:2]), varied=varied, sweep=arms)


def plan_tuning(data: Json, moves: Sequence[str], goals: Sequence[str], seconds: float) -> Brief:
    try:
        return read_brief(game_with(data), moves, goals, seconds)
    except ValueError as error:
        raise Refusal(422, "bad_set", reason(error)) from None


def record_deal(
    data: Json, players: int | None, options: Json, deal: int, without: str | None
) -> Json:
    try:
        return record_of(Plan(full_arm("", game_with(data, players, options))), deal, without)
    except ValueError as error:
        raise Refusal(404, "no_deal", reason(error)) from None


def conclude_run(journal: Journal, games: int) -> tuple[Results, bytes]:
    """With a zip archive of the run's files. Only a worker ever loads the `lab` extra."""
    from yoriai.lab.figures import measure
    from yoriai.lab.output import write_files
    from yoriai.lab.results import results
    from yoriai.lab.words import Words

    figures, packed = measure(journal, games), io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for language in LANGUAGES:
            write_files(journal.path.parent, journal, figures, Words(language))
            for name in "report.html", "games.csv":
                archive.write(journal.path.with_name(name), f"{language}/{name}")
    return results(figures), packed.getvalue()


def tally_games(tables: Sequence[StoredTable], set_json: str) -> Tally:
    """Of those that were played to their end."""
    counts, names = Counter[tuple[str, bool]](), dict[str, Text]()
    tally = Tally(0, 0, 0, 0.0, [])
    for stored in tables:
        if stored.resigned is None and stored.result and stored.deal:
            state = Table(stored, set_json).replayed()
            study = state.game.rules.study()
            summary = study.summary(state.position, stored.deal, len(state.pushed))
            counts.update(study.tally(state.game.new(deal=stored.deal), state.pushed))
            names = {id: measure.name for id, measure in study.measures.items()}
            tally.games += 1
            tally.first_wins += summary.first in stored.result.winners
            tally.draws += not stored.result.winners
            tally.length += (summary.length - tally.length) / tally.games
    for id, name in names.items():
        tally.shares.append(Share(id, name, counts[id, True], counts[id, True] + counts[id, False]))
    return tally
