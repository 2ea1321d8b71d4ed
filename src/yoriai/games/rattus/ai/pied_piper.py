"""The moves that only the Pied Piper cards have, as the policy is told of them."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.networks.description import Description, Inputs
from yoriai.games.rattus.ai.changes import Changes, describe_placing, distance, kind_of_change
from yoriai.games.rattus.ai.inputs import INPUTS
from yoriai.games.rattus.ai.outlook import lost
from yoriai.games.rattus.rules.board import FINAL, Board
from yoriai.games.rattus.rules.cards.pieces import origin_of
from yoriai.games.rattus.rules.cards.queen import QUEENS_CUBES
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.packing import (
    BAKER,
    BISHOP,
    COURIER,
    DROP,
    EMPEROR,
    EXTRA,
    MAYOR,
    NOWHERE,
    NUN,
    PIPER,
    QUEEN,
    SERF,
    SLOTS,
    WIZARD,
    count_bits,
    first_of,
    has,
    number_of,
    pack_cubes,
    rat_at,
    second_of,
    site_of,
    size,
    verb_of,
    with_rat,
)

_DROPPED: Final = kind_of_change("cubes_drop")
_POTION: Final = kind_of_change("potion_comes")
_SWAPPED: Final = kind_of_change("cubes_swap")
_PIPER_GOES: Final = kind_of_change("piper_goes")
_PIPER_COMES: Final = kind_of_change("piper_comes")
_NUN_COMES: Final = kind_of_change("nun_comes")
_NUN_GOES: Final = kind_of_change("nun_goes")
_BISHOP_COMES: Final = kind_of_change("bishop_comes")
_BISHOP_GOES: Final = kind_of_change("bishop_goes")
_SWAPS_OWN: Final = INPUTS.each("courier", ["own_goes", "own_comes", "potion_goes"])
_FOLLOWERS: Final = INPUTS.add("piper.followers")
_MAYOR: Final = INPUTS.each("mayor", ["count", "own_loss", "rival_loss"])

# For each end of a wall's link, by how many other open links it has.
_END: Final = Inputs()
_END_LINKS: Final = _END.add("links", 3)
_END_OWN_CUBES: Final = _END.add("own_cubes", 3)
_END_RIVAL_CUBES: Final = _END.add("rival_cubes", 3)
_END_OWN_LOSS: Final = _END.add("own_loss", 3)
_END_RIVAL_LOSS: Final = _END.add("rival_loss", 3)
_END_PLAGUE: Final = _END.add("plague", 3)
_END_GAIN: Final = _END.add("gain_beyond_distance", 4)
_END_TARGET: Final = _END.add("best_outbreak")
_WALL_COMES: Final = INPUTS.each("wall_comes", _END.names)
_WALL_GOES: Final = INPUTS.each("wall_goes", _END.names)

_SEAT_PAIRS: Final = 16


@final
class PiedPiperMoves:
    """`first` and `second` give a move's two parts. Those of one verb's moves are shared."""

    def __init__(self, layout: Layout, changes: Changes) -> None:
        self._changes: Final = changes
        self._width: Final = max(layout.region_count, _SEAT_PAIRS)
        self._parts: Final = vec[i64]([0] * (layout.region_count * self._width))

    def begin_verb(self) -> None:
        for index in range(len(self._parts)):
            self._parts[index] = 0

    def first(self, board: Board, move: i64, out: Description) -> i64:
        changes, verb, region = self._changes, verb_of(move), first_of(move)
        cubes, rats = board.cubes[region], board.rats[region]
        if verb in (NUN, BISHOP):
            return self._piece(board, verb, region, True, out)
        if verb == EMPEROR:
            return self._wall(board, site_of(move), True, out)
        if verb == COURIER:
            return self._swap(board, region, number_of(move) & 3, number_of(move) >> 2, out)
        if verb == EXTRA or (verb == MAYOR and board.phase == FINAL):
            return changes.adding(board, region, 1, out)
        if verb == QUEEN:
            return changes.adding(board, region, min(board.own_reserve(), QUEENS_CUBES), out)
        if verb == SERF:
            return changes.adding(board, board.plague, 1, out)
        if verb == MAYOR:
            self._mayor(board, out)
        elif verb == DROP:
            changes.describe(board, _DROPPED, region, cubes + board.baker, rats, out)
        elif verb == WIZARD:
            changes.describe(board, _POTION, region, cubes, rats, out, pack_cubes(board.active, 1))
        elif verb == PIPER:
            self._piper(board, move, False, out)
        else:
            return out.blank
        return out.part()

    def second(self, board: Board, move: i64, out: Description) -> i64:
        verb = verb_of(move)
        if (verb in (NUN, BISHOP)) and origin_of(move) != NOWHERE:
            return self._piece(board, verb, origin_of(move), False, out)
        if verb == EMPEROR and origin_of(move) != NOWHERE:
            return self._wall(board, origin_of(move), False, out)
        if verb == COURIER:
            goes, comes = number_of(move) >> 2, number_of(move) & 3
            return self._swap(board, second_of(move), goes, comes, out)
        if verb == PIPER:
            self._piper(board, move, True, out)
        elif verb in (BAKER, SERF, EXTRA):
            describe_placing(board, 1, out)
        else:
            return out.blank
        return out.part()

    def _piece(self, board: Board, verb: i64, region: i64, comes: bool, out: Description) -> i64:
        """A bishop is told by what one more token would do to his region."""
        at = region * self._width + i64(comes)
        if self._parts[at] == 0:
            cubes, rats = board.cubes[region], board.rats[region]
            if verb == NUN:
                block, nuns = (_NUN_COMES, i64(1)) if comes else (_NUN_GOES, i64(-1))
                self._changes.describe(board, block, region, cubes, rats, out, 0, nuns)
            else:
                if size(rats) < SLOTS and not (comes and board.has_bishop(region)):
                    rats = with_rat(rats, 0)
                block = _BISHOP_COMES if comes else _BISHOP_GOES
                self._changes.describe(board, block, region, cubes, rats, out)
            self._parts[at] = out.part()
        return self._parts[at]

    def _wall(self, board: Board, link: i64, comes: bool, out: Description) -> i64:
        """A link either has a wall or has none, so one part serves."""
        one, other = link >> 6, link & 63
        at = one * self._width + other
        if self._parts[at] == 0:
            block = _WALL_COMES if comes else _WALL_GOES
            self._end(board, block, one, other, out)
            self._end(board, block, other, one, out)
            self._parts[at] = out.part()
        return self._parts[at]

    def _end(self, board: Board, block: i64, region: i64, other: i64, out: Description) -> None:
        now, seat = self._changes.now, board.active
        losses, own = now.losses[region], board.own_cubes(region)
        links = block + min(count_bits(board.near[region] & ~(1 << other)), 2)
        out.flag(links + _END_LINKS)
        out.put(links + _END_OWN_CUBES, float(own) / 4.0)
        out.put(links + _END_RIVAL_CUBES, float(size(board.cubes[region]) - own) / 4.0)
        out.put(links + _END_OWN_LOSS, lost(losses, seat))
        out.put(links + _END_RIVAL_LOSS, now.rivals(losses, seat))
        out.flag(links + _END_PLAGUE, region == board.plague)
        out.put(block + _END_GAIN + distance(board, other), now.gain(losses, seat))
        out.flag(block + _END_TARGET, region == now.target and other == board.plague)

    def _swap(self, board: Board, region: i64, goes: i64, comes: i64, out: Description) -> i64:
        at = region * self._width + (goes << 2 | comes)
        if self._parts[at] == 0:
            cubes = board.cubes[region] - pack_cubes(goes, 1) + pack_cubes(comes, 1)
            potion = pack_cubes(goes, min(board.potions_of(goes, region), 1))
            self._changes.describe(board, _SWAPPED, region, cubes, board.rats[region], out, -potion)
            out.flag(_SWAPS_OWN, goes == board.active)
            out.flag(_SWAPS_OWN + 1, comes == board.active)
            out.flag(_SWAPS_OWN + 2, potion != 0)
            self._parts[at] = out.part()
        return self._parts[at]

    def _piper(self, board: Board, move: i64, comes: bool, out: Description) -> None:
        origin, slots, seat = first_of(move), number_of(move), board.active
        region = second_of(move) if comes else origin
        rats = board.rats[region] if comes else i64(0)
        for slot in range(1, size(board.rats[origin]) + 1):
            if has(slots, slot - 1) == comes:
                rats = with_rat(rats, rat_at(board.rats[origin], slot))
        block, sign = (_PIPER_COMES, i64(1)) if comes else (_PIPER_GOES, i64(-1))
        cubes = board.cubes[region] + sign * pack_cubes(seat, 1)
        potion = sign * pack_cubes(seat, min(board.potions_of(seat, origin), 1))
        self._changes.describe(board, block, region, cubes, rats, out, potion)
        out.put(_FOLLOWERS, float(count_bits(slots)) / 4.0)

    def _mayor(self, board: Board, out: Description) -> None:
        now, seat = self._changes.now, board.active
        count: i64 = 0
        own = rivals = 0.0
        for region in range(board.layout.region_count):
            if board.rules(seat, region) and count < board.own_reserve():
                cubes, before = board.cubes[region] + pack_cubes(seat, 1), now.losses[region]
                after = now.cost(region, cubes, board.rats[region], 0)
                own += lost(after, seat) - lost(before, seat)
                rivals += now.rivals(after, seat) - now.rivals(before, seat)
                count += 1
        describe_placing(board, count, out)
        out.put(_MAYOR, float(count) / 2.0)
        out.put(_MAYOR + 1, own)
        out.put(_MAYOR + 2, rivals)
