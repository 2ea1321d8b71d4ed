"""All of a game's chance: which token lies where, where the plague starts, and the cards."""

from yoriai.core.catalogue import Message
from yoriai.core.data import Json
from yoriai.core.errors import reason, unknown
from yoriai.core.rng import Below, Rng, shuffled
from yoriai.games.rattus.rules.board import Board
from yoriai.games.rattus.rules.cards.soldier import shuffle_spare
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.mixes import could_draw, draw_cards, mask_of, read_six
from yoriai.games.rattus.rules.packing import ORIGINAL, with_rat
from yoriai.games.rattus.texts import say

_KEYS = ("board", "supply", "plague")


def deal(layout: Layout, below: Below) -> Json:
    """A seed's deal is promised for ever, so the order of these draws must never change."""
    regions, tokens = list(layout.region_numbers), list(layout.token_numbers)
    starting = shuffled(tokens[: layout.starting], below)
    regular = shuffled(tokens[layout.starting :], below)
    dealt: Json = {
        "board": dict(zip(regions, starting, strict=False)),
        "supply": shuffled(starting[len(regions) :] + regular[layout.removed :], below),
        "plague": regions[below(len(regions))],
    }
    if layout.expanded:
        dealt["cards"] = draw_cards(layout.choice, below)
        if "soldier" in dealt["cards"]:
            dealt["spare"] = shuffled(tokens, below)
    return dealt


def deal_cards(board: Board, rng: Rng) -> None:
    """The part of a deal that comes with the option `cards`, without its JSON."""
    cards = draw_cards(board.layout.choice, rng.below)
    board.in_play = mask_of(cards)
    if "soldier" in cards:
        shuffle_spare(board, rng)


def check_deal(layout: Layout, deal: Json) -> None:
    regions = list(layout.region_numbers)
    keys = [*_KEYS]
    if layout.expanded:
        keys += ["cards", "spare"] if "soldier" in _checked_cards(layout, deal) else ["cards"]
    if fault := _wrong_keys("key", deal, keys):
        raise ValueError(fault)
    board, supply, plague = (deal[key] for key in _KEYS)
    if not isinstance(board, dict):
        raise ValueError(say("board_not_a_table", value=board).at("board"))
    if fault := _wrong_keys("region in play called", board, regions):
        raise ValueError(fault.at("board"))
    if not isinstance(supply, list):
        raise ValueError(say("supply_not_a_list", value=supply).at("supply"))
    if len(supply) != layout.supply:
        fault = say("supply_size", wanted=layout.supply, count=len(supply))
        raise ValueError(fault.at("supply"))
    _check_tokens(layout, board, supply)
    if plague not in regions:
        raise ValueError(unknown("region in play called", plague, regions).at("plague"))
    if "spare" in deal and not _is_shuffle(deal["spare"], list(layout.token_numbers)):
        raise ValueError(say("spare_not_every_token", count=len(layout.tokens)).at("spare"))


def lay_out(board: Board, deal: Json) -> None:
    """Puts a checked deal on a blank board."""
    regions, tokens = board.layout.region_numbers, board.layout.token_numbers
    for region, token in deal["board"].items():
        board.rats[regions[region]] = with_rat(0, tokens[token] | ORIGINAL)
    board.stock([tokens[token] for token in deal["supply"]])
    board.plague = regions[deal["plague"]]
    if "cards" in deal:
        board.in_play = mask_of(deal["cards"])
        board.stock_spare([tokens[token] for token in deal.get("spare", ())])


def _checked_cards(layout: Layout, deal: Json) -> list[str]:
    if "cards" not in deal:
        raise ValueError(say("key_missing", key="cards"))
    try:
        six = read_six(deal["cards"])
    except ValueError as error:
        raise ValueError(reason(error).at("cards")) from None
    if six != deal["cards"]:
        raise ValueError(say("cards_not_sorted").at("cards"))
    if not could_draw(layout.choice, six):
        raise ValueError(say("cards_not_chosen").at("cards"))
    return six


def _is_shuffle(value: object, ids: list[str]) -> bool:
    return isinstance(value, list) and len(value) == len(ids) and all(id_ in value for id_ in ids)


def _wrong_keys(kind: str, table: Json, wanted: list[str]) -> Message | None:
    for key in table:
        if key not in wanted:
            return unknown(kind, key, wanted)
    for key in wanted:
        if key not in table:
            return say("key_missing", key=key)
    return None


def _check_tokens(layout: Layout, board: Json, supply: list[str]) -> None:
    tokens = list(layout.token_numbers)
    dealt: set[str] = set()
    places = [(f"board.{region}", token) for region, token in board.items()]
    for key, token in places + [("supply", token) for token in supply]:
        if token not in tokens:
            raise ValueError(say("unknown_token", token=token).at(key))
        if key != "supply" and token not in tokens[: layout.starting]:
            raise ValueError(say("not_a_starting_token", token=token).at(key))
        if token in dealt:
            raise ValueError(say("dealt_twice", token=token).at(key))
        dealt.add(token)
    for token in tokens[: layout.starting]:
        if token not in dealt:
            raise ValueError(say("starting_token_missing", token=token).at("supply"))
