"""What may come between a card's `play` and its own steps, in this order."""

from typing import final

from mypy_extensions import i64

from yoriai.core.position import Moves
from yoriai.games.therianthrope.rules.bits import bit, lowest, members, size
from yoriai.games.therianthrope.rules.board import Board
from yoriai.games.therianthrope.rules.cards import END, Claim
from yoriai.games.therianthrope.rules.codes import (
    DOUBT,
    DOUBTING,
    NOWHERE,
    ON_ENEMY_CARD,
    ON_OWN_CARD,
    SPEAK,
    SPEAKING,
    TRUST,
    aimed,
    place_at,
    place_of,
    seat_at,
)
from yoriai.games.therianthrope.rules.frames import Frame
from yoriai.games.therianthrope.rules.steps.base import Step


@final
class Speak(Step):
    """Asks for each speaker in turn."""

    def __init__(self) -> None:
        super().__init__()
        self.asks, self.phase, self.hides_choices = "speaker", SPEAKING, True

    def missing(self, board: Board, frame: Frame) -> i64:
        wanted = board.roster.cards[self.card].speakers
        return min(wanted, size(board.own.alive)) - size(frame.speakers)

    def waits(self, board: Board, frame: Frame) -> bool:
        return self.missing(board, frame) > 0

    def add_moves(self, board: Board, frame: Frame, out: Moves) -> None:
        card, later = board.roster.cards[self.card], self.missing(board, frame) - 1
        true = board.own.alive if card.may_lie else board.own.living(card.needs)
        places = board.own.alive
        while places:
            place = lowest(places)
            places &= places - 1
            reach = frame.speakers | bit(place)
            if later:
                reach |= places
            if bit(place) > frame.speakers and size(places) >= later and reach & true:
                out.add(aimed(SPEAK, place))

    def add_all_moves(self, board: Board, out: Moves) -> None:
        for place in range(board.roster.size):
            out.add(aimed(SPEAK, place))

    def take(self, board: Board, frame: Frame, move: i64) -> None:
        own, card = board.own, board.roster.cards[self.card]
        frame.speakers |= bit(place_of(move))
        last = self.missing(board, frame) == 0
        if last:
            roles = tuple(own.roles[place] for place in members(frame.speakers))
            own.claims = [*own.claims, Claim(card, frame.speakers, board.day, roles)]
        else:
            frame.step = self.index
        if board.log:
            board.log.speak(own.seat, card.id, frame.speakers, last)


@final
class Doubt(Step):
    def __init__(self, liar: i64, doubter: i64) -> None:
        """The first steps of what each pays."""
        super().__init__()
        self.asks, self.phase, self.own = "doubt", DOUBTING, False
        self.liar = liar
        self.doubter = doubter

    def add_moves(self, board: Board, frame: Frame, out: Moves) -> None:
        self.add_all_moves(board, out)

    def add_all_moves(self, board: Board, out: Moves) -> None:
        out.add(TRUST)
        out.add(DOUBT)

    def take(self, board: Board, frame: Frame, move: i64) -> None:
        own, card = board.own, board.roster.cards[self.card]
        lied = not own.living(card.needs) & (frame.speakers or own.alive)
        if board.log:
            board.log.doubt(1 - own.seat, card.id, frame.speakers, lied if move == DOUBT else None)
        if move == DOUBT and lied:
            frame.step = END
            board.schedule(Frame(self.liar, own.seat))
        elif move == DOUBT:
            board.schedule(Frame(self.doubter, 1 - own.seat))


@final
class Herald(Step):
    """Wakes the triggers that wait for a card."""

    def __init__(self) -> None:
        super().__init__()
        self.raises = bit(ON_OWN_CARD) | bit(ON_ENEMY_CARD)

    def run(self, board: Board, frame: Frame) -> None:
        if board.wake(ON_ENEMY_CARD, board.foe, NOWHERE):
            frame.step = END
        board.wake(ON_OWN_CARD, board.own, NOWHERE)


@final
class Lay(Step):
    """Puts a face-up card in play, unless a trigger has recovered it or killed its character."""

    def run(self, board: Board, frame: Frame) -> None:
        own, card, spot = board.own, board.roster.cards[self.card], frame.bearer
        if spot != NOWHERE and not board.village(seat_at(spot)).alive & bit(place_at(spot)):
            return
        if card.is_ability or own.discarded(card.index):
            board.lay(own, card, spot, bit(card.index), 0)
