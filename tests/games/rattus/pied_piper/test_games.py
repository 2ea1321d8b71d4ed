"""What must hold all through games with the Pied Piper cards."""

import itertools
import random
from collections import Counter

import pytest

import yoriai
from tests.games.rattus.positions import (
    binds,
    custom,
    mixed,
    play,
    seen,
    varied_game,
    varied_games,
)
from tests.games.rattus.twins import twin
from tests.tables import seating
from yoriai.core.errors import UnreadableMove
from yoriai.core.position import Moves
from yoriai.core.rng import Rng
from yoriai.tables import lobby
from yoriai.tables import play as playing

pytestmark = pytest.mark.engine


@pytest.fixture(scope="module")
def moments():
    """A state for each mix, phase and set of verbs on offer, and each end."""
    found = {}
    for number, states in enumerate(varied_games()):
        for state in states:
            view, verbs = seen(state), frozenset(move.split()[0] for move in state.moves())
            marks = frozenset(
                key for each in view["traces"].values() for trace in each for key in trace
            )
            found.setdefault(
                (number, view["phase"], len(verbs), marks, view["last_seat"]), state.copy()
            )
    return list(found.values())


def test_twins_have_the_same_views_events_features_odds_and_refusals(moments):
    luck, spares = random.Random(1), 0
    for number, state in enumerate(moments):
        seat, rules = (state.to_move, None, 1)[number % 3], state.game.rules
        pair = state, twin(state, seat, luck)
        tried = [rules.spell(move).split() for move in luck.sample(rules.all_moves(), 20)]
        tried = [words for words in tried if " ".join(words) not in state.legal() and state.moves()]

        def told(one, seat=seat, rules=rules, tried=tried):
            view = one.view(seat)
            return [
                view.to_dict(),
                view.moves(),
                view.events(),
                view.features(),
                view.odds(),
                rules.features_at(one.position, seat).to_list(),
                [rules.why_not(one.position, words) for words in tried],
                [binds(one, move) for move in view.moves()],
            ]

        ours, theirs = map(told, pair)
        assert ours == theirs
        assert ours[3] == ours[5]
        spares += any("spare" in trace for each in ours[0]["traces"].values() for trace in each)
    assert spares > 0


def test_a_sample_keeps_the_view_the_moves_and_the_pieces(moments):
    for number, state in enumerate(moments):
        view, rules = state.view((state.to_move, None)[number % 2]), state.game.rules
        sample = view.sample(number)
        assert (seen(sample, view.seat), sample.moves()) == (view.to_dict(), state.moves())
        assert rules.pieces(sample.position) == rules.pieces(state.game.new(seed=0).position)
    assert len({seen(state)["phase"] for state in moments}) == 10


def test_all_moves_has_the_legal_ones_and_any_other_is_read_and_refused_in_both_languages(moments):
    luck = random.Random(2)
    for state in moments:
        rules = state.game.rules
        everything = set(rules.all_moves())
        assert set(state.legal().values()) <= everything
        for move in (
            luck.sample(sorted(everything - set(state.legal().values())), 25)
            if state.moves()
            else ()
        ):
            refusal = rules.refuse(state.position, rules.spell(move).split())
            assert not isinstance(refusal, UnreadableMove)
            assert str(refusal).isascii() and not refusal.args[0].ja.isascii()


def test_each_move_has_one_spelling_and_features_are_always_as_many_whatever_is_drawn():
    game = yoriai.load("rattus", 3, cards="random")
    moves = game.rules.all_moves()
    assert len({game.spell(move) for move in moves}) == len(moves)
    vectors = [
        state.view(1).features()
        for seed in range(3)
        for state in itertools.islice(varied_game(game, seed), 0, None, 9)
    ]
    assert len({len(vector) for vector in vectors}) == 1
    assert all(min(vector) >= 0 and max(vector) <= 1 for vector in vectors)


def test_a_random_move_is_any_legal_move_with_equal_chance():
    state = mixed(
        "baker courier emperor nun piper wizard",
        cubes={"hispania": [2, 1], "scandia": [1, 1]},
        rats={"scandia": 2, "anglia": 2},
        nuns=["italia"] * 2,
        walls=["anglia-gallia"],
    )
    legal, rng, scratch = list(state.legal().values()), Rng(1), Moves()
    drawn = Counter(state.position.random_move(rng, scratch) for _ in range(100 * len(legal)))
    assert sorted(drawn) == sorted(legal)
    assert 60 < min(drawn.values()) < max(drawn.values()) < 140


def test_both_builds_play_the_same_random_games():
    assert yoriai.load("rattus", 4, cards="random").playouts(20, seed=1) == (3928, (8, 6, 5, 1))


def test_the_largest_map_is_played_without_listing_every_move_of_a_wall():
    names = [f"a{number}" for number in range(60)]
    game = custom(
        options={"cards": ["courier", "emperor", "knight", "mayor", "nun", "queen"]},
        turn_limit=6,
        regions={name: {"players": 2} for name in names},
        links=[list(pair) for pair in itertools.combinations(names, 2)],
        tokens={"starting": ["1 all"] * 70, "regular": []},
        removed=dict.fromkeys("234", 0),
    )
    state = game.new(seed=0)
    play(state, "settle a59, settle a58, settle a0, settle a1, take emperor, emperor none a58-a59")
    assert play(state, "emperor a58-a59 a57-a59")["walls"] == ["a57-a59"]


