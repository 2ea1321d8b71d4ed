from collections import Counter
from itertools import combinations
from random import Random

import pytest

from yoriai.tables.circles.contest import Board
from yoriai.tables.circles.pairing import pair, table_sizes


def rounds_of(people, counts, number, seed):
    tables, byes, luck = [], [], Random(seed)
    for _ in range(number):
        seated, resting = pair([*map(str, range(people))], counts, tables, byes, luck)
        assert len({who for table in [*seated, resting] for who in table}) == people
        tables, byes = tables + seated, byes + resting
    return tables, byes


def test_tables_are_of_three_or_four_unless_only_two_have_come():
    sizes = {people: table_sizes(people, range(2, 5)) for people in (1, 2, 3, 5, 6, 7, 11, 12)}
    assert sizes == {
        1: [],
        2: [2],
        3: [3],
        5: [4],
        6: [3, 3],
        7: [4, 3],
        11: [4, 4, 3],
        12: [4] * 3,
    }
    assert table_sizes(7, [2]) == [2, 2, 2]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("people", "counts", "number"), [(12, [2], 5), (7, [2], 4), (20, [3, 4], 3)]
)
def test_nobody_meets_twice_or_sits_out_twice_where_that_can_be_helped(
    people, counts, number, seed
):
    tables, byes = rounds_of(people, counts, number, seed)
    met = Counter(frozenset(two) for table in tables for two in combinations(table, 2))
    assert set(met.values()) == {1} and len(set(byes)) == len(byes)


def test_four_who_play_four_rounds_have_each_seat_once():
    tables, _ = rounds_of(4, [2, 3, 4], 4, 0)
    assert all(len(set(seat)) == 4 for seat in zip(*tables, strict=True))


def test_points_go_in_even_steps_and_level_seats_share():
    board = Board("table", list("abcd"), [1, 2, 2, 4])
    assert [board.points(seat) for seat in range(4)] == [1, 0.5, 0.5, 0]
