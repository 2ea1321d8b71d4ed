"""What the networks are told of a board. No input names a region, a token or a seat."""

from typing import Final

from mypy_extensions import i64

from yoriai.core.networks.description import Description, Inputs
from yoriai.core.position import NOBODY
from yoriai.games.rattus.ai.outlook import Outlook
from yoriai.games.rattus.rules.board import Board
from yoriai.games.rattus.rules.book import PHASES, VERBS
from yoriai.games.rattus.rules.cards.queen import area_lead
from yoriai.games.rattus.rules.mixes import CARDS
from yoriai.games.rattus.rules.packing import CLASS_COUNT, count_bits, cubes_of, has, size

INPUTS: Final = Inputs()

QUEEN_CARD: Final[i64] = CARDS.index("queen")
MAYOR_CARD: Final[i64] = CARDS.index("mayor")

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
_HOLDS: Final = INPUTS.each("holds", CARDS)
_NEXT_HOLDS: Final = INPUTS.each("next_holds", CARDS)
_NAMED: Final = INPUTS.each("named", ["own", "next"])
_AMID_DEATH: Final = INPUTS.each("holds_amid_death", CARDS)
_WAITS: Final = INPUTS.add("waits", 4)
_WINS_TIES: Final = INPUTS.add("wins_ties")
_IN_PLAY: Final = INPUTS.each("in_play", CARDS)
_REPEATS: Final = INPUTS.add("repeats")
_ON_BAKER: Final = INPUTS.each("on_baker", ["own", "rivals"])
_POTIONS: Final = INPUTS.each("potions", ["own", "rivals"])
_AREA_LEAD: Final = INPUTS.add("area_lead", 5)
_RULED: Final = INPUTS.each("ruled", ["own", "next"])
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
    if board.layout.expanded:
        for card in range(i64(len(CARDS))):
            out.flag(_IN_PLAY + card, has(board.in_play, card))
        out.put(_REPEATS, float(board.repeats) / 2.0 if board.again != 0 else 0.0)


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
    _describe_cards(board.hand(seat), board.hand(following), outlook, out)
    if board.layout.expanded:
        _describe_holdings(board, seat, out)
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
    for card in range(i64(len(CARDS))):
        if has(own, card):
            out.flag(_HOLDS + card)
            out.put(_AMID_DEATH + card, 3.0 * danger.deadliness - 1.0)
            named += danger.named[card % CLASS_COUNT]
        elif has(following, card):
            out.flag(_NEXT_HOLDS + card)
            out.put(_AMID_DEATH + card, 1.0 - 3.0 * danger.deadliness)
            next_named += danger.named[card % CLASS_COUNT]
    out.put(_NAMED, 2.0 * named)
    out.put(_NAMED + 1, 2.0 * next_named)


def _describe_holdings(board: Board, seat: i64, out: Description) -> None:
    """What the Pied Piper cards have left on the table, or would count."""
    potions: i64 = 0
    for each in board.potions:
        potions += each
    rivals = float(board.layout.players - 1)
    out.put(_ON_BAKER, float(cubes_of(board.baker, seat)) / 2.0)
    out.put(_ON_BAKER + 1, float(size(board.baker) - cubes_of(board.baker, seat)) / 2.0 / rivals)
    out.put(_POTIONS, float(cubes_of(potions, seat)) / 3.0)
    out.put(_POTIONS + 1, float(size(potions) - cubes_of(potions, seat)) / 3.0 / rivals)
    if has(board.in_play, QUEEN_CARD):
        out.scale(_AREA_LEAD, 5, float(area_lead(board, seat) + 2))
    if has(board.in_play, MAYOR_CARD):
        out.put(_RULED, float(count_bits(board.ruled(seat))) / 3.0)
        out.put(_RULED + 1, float(count_bits(board.ruled(board.after(seat)))) / 3.0)


def _compressed(count: i64) -> float:
    """From 0 to 7, with a step for each of the last few, which decide when the game ends."""
    return float(count) if count <= 4 else 4.0 + 4.0 * float(count - 4) / float(count + 4)
