"""The games as CSV that Excel opens correctly.

No cell begins with a user's text, so none can be taken for a formula, a number or a date.
"""

import csv
from collections.abc import Iterator
from pathlib import Path

from yoriai.core.position import NO_SUBJECT
from yoriai.lab.journal import Journal
from yoriai.lab.plan import ENDING, FIRST, LEFT_OUT, LENGTH, SCORES, START, WIN, Arm
from yoriai.lab.words import Words


def write_sheet(path: Path, journal: Journal, games: int, index: int, words: Words) -> None:
    """One row for each deal of the arm at `index`: its baseline game, then its trials."""
    arm, width = journal.plan.arms[index], journal.plan.width
    offset = sum(earlier.width for earlier in journal.plan.arms[:index])
    study, seats = arm.game.rules.study(), arm.game.players
    starts = [name[words.language] for name in study.starts.values()] + [""]
    endings = [name[words.language] for name in study.endings.values()]
    # Excel reads UTF-8 only after a BOM.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        sheet = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        sheet.writerow(_headings(arm, words))
        for numbers, chunk in journal.chunks(games):
            for number, at in zip(numbers, range(offset, len(chunk), width), strict=True):
                row = chunk[at : at + arm.width].tolist()
                scores, tested = row[SCORES : SCORES + seats], number % seats
                cells: list[object] = [number + 1, row[FIRST] + 1, starts[row[START]]]
                cells += [_winners(scores), row[LENGTH]]
                cells += [endings[row[ENDING]], tested + 1, _score(scores[tested])]
                sheet.writerow([*cells, *_trials(arm, row)])


def _trials(arm: Arm, row: list[int]) -> Iterator[object]:
    for index, trial in enumerate(arm.trials):
        score, uses = row[arm.column(index)], row[arm.column(index) + 1]
        cells = [_score(score), uses] if trial.bans_a_subject else [_score(score)]
        if index in arm.abilities:
            cells.append(row[arm.ability_column(index)])
        yield from [""] * len(cells) if uses == LEFT_OUT else cells
    for pair in arm.double_bans:
        yield _score(row[arm.double_ban_column(pair)])


def _winners(scores: list[int]) -> int | str:
    seats = [seat + 1 for seat, score in enumerate(scores) if score == WIN]
    return seats[0] if len(seats) == 1 else " & ".join(map(str, seats))


def _score(score: int) -> float:
    return round(score / WIN, 3) if score % WIN else score // WIN


def _headings(arm: Arm, words: Words) -> list[str]:
    study = arm.game.rules.study()
    keys = ("deal", "first", "start", "winner", "length", "ending", "tested", "baseline")
    headings = [words(f"csv_{key}", unit=study.unit) for key in keys]
    for index, trial in enumerate(arm.trials):
        if trial.slips:
            headings.append(words(f"csv_{trial.id}"))
        elif trial.bans_bluffs:
            headings.append(words("csv_bluffing"))
        elif trial.struck != NO_SUBJECT:
            headings.append(words("csv_struck", name=study.subjects[trial.struck].name))
        else:
            name = study.subjects[trial.banned].name
            counts = ("csv_taken", "csv_ability") if index in arm.abilities else ("csv_uses",)
            headings += [words(key, name=name) for key in ("csv_banned", *counts)]
    for pair in arm.double_bans:
        one, other = (study.subjects[arm.trials[at].banned].name for at in pair)
        headings.append(words("csv_both_banned", one=one, other=other))
    return headings
