"""The list of the cards, and the actions of a game that may have some of them."""

from functools import lru_cache
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.games.rattus.rules.action import Action, CardRule
from yoriai.games.rattus.rules.board import CARD_PHASE, Board
from yoriai.games.rattus.rules.cards.baker import Baker
from yoriai.games.rattus.rules.cards.bishop import Bishop
from yoriai.games.rattus.rules.cards.courier import Courier
from yoriai.games.rattus.rules.cards.crusader import Crusader
from yoriai.games.rattus.rules.cards.emperor import Emperor
from yoriai.games.rattus.rules.cards.king import King
from yoriai.games.rattus.rules.cards.knight import Knight
from yoriai.games.rattus.rules.cards.mayor import Mayor
from yoriai.games.rattus.rules.cards.merchant import Merchant
from yoriai.games.rattus.rules.cards.monk import Monk
from yoriai.games.rattus.rules.cards.nun import Nun
from yoriai.games.rattus.rules.cards.peasant import Peasant
from yoriai.games.rattus.rules.cards.piper import Piper
from yoriai.games.rattus.rules.cards.queen import Queen
from yoriai.games.rattus.rules.cards.serf import Serf
from yoriai.games.rattus.rules.cards.soldier import Soldier
from yoriai.games.rattus.rules.cards.witch import Witch
from yoriai.games.rattus.rules.cards.wizard import Wizard
from yoriai.games.rattus.rules.mixes import CARDS
from yoriai.games.rattus.rules.packing import PASS, has
from yoriai.games.rattus.rules.plague import MovePlague, RevealToken, Spread
from yoriai.games.rattus.rules.take_and_place import Place, Take
from yoriai.games.rattus.rules.turns import Done, Settle
from yoriai.games.rattus.texts import say

CARD_RULES: Final = vec[CardRule](
    [
        King(), Knight(MovePlague()), Merchant(), Monk(), Peasant(Place()), Witch(),
        Emperor(), Crusader(), Courier(), Bishop(), Baker(), Piper(),
        Queen(), Soldier(Spread()), Mayor(), Nun(), Serf(), Wizard(),
    ]
)  # fmt: skip
"""In the order of `CARDS`."""

_SOLDIER: Final[i64] = CARDS.index("soldier")
_PASSING: Final = ("mayor", "serf", "soldier")


@final
class _Pass(Action):
    """Gives up what a card offers: in its own phase, or the Soldier's in phase `spread`."""

    def allows(self, board: Board, move: i64) -> bool:
        return _offering(board).may_pass(board)

    def refusal(self, board: Board, move: i64) -> Message:
        return say("usual_tokens_first")

    def play(self, board: Board, move: i64) -> None:
        rule = _offering(board)
        if board.log is not None:
            board.log.add({"type": "pass", "seat": board.active, "card": CARDS[rule.card]})
        rule.give_up(board)


def _offering(board: Board) -> CardRule:
    return CARD_RULES[board.phase - CARD_PHASE if board.phase >= CARD_PHASE else _SOLDIER]


@lru_cache(maxsize=64)
def actions_with(cards: int) -> dict[int, Action]:
    """By verb, in their order, for a mask of cards. The others cost such a game nothing."""
    rules = [rule for rule in CARD_RULES if has(cards, rule.card)]
    actions: list[Action] = [
        Settle(),
        Take(),
        Place(),
        MovePlague(),
        Spread(),
        RevealToken(),
        Done(),
    ]
    for rule in rules:
        actions += [rule, *rule.follow_ups()]
        if CARDS[rule.card] in _PASSING:
            actions.append(_Pass(PASS, "pass"))
    by_verb: dict[int, Action] = {action.verb: action for action in actions}
    for rule in rules:
        by_verb = {verb: rule.amend(action) for verb, action in by_verb.items()}
    return {verb: by_verb[verb] for verb in sorted(by_verb)}


ACTIONS: Final = vec[Action](list(actions_with((1 << len(CARDS)) - 1).values()))
"""By verb, as they are with all the cards."""
VERBS: Final = tuple([action.word for action in ACTIONS])
PHASES: Final = ("settle", "actions", "spread", "reveal", "final", "over", *CARDS)
"""By number. A card's phase has the card's name."""
