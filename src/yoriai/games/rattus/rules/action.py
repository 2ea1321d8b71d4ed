"""The shape of a rule: an `Action` for each verb, of which each class card is one."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.core.position import Moves
from yoriai.games.rattus.rules import refusals
from yoriai.games.rattus.rules.board import ACTING, FINAL, Board
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.mixes import CARDS
from yoriai.games.rattus.rules.packing import has, pack_move
from yoriai.games.rattus.rules.shapes import Card, Readiness
from yoriai.games.rattus.texts import say

Variants = dict[int, str] | None
"""Other forms, each for the moves with one `number`."""


class Action:
    """All of one verb's rule: how it is written, when it is legal, and what it does and tells."""

    def __init__(self, verb: i64, form: str, up_to: int = 0, variants: Variants = None) -> None:
        """`notation` explains forms. `up_to` is the highest `N` or `SLOT` that can be legal."""
        self.verb: Final = verb
        self.form: Final = form
        self.word: Final = form.split()[0]
        self.up_to: Final = up_to
        self.variants: Final = variants or {}

    def moves(self, layout: Layout) -> list[int]:
        """Every move that can ever be legal. Seeded games and action spaces rest on the order."""
        parts, targets = self.form.split(), [(0, 0)]
        if "TO" in parts:
            targets = layout.links
        elif "REGION" in parts:
            targets = [(region, 0) for region in range(len(layout.regions))]
        elif "CLASS" in parts:
            targets = [(card, 0) for card in range(len(CARDS)) if has(layout.cards, card)]
        numbers = list(range(1, self.up_to + 1)) or [0]
        return [self.move(first, second, number) for first, second in targets for number in numbers]

    def drafts(self, layout: Layout) -> list[int]:
        """A list from which `fill` makes each legal move once. It may be shorter than `moves`."""
        return self.moves(layout)

    def fill(self, board: Board, draft: i64) -> i64:
        """The move that a draft stands for now, or `NO_MOVE`. A base verb's drafts are moves."""
        return draft

    def add_legal(self, board: Board, drafts: vec[i64], out: Moves) -> None:
        for move in drafts:
            if self.allows(board, move):
                out.add(move)

    def allows(self, board: Board, move: i64) -> bool:
        """Whether a move is legal, given that its verb is open. Legality is public in Rattus."""
        return True

    def refusal(self, board: Board, move: i64) -> Message:
        """Why `allows` says no."""
        raise NotImplementedError

    def why_not_there(self, board: Board, region: i64) -> Message:
        """Why no legal move starts with this region while some with others do, for a player."""
        raise NotImplementedError

    def why_not_to(self, board: Board, origin: i64, to: i64) -> Message:
        """Likewise for the move's second region."""
        return refusals.why_no_way(board, origin, to)

    def spent(self) -> Message:
        """Why it cannot be played again in this turn."""
        return say("already_played", verb=self.word)

    def play(self, board: Board, move: i64) -> None:
        """Changes the board, and tells each change to `board.log` if there is one."""
        raise NotImplementedError

    def reveals_information(self, board: Board, move: i64) -> bool:
        """Whether playing it now shows the mover a face."""
        return False

    def move(self, first: int = 0, second: int = 0, number: int = 0) -> int:
        return pack_move(self.verb, first, second, number)


class Amendment(Action):
    """Takes the place of an action that a card changes, and leaves to it all that is the same."""

    def __init__(self, inner: Action, card: i64, more: int = 0, variants: Variants = None) -> None:
        """`more` is added to its `up_to`, and `variants` to its own."""
        super().__init__(
            inner.verb, inner.form, inner.up_to + more, inner.variants | (variants or {})
        )
        self.inner: Final = inner
        self.card: Final = card

    def moves(self, layout: Layout) -> list[int]:
        return self.inner.moves(layout)

    def allows(self, board: Board, move: i64) -> bool:
        return self.inner.allows(board, move)

    def refusal(self, board: Board, move: i64) -> Message:
        return self.inner.refusal(board, move)

    def why_not_there(self, board: Board, region: i64) -> Message:
        return self.inner.why_not_there(board, region)

    def play(self, board: Board, move: i64) -> None:
        self.inner.play(board, move)

    def reveals_information(self, board: Board, move: i64) -> bool:
        return self.inner.reveals_information(board, move)


class CardRule(Action):
    """A class card. Its verb is open to its holder once a turn.

    A card whose verb every seat has takes that action's place and wraps it, and a card may `amend`
    any other. A card that needs more moves sets the phase `CARD_PHASE + card`.
    """

    def __init__(
        self, card: Card, verb: i64, form: str, up_to: int = 0, variants: Variants = None
    ) -> None:
        super().__init__(verb, form, up_to, variants)
        self.card: Final[i64] = CARDS.index(card)
        self.turn_verb: i64 = verb
        """The verb by which it is used in phase `actions`."""
        self.final_verb: i64 = verb

    def verbs_in(self, phase: i64) -> i64:
        """The mask of the verbs that it opens to its holder in a phase that is not a card's."""
        if phase == ACTING:
            return 1 << self.turn_verb
        return 1 << self.final_verb if phase == FINAL else i64(0)

    def amend(self, action: Action) -> Action:
        """Each action, as it is in a game that may have this card."""
        return action

    def readiness(self, board: Board) -> Readiness | None:
        """With its holder to move, what does not follow from the state of its verb."""
        return None

    def follow_ups(self) -> list[Action]:
        """The actions that exist only in the card's own phase."""
        return []

    def open_verbs(self, board: Board) -> i64:
        """The mask of the verbs that may be played in the card's own phase."""
        raise NotImplementedError

    def may_pass(self, board: Board) -> bool:
        """Whether `pass` is legal, given that this card has opened it."""
        return True

    def give_up(self, board: Board) -> None:
        """What follows `pass`."""
        raise NotImplementedError
