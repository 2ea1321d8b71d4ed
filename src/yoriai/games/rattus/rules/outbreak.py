"""Resolving a token: whether it breaks out, and whose potions and cubes it takes."""

from mypy_extensions import i64

from yoriai.core.position import NOBODY
from yoriai.games.rattus.rules.board import REVEALING, Board
from yoriai.games.rattus.rules.mixes import CARDS, CLASSES, names_of
from yoriai.games.rattus.rules.packing import (
    CLASS_COUNT,
    LEADER,
    TOKEN,
    cards_of,
    cubes_of,
    most_cubes,
    new_cards_of,
    pack_cubes,
    rat_at,
    size,
    without_rat,
)
from yoriai.games.rattus.rules.shapes import Card, FaceSymbol, Hit, Reveal


def victims(board: Board, token: i64, cubes: i64, bystanders: i64, potions: i64 = 0) -> i64:
    """Those of a region's cubes and potions, together, that a token takes."""
    lost: i64 = 0
    if size(cubes) + bystanders >= board.layout.limits[token]:
        most = most_cubes(cubes)
        for seat in range(board.layout.players):
            own = cubes_of(cubes, seat)
            mask = cards_of(board.cards, seat) | (LEADER if own == most else 0)
            hits = board.layout.hits(token, mask)
            if board.new_cards != 0:
                hits += board.layout.new_hits(token, new_cards_of(board.new_cards, seat))
            lost += pack_cubes(seat, min(own + cubes_of(potions, seat), hits))
    return lost


def potions_among(lost: i64, potions: i64) -> i64:
    """Those of the `victims` that are potions, which go first."""
    spent: i64 = 0
    if potions != 0:
        for seat in range(i64(4)):
            spent += pack_cubes(seat, min(cubes_of(lost, seat), cubes_of(potions, seat)))
    return spent


def resolve(board: Board, region: i64, slot: i64) -> i64:
    """Returns the cubes that are lost."""
    rat, potions = rat_at(board.rats[region], slot), board.potions[region]
    board.rats[region] = without_rat(board.rats[region], slot)
    board.retire(rat)
    lost = victims(board, rat & TOKEN, board.cubes[region], board.bystanders(region), potions)
    spent = potions_among(lost, potions)
    if spent != 0:
        board.add_potions(region, -spent)
        lost -= spent
    board.cubes[region] -= lost
    board.reserve += lost
    if board.log is not None:
        board.log.add(_reveal_event(board, region, slot, rat, lost, spent))
    return lost


def _reveal_event(board: Board, region: i64, slot: i64, rat: i64, lost: i64, spent: i64) -> Reveal:
    token = board.layout.tokens[rat & TOKEN]
    met, potions = board.cubes[region] + lost, board.potions[region]
    heads = max(size(met) + board.bystanders(region), 0)
    outbreak = heads >= token.limit
    event: Reveal = {
        "type": "reveal",
        "seat": board.active if board.phase == REVEALING else None,
        "region": board.layout.id(region),
        "slot": slot,
        "token": token.id,
        "limit": token.limit,
        "symbols": list(token.symbols),
        "heads": heads,
        "neutral": board.neutral_in(region),
        "outbreak": outbreak,
        "hits": _hits(board, token.symbols, met, potions + spent) if outbreak else [],
        "lost": board.by_seat(lost),
        "cubes": board.by_seat(board.cubes[region]),
    }
    if board.layout.expanded:
        event["nuns"] = board.nuns_in(region)
        event["potions_lost"] = board.by_seat(spent)
        event["potions"] = board.by_seat(potions)
    return event


def _hits(board: Board, symbols: tuple[FaceSymbol, ...], cubes: i64, potions: i64) -> list[Hit]:
    """Which symbol took each potion and cube, `majority` first."""
    left, shields = board.by_seat(cubes), board.by_seat(potions)
    hits: list[Hit] = []
    for symbol in sorted(symbols, key=lambda symbol: symbol != "majority"):
        for card in _cards_named(board, symbol):
            targets = _targets(board, symbol, card, board.by_seat(cubes))
            shielded = [seat for seat in targets if shields[seat] > 0]
            seats = [seat for seat in targets if left[seat] > 0 and seat not in shielded]
            for seat in shielded:
                shields[seat] -= 1
            for seat in seats:
                left[seat] -= 1
            hit: Hit = {"symbol": symbol, "targets": targets, "seats": seats}
            if board.layout.expanded:
                hit["card"] = card
                hit["shielded"] = shielded
            hits.append(hit)
    return hits


def _cards_named(board: Board, symbol: FaceSymbol) -> list[Card | None]:
    """Those in play of a symbol's class; else just None."""
    cards: list[Card | None] = [
        card
        for card in names_of(board.in_play)
        if CLASSES[CARDS.index(card) % CLASS_COUNT] == symbol
    ]
    return cards or [None]


def _targets(board: Board, symbol: FaceSymbol, card: Card | None, cubes: list[int]) -> list[int]:
    if symbol in CLASSES:
        holder = i64(NOBODY) if card is None else board.holder(CARDS.index(card))
        return [] if holder == NOBODY else [holder]
    return [seat for seat, count in enumerate(cubes) if symbol == "all" or count == max(cubes)]
