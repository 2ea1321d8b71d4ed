"""All of a game's chance: which token lies where, and where the plague starts."""

from yoriai.core.data import Json
from yoriai.core.errors import quote, unknown
from yoriai.core.rng import Below, shuffled
from yoriai.games.rattus.layout import Layout
from yoriai.games.rattus.packing import ORIGINAL, with_rat
from yoriai.games.rattus.position import Board

_KEYS = ("board", "supply", "plague")


def deal(layout: Layout, below: Below) -> Json:
    """A seed's deal is promised for ever, so the order of these draws must never change."""
    regions, tokens = list(layout.region_numbers), list(layout.token_numbers)
    starting = shuffled(tokens[: layout.starting], below)
    regular = shuffled(tokens[layout.starting :], below)
    return {
        "board": dict(zip(regions, starting, strict=False)),
        "supply": shuffled(starting[len(regions) :] + regular[layout.removed :], below),
        "plague": regions[below(len(regions))],
    }


def check_deal(layout: Layout, deal: Json) -> None:
    regions, tokens = list(layout.region_numbers), list(layout.token_numbers)
    _check_keys("", "key", deal, list(_KEYS))
    board, supply, plague = (deal[key] for key in _KEYS)
    if not isinstance(board, dict):
        raise ValueError(f"board: must map each region to a token, not {quote(board)}")
    _check_keys("board: ", "region in play called", board, regions)
    if not isinstance(supply, list):
        raise ValueError(f"supply: must be a list of tokens, not {quote(supply)}")
    if len(supply) != layout.supply:
        raise ValueError(f"supply: must have {layout.supply} tokens, not {len(supply)}")
    dealt: set[str] = set()
    places = [(f"board.{region}", token) for region, token in board.items()]
    for key, token in places + [("supply", token) for token in supply]:
        if token not in tokens:
            raise ValueError(f"{key}: there is no token {quote(token)}")
        if key != "supply" and token not in tokens[: layout.starting]:
            raise ValueError(f"{key}: {token} is not a starting token")
        if token in dealt:
            raise ValueError(f"{key}: {token} is dealt twice")
        dealt.add(token)
    for token in tokens[: layout.starting]:
        if token not in dealt:
            raise ValueError(f"supply: {token} is missing, and a starting token is never removed")
    if plague not in regions:
        raise ValueError(f"plague: {unknown('region in play called', plague, regions)}")


def lay_out(board: Board, deal: Json) -> None:
    """Puts a checked deal on a blank board."""
    regions, tokens = board.layout.region_numbers, board.layout.token_numbers
    for region, token in deal["board"].items():
        board.nests[regions[region]] = with_rat(0, tokens[token] | ORIGINAL)
    board.stock([tokens[token] for token in deal["supply"]])
    board.plague = regions[deal["plague"]]


def _check_keys(where: str, kind: str, table: Json, wanted: list[str]) -> None:
    for key in table:
        if key not in wanted:
            raise ValueError(where + unknown(kind, key, wanted))
    for key in wanted:
        if key not in table:
            raise ValueError(f"{where}{key} is missing")
