"""Cards that not every deal has, and pairs of cards, in a game whose truth is known."""

import csv

import pytest

from tests.lab.test_statistics import holds, kinds
from tests.lab.wager import Table, wager
from yoriai.lab.figures import measure
from yoriai.lab.plan import full_plan
from yoriai.lab.report import render
from yoriai.lab.results import results
from yoriai.lab.spreadsheet import write_sheet
from yoriai.lab.words import Words

CARDS = {
    "bow": (100, 2, "Bow"),
    "arrow": (50, 2, "<Arrow>", 1, 30),
    "shield": (50, 20, "Shield"),
    "mail": (100, 10, "Mail", 3, -20),
    **{f"dud{number}": (20, 0, f"Dud {number}") for number in range(3)},
}
SYNERGIES = {("bow", "arrow"): 0.15, ("shield", "mail"): -0.1}
OF_PAIRS = ("synergy", "overlap", "no_synergy")


def plan_of(cards, dealt, seed=0):
    return full_plan("set", wager(cards, dealt=dealt))._replace(seed=seed)


@pytest.mark.parametrize(("dealt", "games"), [(4, 4000), (7, 1000)])
def test_planted_pairs_are_found_whether_or_not_deals_part_them(measured, dealt, games):
    figures = measured(plan_of(CARDS, dealt), games)
    assert len(figures.plan.main.double_bans) == (21 if dealt == 7 else 0)
    assert len(figures.pairs) == 21
    best = figures.pairs[0]
    assert best.ids == ["bow", "arrow"] and holds(best.worth, (0.17 + 0.16) / 2)
    found = {kind for kind in kinds(figures) if kind[0] in OF_PAIRS}
    assert found == {("synergy", "bow", "arrow"), ("overlap", "shield", "mail")}
    for pair in figures.pairs:
        if dealt == 7 or tuple(pair.ids) in SYNERGIES:
            assert holds(pair.synergy, SYNERGIES.get(tuple(pair.ids), 0))


def test_a_card_counts_only_where_it_is_dealt_and_costs_no_game_elsewhere(measured, monkeypatch):
    figures = measured(plan_of({id: card[:3] for id, card in CARDS.items()}, 2), 2500)
    shield = figures.main.cards[2]
    assert 650 < shield.deals < 780 and holds(shield.worth, 0.1)
    assert holds(shield.used, 0.5) and holds(shield.ability_used, 0.25)
    assert sum(pair.deals for pair in figures.pairs) == 2500

    games, copy = [], Table.copy
    monkeypatch.setattr(Table, "copy", lambda start: games.append(start) or copy(start))
    figures = measured(plan_of(dict.fromkeys("abcde", (100, 1)), 2), 5)
    assert len(games) == figures.games_in_all == 5 * (1 + 2 + 2 + 1), "skill, two cards, the king"


def test_noise_among_many_pairs_is_no_finding(measured):
    cards = {f"card{number}": (80, 5) for number in range(12)}
    for seed in range(3):
        figures = measured(plan_of(cards, 6, seed), 400)
        assert max(abs(pair.synergy.value) for pair in figures.pairs) > 0.03
        assert [kind for kind in kinds(figures) if kind[0] in OF_PAIRS] == [("no_synergy",)]


@pytest.mark.parametrize(("dealt", "games", "language"), [(3, 1, "en"), (7, 40, "ja")])
def test_the_files_have_the_pairs_however_few_the_games(played, tmp_path, dealt, games, language):
    journal, words = played(plan_of(CARDS, dealt), games), Words(language)
    figures = measure(journal, games)
    assert len(results(figures)["pairs"]) == dealt * (dealt - 1) // 2
    html = render(figures, words)
    assert words("head_pairs") in html and words("column_ability") in html and "<Arrow>" not in html
    write_sheet(tmp_path / "games.csv", journal, games, 0, words)
    with (tmp_path / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, restval="short"))
    for card in figures.main.cards:
        cells = [row[words("csv_ability", name=card.subject.name)] for row in rows]
        assert len(cells) - cells.count("") == card.deals
        assert cells.count("1") == round(card.ability_used.value * card.deals)
    assert not any(None in row or "short" in row.values() for row in rows)