def follow(board, event):
    """What a page does with an event, knowing no rules. It counts by region, kind and seat."""
    seat, region = event.get("seat"), event.get("region")

    def carry(kind, owner, origin, to, count):
        board[origin, kind, owner] -= count
        board[to, kind, owner] += count

    match event["type"]:
        case "settle" | "place" | "queen" | "serf" | "extra" if region:
            board[region, "cubes", seat] += event.get("count", 1)
        case "mayor":
            board.update((name, "cubes", seat) for name in event["regions"])
        case "drop":
            board.update({(region, "cubes", who): n for who, n in enumerate(event["cubes"])})
        case "wizard":
            board[region, "potions", seat] += 1
        case "king":
            board.subtract(
                {(region, "cubes", seat): 1, (region, "potions", seat): event["potions"]}
            )
        case "merchant" | "piper" | "monk" as kind:
            way = event["from"], event["to"]
            carry("cubes", seat, *way, event.get("count", kind == "piper"))
            carry("potions", seat, *way, event.get("potions", 0))
            carry("rats", None, *way, len(event.get("slots", ())) + (kind == "monk"))
        case "courier":
            for cube, other in itertools.permutations(event["cubes"]):
                carry("cubes", cube["seat"], cube["region"], other["region"], 1)
                carry("potions", cube["seat"], cube["region"], other["region"], cube["potion"])
        case "bishop" | "nun" | "emperor" as kind:
            board.update({(event["to"], kind, None): 1, (event["from"], kind, None): -1})
        case "spread":
            board[region, "rats", None] += 1
        case "discard":
            board[region, "rats", None] -= len(event["tokens"])
        case "reveal":
            board[region, "rats", None] -= 1
            for hit in event["hits"]:
                board.subtract((region, "cubes", who) for who in hit["seats"])
                board.subtract((region, "potions", who) for who in hit["shielded"])


def counted(view):
    board = Counter()
    for name, region in view["regions"].items():
        board[name, "rats", None] = len(region["rats"])
        for kind in "cubes", "potions":
            board.update({(name, kind, seat): count for seat, count in enumerate(region[kind])})
    for kind, key in ("bishop", "bishops"), ("nun", "nuns"), ("emperor", "walls"):
        board.update((site, kind, None) for site in view[key])
    return +board


def test_the_events_alone_lead_from_each_view_to_the_next():
    with_potions = yoriai.load(
        "rattus", 3, cards=["courier", "king", "merchant", "piper", "serf", "wizard"]
    )
    for states in (*varied_games(), varied_game(with_potions, 0)):
        board, told = None, 0
        for state in states:
            truth = counted(state.seen(None))
            board = board or truth.copy()
            for event in state.received(None, told):
                follow(board, event)
                told += 1
            assert +board == truth


def at_a_table(state):
    table = seating.opened(seats=["human"] * state.game.players)
    lobby.arrange(table, None, state.game.rules.options)
    for seat in range(state.game.players):
        lobby.sit(table, f"P{seat}", seating.player(seat), seating.player(seat).token)
    table.state = table.game.new(deal=state.deal)
    table.stored.deal = state.deal
    playing.settle(table, 0)
    return table


def test_at_a_table_each_new_move_can_be_undone_unless_it_shows_a_face():
    undone, kept = set(), set()
    baking = varied_game(yoriai.load("rattus", cards="prosperity"), 10)
    for *_, end in (*varied_games(), baking):
        table = at_a_table(end)
        for move in end.played:
            seat, before, verb = table.state.to_move, table.state, move.split()[0]
            forced = playing.forced_move(before)
            seating.move(table, move)
            if not playing.can_undo(table, seat):
                kept.update(() if forced else [verb])
            elif verb not in undone and not forced:
                undone.add(verb)
                other = twin(before, seat, random.Random(0))
                other.play(move)
                assert other.view(seat).key() == table.state.view(seat).key()
                playing.undo(table, seat, table.stored.version, 0)
                assert table.state.view(seat).key() == before.view(seat).key()
                seating.move(table, move)
    assert undone >= {
        "baker",
        "bishop",
        "courier",
        "drop",
        "emperor",
        "extra",
        "mayor",
        "nun",
        "pass",
        "piper",
        "queen",
        "serf",
        "wizard",
    }
    assert {"crusader", "drop"} <= kept <= {"crusader", "done", "drop", "plague", "reveal", "witch"}


def test_a_lobby_goes_back_to_the_base_cards_and_refuses_a_bad_list():
    table = seating.opened()
    lobby.arrange(table, None, {"cards": "war"})
    assert table.stored.options == {"place_fewer": False, "cards": "war"}
    lobby.arrange(table, None, {"cards": "base"})
    assert table.stored.options == {"place_fewer": False}
    with seating.refused("bad_options"):
        lobby.arrange(table, None, {"cards": ["nun"]})
