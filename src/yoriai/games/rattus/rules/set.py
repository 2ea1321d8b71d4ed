"""The components that a set file describes, and all that can be wrong with one."""

from typing import Final, NamedTuple, cast, get_args

from yoriai.core.data import Text
from yoriai.core.sets.fields import Fields
from yoriai.games.rattus.rules.shapes import FaceSymbol
from yoriai.games.rattus.texts import say

SYMBOLS: Final[tuple[FaceSymbol, ...]] = get_args(FaceSymbol)
PLAYER_COUNTS: Final = (2, 3, 4)

# The position packs its numbers into bit fields, which these limits keep from overflowing.
MIN_CUBES: Final = 5
MAX_CUBES: Final = 1000
MAX_REGIONS: Final = 60
MAX_LINKS: Final = MAX_REGIONS * (MAX_REGIONS - 1) // 2
MAX_TOKENS: Final = 500
MAX_LIMIT: Final = 999
MAX_SYMBOLS: Final = 20
MAX_TURNS: Final = 3000


class Region(NamedTuple):
    id: str
    players: int
    en: str
    ja: str

    @property
    def name(self) -> Text:
        return {"en": self.en, "ja": self.ja}


class Token(NamedTuple):
    id: str
    limit: int
    symbols: tuple[FaceSymbol, ...]


class Components(NamedTuple):
    cubes: int
    turn_limit: int
    removed: tuple[int, ...]
    """In step with `PLAYER_COUNTS`."""
    regions: tuple[Region, ...]
    links: tuple[tuple[str, str], ...]
    starting: tuple[Token, ...]
    regular: tuple[Token, ...]


def read_components(fields: Fields) -> Components:
    cubes = fields.integer("cubes", MIN_CUBES, MAX_CUBES)
    turn_limit = fields.integer("turn_limit", 1, MAX_TURNS)
    before = len(fields.faults)
    regions = _regions(fields)
    links = _links(fields, [region.id for region in regions])
    if len(fields.faults) == before:
        _check_map(fields, regions, links)

    tokens = fields.table("tokens")
    starting = _tokens(tokens, "starting", 1)
    if 0 < len(starting) < len(regions):
        fault = say("too_few_starting_tokens", regions=len(regions), tokens=len(starting))
        tokens.fault("starting", fault)
    regular = _tokens(tokens, "regular", 0)
    tokens.finish()
    # A list that could not be read says nothing about how many may be removed from it.
    unread = any(fault.path == ("tokens", "regular")[: len(fault.path)] for fault in fields.faults)
    removed = _removed(fields, MAX_TOKENS if unread or not tokens else len(regular))
    return Components(cubes, turn_limit, removed, regions, links, starting, regular)


def _regions(fields: Fields) -> tuple[Region, ...]:
    regions = []
    for name, entry in fields.entries("regions", 2, MAX_REGIONS).items():
        players = entry.integer("players", PLAYER_COUNTS[0], PLAYER_COUNTS[-1])
        names = entry.names(name)
        entry.finish()
        regions.append(Region(name, players, names["en"], names["ja"]))
    return tuple(regions)


def _links(fields: Fields, regions: list[str]) -> tuple[tuple[str, str], ...]:
    links: dict[frozenset[str], tuple[str, str]] = {}
    items = fields.items("links", 1, MAX_LINKS)
    for index in items if regions else ():
        pair = items.items(index, 2, 2)
        ends = [pair.choice(end, regions) for end in pair]
        if not ends or not all(ends):
            continue
        one, other = ends
        if one == other:
            items.fault(index, say("link_to_itself", region=one))
        elif frozenset(ends) in links:
            items.warn(index, say("link_repeated", one=one, other=other))
        else:
            links[frozenset(ends)] = (one, other)
    return tuple(links.values())


def _check_map(
    fields: Fields, regions: tuple[Region, ...], links: tuple[tuple[str, str], ...]
) -> None:
    if all(region.players > PLAYER_COUNTS[0] for region in regions):
        fields.fault("regions", say("no_regions_for_two"))
    since = {region.id: region.players for region in regions}
    for name, players in since.items():
        if not any(name in link and max(since[end] for end in link) <= players for link in links):
            fields.fault("links", say("region_cut_off", region=name, players=players))


def _tokens(tokens: Fields, kind: str, fewest: int) -> tuple[Token, ...]:
    faces = tokens.items(kind, fewest, MAX_TOKENS)
    return tuple(_token(faces, index, f"{kind[0]}{index + 1}") for index in faces)


def _token(faces: Fields, index: int, name: str) -> Token:
    before = len(faces.faults)
    first, *symbols = faces.words(index, limit=250).split() or [""]
    if len(faces.faults) > before:
        return Token(name, 1, ())
    limit = int(first) if first.isascii() and first.isdigit() else 0
    if not 1 <= limit <= MAX_LIMIT:
        faces.fault(index, say("face_needs_limit", most=MAX_LIMIT))
    elif not symbols:
        faces.warn(index, say("face_without_symbols"))
    if len(symbols) > MAX_SYMBOLS:
        faces.fault(index, say("too_many_symbols", most=MAX_SYMBOLS, count=len(symbols)))
    else:
        for symbol in dict.fromkeys(symbols):
            faces.among(index, symbol, SYMBOLS)
    return Token(name, limit, cast(tuple[FaceSymbol, ...], tuple(symbols)))


def _removed(fields: Fields, most: int) -> tuple[int, ...]:
    table = fields.table("removed")
    removed = tuple(table.integer(str(players), 0, most) for players in PLAYER_COUNTS)
    table.finish()
    return removed
