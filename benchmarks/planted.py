"""Whether the lab's player values cards that it has never seen, and Rattus's classes when they pay.

The duel's cards are planted in `starter` with all its costs waived and its resolve cards gone, so
that resolve is good for nothing but Last Rites, which nothing but Windfall can pay for.
"""

import tempfile
from pathlib import Path

import typer

import yoriai
from benchmarks.further import trained
from yoriai.core.data import Json, clone
from yoriai.core.game import Game
from yoriai.core.sets.checking import check_set
from yoriai.games import find_rules
from yoriai.games.rattus.rules.mixes import CLASSES
from yoriai.lab.figures import measure
from yoriai.lab.journal import Journal
from yoriai.lab.plan import Plan, narrow_arm
from yoriai.lab.pools import cores, local_pool
from yoriai.lab.run import play_deals
from yoriai.training.jobs import Course

PLANTED: Json = {
    "strong": {"steps": [{"do": "identify", "times": 2}, {"do": "extra_execution"}]},
    "useless": {"steps": [{"do": "moon", "amount": 4}]},
    "harmful": {"steps": [{"do": "divine"}, {"do": "damage", "target": "own", "amount": 2}]},
    "windfall": {"steps": [{"do": "gain", "amount": 7}], "count": 3},
    "last_rites": {"steps": [{"do": "kill", "times": 3}], "count": 3, "cost": 7},
}


def duel_with(*names: str) -> Game:
    data = clone(yoriai.load("therianthrope").set_data)
    cards = data["cards"].items()
    data["cards"] = {id: card | {"cost": 0} for id, card in cards if card["effect"] != "gain"}
    for name in names:
        data["cards"][name] = {"count": 2, "needs": "villager", "phases": ["day"]} | PLANTED[name]
    return _game(data)


def rattus_sparing(*classes: str, **options: object) -> Game:
    """No token names these classes, so they cost nothing to hold."""
    data = clone(yoriai.load("rattus").set_data)
    for faces in data["tokens"].values():
        faces[:] = [" ".join(w for w in face.split() if w not in classes) for face in faces]
    return _game(data, **options)


def rattus_for_kings() -> Game:
    """Every token names every class but the King, so that few cubes outside the palace last."""
    data = clone(rattus_sparing(*CLASSES).set_data)
    for faces in data["tokens"].values():
        faces[:] = [
            " ".join([face, *(card for card in CLASSES if card != "king")]) for face in faces
        ]
    return _game(data)


def _game(data: Json, **options: object) -> Game:
    kind = find_rules(data["game"])
    return Game(kind, check_set(kind, data, "set"), 2, options)


def main(games: int = 4000, jobs: int = cores()) -> None:
    trials = {
        "all five": (duel_with(*PLANTED), list(PLANTED), 0),
        "windfall alone": (duel_with("windfall"), ["windfall"], 0),
        "last_rites alone": (duel_with("last_rites"), ["last_rites"], 0),
        "Rattus": (rattus_sparing(), ["king", "witch"], 0),
        "Rattus, sparing both": (rattus_sparing("king", "witch"), ["king", "witch"], 0),
        "Rattus for kings": (rattus_for_kings(), ["king"], 0),
        "The same after a minute's training": (rattus_for_kings(), ["king"], 1),
    }
    with local_pool(jobs) as pool, tempfile.TemporaryDirectory() as folder:
        for label, (game, ids, minutes) in trials.items():
            arm = narrow_arm(label, game, ids)
            bans = tuple(trial for trial in arm.trials if not trial.slips)
            out = Path(folder, "planted.weights")
            weights = trained(Course(game), minutes, pool, out) if minutes else None
            plan = Plan(arm._replace(trials=bans, measures=()), weights=weights)
            journal = Journal(plan, Path(folder))
            for _ in play_deals(journal, games, pool):
                pass
            for subject, (worth, low, high), used, *_ in measure(journal, games).main.cards:
                points = f"{100 * worth:.1f} points ({100 * low:.1f} to {100 * high:.1f})"
                print(
                    f"{label}: {subject.id} is worth {points}, used in {used.value:.0%}", flush=True
                )


if __name__ == "__main__":
    typer.run(main)
