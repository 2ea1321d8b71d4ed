import random
import re
import tomllib

import pytest

import yoriai
from tests.games.therianthrope.generated import generated_set
from tests.games.therianthrope.helpers import changed_set, game_of, starter, starter_set
from yoriai.core.sets.checking import check_set, load_set
from yoriai.games.therianthrope.game import Therianthrope

pytestmark = pytest.mark.engine


def with_value(key, value):
    """The starter set with the value at a dotted key changed, or with `None` taken out."""
    data = table = starter_set()
    *parents, last = key.split(".")
    for parent in parents:
        table = table[parent]
    table[last] = value
    if value is None:
        del table[last]
    return data


@pytest.mark.parametrize(
    ("key", "value", "where", "fault"),
    [
        ("hand", 25, "hand", "cannot be drawn from 24 cards"),
        ("hand", True, "hand", "whole number"),
        ("draw", None, "draw", "is missing"),
        ("damage_per_wolf", 0, "damage_per_wolf", "from 1 to"),
        ("optional_attack", "yes", "optional_attack", "true or false"),
        ("roles", {}, "roles", "1 to 30 entries"),
        ("roles.wolf.count", 0, "roles", "needs a wolf"),
        ("roles.wolf.nature", "wolff", "roles.wolf.nature", "did you mean wolf?"),
        ("roles.villager.count", 21, "roles", "31 characters"),
        ("roles.villager.count", -1, "roles.villager.count", "from 0 to 30"),
        ("roles.hunter.count", 2, "roles.hunter.guards", "one character, not 2"),
        ("roles.fox.reads_as", "x", "roles.fox.reads_as", "choose from human, wolf, beast, fox"),
        ("roles.fox.when_executed", 2, "roles.fox.when_executed", "a table"),
        ("roles.fox.when_attacked", {"damge": 1}, "roles.fox.when_attacked.damge", "damage?"),
        ("roles.fox.flavour_ja", "あ" * 201, "roles.fox.flavour_ja", "up to 200"),
        ("cards.gossip.needs", "seeer", "cards.gossip.needs", "did you mean seer?"),
        ("cards.gossip.effect", "gian", "cards.gossip.effect", "did you mean gain?"),
        ("cards.gossip.amount", None, "cards.gossip.amount", "is missing"),
        ("cards.gossip.phases", ["dusk"], "cards.gossip.phases", "only these phases: day"),
        ("cards.gossip.phases", [], "cards.gossip.phases", "1 to 3 entries"),
        ("cards.gossip.count", 490, "cards", "at most 500"),
        ("cards.gossip.count", 10**9, "cards.gossip.count", "from 0 to 500"),
        ("cards.purge.cots", 1, "cards.purge.cots", "did you mean cost?"),
        ("cards.prowl.moons", None, "cards.prowl.moons", "is missing"),
        ("cards.prowl.moons", ["neww"], "cards.prowl.moons[1]", "did you mean new?"),
    ],
)
def test_one_slip_is_one_fault_that_names_its_key(key, value, where, fault):
    with pytest.raises(yoriai.SetError) as error:
        game_of(with_value(key, value))
    (found,) = error.value.faults
    assert found.key == where
    assert fault in found.en


def test_a_village_has_at_least_three_characters():
    data = changed_set(hand=0) | {"roles": {"wolf": {"count": 2, "nature": "wolf"}}, "cards": {}}
    with pytest.raises(yoriai.SetError, match="2 characters"):
        game_of(data)


@pytest.mark.parametrize(
    ("key", "value", "where"),
    [
        ("cards.purge.count", 0, ["cards.purge.count"]),
        ("cards.purge.cost", 11, ["cards.purge.cost"]),
        ("roles.medium.count", 0, ["cards.seance.needs", "cards.knell.needs"]),
        ("cards.purge.moons", ["new"], ["cards.purge.moons"]),
        ("cards.purge.amount", 2, ["cards.purge.amount"]),
        ("cards.prowl.cost", 2, ["cards.prowl.cost"]),
        ("cards.purge.cost", 10, []),
    ],
)
def test_a_card_or_key_that_can_never_be_used_is_warned_of(key, value, where):
    warnings = check_set(Therianthrope, with_value(key, value), "set").warnings
    assert [warning.key for warning in warnings] == where


