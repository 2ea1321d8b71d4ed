"""A seat's view of a board, and the board that a view describes."""

from collections import Counter
from typing import cast

from mypy_extensions import i64

from yoriai.core.observation import Observation
from yoriai.core.position import NOBODY, Moves
from yoriai.games.rattus.rules.board import ACTING, FINAL, NO_TOKEN, Board, seat_or_none
from yoriai.games.rattus.rules.book import CARD_RULES, PHASES, VERBS
from yoriai.games.rattus.rules.cards.queen import queen_applies
from yoriai.games.rattus.rules.mixes import CARD_NUMBERS, mask_of, names_of
from yoriai.games.rattus.rules.packing import (
    BISHOPS,
    NOWHERE,
    NUN,
    NUNS,
    ORIGINAL,
    PLACE,
    POTIONS,
    SEEN,
    SHOWN,
    TOKEN,
    UNKNOWN,
    UNKNOWN_SPARE,
    WALLS,
    WITCH,
    has,
    pack_cubes,
    pack_move,
    size,
    unpack_rats,
    with_rat,
    with_site,
)
from yoriai.games.rattus.rules.plague import RIDERS, riders_in
from yoriai.games.rattus.rules.position import RattusPosition
from yoriai.games.rattus.rules.shapes import (
    Phase,
    RattusEvent,
    RattusFacts,
    RattusSecrets,
    Readiness,
    Trace,
    Verb,
)

RattusView = Observation[RattusFacts, RattusEvent]


def observe(board: RattusPosition, seat: int | None) -> RattusFacts:
    regions, tokens = board.layout.regions, board.layout.tokens
    seen = SHOWN if seat is None else SEEN << seat
    by_region = [unpack_rats(rats) for rats in board.rats]
    revealed = board.revealed[: board.revealed_count]
    cards = [(name, CARD_NUMBERS[name]) for name in names_of(board.in_play)]
    facts: RattusFacts = {
        "plague": regions[board.plague].id,
        "supply": board.supply,
        "reserve": board.by_seat(board.reserve),
        "palace": board.by_seat(board.palace),
        "regions": {
            region.id: {
                "cubes": board.by_seat(cubes),
                "rats": [tokens[rat & TOKEN].id if rat & seen else None for rat in rats],
            }
            for region, cubes, rats in zip(regions, board.cubes, by_region, strict=True)
        },
        "cards": {name: seat_or_none(board.holder(card)) for name, card in cards},
        "revealed": [tokens[rat & TOKEN].id for rat in revealed],
        "stage": cast(Phase, PHASES[board.phase]),
        "active": board.active,
        "turn": board.turn,
        "used": [cast(Verb, name) for verb, name in enumerate(VERBS) if has(board.used, verb)],
        "neutral": board.neutral,
        "to_spread": board.to_spread,
        "picks": [
            board.layout.spot(pick) for pick in (board.first_pick, board.second_pick) if pick
        ],
        "last_seat": seat_or_none(board.last_seat),
        "scores": board.scores(),
        "abilities": {name: _readiness(board, card) for name, card in cards},
        "traces": {
            region.id: [_trace(board, rat) for rat in rats]
            for region, rats in zip(regions, by_region, strict=True)
        },
        "revealed_original": [bool(rat & ORIGINAL) for rat in revealed],
    }
    if board.layout.expanded:
        _observe_pied_piper(board, facts)
    return facts


def _observe_pied_piper(board: Board, facts: RattusFacts) -> None:
    layout, seats = board.layout, range(int(board.layout.players))
    for number, region in enumerate(facts["regions"].values()):
        region["potions"] = board.by_seat(board.potions[number])
        region["ruler"] = seat_or_none(board.ruler(number))
    facts["baker"] = board.by_seat(board.baker)
    facts["bishops"] = [layout.id(site) for site in unpack_rats(board.bishops)]
    facts["nuns"] = [layout.id(site) for site in unpack_rats(board.nuns)]
    facts["walls"] = [layout.link_id(site) for site in unpack_rats(board.walls)]
    facts["off_board"] = {
        "bishops": BISHOPS - size(board.bishops),
        "nuns": NUNS - size(board.nuns),
        "walls": WALLS - size(board.walls),
        "potions": POTIONS - board.potion_count,
    }
    facts["neutral_region"] = layout.id(board.neutral_region) if board.neutral > 0 else None
    facts["areas"] = [board.area(seat) for seat in seats]
    facts["queen_applies"] = any(queen_applies(board, seat) for seat in seats)
    facts["extra"] = board.extra
    facts["series"] = None
    if board.again != 0:
        facts["series"] = {
            "card": "nun" if has(board.again, NUN) else "emperor",
            "left": board.repeats,
        }
    facts["reveals"] = board.reveals
    facts["named"] = riders_in(board.named)


