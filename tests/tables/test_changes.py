"""The view as each event left it, which a page shows in place of knowing the rules."""

import random

import pytest

from tests.playing import GAMES, played
from tests.twins import TWINS
from yoriai.core.data import clone
from yoriai.tables import messages
from yoriai.tables.changes import changes, changes_since, views_after_events


def applied(view, all_changes):
    """As docs/http.md tells a client to."""
    views = []
    for each in all_changes:
        view = clone(view)
        for (*path, last), value in each:
            part = view
            for key in path:
                part = part[key]
            part[last] = value
        views.append(view)
    return views


def steps(state, seat):
    """Each event, with the views before and after it."""
    views = views_after_events(state, seat, 0)
    first = state.game.new(deal=state.deal).seen(seat)
    return zip(state.received(seat), [first, *views[:-1]], views, strict=True)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("resigning", [False, True])
def test_the_changes_give_each_events_view_from_any_point_on(game, resigning):
    state = played(game, 40 if resigning else 10_000)
    if resigning:
        state.resign(1)
    views, now = views_after_events(state, 0, 0), state.seen(0)
    assert len(views) == len(state.history) and views[-1] == now
    assert applied(now, changes(now, views)) == views
    for since in [*range(1, 8), *range(len(views) - 8, len(views) + 2)]:
        assert views_after_events(state, 0, since) == views[since:]
    assert state.seen(0) == now


@pytest.mark.parametrize("game", GAMES)
def test_a_watcher_of_each_move_gets_the_same_views_as_one_who_comes_at_the_end(game):
    final = played(game)
    state, views = final.game.new(deal=final.deal), []
    for move in final.played:
        state.play(move)
        now = state.seen(0)
        views += applied(now, changes_since(state, now, len(views)))
    assert views == views_after_events(final, 0, 0)


def test_only_what_differs_is_sent():
    old = {"same": [1], "list": [1, 2], "grown": [1], "table": {"a": 1, "b": None}}
    new = {"same": [1], "list": [1, 3], "grown": [1, 2], "table": {"a": None, "b": None}}
    differences = [(("list", 1), 3), (("grown",), [1, 2]), (("table", "a"), None)]
    assert changes(old, [new, new]) == [differences, []]


@pytest.mark.parametrize("game", GAMES)
def test_a_replays_steps_have_the_same_views(game):
    state = played(game)
    replay = messages.replay(state, 1, False, with_changes=True)
    views = [view for step in replay.steps for view in applied(step.view, step.changes)]
    assert views == views_after_events(state, 1, 0)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seat", [0, 1, None])
def test_the_views_are_the_same_in_a_twin(game, seat):
    for seed in range(3):
        state = played(game, len(played(game, seed=seed).played) * 2 // 3, seed=seed)
        twin = TWINS[game](state, seat, random.Random(seed))
        assert twin.record() != state.record()
        assert views_after_events(twin, seat, 0) == views_after_events(state, seat, 0)


@pytest.mark.parametrize("game", GAMES)
def test_a_moves_first_event_leaves_the_turn_with_its_mover(game):
    """The hot seat's curtain falls before the first event that names the next seat."""
    for seed in range(5):
        ply = 0
        for event, _, after in steps(played(game, seed=seed), None):
            if event["ply"] > ply:
                assert after["to_move"] == event["seat"], event
            ply = event["ply"]


def test_in_rattus_a_turn_opens_with_its_event_and_tokens_go_one_by_one():
    def tokens(view):
        return sum(len(region["rats"]) for region in view["regions"].values())

    for event, before, after in steps(played("rattus", players=4), None):
        assert tokens(after) - tokens(before) == {"reveal": -1, "spread": 1}.get(event["type"], 0)
        if event["type"] in ("turn", "go"):
            assert after["to_move"] == event["seat"]


def test_in_the_duel_deaths_damage_and_cards_come_with_their_own_events():
    for seed in range(5):
        for event, before, after in steps(played("therianthrope", seed=seed), 0):
            kind = event["type"]
            for seat, (old, new) in enumerate(
                zip(before["villages"], after["villages"], strict=True)
            ):
                own = event.get("seat") == seat
                assert sum(old["alive"]) - sum(new["alive"]) == (own and kind == "death"), event
                assert new["damage"] - old["damage"] == own * event.get("amount", 0), event
                drawn = event.get("count", 0) - (kind == "play")
                assert new["hand_size"] - old["hand_size"] == own * drawn, event
            if kind == "day":
                assert (after["day"], after["to_move"]) == (event["day"], event["first"])
