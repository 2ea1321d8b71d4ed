"""The second built-in set."""

import hashlib
import json

import pytest

import yoriai
from tests.games.therianthrope.helpers import duel, play
from yoriai.core.rng import Rng
from yoriai.training.jobs import any_choices, coach_of

VILLAGE = "wolf wolf direwolf fox seer medium baker hunter knight madman" + " villager" * 5


def moonlit(**options):
    return yoriai.load("therianthrope", set="moonlit", **options)


def started(moves=""):
    """Seat 0 goes first, and both villages are in the order of `VILLAGE`."""
    game = moonlit()
    state = game.new(deal=game.new(seed=0).deal | {"first": 0})
    return play(state, ",".join([f"assign {role}" for role in VILLAGE.split()] * 2) + "," + moves)


def test_it_never_changes_and_starter_stays_the_default():
    assert yoriai.list_sets("therianthrope") == ["starter", "moonlit"]
    assert yoriai.load("therianthrope").set_data["name"] == "starter"
    assert (
        hashlib.sha256(json.dumps(moonlit().set_data).encode()).hexdigest()[:16]
        == "fc7fb43e70bfbe06"
    )


def test_it_keeps_what_the_original_fixes():
    data, starter = moonlit().set_data, yoriai.load("therianthrope").set_data
    roles = data["roles"].values()
    assert sum(role["count"] for role in roles) == 15
    assert sum(role["count"] for role in roles if role["nature"] == "wolf") == 3
    assert data["hand"] == 5 and "lies" not in data
    assert all(data[key] == starter[key] for key in ("damage_per_wolf", "hunter_wounds"))
    assert {card for deck in data["decks"].values() for card in deck["cards"]} == set(data["cards"])


@pytest.mark.parametrize(("given", "cap", "resolve"), [(2, 10, 2), (5, 3, 3), (0, 10, 0)])
def test_only_the_first_seat_starts_with_resolve(given, cap, resolve):
    view = duel(first_resolve=given, resolve_cap=cap).view(None).to_dict()
    assert view["villages"][view["first"]]["resolve"] == resolve
    assert view["villages"][1 - view["first"]]["resolve"] == 0


def test_what_the_speakers_were_is_a_secret_of_the_end():
    claim = "play seer, speak 1, speak 5, speak 11, choose 15"
    state = started(claim)
    assert state.game.rules.secrets(state.position)["villages"][0]["claims"] == [
        ["wolf", "seer", "villager"]
    ]
    twin = state.game.new(deal=state.deal)
    moves = state.played.copy()
    moves[0], moves[3] = moves[3], moves[0]
    play(twin, ",".join(moves))
    for seat in 1, None:
        one, other = state.view(seat), twin.view(seat)
        assert (one.to_dict(), one.events()) == (other.to_dict(), other.events())
        assert list(one.features()) == list(other.features())


def test_a_hint_tells_what_an_attack_on_a_speaker_may_end():
    night = "done, done, execute 15, execute 14" + ", guard none" * 4 + ", attack none"
    view = started(f"play seer, speak 1, speak 5, speak 11, choose 15, {night}").view(1)
    assert view.game.coach.explain(view, "attack 5")["en"].startswith(
        "This may be the true Seer: 3"
    )
    assert "Seer" not in view.game.coach.explain(view, "attack 6")["en"]


def test_a_dead_guard_is_named_for_what_he_was():
    state = started("done, done, execute 15, execute 9, guard none")
    with pytest.raises(yoriai.IllegalMove, match="your knight is dead"):
        state.play("guard 1")


def test_training_meets_every_pairing_unless_the_decks_are_given():
    rng = Rng(0)
    met = {tuple(any_choices(moonlit(), rng).rules.options["decks"]) for _ in range(100)}
    assert len(met) == 9
    given = moonlit(decks=["hunt", "hang"])
    assert any_choices(given, rng) is given


def test_its_variations_keep_their_decks():
    game, rng = moonlit(), Rng(0)
    for _ in range(20):
        data = coach_of(game).variation(game.set_data, rng)
        assert all(set(deck["cards"]) <= set(data["cards"]) for deck in data["decks"].values())


def test_the_policy_comes_out_with_wolves_among_its_decoys_and_hunts_the_speakers():
    named, attacks, bot = [], [], yoriai.bot("policy", seed=1)
    for seed in range(12):
        state = moonlit().new(seed=seed)
        while state.to_move is not None:
            view = state.view(state.to_move)
            verb, *words = (move := bot.choose(view)).split()
            claims = view.to_dict()["villages"][1 - state.to_move]["claims"]
            if verb == "attack" and words != ["none"]:
                attacks.append(any(int(words[0]) in claim["speakers"] for claim in claims))
            state.play(move)
        for village in state.game.rules.secrets(state.position)["villages"]:
            named += [any("wolf" in role for role in roles) for roles in village["claims"]]
    assert len(named) > 48
    assert 0.3 < sum(named) / len(named) < 0.9
    assert sum(attacks) / len(attacks) > 0.3
