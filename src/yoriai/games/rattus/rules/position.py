"""The board with all of its actions: which verbs are open, and which moves are legal."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.catalogue import Message
from yoriai.core.position import Moves
from yoriai.core.rng import Rng
from yoriai.games.rattus.rules import refusals
from yoriai.games.rattus.rules.action import Action
from yoriai.games.rattus.rules.board import (
    ACTING,
    CARD_PHASE,
    FINAL,
    REVEALING,
    SETTLING,
    SPREADING,
    Board,
)
from yoriai.games.rattus.rules.book import ACTIONS, CARD_RULES, PHASES, actions_with
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.packing import (
    BASE_VERBS,
    CLASS_COUNT,
    CRUSADER,
    DONE,
    NO_MOVE,
    PLACE,
    PLAGUE,
    REVEAL,
    SETTLE,
    SPREAD,
    TAKE,
    cards_of,
    has,
    new_cards_of,
    pack_cubes,
    verb_of,
)
from yoriai.games.rattus.texts import one_of, say


def _verbs_of(cards: i64, phase: i64) -> i64:
    verbs: i64 = 0
    for rule in CARD_RULES:
        if has(cards, rule.card):
            verbs |= rule.verbs_in(phase)
    return verbs


def _verbs_by_row(row: i64) -> vec[i64]:
    """For each phase that is not a card's, and each mask of a row of `CARDS`, the mask of verbs."""
    masks = [mask << CLASS_COUNT * int(row) for mask in range(64)]
    return vec[i64]([_verbs_of(cards, phase) for phase in range(CARD_PHASE) for cards in masks])


_FIRST_ROW: Final = _verbs_by_row(0)
_SECOND_ROW: Final = _verbs_by_row(1)
_THIRD_ROW: Final = _verbs_by_row(2)
_DUTIES: Final = 1 << PLACE | 1 << PLAGUE
ONCE_A_TURN: Final[i64] = (
    _verbs_of(-1, ACTING) | _verbs_of(-1, FINAL) & ~(1 << SPREAD) | 1 << TAKE | 1 << CRUSADER
)


@final
class PossibleMoves:
    """A layout's actions, and the `drafts` of their moves."""

    def __init__(self, layout: Layout) -> None:
        self.layout: Final = layout
        actions = actions_with(layout.cards)
        verbs = range(len(ACTIONS))
        self.actions: Final = vec[Action]([actions.get(verb, ACTIONS[verb]) for verb in verbs])
        self.drafts: Final = vec[vec[i64]](
            [vec[i64](actions[verb].drafts(layout) if verb in actions else []) for verb in verbs]
        )
        """These two are by verb."""
        self.by_verbs: Final = vec[vec[i64]]([vec[i64]()] * (1 << BASE_VERBS))
        """What `of` has collected so far."""

    def all(self) -> list[int]:
        """Every move that can ever be legal."""
        actions = actions_with(self.layout.cards).values()
        return [move for action in actions for move in action.moves(self.layout)]

    def of(self, verbs: i64) -> vec[i64]:
        """The moves of a mask of the base game's verbs."""
        if len(self.by_verbs[verbs]) == 0 and verbs != 0:
            chosen = [verb for verb in range(BASE_VERBS) if has(verbs, verb)]
            self.by_verbs[verbs] = vec[i64]([move for verb in chosen for move in self.drafts[verb]])
        return self.by_verbs[verbs]


