"""The pieces on the table. Each move's `Action` changes them."""

from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.data import Event, Json
from yoriai.core.position import NOBODY, Position
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.packing import (
    CLASS_COUNT,
    NOWHERE,
    SLOTS,
    TOKEN,
    cards_of,
    count_bits,
    cubes_of,
    first_of,
    giving,
    giving_new,
    has,
    most_cubes,
    new_cards_of,
    number_of,
    pack_cubes,
    pieces_on,
    rat_at,
    size,
)
from yoriai.games.rattus.rules.shapes import RattusEvent

SETTLING: Final = 0
ACTING: Final = 1
SPREADING: Final = 2
REVEALING: Final = 3
FINAL: Final = 4
OVER: Final = 5
CARD_PHASE: Final = 6
"""Plus a card's number: the phase in which that card waits for its follow-up moves."""

NO_TOKEN: Final = -1
_KNIGHTS: Final = 0b000010_000010_000010
"""The mask of the cards of the Knight's class."""


@final
class EventLog:
    """Takes each event just after its change, since a listener may look at the board."""

    def __init__(self, emit: Callable[[Event], object]) -> None:
        self._emit: Final = emit

    def add(self, event: RattusEvent, owner: int | None = None, secret: Json | None = None) -> None:
        self._emit(Event(event, owner, secret))


