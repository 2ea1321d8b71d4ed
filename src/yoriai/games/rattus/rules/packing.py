"""How moves, cubes and tokens are packed into single integers."""

from typing import Final

from mypy_extensions import i64

# Verbs, numbered without gaps. Seeded bots hash moves, so a verb keeps its number.
KING: Final = 0
PLAGUE: Final = 1
MERCHANT: Final = 2
MONK: Final = 3
PLACE: Final = 4
WITCH: Final = 5
TAKE: Final = 6
SPREAD: Final = 7
REVEAL: Final = 8
SWAP: Final = 9
KEEP: Final = 10
SETTLE: Final = 11
DONE: Final = 12
BASE_VERBS: Final = 13
"""How many the base game has."""
BAKER: Final = 13
DROP: Final = 14
BISHOP: Final = 15
NUN: Final = 16
EMPEROR: Final = 17
COURIER: Final = 18
PIPER: Final = 19
WIZARD: Final = 20
MAYOR: Final = 21
EXTRA: Final = 22
QUEEN: Final = 23
CRUSADER: Final = 24
SERF: Final = 25
PASS: Final = 26

NO_MOVE: Final = -1
NOWHERE: Final = -1

CLASS_COUNT: Final = 6
"""A card's number is its class's, plus 0, 6 or 12."""
LEADER: Final = 1 << CLASS_COUNT
"""Joins a seat's mask of base cards when it has the most cubes in a region."""

SLOTS: Final = 3
NEUTRAL_CUBES: Final = 2
SETTLERS: Final = 2
BISHOPS: Final = 2
NUNS: Final = 3
WALLS: Final = 3
POTIONS: Final = 10

TOKEN: Final = 0x3FF
"""The bits of a rat that hold its token's number. The others are public."""
UNKNOWN: Final = 0x3FF
"""In place of a token's number, on a board restored from a view that has not seen it."""
UNKNOWN_SPARE: Final = 0x3FE
"""Likewise for the Soldier's token from the spare."""
ORIGINAL: Final = 0x400
"""The rat began on the board."""
SEEN: Final = 0x800
"""Shifted by a seat: that seat has looked at the rat."""
SHOWN: Final = 0x8000
"""The Crusader has shown the rat to all. It is the `SEEN` of a spectator, as a fifth seat."""


def pack_move(verb: i64, first: i64, second: i64, number: i64) -> i64:
    """`first` is a region or a card. `number` is a count, a slot from 1, or as the verb says."""
    return verb & 15 | first << 4 | second << 10 | number << 16 | (verb & 16) << 24


def verb_of(move: i64) -> i64:
    return move & 15 | move >> 24 & 16


def first_of(move: i64) -> i64:
    return move >> 4 & 63


def second_of(move: i64) -> i64:
    return move >> 10 & 63


def number_of(move: i64) -> i64:
    return move >> 16 & 0xFFF


def site_of(move: i64) -> i64:
    """`first` and `second` together: a region, or a link as `pack_link` has it."""
    return move >> 4 & 0xFFF


def pack_link(one: i64, other: i64) -> i64:
    """The same from either end. Links sort by their first region, and then by their second."""
    return min(one, other) << 6 | max(one, other)


def has(mask: i64, bit: i64) -> bool:
    return mask >> bit & 1 != 0


def count_bits(mask: i64) -> i64:
    count: i64 = 0
    while mask != 0:
        mask &= mask - 1
        count += 1
    return count


# The `cubes` of a region, the reserve or the palace: 12 bits for each seat, below their total.
# Potions are packed alike.


def pack_cubes(seat: i64, count: i64) -> i64:
    return count << 12 * seat | count << 48


def cubes_of(cubes: i64, seat: i64) -> i64:
    return cubes >> 12 * seat & 0xFFF


def most_cubes(cubes: i64) -> i64:
    return max(
        max(cubes_of(cubes, 0), cubes_of(cubes, 1)), max(cubes_of(cubes, 2), cubes_of(cubes, 3))
    )


def size(packed: i64) -> i64:
    """How many `cubes` or `rats` there are."""
    return packed >> 48


# The `rats` of a region: 16 bits a slot, below their count. Slots count from 1.


def rat_at(rats: i64, slot: i64) -> i64:
    return rats >> 16 * (slot - 1) & 0xFFFF


def unpack_rats(rats: i64) -> list[int]:
    return [rat_at(rats, slot) for slot in range(1, size(rats) + 1)]


def with_rat(rats: i64, rat: i64) -> i64:
    return (rats | rat << 16 * size(rats)) + (1 << 48)


def replacing(rats: i64, slot: i64, rat: i64) -> i64:
    return rats ^ (rat_at(rats, slot) ^ rat) << 16 * (slot - 1)


def without_rat(rats: i64, slot: i64) -> i64:
    ahead: i64 = (1 << 16 * (slot - 1)) - 1
    behind = rats >> 16 & 0xFFFFFFFF & ~ahead
    return rats & ahead | behind | (size(rats) - 1) << 48


# The `sites` of the bishops, the nuns or the walls: packed as rats are, in ascending order.


def slot_of(sites: i64, site: i64) -> i64:
    """That of the first piece on a site, or 0."""
    for slot in range(1, size(sites) + 1):
        if rat_at(sites, slot) == site:
            return slot
    return 0


def pieces_on(sites: i64, site: i64) -> i64:
    count: i64 = 0
    for slot in range(1, size(sites) + 1):
        if rat_at(sites, slot) == site:
            count += 1
    return count


def with_site(sites: i64, site: i64) -> i64:
    for slot in range(1, size(sites) + 1):
        other = rat_at(sites, slot)
        if other > site:
            sites = replacing(sites, slot, site)
            site = other
    return with_rat(sites, site)


# Everyone's base `cards`: a mask of 8 bits for each seat. Their `new_cards`: 12 bits for each.


def cards_of(cards: i64, seat: i64) -> i64:
    return cards >> 8 * seat & 63


def giving(cards: i64, card: i64, seat: i64) -> i64:
    everyone: i64 = 0x01010101
    return cards & ~(everyone << card) | 1 << 8 * seat + card


def new_cards_of(new_cards: i64, seat: i64) -> i64:
    """Bit 0 is card 6."""
    return new_cards >> 12 * seat & 0xFFF


def giving_new(new_cards: i64, card: i64, seat: i64) -> i64:
    everyone: i64 = 0x001001001001
    bit = card - CLASS_COUNT
    return new_cards & ~(everyone << bit) | 1 << 12 * seat + bit