@final
class RattusPosition(Board):
    def __init__(
        self, possible: PossibleMoves, cubes: vec[i64], rats: vec[i64], revealed: vec[i64]
    ) -> None:
        super().__init__(possible.layout, cubes, rats, revealed)
        self.possible: Final = possible

    def copy(self) -> "RattusPosition":
        twin = RattusPosition(self.possible, self.cubes[:], self.rats[:], self.revealed[:])
        twin.copy_from(self)
        return twin

    def action(self, verb: i64) -> Action:
        return self.possible.actions[verb]

    def open_verbs(self) -> i64:
        """The mask of the verbs that the seat to move may play."""
        phase = self.phase
        if phase == ACTING:
            duty: i64 = 1 << PLAGUE if has(self.used, PLACE) else 1 << PLACE
            return (self._card_verbs() & ~_DUTIES | 1 << TAKE | duty) & ~self.used | self.again
        if phase == SPREADING:
            return 1 << SPREAD | self._new_card_verbs()
        if phase == REVEALING:
            return 1 << REVEAL | self._new_card_verbs() & ~self.used
        if phase == FINAL:
            return self._card_verbs() & ~self.used | 1 << DONE | self.again
        if phase >= CARD_PHASE:
            return CARD_RULES[phase - CARD_PHASE].open_verbs(self)
        return 1 << SETTLE if phase == SETTLING else 0

    def _card_verbs(self) -> i64:
        base = _FIRST_ROW[self.phase << CLASS_COUNT | cards_of(self.cards, self.active)]
        return base | self._new_card_verbs()

    def _new_card_verbs(self) -> i64:
        if self.new_cards == 0:
            return 0
        phase, cards = self.phase << CLASS_COUNT, new_cards_of(self.new_cards, self.active)
        return _SECOND_ROW[phase | cards & 63] | _THIRD_ROW[phase | cards >> CLASS_COUNT]

    def legal(self, out: Moves) -> None:
        verbs = self.open_verbs()
        verb: i64 = 0
        while verbs >> verb != 0:
            if has(verbs, verb):
                self.legal_of(verb, out)
            verb += 1

    def legal_of(self, verb: i64, out: Moves) -> None:
        """Adds the moves of a verb that are legal if it is open."""
        self.possible.actions[verb].add_legal(self, self.possible.drafts[verb], out)

    def random_move(self, rng: Rng, scratch: Moves) -> i64:
        """Draws from all the moves of the open verbs until one is legal, so each is as likely."""
        verbs = self.open_verbs()
        if verbs >> BASE_VERBS != 0:
            return self._random_draft(rng, verbs)
        moves = self.possible.by_verbs[verbs]
        if len(moves) == 0:
            moves = self.possible.of(verbs)
        while True:
            move = moves[rng.below(len(moves))]
            if self.possible.actions[move & 15].allows(self, move):
                return move

    def _random_draft(self, rng: Rng, verbs: i64) -> i64:
        """The same with new verbs, whose combinations are too many to keep a list for each."""
        base = self.possible.of(verbs & (1 << BASE_VERBS) - 1)
        drafts, actions = self.possible.drafts, self.possible.actions
        total = len(base)
        for verb in range(BASE_VERBS, len(drafts)):
            if has(verbs, verb):
                total += len(drafts[verb])
        while True:
            index = rng.below(total) - len(base)
            if index < 0:
                move = base[index + len(base)]
            else:
                verb = BASE_VERBS
                while not has(verbs, verb) or index >= len(drafts[verb]):
                    if has(verbs, verb):
                        index -= len(drafts[verb])
                    verb += 1
                move = actions[verb].fill(self, drafts[verb][index])
            if move != NO_MOVE and actions[verb_of(move)].allows(self, move):
                return move

    def push(self, move: i64) -> None:
        verb = verb_of(move)
        self.used |= 1 << verb & ONCE_A_TURN
        self.again &= 1 << verb
        self.possible.actions[verb].play(self, move)

    def refusal(self, move: i64) -> Message:
        """Why a move is not legal."""
        verb, phase, verbs = verb_of(move), self.phase, self.open_verbs()
        if has(verbs, verb):
            return self.action(verb).refusal(self, move)
        if phase == FINAL and verb == TAKE:
            return say("no_taking_in_final_round")
        if phase == ACTING and verb == DONE:
            return say("how_a_turn_ends")
        if phase in (ACTING, FINAL):
            if has(self.used, verb):
                return self.action(verb).spent()
            if phase == ACTING and verb == PLAGUE:
                return say("place_first")
        cards = [rule.card for rule in CARD_RULES if has(rule.verbs_in(phase), verb)]
        for card in cards:
            if has(self.in_play, card) and not self.holds(card):
                return refusals.not_held(card)
        words = [say("as_typed", words=each.word) for each in ACTIONS if self._on_offer(each)]
        return say("only_these_verbs", phase=PHASES[phase], verbs=one_of(words))

    def _on_offer(self, action: Action) -> bool:
        moves = Moves()
        if has(self.open_verbs(), action.verb):
            self.legal_of(action.verb, moves)
        return moves.count > 0


def blank(possible: PossibleMoves) -> RattusPosition:
    """A position with full reserves and no tokens."""
    layout = possible.layout
    regions = vec[i64]([0] * layout.region_count)
    revealed = vec[i64]([0] * (len(layout.tokens) + 1))  # The Soldier's may repeat one.
    board = RattusPosition(possible, regions, regions[:], revealed)
    for seat in range(layout.players):
        board.reserve += pack_cubes(seat, layout.cubes_per_seat)
    return board
