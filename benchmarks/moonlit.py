"""The lab's figures of `moonlit` for each pairing of decks, as docs/moonlit.md has them."""

import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from itertools import combinations_with_replacement
from statistics import fmean
from typing import Any

import typer

import yoriai
from benchmarks.ladder import MOONLIT


def _measured(decks: tuple[str, str], seed: int, flags: list[str]) -> Any:
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "yoriai", "lab", "moonlit", "--json", "--out", out]
        command += ["--option", f"decks={','.join(decks)}", "--seed", str(seed), *flags]
        return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def _figures(results: Any) -> dict[str, Any]:
    rates: dict[str, Any] = results["depth"] | results["skill"]
    return rates | {
        key: results[key] for key in ("bluffing", "first_rate", "draw_rate", "comeback")
    }


def _cell(estimate: Any, scale: int = 100) -> str:
    if estimate is None:
        return ""
    return (
        f"{scale * estimate['value']:.1f} ±{scale * (estimate['high'] - estimate['low']) / 2:.1f}"
    )


def _row(title: str, cells: list[str]) -> None:
    print(f"| {title} | {' | '.join(cells)} |")


def main(games: int = 6000, bot: str = "policy", seed: int = 2027) -> None:
    """Another bot than `policy` plays only the baseline."""
    names = list(yoriai.load(*MOONLIT).set_data["decks"])
    pairings = list(combinations_with_replacement(names, 2))
    flags = ["--games", str(games), "--bot", bot, *([] if bot == "policy" else ["--rates-only"])]
    runs = [_measured(decks, seed + number, flags) for number, decks in enumerate(pairings)]
    _row("", [", ".join(decks) for decks in pairings])
    for key in _figures(runs[0]):
        _row(key, [_cell(_figures(run)[key]) for run in runs])
    _row("days", [_cell(run["length"], 1) for run in runs])
    _row("seat 0", [f"{100 * run['seat_wins'][0] / sum(run['seat_wins']):.1f}" for run in runs])
    deaths, worths = defaultdict(list), defaultdict(list)
    for run in runs:
        costs = {role["id"]: role["worth"]["value"] for role in run["roles"]}
        for role, cost in costs.items():
            deaths[role].append(100 * (cost - costs["villager"]))
        for card in run["cards"]:
            worths[card["id"]].append(card["worth"])
    for role, beyond in deaths.items():
        _row(f"{role} beyond a villager", [f"{x:.1f}" for x in [*beyond, fmean(beyond)]])
    for card, each in worths.items():
        _row(card, [*map(_cell, each), f"mean {100 * fmean(it['value'] for it in each):.1f}"])


if __name__ == "__main__":
    typer.run(main)
