"""What stays the same all game: the set for this many players, as tables of numbers."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.games.rattus.rules.mixes import CLASSES, Choice, mask_of, possible_cards
from yoriai.games.rattus.rules.packing import CLASS_COUNT, LEADER, first_of, number_of, pack_link
from yoriai.games.rattus.rules.set import PLAYER_COUNTS, Components, Token
from yoriai.games.rattus.rules.shapes import Spot


@final
class Layout:
    def __init__(
        self, components: Components, players: int, place_fewer: bool, choice: Choice = "base"
    ) -> None:
        self.players: Final[i64] = players
        self.place_fewer: Final = place_fewer
        self.choice: Final = choice
        self.expanded: Final = choice != "base"
        """Whether deals, views and events have the keys that come with the Pied Piper cards."""
        self.cards: Final[i64] = mask_of(possible_cards(choice))
        """The mask of those that a deal may bring into play."""
        self.cubes_per_seat: Final[i64] = components.cubes
        self.turn_limit: Final[i64] = components.turn_limit

        self.regions: Final = [region for region in components.regions if region.players <= players]
        self.region_count: Final[i64] = len(self.regions)
        self.region_numbers: Final = {
            region.id: number for number, region in enumerate(self.regions)
        }
        linked: list[set[int]] = [set() for _ in self.regions]
        for one, other in components.links:
            if one in self.region_numbers and other in self.region_numbers:
                linked[self.region_numbers[one]].add(self.region_numbers[other])
                linked[self.region_numbers[other]].add(self.region_numbers[one])
        self.links: Final = [(one, end) for one, ends in enumerate(linked) for end in sorted(ends)]
        """In both directions."""
        self.link_numbers: Final[dict[str, int]] = {
            f"{self.regions[one].id}-{self.regions[end].id}": pack_link(one, end)
            for one, end in self.links
            if one < end
        }
        self.no_potions: Final = vec[i64]([0] * len(self.regions))
        self.neighbours: Final = vec[vec[i64]]([vec[i64](sorted(ends)) for ends in linked])
        self.near: Final = vec[i64]([_mask(ends) for ends in linked])
        """For each region, the mask of those one link away, if there were no walls."""
        reached = [ends.union(*[linked[end] for end in ends]) for ends in linked]
        self.far: Final = vec[i64]([_mask(ends) for ends in reached])
        """Likewise up to two links away, which includes the region itself."""

        self.tokens: Final = [*components.starting, *components.regular]
        self.token_numbers: Final = {token.id: number for number, token in enumerate(self.tokens)}
        self.starting: Final[i64] = len(components.starting)
        """The tokens numbered below this are the starting ones."""
        self.removed: Final[i64] = components.removed[PLAYER_COUNTS.index(players)]
        self.supply: Final[i64] = len(self.tokens) - self.region_count - self.removed
        self.limits: Final = vec[i64]([token.limit for token in self.tokens])
        self._hits: Final = vec[i64](
            [hits for token in self.tokens for hits in _hits_by_mask(token)]
        )

    def id(self, region: i64) -> str:
        return self.regions[region].id

    def link_id(self, link: i64) -> str:
        return f"{self.id(link >> 6)}-{self.id(link & 63)}"

    def spot(self, pick: i64) -> Spot:
        """The region and slot that a move names."""
        return {"region": self.id(first_of(pick)), "slot": number_of(pick)}

    def hits(self, token: i64, mask: i64) -> i64:
        """How many symbols of a token name a seat with this mask of base cards and `LEADER`."""
        return self._hits[token * 2 * LEADER + mask]

    def new_hits(self, token: i64, new_cards: i64) -> i64:
        """How many more hits it takes for its `new_cards_of`: one for each card that is named."""
        both = self.hits(token, new_cards & 63) + self.hits(token, new_cards >> CLASS_COUNT)
        return both - 2 * self.hits(token, 0)


def _mask(regions: set[int]) -> int:
    return sum([1 << region for region in regions])


def _hits_by_mask(token: Token) -> list[int]:
    table = [token.symbols.count("all")]
    for symbol in [*CLASSES, "majority"]:
        table += [hits + token.symbols.count(symbol) for hits in table]
    return table
