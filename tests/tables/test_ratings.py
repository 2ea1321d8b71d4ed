from msgspec.structs import astuple
from openskill.models import PlackettLuce

from yoriai import Result
from yoriai.tables.placing import place
from yoriai.tables.ratings import SCALE, START, Entrant, climb
from yoriai.tables.ratings import standings as rows_of

A, B, C = (Entrant(name.lower(), name) for name in "ABC")
BOT = Entrant("bot:easy", None)


def standings(played):
    ladder = {}
    for entrants, placing in played:
        climb(ladder, entrants, placing)
    return rows_of(ladder, {})


def order(*played):
    return [row.name for row in standings((who, place(result)) for who, result in played)]


def test_ratings_are_openskills():
    model = PlackettLuce()
    teams = [[model.rating()], [model.rating()]]
    for ranks in [0, 1], [0, 1], [1, 0]:
        teams = model.rate(teams, ranks=ranks)
    results = [Result((0,), (1, 0))] * 2 + [Result((1,), (0, 1))]
    rows = standings(([A, B], place(result)) for result in results)
    a, b = (round(START + SCALE * team[0].ordinal()) for team in teams)
    assert sorted(map(astuple, rows)) == [("A", a, 3, 2, "a"), ("B", b, 3, 1, "b")]


def test_the_winner_of_a_tie_comes_first_and_the_rest_go_by_score():
    assert order(([A, B, C], Result((2,), (3, 9, 9)))) == ["C", "B", "A"]


def test_a_draw_favours_nobody():
    first, second = standings([([A, B], place(Result((), (0, 0))))])
    assert astuple(first)[1:4] == astuple(second)[1:4]


def test_whoever_resigned_is_last_even_if_their_bot_won():
    rows = standings([([A, B, C], place(Result((0,), (9, 2, 5)), [0]))])
    assert [(row.name, row.wins) for row in rows] == [("C", 1), ("B", 0), ("A", 0)]


def test_bots_are_opponents_but_are_not_listed():
    assert order(([BOT, A, BOT, B], Result((3,), (1, 0, 2, 3)))) == ["B", "A"]


def test_namesakes_have_rows_that_can_be_told_apart():
    other, win = Entrant("other", "Ａ\u200b"), Result((0,), (1, 0))
    assert order(([A, BOT], win), ([BOT, other], win)) == ["A", "Ａ\u200b 2"]


def test_a_player_is_one_row_under_their_latest_name():
    win = Result((0,), (1, 0))
    assert order(([A, B], win), ([A._replace(name="あ"), B], win)) == ["あ", "B"]
