"""Why a move is not legal. Legality is public in Rattus, so no reason tells a secret."""

from yoriai.core.errors import IllegalMove, UnreadableMove
from yoriai.games.rattus import legality
from yoriai.games.rattus.notation import PLACE_NONE, VERBS, parse
from yoriai.games.rattus.packing import (
    CARD_COUNT,
    DONE,
    KNIGHT,
    MERCHANT,
    PLACE,
    PLAGUE,
    REVEAL,
    SLOTS,
    SPREAD,
    TAKE,
    cubes_of,
    first_of,
    has,
    number_of,
    second_of,
    size,
    verb_of,
)
from yoriai.games.rattus.position import ACTING, FINAL, PHASES, Board
from yoriai.games.rattus.set import CARD_NAMES


def refuse(board: Board, words: list[str]) -> IllegalMove:
    try:
        move = parse(board.layout, words)
    except UnreadableMove as error:
        return error
    if has(legality.open_verbs(board), verb_of(move)):
        return IllegalMove(_obstructed(board, move))
    return IllegalMove(_closed(board, verb_of(move)))


def _closed(board: Board, verb: int) -> str:
    if board.phase == FINAL and verb == TAKE:
        return "no card is taken in the final round"
    if board.phase == ACTING and verb == DONE:
        return "a turn ends by placing and then moving the plague piece"
    if board.phase not in (ACTING, FINAL) or verb > TAKE:
        verbs = [name for index, name in enumerate(VERBS) if has(legality.open_verbs(board), index)]
        return f"the moves now, in phase {PHASES[board.phase]}, are {' or '.join(verbs)}"
    if has(board.used, verb):
        return f"{VERBS[verb]} has already been played in this turn"
    if board.phase == ACTING and verb == PLAGUE:
        return "place first, and then move the plague piece"
    assert verb < CARD_COUNT
    return f"you do not hold the {CARD_NAMES[verb]['en']}"


def _obstructed(board: Board, move: int) -> str:
    verb, number, regions = verb_of(move), number_of(move), board.layout.regions
    plague = regions[board.plague].id
    if verb == TAKE:
        return f"you already hold the {CARD_NAMES[first_of(move)]['en']}"
    here = board.plague if verb in (SPREAD, REVEAL) else first_of(move)
    region = regions[here].id
    to = regions[first_of(move) if verb == SPREAD else second_of(move)].id
    cubes = cubes_of(board.crowds[here], board.active)
    reach = "more than 2 links from" if board.holds(KNIGHT) else "not linked to"
    problem = legality.obstacle(board, move)
    if problem == legality.WRONG_COUNT:
        return "the Merchant moves 1 to 3 cubes" if verb == MERCHANT else _count(board, move)
    return {
        legality.RATS_EVERYWHERE: "every region has a token, so you must place cubes",
        legality.HAS_RATS: f"the King needs a region without tokens, and {region} has some",
        legality.TOO_FEW_CUBES: f"you have {_some(cubes, 'cube')} in {region}",
        legality.NOT_LINKED: f"{to} is not linked to {region}",
        legality.NO_TOKEN: f"{region} has no token in slot {number}",
        legality.FULL: f"{to} already has {SLOTS} tokens",
        legality.SAME_TOKEN: "the Witch's second token must differ from her first",
        legality.MUST_MOVE: f"the plague piece cannot stay in {plague}",
        legality.TOO_FAR: f"{region} is {reach} {plague}, where the plague piece is",
        legality.NO_KNIGHT: "you do not hold the Knight",
        legality.KNIGHT_ONLY: f"in the final round the Knight's move is plague {region} knight",
    }[problem]


def _count(board: Board, move: int) -> str:
    reserve = cubes_of(board.reserve, board.active)
    if board.phase == FINAL:
        if reserve == 0 and move != PLACE_NONE:
            return "your reserve is empty"
        return "in the final round the Peasant places exactly 1 cube"
    assert verb_of(move) == PLACE
    here = first_of(move)
    region, tokens = board.layout.regions[here].id, size(board.nests[here])
    fewest, most = legality.fewest_placed(board, here), legality.most_placed(board, here)
    if most == 0:
        return f"{region} has no tokens, so the move for it is place none"
    counts = " or ".join(map(str, range(fewest, most + 1)))
    short = f" and your reserve {_some(reserve, 'cube')}" if most == reserve else ""
    return f"{region} has {_some(tokens, 'token')}{short}, so you place {counts}"


def _some(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'' if count == 1 else 's'}"
