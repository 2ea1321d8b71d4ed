"""What the networks are told of a board. No input names a region, a token or a seat."""

from typing import Final

from mypy_extensions import i64

from yoriai.core.networks.description import Description, Inputs
from yoriai.core.position import NOBODY
from yoriai.games.rattus.ai.outlook import Outlook
from yoriai.games.rattus.rules.board import Board
from yoriai.games.rattus.rules.book import PHASES, VERBS
from yoriai.games.rattus.rules.mixes import CLASSES
from yoriai.games.rattus.rules.packing import CLASS_COUNT, cards_of, cubes_of, has, size

INPUTS: Final = Inputs()

_PHASE: Final = INPUTS.each("phase", PHASES)
_USED: Final = INPUTS.each("used", VERBS)
_LAST_ROUND: Final = INPUTS.add("last_round")
_SUPPLY: Final = INPUTS.add("supply", 8)
_TO_SPREAD: Final = INPUTS.add("to_spread")
_RATS: Final = INPUTS.add("rats")
_FULL_REGIONS: Final = INPUTS.add("full_regions", 3)
_BEST_OUTBREAK: Final = INPUTS.add("best_outbreak")
_DEADLINESS: Final = INPUTS.add("deadliness")

_LEAD: Final = INPUTS.add("lead", 9)
_RAW_LEAD: Final = INPUTS.add("raw_lead")
_MEAN_LEAD: Final = INPUTS.add("mean_lead")
_RESERVE: Final = INPUTS.add("reserve", 8)
_RIVAL_RESERVE: Final = INPUTS.add("least_rival_reserve", 8)
_NEXT_RESERVE: Final = INPUTS.add("next_reserve", 4)
_RISK: Final = INPUTS.add("risk")
_LEADER_RISK: Final = INPUTS.add("leader_risk")
_LEADER_IS_NEXT: Final = INPUTS.add("leader_is_next")
_PALACE: Final = INPUTS.add("palace")
_LEADER_PALACE: Final = INPUTS.add("leader_palace")
_HOLDS: Final = INPUTS.each("holds", CLASSES)
_NEXT_HOLDS: Final = INPUTS.each("next_holds", CLASSES)
_NAMED: Final = INPUTS.each("named", ["own", "next"])
_AMID_DEATH: Final = INPUTS.each("holds_amid_death", CLASSES)
_WAITS: Final = INPUTS.add("waits", 4)
_WINS_TIES: Final = INPUTS.add("wins_ties")
CONTEXT: Final = range(len(INPUTS.names))


def describe_table(board: Board, outlook: Outlook, out: Description) -> None:
    """What is the same for every seat."""
    out.flag(_PHASE + board.phase)
    verb: i64 = 0
    while board.used >> verb != 0:
        out.flag(_USED + verb, has(board.used, verb))
        verb += 1
    out.flag(_LAST_ROUND, board.last_seat != NOBODY)
    turns = board.layout.turn_limit - board.turn + 1
    out.scale(_SUPPLY, 8, _compressed(min(board.supply, 2 * turns)))
    out.put(_TO_SPREAD, float(board.to_spread))
    rats: i64 = 0
    full: i64 = 0
    for each in board.rats:
        rats += size(each)
        if size(each) == 3:
            full += 1
    out.put(_RATS, float(rats) / float(board.layout.region_count))
    out.scale(_FULL_REGIONS, 3, float(full))
    out.put(_BEST_OUTBREAK, outlook.best / 2.0)
    out.put(_DEADLINESS, 2.0 * outlook.danger.deadliness)


def describe_seat(board: Board, outlook: Outlook, seat: i64, out: Description) -> None:
    players, leader = board.layout.players, outlook.best_rival(board, seat)
    standing, following = outlook.standing(board, seat), board.after(seat)
    out.scale(_LEAD, 9, 4.0 + (standing - outlook.standing(board, leader)) / 2.0)
    out.put(_RAW_LEAD, float(board.score(seat) - board.score(leader)) / 4.0)
    least, others, other = board.layout.cubes_per_seat, 0.0, following
    while other != seat:
        least = min(least, cubes_of(board.reserve, other))
        others += outlook.standing(board, other)
        other = board.after(other)
    out.put(_MEAN_LEAD, (standing - others / float(players - 1)) / 4.0)
    out.scale(_RESERVE, 8, _compressed(cubes_of(board.reserve, seat)))
    out.scale(_RIVAL_RESERVE, 8, _compressed(least))
    out.put(_RISK, outlook.risks[seat] / 3.0)
    out.put(_LEADER_RISK, outlook.risks[leader] / 3.0)
    out.put(_PALACE, float(cubes_of(board.palace, seat)) / 4.0)
    out.put(_LEADER_PALACE, float(cubes_of(board.palace, leader)) / 4.0)
    _describe_cards(cards_of(board.cards, seat), cards_of(board.cards, following), outlook, out)
    out.flag(_WAITS + (seat + players - board.active) % players)
    if players > 2:
        out.scale(_NEXT_RESERVE, 4, float(cubes_of(board.reserve, following)) / 3.0)
        out.flag(_LEADER_IS_NEXT, leader == following)
    if board.last_seat != NOBODY:
        first = board.after(board.last_seat)
        out.flag(
            _WINS_TIES, (seat + players - first) % players < (leader + players - first) % players
        )


def _describe_cards(own: i64, following: i64, outlook: Outlook, out: Description) -> None:
    danger, named, next_named = outlook.danger, 0.0, 0.0
    for card in range(i64(CLASS_COUNT)):
        if has(own, card):
            out.flag(_HOLDS + card)
            out.put(_AMID_DEATH + card, 3.0 * danger.deadliness - 1.0)
            named += danger.named[card]
        elif has(following, card):
            out.flag(_NEXT_HOLDS + card)
            out.put(_AMID_DEATH + card, 1.0 - 3.0 * danger.deadliness)
            next_named += danger.named[card]
    out.put(_NAMED, 2.0 * named)
    out.put(_NAMED + 1, 2.0 * next_named)


def _compressed(count: i64) -> float:
    """From 0 to 7, with a step for each of the last few, which decide when the game ends."""
    return float(count) if count <= 4 else 4.0 + 4.0 * float(count - 4) / float(count + 4)