def test_without_resolve_cards_whatever_costs_can_never_be_played():
    data = starter_set()
    data["cards"] = {name: data["cards"][name] for name in ("purge", "masquerade", "knell")}
    warnings = check_set(Therianthrope, data, "set").warnings
    assert [warning.path[1] for warning in warnings if "never" in warning.en] == [
        "purge",
        "masquerade",
    ]


def test_a_text_in_one_language_serves_both():
    subjects = game_of(with_value("cards.gossip.en", None)).rules.study().subjects
    assert subjects[0].name == {"en": "井戸端会議", "ja": "井戸端会議"}


def test_the_built_in_set_is_clean_and_so_are_the_examples_in_its_comments():
    assert load_set(Therianthrope).warnings == ()
    text = Therianthrope.set_file.read_text("utf-8")
    examples = re.findall(r"^#   (\w+ = \{ count.*)$", text, re.MULTILINE)
    assert examples
    game_of(tomllib.loads(text.replace("[roles]\n", "\n".join(["[roles]", *examples, ""]))))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"first": 2}, "first"),
        ({"first": True}, "first"),
        ({"moon": "half"}, "moon"),
        ({"moon": []}, "moon"),
        ({"moons": "new"}, "did you mean moon"),
        ({"decks": [[]]}, "two decks"),
        ({"decks": [["gossip"], []]}, "24 cards"),
        ({"decks": [["gossip"] * 24] * 2}, "24 of gossip, not 4"),
        ({"decks": [[{}] * 24] * 2}, "there is no card"),
    ],
)
def test_a_deal_that_could_not_be_dealt_is_refused(change, reason):
    game = starter()
    with pytest.raises(ValueError, match=reason):
        game.new(deal=game.new(seed=1).record()["deal"] | change)


def test_a_deal_needs_all_its_keys():
    with pytest.raises(ValueError, match="decks: this key is missing"):
        starter().new(deal={})


def largest_set():
    roles = {f"r{index}": {"count": 1, "nature": "human"} for index in range(30)}
    roles["r29"]["nature"] = "wolf"
    card = {"count": 8, "needs": "r29", "phases": ["day"], "effect": "shelter"}
    cards = {f"c{index}": card for index in range(60)}
    return changed_set(hand=20, draw=30) | {"roles": roles, "cards": cards}


def test_every_game_of_any_set_ends_within_its_bound():
    for data in [largest_set(), *(generated_set(random.Random(seed)) for seed in range(50))]:
        game = game_of(data)
        assert game.playouts(1, seed=1).moves <= game.rules.longest_game()


def test_a_roles_name_stands_for_its_id():
    by_id, by_name = starter_set(), starter_set()
    for data, seer, fox in (by_id, "seer", "fox"), (by_name, "占い師", "Ｆｏｘ"):
        data["cards"]["divination"] |= {"needs": seer}
        data["cards"]["gossip"] |= {"needs": [fox, seer]}
        data["roles"]["madman"] |= {"speaks_for": seer, "daily": [{"do": "check", "is": seer}]}
    assert game_of(by_name).set_data == game_of(by_id).set_data


@pytest.mark.parametrize(
    ("key", "value", "fault"),
    [
        ("roles.seer.picture", "seer.png", "the id that the workshop writes"),
        ("characters", [[{"ja": "あ" * 13}]], "up to 12 characters"),
        ("characters", [[], [], []], "0 to 2 entries"),
        ("characters", [["Aki"]], "a table"),
    ],
)
def test_a_bad_name_or_picture_is_refused(key, value, fault):
    with pytest.raises(yoriai.SetError, match=fault):
        game_of(with_value(key, value))
