"""What a move would change in one region, in the eyes of the seat to move."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.networks.description import Description, Inputs
from yoriai.games.rattus.ai.danger import Danger
from yoriai.games.rattus.ai.inputs import INPUTS, MAYOR_CARD, QUEEN_CARD
from yoriai.games.rattus.ai.outlook import Outlook, lost
from yoriai.games.rattus.rules.board import Board
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.packing import (
    NEUTRAL_CUBES,
    ORIGINAL,
    SEEN,
    TOKEN,
    count_bits,
    cubes_of,
    has,
    most_cubes,
    pack_cubes,
    rat_at,
    size,
    with_rat,
    without_rat,
)

_CHANGE: Final = Inputs()
_OWN_LOSS: Final = _CHANGE.add("own_loss")
_RIVAL_LOSS: Final = _CHANGE.add("rival_loss")
_LEADER_LOSS: Final = _CHANGE.add("leader_loss")
_BEST_OUTBREAK: Final = _CHANGE.add("best_outbreak")
_GAIN_BY_DISTANCE: Final = _CHANGE.add("gain_by_distance", 4)
_GAIN_AFTER: Final = _CHANGE.add("gain_after_by_distance", 4)
_OWN_CUBES: Final = _CHANGE.add("own_cubes", 5)
_RIVAL_CUBES: Final = _CHANGE.add("rival_cubes")
_MAJORITY: Final = _CHANGE.add("majority")
_RATS: Final = _CHANGE.add("rats", 4)
_CUBES_MOVED: Final = _CHANGE.add("cubes_moved")
_LINKS: Final = _CHANGE.add("links")
_NUNS: Final = _CHANGE.add("nuns")
_BISHOP: Final = _CHANGE.add("bishop")
_OWN_POTIONS: Final = _CHANGE.add("own_potions")
_RULES: Final = _CHANGE.add("comes_to_rule")
_AREA: Final = _CHANGE.add("area")


def kind_of_change(name: str) -> i64:
    """A block of inputs for `Changes.describe`."""
    return INPUTS.each(name, _CHANGE.names)


_CUBES_COME: Final = kind_of_change("cubes_come")
_CUBES_GO: Final = kind_of_change("cubes_go")
_RAT_COMES: Final = kind_of_change("rat_comes")
_RAT_GOES: Final = kind_of_change("rat_goes")

_PLACED: Final = INPUTS.add("place.count")
_RESERVE_LEFT: Final = INPUTS.add("place.reserve_left", 6)
_FACE_KNOWN: Final = INPUTS.add("token.known")
_FACE_KNOWN_TO_OTHERS: Final = INPUTS.add("token.known_to_others")
_FACE_ORIGINAL: Final = INPUTS.add("token.original")

# The parts that moves share, for each region.
_CUBES: Final = 3
_LEAVING: Final = 9
_ARRIVING: Final = 13
_SHARED: Final = 15


@final
class Changes:
    def __init__(self, layout: Layout, danger: Danger) -> None:
        self.now: Final = Outlook(layout, danger)
        self._parts: Final = vec[i64]([0] * (layout.region_count * _SHARED))

    def survey(self, board: Board) -> None:
        self.now.survey(board)
        for index in range(len(self._parts)):
            self._parts[index] = 0

    def adding(self, board: Board, region: i64, count: i64, out: Description) -> i64:
        """The part for own cubes that come or, with any potions of theirs, go."""
        at, seat = region * _SHARED + _CUBES + count, board.active
        if self._parts[at] == 0:
            block = _CUBES_COME if count > 0 else _CUBES_GO
            cubes = board.cubes[region] + pack_cubes(seat, 1) * count
            potions = pack_cubes(seat, min(board.potions_of(seat, region), max(-count, 0)))
            self.describe(board, block, region, cubes, board.rats[region], out, -potions)
            out.put(block + _CUBES_MOVED, float(abs(count)) / 2.0)
            self._parts[at] = out.part()
        return self._parts[at]

    def leaving(self, board: Board, region: i64, slot: i64, out: Description) -> i64:
        at, rats = region * _SHARED + _LEAVING + slot, board.rats[region]
        if self._parts[at] == 0:
            left = without_rat(rats, slot)
            self.describe(board, _RAT_GOES, region, board.cubes[region], left, out)
            describe_token(board, rat_at(rats, slot), out)
            self._parts[at] = out.part()
        return self._parts[at]

    def arriving(self, board: Board, region: i64, rat: i64, out: Description) -> i64:
        at, known = region * _SHARED + _ARRIVING, rat & SEEN << board.active != 0
        if rat & ORIGINAL != 0:
            at += 1
        if self._parts[at] != 0 and not known:
            return self._parts[at]
        rats = with_rat(board.rats[region], rat)
        self.describe(board, _RAT_COMES, region, board.cubes[region], rats, out)
        part = out.part()
        if not known:
            self._parts[at] = part
        return part

    def describe(
        self,
        board: Board,
        block: i64,
        region: i64,
        cubes: i64,
        rats: i64,
        out: Description,
        potions: i64 = 0,
        nuns: i64 = 0,
    ) -> None:
        """The region comes to hold these cubes and rats, and so many more potions and nuns."""
        now, seat = self.now, board.active
        before = now.losses[region]
        after = now.cost(region, cubes, rats, board.neutral_in(region) - nuns, potions)
        own = lost(after, seat) - lost(before, seat)
        rivals = now.rivals(after, seat) - now.rivals(before, seat)
        out.put(block + _OWN_LOSS, own)
        out.put(block + _RIVAL_LOSS, rivals)
        if board.layout.players > 2:
            out.put(block + _LEADER_LOSS, lost(after, now.leader) - lost(before, now.leader))
        if has(now.reach, region):
            best = max(now.gain(after, seat), now.second if region == now.target else now.best)
            if now.has_knight(seat):
                knighted = now.cost(region, cubes, rats, NEUTRAL_CUBES - nuns, potions)
                best = max(best, now.gain(knighted, seat))
            out.put(block + _BEST_OUTBREAK, best - now.best)
        away = distance(board, region)
        out.put(block + _GAIN_BY_DISTANCE + away, rivals - own)
        out.put(block + _GAIN_AFTER + away, now.gain(after, seat) / 2.0)
        mine = cubes_of(cubes, seat)
        out.scale(block + _OWN_CUBES, 5, float(mine) if mine < 3 else 1.0 + float(mine) / 2.0)
        out.put(block + _RIVAL_CUBES, float(size(cubes) - mine) / 4.0)
        out.flag(block + _MAJORITY, mine > 0 and mine == most_cubes(cubes))
        out.flag(block + _RATS + size(rats))
        out.put(block + _LINKS, openness(board, region))
        if board.layout.expanded:
            _describe_pieces(board, block, region, cubes, out)


def _describe_pieces(board: Board, block: i64, region: i64, cubes: i64, out: Description) -> None:
    seat = board.active
    was, will = board.own_cubes(region), cubes_of(cubes, seat)
    out.put(block + _NUNS, float(board.nuns_in(region)) / 2.0)
    out.flag(block + _BISHOP, board.has_bishop(region))
    out.put(block + _OWN_POTIONS, float(board.potions_of(seat, region)) / 2.0)
    if has(board.in_play, MAYOR_CARD):
        rules = will > most_cubes(cubes - pack_cubes(seat, will))
        if rules != board.rules(seat, region):
            out.put(block + _RULES, 1.0 if rules else -1.0)
    if has(board.in_play, QUEEN_CARD) and (was == 0) != (will == 0):
        area, before = board.area(seat), board.cubes[region]
        board.cubes[region] = cubes
        out.put(block + _AREA, float(board.area(seat) - area))
        board.cubes[region] = before


def describe_placing(board: Board, count: i64, out: Description) -> None:
    out.put(_PLACED, float(count) / 2.0)
    out.scale(_RESERVE_LEFT, 6, float(board.own_reserve() - count))


def describe_token(board: Board, rat: i64, out: Description) -> None:
    own = SEEN << board.active
    out.flag(_FACE_KNOWN, rat & own != 0)
    out.flag(_FACE_KNOWN_TO_OTHERS, rat & ~(own | ORIGINAL | TOKEN) != 0)
    out.flag(_FACE_ORIGINAL, rat & ORIGINAL != 0)


def openness(board: Board, region: i64) -> float:
    return float(count_bits(board.near[region]) - 3) / 3.0


def distance(board: Board, region: i64) -> i64:
    """From the plague, in open links, up to 3."""
    if region == board.plague:
        return 0
    if board.linked(board.plague, region):
        return 1
    return i64(2) if has(board.far(board.plague), region) else i64(3)
