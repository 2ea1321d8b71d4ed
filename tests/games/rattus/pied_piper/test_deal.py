"""The option `cards`, and the deals that it gives."""

from collections import Counter

import pytest

import yoriai
from tests.games.rattus.positions import refused, seen
from yoriai.core.rng import Rng
from yoriai.games.rattus.rules.mixes import CONSTANTS

pytestmark = pytest.mark.engine


CLASSES = {
    "king": "emperor queen",
    "knight": "crusader soldier",
    "merchant": "courier mayor",
    "monk": "bishop nun",
    "peasant": "baker serf",
    "witch": "piper wizard",
}
CLASS_OF = {card: kind for kind, cards in CLASSES.items() for card in (kind, *cards.split())}
AGREED = ["queen", "king", "emperor", "wizard", "nun", "baker"]


def drawn(cards, count):
    game = yoriai.load("rattus", cards=cards)
    return [game.new(seed=seed).deal["cards"] for seed in range(count)]


def test_each_new_card_belongs_to_the_class_of_a_base_card():
    assert CONSTANTS["CLASS_OF"] == CLASS_OF


@pytest.mark.parametrize("default", ["base", None])
def test_with_base_the_deal_the_view_and_the_record_are_as_without_the_option(default):
    plain, base = (yoriai.load("rattus", **given).new(seed=1) for given in ({}, {"cards": default}))
    assert (base.record(), seen(base)) == (plain.record(), seen(plain))
    assert (base.record()["options"], list(base.deal)) == (
        {"place_fewer": False},
        ["board", "supply", "plague"],
    )
    refused(base, "nun none anglia", "there is no move")


def test_random_is_any_six_drawn_uniformly():
    mixes = drawn("random", 600)
    counts = Counter(card for mix in mixes for card in set(mix))
    assert counts.keys() == CLASS_OF.keys() and counts.total() == 6 * 600
    assert 160 < min(counts.values()) < max(counts.values()) < 240


def test_classes_may_repeat_or_be_missing():
    assert {len({CLASS_OF[card] for card in mix}) for mix in drawn("random", 100)} >= {3, 4, 5}


def test_classes_is_one_of_each_class_drawn_uniformly():
    mixes = drawn("classes", 600)
    assert all({CLASS_OF[card] for card in mix} == CLASSES.keys() for mix in mixes)
    counts = Counter(card for mix in mixes for card in mix)
    assert len(counts) == 18 and 160 < min(counts.values()) < max(counts.values()) < 240


@pytest.mark.parametrize(
    ("name", "cards"),
    [
        ("prosperity", "baker mayor peasant queen serf soldier"),
        ("rat_control", "bishop emperor monk nun piper wizard"),
        ("war", "courier crusader knight merchant piper soldier"),
    ],
)
def test_a_named_mix_has_its_six_cards(name, cards):
    assert drawn(name, 2) == [cards.split()] * 2


def test_a_list_is_six_cards_as_agreed_which_the_deal_and_the_view_have_in_alphabetical_order():
    state = yoriai.load("rattus", cards=AGREED).new(seed=0)
    assert state.deal["cards"] == list(seen(state)["cards"]) == sorted(AGREED)
    assert state.record()["options"]["cards"] == sorted(AGREED)


@pytest.mark.parametrize(
    ("cards", "why"),
    [
        ("wars", "did you mean war"),
        ("nun", "must have 6 cards, not 1"),
        (AGREED[:5], "must have 6 cards, not 5"),
        ([*AGREED[:5], "king"], "king is listed twice"),
        ([*AGREED[:5], "bakr"], "did you mean baker"),
        ([*AGREED[:5], ["baker"]], "there is no card"),
        (True, "must name a mix or list six cards"),
    ],
)
def test_any_other_value_is_refused(cards, why):
    with pytest.raises(ValueError, match=f"cards: .*{why}"):
        yoriai.load("rattus", cards=cards)


def test_with_the_soldier_the_deal_has_a_spare_of_every_token_id_shuffled():
    game = yoriai.load("rattus", cards="random")
    deals = [game.new(seed=seed).deal for seed in range(20)]
    assert all(("spare" in deal) == ("soldier" in deal["cards"]) for deal in deals)
    one, other, *_ = (deal["spare"] for deal in deals if "spare" in deal)
    assert one != other and sorted(one) == sorted(other) and len(set(one)) == 49


def test_the_spare_is_secret():
    state = yoriai.load("rattus", cards="war").new(seed=0)
    other = state.game.new(deal=state.deal | {"spare": state.deal["spare"][::-1]})
    assert state.view(0).key() == other.view(0).key()
    assert state.game.rules.secrets(state.position)["spare"] == state.deal["spare"]


@pytest.mark.parametrize(
    ("option", "change", "why"),
    [
        ("war", {"cards": None}, "cards is missing"),
        ("war", {"spare": None}, "spare is missing"),
        ("war", {"spare": ["s1"] * 49}, "spare: must list each"),
        ("war", {"spare": "s1"}, "spare: must list each"),
        ("war", {"cards": sorted(AGREED)}, "cards: are not six that the option"),
        ("classes", {"cards": sorted(AGREED)}, "cards: are not six that the option"),
        ("random", {"cards": AGREED}, "cards: must be in alphabetical order"),
        ("random", {"cards": "war"}, "cards: must name a mix or list"),
        ("rat_control", {"spare": []}, "no key .spare"),
        ("base", {"cards": sorted(AGREED)}, "no key .cards"),
    ],
)
def test_a_deal_that_the_option_could_not_give_is_refused(option, change, why):
    game = yoriai.load("rattus", cards=option)
    deal = {
        key: value for key, value in (game.new(seed=0).deal | change).items() if value is not None
    }
    with pytest.raises(ValueError, match=why):
        game.new(deal=deal)


def test_a_random_start_draws_its_cards_anew():
    rules, rng = yoriai.load("rattus", cards="random").rules, Rng(1)
    starts = [rules.random_start(rng) for _ in range(30)]
    mixes = [tuple(rules.observe(start, None)["cards"]) for start in starts]
    assert len(set(mixes)) == 30
    assert [len(rules.secrets(start).get("spare", ())) for start in starts] == [
        49 * ("soldier" in mix) for mix in mixes
    ]
