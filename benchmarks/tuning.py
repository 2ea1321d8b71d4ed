"""Whether `yoriai tune` mends `moonlit` with three costs spoiled, when six may move.

The baselines are the spoiled set and `moonlit` itself, held to the same goals on the same
fresh deals as the best offer.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import typer

import yoriai
from benchmarks.ladder import MOONLIT
from yoriai.core.sets.writing import set_text
from yoriai.lab.brief import read_brief
from yoriai.lab.judging import Stage, judge, play
from yoriai.lab.pools import cores, local_pool
from yoriai.lab.shapes import Standing
from yoriai.lab.sweep import with_values

SPOILED = {"cards.snap.cost": 9, "cards.witchhunt.cost": 7, "cards.masquerade.cost": 5}
SOUND = ["cards.inquest.cost", "cards.tracking.cost", "cards.reprieve.cost"]
MOVES = [f"{key}=0..9" for key in [*SPOILED, *SOUND]]


def _standings(values: dict[str, int], deals: int) -> list[Standing]:
    brief = read_brief(with_values(yoriai.load(*MOONLIT), values, "set"), MOVES, [], 1)
    stage = Stage("benchmark", deals, every_card=True)
    batch = play(brief, brief.present, stage, range(deals))
    assert batch is not None
    return judge(brief, brief.present, stage, [batch]).standings


def _missed(standings: list[Standing]) -> str:
    names = [standing["name"]["en"] for standing in standings if not standing["met"]]
    return f"misses {len(names)} of {len(standings)}: {names}"


def main(minutes: float = 9.5, deals: int = 4000) -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "spoiled.toml")
        spoiled = with_values(yoriai.load(*MOONLIT), SPOILED, "spoiled")
        file.write_text(set_text(spoiled.set_data), "utf-8")
        command = [sys.executable, "-m", "yoriai", "tune", str(file), "--json", "--out", folder]
        command += ["--minutes", str(minutes), *(f"--move={move}" for move in MOVES)]
        began = time.perf_counter()
        tuning = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    print(f"{tuning['tried']} sets in {time.perf_counter() - began:.0f} s")
    for offer in tuning["offers"]:
        print(f"{offer['changes']}, on {offer['games']} deals, {_missed(offer['standings'])}")
    sets = {"spoiled": SPOILED, "best": SPOILED | tuning["offers"][0]["changes"], "moonlit": {}}
    with local_pool(cores()) as pool:
        judged = pool.executor.map(_standings, sets.values(), [deals] * len(sets))
        for name, standings in zip(sets, judged, strict=True):
            print(f"{name}, on {deals} other deals, {_missed(standings)}")


if __name__ == "__main__":
    typer.run(main)