class Board(Position):
    """Cubes, rats, cards and moves are packed as `packing` describes."""

    def __init__(self, layout: Layout, cubes: vec[i64], rats: vec[i64], revealed: vec[i64]) -> None:
        self.layout: Final = layout
        self.cubes: Final = cubes
        self.rats: Final = rats
        """These two are by region."""
        self.revealed: Final = revealed
        """The first `revealed_count` of these are the rats that have been revealed, in order."""
        self.revealed_count: i64 = 0
        self.supply_tokens = vec[i64]()
        """The first `supply` of these are the supply, back to front. Copies share it."""
        self.supply: i64 = 0
        self.reserve: i64 = 0
        self.palace: i64 = 0
        self.in_play: i64 = 63
        """The mask of the six cards."""
        self.cards: i64 = 0
        self.new_cards: i64 = 0
        self.plague: i64 = 0
        self.neutral: i64 = 0
        self.neutral_region: i64 = NOWHERE
        self.phase: i64 = SETTLING
        self.active: i64 = 0
        self.turn: i64 = 0
        self.used: i64 = 0
        """The mask of the once-a-turn verbs that have been played in this turn."""
        self.to_spread: i64 = 0
        self.first_pick: i64 = 0
        """The Witch's picks are her moves, or 0."""
        self.second_pick: i64 = 0
        self.last_seat: i64 = NOBODY
        self.ending: i64 = 0
        """Why the last turn was the last, for `turns.ending`. No view has it."""

        self.baker: i64 = 0
        """The cubes on the Baker's card."""
        self.bishops: i64 = 0
        self.nuns: i64 = 0
        self.walls: i64 = 0
        """These three are `sites`."""
        self.near = layout.near
        """For each region, the mask of those that an open link leads to."""
        self.potions = layout.no_potions
        """By region. Copies share these two, so a change replaces them."""
        self.potion_count: i64 = 0
        self.again: i64 = 0
        """The mask of the verb that was played last, if it may be played `repeats` more times."""
        self.repeats: i64 = 0
        self.extra: i64 = 0
        """The cubes still to place in the Mayor's phase."""
        self.reveals: i64 = 0
        """The tokens that have been turned since the plague piece came."""
        self.named: i64 = 0
        """The `number` of the final round's `plague`, while its reveals go on."""
        self.spare = vec[i64]()
        """The deal's, if the Soldier is in play. Copies share it."""
        self.spare_token: i64 = NO_TOKEN
        """The one that he has drawn from it, among the first `spare_pool` of `revealed`."""
        self.spare_pool: i64 = 0

        self.log: EventLog | None = None
        """Only the referee sets one, so a search builds no events."""

    def copy_from(self, other: "Board") -> None:
        """Takes over all that the constructor is not given, but for the log."""
        self.revealed_count = other.revealed_count
        self.supply_tokens = other.supply_tokens
        self.supply = other.supply
        self.reserve = other.reserve
        self.palace = other.palace
        self.cards = other.cards
        self.plague = other.plague
        self.neutral = other.neutral
        self.neutral_region = other.neutral_region
        self.phase = other.phase
        self.active = other.active
        self.turn = other.turn
        self.used = other.used
        self.to_spread = other.to_spread
        self.first_pick = other.first_pick
        self.second_pick = other.second_pick
        self.last_seat = other.last_seat
        self.ending = other.ending
        if self.layout.expanded:
            self._copy_pied_piper(other)

    def _copy_pied_piper(self, other: "Board") -> None:
        self.in_play = other.in_play
        self.new_cards = other.new_cards
        self.baker = other.baker
        self.bishops = other.bishops
        self.nuns = other.nuns
        self.walls = other.walls
        self.near = other.near
        self.potions = other.potions
        self.potion_count = other.potion_count
        self.again = other.again
        self.repeats = other.repeats
        self.extra = other.extra
        self.reveals = other.reveals
        self.named = other.named
        self.spare = other.spare
        self.spare_token = other.spare_token
        self.spare_pool = other.spare_pool

    def stock(self, tokens: list[int]) -> None:
        """Makes these the supply, from the front."""
        self.supply_tokens = vec[i64](tokens[::-1])
        self.supply = len(tokens)

    def stock_spare(self, tokens: list[int]) -> None:
        self.spare = vec[i64](tokens)

    # Seats

    def to_move(self) -> i64:
        # Where a conditional expression mixes `int` and `i64`, mypyc boxes both.
        return i64(NOBODY) if self.phase == OVER else self.active

    def after(self, seat: i64) -> i64:
        return i64(0) if seat + 1 == self.layout.players else seat + 1

    def in_final_round(self) -> bool:
        """Also while a card's own phase, or a reveal, interrupts it."""
        return self.last_seat != NOBODY

    def resume(self) -> None:
        """Goes back to the phase that a card has interrupted."""
        self.phase = FINAL if self.in_final_round() else ACTING

    def score(self, seat: i64) -> i64:
        return self.layout.cubes_per_seat - cubes_of(self.reserve + self.baker, seat)

    def scores(self) -> list[int]:
        return [self.score(seat) for seat in range(self.layout.players)]

    def winner(self) -> i64:
        """Of tied seats, the one whose turn would have come soonest."""
        best = seat = self.after(self.last_seat)
        while seat != self.last_seat:
            seat = self.after(seat)
            if self.score(seat) > self.score(best):
                best = seat
        return best

    def reward(self, seat: i64) -> float:
        return 1.0 if self.winner() == seat else 0.0

    # Cards

    def hand(self, seat: i64) -> i64:
        """The mask of a seat's cards."""
        return cards_of(self.cards, seat) | new_cards_of(self.new_cards, seat) << CLASS_COUNT

    def holds(self, card: i64) -> bool:
        return has(self.hand(self.active), card)

    def holder(self, card: i64) -> i64:
        for seat in range(self.layout.players):
            if has(self.hand(seat), card):
                return seat
        return NOBODY

    def rides_far(self, seat: i64) -> bool:
        """Whether it has a card of the Knight's class, and so moves the plague up to two links."""
        return self.hand(seat) & _KNIGHTS != 0

    def give(self, card: i64, seat: i64) -> None:
        if card < CLASS_COUNT:
            self.cards = giving(self.cards, card, seat)
        else:
            self.new_cards = giving_new(self.new_cards, card, seat)

    # Cubes and potions

    def by_seat(self, cubes: i64) -> list[int]:
        return [cubes_of(cubes, seat) for seat in range(self.layout.players)]

    def own_cubes(self, region: i64) -> i64:
        return cubes_of(self.cubes[region], self.active)

    def own_reserve(self) -> i64:
        return cubes_of(self.reserve, self.active)

    def place(self, region: i64, count: i64) -> None:
        cubes = pack_cubes(self.active, count)
        self.reserve -= cubes
        self.cubes[region] += cubes

    def move_cubes(self, seat: i64, origin: i64, to: i64, count: i64) -> i64:
        """Those with potions go first, and keep them. Returns how many had one."""
        cubes = pack_cubes(seat, count)
        self.cubes[origin] -= cubes
        self.cubes[to] += cubes
        potions = min(count, self.potions_of(seat, origin))
        if potions > 0:
            self.add_potions(origin, -pack_cubes(seat, potions))
            self.add_potions(to, pack_cubes(seat, potions))
        return potions

    def potions_of(self, seat: i64, region: i64) -> i64:
        return cubes_of(self.potions[region], seat)

    def add_potions(self, region: i64, potions: i64) -> None:
        """Or takes them off the board, if `potions` is negated."""
        before = self.potions[region]
        self.potions = self.potions[:]
        self.potions[region] = before + potions
        self.potion_count += size(before + potions) - size(before)

    def rules(self, seat: i64, region: i64) -> bool:
        """Whether it has more cubes there than each other seat."""
        own = cubes_of(self.cubes[region], seat)
        return own > most_cubes(self.cubes[region] - pack_cubes(seat, own))

    def ruled(self, seat: i64) -> i64:
        """The mask of the regions that it rules."""
        regions: i64 = 0
        for region in range(self.layout.region_count):
            if self.rules(seat, region):
                regions |= 1 << region
        return regions

    def ruler(self, region: i64) -> i64:
        for seat in range(self.layout.players):
            if self.rules(seat, region):
                return seat
        return NOBODY

    def area(self, seat: i64) -> i64:
        """The size of its largest connected group of regions. Walls do not part them."""
        layout = self.layout
        left: i64 = 0
        for region in range(layout.region_count):
            if cubes_of(self.cubes[region], seat) > 0:
                left |= 1 << region
        largest: i64 = 0
        while left != 0:
            group = left & -left
            before: i64 = 0
            while group != before:
                before = group
                group |= _around(layout.near, group) & left
            largest = max(largest, count_bits(group))
            left &= ~group
        return largest

    def neutral_in(self, region: i64) -> i64:
        return self.neutral if region == self.neutral_region else i64(0)

    def nuns_in(self, region: i64) -> i64:
        return pieces_on(self.nuns, region)

    def bystanders(self, region: i64) -> i64:
        """What is added to the cubes there to make the count against a limit."""
        return self.neutral_in(region) - self.nuns_in(region)

    # Regions and rats

    def linked(self, one: i64, other: i64) -> bool:
        """By an open link."""
        return has(self.near[one], other)

    def far(self, origin: i64) -> i64:
        """The mask of the regions up to two open links away, the origin included."""
        if self.walls == 0:
            return self.layout.far[origin]
        return _around(self.near, self.near[origin]) | self.near[origin] | 1 << origin

    def plague_reach(self, seat: i64, origin: i64) -> i64:
        """The mask of the regions to which a seat could move the plague piece in its turn."""
        if self.near[origin] == 0:
            return 1 << origin
        return self.far(origin) & ~(1 << origin) if self.rides_far(seat) else self.near[origin]

    def set_walls(self, walls: i64) -> None:
        self.walls = walls
        self.near = self.layout.near[:]
        for slot in range(1, size(walls) + 1):
            one, other = rat_at(walls, slot) >> 6, rat_at(walls, slot) & 63
            self.near[one] &= ~(1 << other)
            self.near[other] &= ~(1 << one)

    def has_token(self, region: i64, slot: i64) -> bool:
        return slot <= size(self.rats[region])

    def has_bishop(self, region: i64) -> bool:
        return self.bishops != 0 and pieces_on(self.bishops, region) > 0

    def room(self, region: i64) -> i64:
        """How many tokens may arrive."""
        return i64(0) if self.has_bishop(region) else SLOTS - size(self.rats[region])

    def has_room(self, region: i64) -> bool:
        return size(self.rats[region]) < SLOTS and not self.has_bishop(region)

    def is_spare(self, rat: i64) -> bool:
        """Whether a rat on the board is the Soldier's from the spare, which everyone knows."""
        return rat & TOKEN == self.spare_token

    def retire(self, rat: i64) -> None:
        self.revealed[self.revealed_count] = rat
        self.revealed_count += 1

    def can_reveal(self, region: i64) -> bool:
        return self.rats[region] != 0 and self.cubes[region] != 0

    def picked(self, pick: i64) -> i64:
        """The rat in the region and slot that a move names."""
        return rat_at(self.rats[first_of(pick)], number_of(pick))


def _around(near: vec[i64], regions: i64) -> i64:
    """The mask of the neighbours of a mask of regions."""
    found: i64 = 0
    region: i64 = 0
    while regions >> region != 0:
        if has(regions, region):
            found |= near[region]
        region += 1
    return found


def seat_or_none(seat: int) -> int | None:
    return None if seat == NOBODY else seat
