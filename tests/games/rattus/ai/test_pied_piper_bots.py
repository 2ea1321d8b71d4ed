"""The bots and their hints, with the Pied Piper cards."""

import itertools
import re

import pytest

import yoriai
from benchmarks.pied_piper import deals_with
from tests.games.rattus.ai.test_advice import logits
from tests.games.rattus.ai.test_figures import lost, mean_of, worlds
from tests.games.rattus.positions import varied_games
from yoriai.core.position import NO_SUBJECT, NOBODY, Moves
from yoriai.core.rng import Rng
from yoriai.games.rattus.ai.coach import danger_on
from yoriai.games.rattus.ai.danger import UNIT, loss_of
from yoriai.games.rattus.ai.outlook import Outlook
from yoriai.games.rattus.rules.book import VERBS
from yoriai.games.rattus.rules.mixes import CARDS
from yoriai.games.rattus.rules.packing import BASE_VERBS, DROP, verb_of


@pytest.fixture(scope="module")
def states():
    """From games that have every verb between them."""
    return [state.copy() for game in varied_games() for state in game if state.result is None]


def test_the_policy_and_the_value_read_only_what_the_mover_knows(states):
    for number, state in list(enumerate(states))[::3]:
        other, coach = state.view(state.to_move).sample(number), state.game.coach
        before = state.seen(None)
        assert logits(other) == logits(state)
        assert coach.chances(state.position, 2, Rng(0)) == coach.chances(other.position, 2, Rng(0))
        assert state.seen(None) == before


def test_the_quick_estimate_follows_nuns_potions_and_several_cards_of_a_class(states):
    errors = []
    for state in states[::20]:
        board, exact = state.position, state.view(state.to_move).knowledge.notebook()["losses"]
        outlook = Outlook(board.layout, danger_on(board.layout))
        outlook.survey(board)
        for quick, losses in zip(outlook.losses, exact.values(), strict=True):
            errors += [abs(loss_of(quick, s) / UNIT - it) for s, it in enumerate(losses) if it]
    assert sum(errors) / len(errors) < 0.2


def test_every_new_move_has_a_reason_whose_averages_are_true(states):
    explained, checked = set(), set()
    for state in states:
        for move, code in state.legal().items():
            verb, *words = move.split()
            board, numbers = state.position, state.position.layout.region_numbers
            regions = {numbers[word] for word in words if word in numbers}
            at_stake = any(board.can_reveal(region) for region in regions)
            if VERBS.index(verb) < BASE_VERBS or (kind := (verb, at_stake)) in explained:
                continue
            explained.add(kind)
            reason = state.game.coach.explain(state.view(state.to_move), move)
            figures = re.findall(r"\d+\.\d", reason["en"])
            assert figures == re.findall(r"\d+\.\d", reason["ja"]) and reason["ja"].endswith("。")
            if figures and at_stake:
                samples = [quoted(world, code, regions) for world in worlds(state)]
                truth = [mean_of(each, 0.05) for each in zip(*samples, strict=True)]
                assert [float(it) for it in figures] == (truth if figures[1:] else truth[1:2]), move
                checked.add(verb)
    assert {verb for verb, _ in explained} == set(VERBS[BASE_VERBS:])
    assert checked >= {"nun", "courier", "piper", "wizard", "drop", "extra"}


def quoted(world, move, regions):
    """The mover's loss in these regions before and after the move, and then the others'."""
    after, seat = world.copy(), world.active
    if verb_of(move) == DROP:
        after.last_seat = NOBODY  # The last one would set off the last outbreak.
    after.push(move)
    was, will = lost(world, regions), lost(after, regions)
    return was[seat], will[seat], sum(was) - was[seat], sum(will) - will[seat]


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("card", CARDS)
def test_the_policy_uses_the_ability_of_any_card_that_it_holds(card, players):
    game, rng, used = yoriai.load("rattus", players, cards="random"), Rng(1), set()
    evaluator, study, number = game.coach.evaluator(), game.rules.study(), CARDS.index(card)
    for board in itertools.islice(deals_with(game, number, rng), 6):
        board.give(number, 0)
        while board.to_move() != NOBODY:
            move = evaluator.policy_move(board, rng, Moves(), NO_SUBJECT)
            used.update(study.abilities_in(board, move))
            board.push(move)
    assert number in used