def restore(board: Board, facts: RattusFacts) -> None:
    """Sets up a blank board as `observe` saw one, with `UNKNOWN` tokens and none in the supply."""
    regions, tokens = board.layout.region_numbers, board.layout.token_numbers
    all_traces = facts["traces"]
    for name, region in facts["regions"].items():
        number: i64 = regions[name]
        board.cubes[number] = _packed(region["cubes"])
        traces = all_traces[name]
        for slot, token in enumerate(region["rats"]):
            rat = _marks(traces[slot]) | (UNKNOWN if token is None else tokens[token])
            if "spare" in traces[slot]:
                rat = _marks(traces[slot]) | (UNKNOWN_SPARE if token is None else tokens[token])
                board.spare_token, board.spare_pool = rat & TOKEN, traces[slot]["spare"]
            board.rats[number] = with_rat(board.rats[number], rat)
    originals = facts["revealed_original"]
    for index, token in enumerate(facts["revealed"]):
        board.revealed[index] = tokens[token] | (ORIGINAL if originals[index] else 0)
    board.revealed_count = len(originals)
    for card, holder in facts["cards"].items():
        if holder is not None:
            board.give(CARD_NUMBERS[card], holder)
    looks = [pack_move(WITCH, regions[pick["region"]], 0, pick["slot"]) for pick in facts["picks"]]
    board.first_pick, board.second_pick = [*looks, 0, 0][:2]
    board.supply = facts["supply"]
    board.reserve = _packed(facts["reserve"])
    board.palace = _packed(facts["palace"])
    board.plague = regions[facts["plague"]]
    board.neutral = facts["neutral"]
    board.neutral_region = board.plague if board.neutral > 0 else i64(NOWHERE)
    board.phase = PHASES.index(facts["stage"])
    board.active = facts["active"]
    board.turn = facts["turn"]
    board.used = sum([1 << VERBS.index(verb) for verb in facts["used"]])
    board.to_spread = facts["to_spread"]
    board.last_seat = NOBODY if facts["last_seat"] is None else facts["last_seat"]
    if board.layout.expanded:
        _restore_pied_piper(board, facts)


def _restore_pied_piper(board: Board, facts: RattusFacts) -> None:
    layout, regions = board.layout, board.layout.region_numbers
    board.in_play = mask_of(facts["cards"])
    for name, region in facts["regions"].items():
        if any(region["potions"]):
            board.add_potions(regions[name], _packed(region["potions"]))
    board.baker = _packed(facts["baker"])
    board.bishops = _sites([regions[name] for name in facts["bishops"]])
    board.nuns = _sites([regions[name] for name in facts["nuns"]])
    board.set_walls(_sites([layout.link_numbers[name] for name in facts["walls"]]))
    if facts["neutral_region"] is not None:
        board.neutral_region = regions[facts["neutral_region"]]
    board.extra = facts["extra"]
    if facts["series"] is not None:
        board.again = 1 << VERBS.index(facts["series"]["card"])
        board.repeats = facts["series"]["left"]
    board.reveals = facts["reveals"]
    board.named = sum([1 << RIDERS.index(card) for card in facts["named"]])
    for token, count in Counter(facts["revealed"]).items():
        if count > 1:
            board.spare_token = layout.token_numbers[token]


def secrets(board: Board) -> RattusSecrets:
    layout = board.layout
    hidden = {
        region.id: [layout.tokens[rat & TOKEN].id for rat in unpack_rats(rats)]
        for region, rats in zip(layout.regions, board.rats, strict=True)
    }
    in_game = set(_tokens_in_game(board))
    found: RattusSecrets = {
        "rats": hidden,
        "supply": [
            layout.tokens[token].id for token in list(board.supply_tokens[: board.supply])[::-1]
        ],
        "removed": [
            token.id for number, token in enumerate(layout.tokens) if number not in in_game
        ],
    }
    if len(board.spare) > 0:
        found["spare"] = [layout.tokens[token].id for token in board.spare]
    return found


def pieces(board: Board) -> dict[str, int]:
    cubes = board.by_seat(board.reserve + board.palace + board.baker + sum(board.cubes))
    tokens = Counter(_tokens_in_game(board))
    starting = sum(token < board.layout.starting for token in tokens)
    counts = {
        **{f"cubes of seat {seat}": count for seat, count in enumerate(cubes)},
        "tokens": tokens.total() - (board.spare_token != NO_TOKEN),
        "different starting tokens": starting,
        "different regular tokens": len(tokens) - starting,
    }
    if board.layout.expanded:
        off_board = POTIONS - board.potion_count
        counts["potions"] = off_board + size(sum(board.potions))
    return counts


def _packed(cubes: list[int]) -> i64:
    packed: i64 = 0
    for seat, count in enumerate(cubes):
        packed += pack_cubes(seat, count)
    return packed


def _sites(numbers: list[int]) -> i64:
    sites: i64 = 0
    for site in numbers:
        sites = with_site(sites, site)
    return sites


def _marks(trace: Trace) -> i64:
    marks: i64 = (ORIGINAL if trace["original"] else 0) | (SHOWN if "shown" in trace else 0)
    for seat in trace["seen_by"]:
        marks |= SEEN << i64(seat)
    return marks


def _tokens_in_game(board: Board) -> list[int]:
    on_board = [rat for rats in board.rats for rat in unpack_rats(rats)]
    everywhere = (
        *on_board,
        *board.supply_tokens[: board.supply],
        *board.revealed[: board.revealed_count],
    )
    return [rat & TOKEN for rat in everywhere]


def _trace(board: Board, rat: i64) -> Trace:
    seen_by = [seat for seat in range(board.layout.players) if rat & SEEN << seat]
    trace: Trace = {"original": bool(rat & ORIGINAL), "seen_by": seen_by}
    if rat & SHOWN != 0:
        trace["shown"] = True
    if board.is_spare(rat):
        trace["spare"] = board.spare_pool
    return trace


def _readiness(board: RattusPosition, card: i64) -> Readiness:
    holder, rule = board.holder(card), CARD_RULES[card]
    if holder != board.to_move() or holder == NOBODY:
        return "not_held" if holder == NOBODY else "not_your_turn"
    own = rule.readiness(board)
    if own is not None:
        return own
    verb = rule.final_verb if board.in_final_round() else rule.turn_verb
    if has(board.used & ~board.again, verb):
        return "used"
    if board.phase not in (ACTING, FINAL):
        return "not_now"
    if not has(board.open_verbs(), verb):
        return "place_first"
    moves = Moves()
    board.legal_of(verb, moves)
    place_none = pack_move(PLACE, 0, 0, 0)
    return "ready" if any(move != place_none for move in moves.to_list()) else "no_target"
