"""Resigning from a game of three or more: the placing, and its trace."""

import random

import msgspec
import pytest

import yoriai
from tests.playing import played
from tests.tables.seating import dealt, move, play_until, seen
from tests.twins import TWINS
from yoriai import Result
from yoriai.tables import absence, messages, play
from yoriai.tables.circles.charter import Charter
from yoriai.tables.circles.counting import Book, Counter
from yoriai.tables.db import queries
from yoriai.tables.identity import Caller
from yoriai.tables.placing import Placing, place
from yoriai.tables.stored import Resignation


@pytest.mark.parametrize(
    ("winners", "scores", "resigners", "expected"),
    [
        ((2,), (3, 9, 9), [], Placing((2,), (3, 2, 1))),
        ((0,), (9, 2, 5), [0], Placing((2,), (3, 2, 1))),
        ((0,), (9, 2, 5), [2], Placing((0,), (1, 2, 3))),
        ((0,), (9, 5, 5), [0], Placing((1, 2), (3, 1, 1))),
        ((0,), (9, 2, 5), [0, 2], Placing((1,), (2, 1, 2))),
        ((0,), (9, 2, 5), [0, 1, 2], Placing((), (1, 1, 1))),
        ((0, 1), (1, 1, 0), [0], Placing((1,), (3, 1, 2))),
        ((), (0, 0, 0), [1], Placing((), (1, 3, 1))),
    ],
)
def test_whoever_resigned_is_last_and_the_best_of_the_rest_wins(
    winners, scores, resigners, expected
):
    assert place(Result(winners, scores), resigners) == expected


def won_by_the_resigners_bot():
    """The table, and who resigned from it after four moves."""
    whole = play_until(dealt(seats=["human"] * 3), lambda state: state.result).state
    (winner,) = whole.result.winners
    table = dealt(seats=["human"] * 3)
    for ply, each in enumerate(whole.played):
        if ply in (4, 9):  # The second is a request that was sent again.
            absence.resign(table, winner, 0)
        play.submit_for_bot(table, table.state.to_move, [each], 0)
    return table, winner


def test_the_body_the_lists_and_the_standings_agree_and_the_result_is_the_rules():
    table, resigner = won_by_the_resigners_bot()
    body = seen(table, None)
    assert body.result.winners == (resigner,)
    assert body.placing.places[resigner] == 3
    assert body.placing == messages.listing(table.stored, Caller()).placing
    assert body.table.resignations == [Resignation(resigner, 4)]
    counter, book = Counter("circle", Charter()), Book(0)
    table.stored.circle = "circle"
    counter.enter(book, [(1.0, table.stored)])
    rows = counter.standings(book.by_game[table.stored.game])
    assert rows[-1].name == f"P{resigner}"
    assert [row.name for row in rows if row.wins] == [f"P{seat}" for seat in body.placing.winners]


def test_the_record_has_the_names_and_the_resignation_and_still_replays():
    table, resigner = won_by_the_resigners_bot()
    record = messages.record(table)
    assert record["names"] == ["P0", "P1", "P2"]
    assert record["resignations"] == [{"seat": resigner, "ply": 4}]
    assert yoriai.replay(record).result == table.stored.result


def test_a_game_for_two_keeps_its_resignation_under_ended():
    table = dealt(seats=["human", "bot:easy"])
    absence.resign(table, 0, 0)
    assert messages.record(table) == table.state.record() | {"names": ["P0", None]}
    assert table.stored.placing == Placing((1,), (2, 1))


def test_a_resignation_that_the_first_release_stored_has_no_ply_but_the_same_placing():
    table, resigner = won_by_the_resigners_bot()
    kept = msgspec.to_builtins(table.stored)
    del kept["seats"][resigner]["resigned_at"]
    stored = queries.decode(msgspec.json.encode(kept))
    assert stored.resignations == [Resignation(resigner, None)]
    assert stored.placing == table.stored.placing


def test_a_resignation_stays_within_the_game_when_the_move_before_it_is_undone():
    table = dealt(seats=["human"] * 3)
    move(table, table.state.moves()[0])
    absence.resign(table, 2, 0)
    play.undo(table, 0, table.stored.version, 0)
    assert table.stored.resignations == [Resignation(2, 0)]


def test_a_resignation_looks_the_same_in_a_twin():
    def sent(state):
        table = dealt(seats=["human"] * 3, deal=state.deal)
        for each in state.played:
            move(table, each)
        absence.resign(table, 0, 0)
        return msgspec.json.encode(seen(table, 1)).replace(table.stored.id.encode(), b"")

    state = played("rattus", 45, 3)
    twin = TWINS["rattus"](state, 1, random.Random(0))
    assert twin.record() != state.record()
    assert sent(state) == sent(twin)
