"""The rules of the duel, on integer moves. What cards and triggers do is in `steps`."""

from typing import Final

from mypy_extensions import i64

from yoriai.core.position import NOBODY, Moves
from yoriai.core.rng import Rng
from yoriai.games.therianthrope.rules.bits import bit, lowest, nth, size
from yoriai.games.therianthrope.rules.board import OUT_OF_TIME, UNDECIDED, Board
from yoriai.games.therianthrope.rules.cards import END, Card
from yoriai.games.therianthrope.rules.codes import (
    ARRANGING,
    ASSIGN,
    ATTACK,
    ATTACK_ANSWERS,
    ATTACKED,
    DAY,
    DISGUISING,
    DONE,
    DUSK,
    EXECUTE,
    GUARD,
    GUARDED,
    GUARDING,
    KEEP,
    LIE_LOW,
    LOSE,
    LOSING,
    NIGHT,
    NO_ANSWER,
    NOWHERE,
    ON_ATTACKED,
    ON_DAWN,
    ON_DAY,
    ON_DUSK,
    ON_NIGHT,
    OVER,
    PLAY,
    STEALTH,
    STOPPED,
    aimed,
    assigning,
    piece_of,
    place_of,
    spot_of,
    targets_of,
    verb_of,
    with_piece,
)
from yoriai.games.therianthrope.rules.components import Components
from yoriai.games.therianthrope.rules.frames import MAUL, Frame
from yoriai.games.therianthrope.rules.shapes import Ending
from yoriai.games.therianthrope.rules.steps.base import Step, play_event
from yoriai.games.therianthrope.rules.steps.choices import aim_at
from yoriai.games.therianthrope.rules.targets import Aim
from yoriai.games.therianthrope.rules.village import NO_GUARD, Village

# What comes once the agenda is done and the losses are chosen.
_RESUME: Final = 0
_END_BLOW: Final = 1
_BEGIN_TURN: Final = 2


class Duel(Board):
    def __init__(
        self, parts: Components, own: Village, foe: Village, first: i64, moon: i64
    ) -> None:
        super().__init__(own, foe, first, moon)
        self.parts = parts
        self.then: i64 = _RESUME

    def copy(self) -> "Duel":
        twin = Duel(self.parts, self.own.copy(), self.foe.copy(), self.first, self.moon)
        twin.copy_progress_from(self)
        return twin

    def copy_progress_from(self, other: "Duel") -> None:
        self.day = other.day
        self.stage = other.stage
        self.phase = other.phase
        self.answer = other.answer
        self.then = other.then
        self.owed = other.owed
        self.verdict = other.verdict
        for frame in other.agenda:
            self.agenda.append(frame.copy())

    def is_asking(self) -> bool:
        """Whether a step waits for a move."""
        return self.phase > NIGHT and self.phase != LOSING and self.phase != OVER

    def asking(self) -> Step:
        return self.parts.steps[self.agenda[-1].step]

    def mover(self) -> Village:
        if self.phase <= NIGHT or self.phase == OVER:
            return self.own
        if self.phase == LOSING:
            return self.own if self.own.losses else self.foe
        return self.village(self.asking().chooser(self, self.agenda[-1]))

    def to_move(self) -> i64:
        if self.phase <= NIGHT:
            return self.own.seat
        if self.phase == OVER:
            return NOBODY
        return self.mover().seat

    # Victory

    def reward(self, seat: i64) -> float:
        if self.verdict != UNDECIDED:
            return 0.5 if self.verdict == OUT_OF_TIME else 1.0 if self.verdict == seat else 0.0
        own, foe = self.village(seat), self.village(1 - seat)
        lead = size(own.living_wolves()) - size(foe.living_wolves())
        if lead == 0:
            lead = foe.damage - own.damage
        if lead == 0:
            lead = size(own.alive) - size(foe.alive)
        return 0.5 if lead == 0 else 1.0 if lead > 0 else 0.0

    def winners(self) -> list[int]:
        return [seat for seat in (0, 1) if self.reward(seat) == 1.0]

    def ending(self) -> Ending:
        if self.verdict != UNDECIDED:
            return "time" if self.verdict == OUT_OF_TIME else "power"
        if self.own.living_wolves() or self.foe.living_wolves():
            return "wolves"
        if self.own.damage != self.foe.damage:
            return "damage"
        return "survivors" if self.winners() else "draw"

    # Legal moves

    def legal(self, out: Moves) -> None:
        phase = self.phase
        if phase == ARRANGING:
            roles = self.own.vacancies
            while roles:
                out.add(assigning(lowest(roles)))
                roles &= roles - 1
        elif self.is_asking():
            self.asking().add_moves(self, self.agenda[-1], out)
        elif phase != OVER:
            self._add_plays(out)
            verb, places = self.verb(), self.places()
            if self.may_pass(places):
                out.add(verb)
            while places:
                out.add(aimed(verb, lowest(places)))
                places &= places - 1

    def _add_plays(self, out: Moves) -> None:
        cards = self.playable()
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            aim = self.parts.aims[card]
            if aim.count:
                aim.add_moves(with_piece(PLAY, card), aim.places(self.own, self.foe), out)
            else:
                out.add(with_piece(PLAY, card))

    def playable(self) -> i64:
        """The cards that can be played now."""
        own, parts = self.own, self.parts
        cards = (own.held | own.abilities) & self._timely()
        if self.phase != NIGHT:
            cards &= parts.affordable[own.resolve]
        if own.gained:
            cards &= ~parts.resolve_cards
        left = cards
        while left:
            card = lowest(left)
            left &= left - 1
            if not (self.is_backed(parts.cards[card]) and self._has_target(parts.aims[card])):
                cards ^= bit(card)
        return cards

    def _timely(self) -> i64:
        return self.parts.timely[self.phase * 4 + self.moon]

    def _has_target(self, aim: Aim) -> bool:
        return aim.count == 0 or size(aim.places(self.own, self.foe)) >= aim.count

    def is_backed(self, card: Card) -> bool:
        """Whether the seat has the role that playing this card takes, if it takes one."""
        own = self.own
        if own.holders[card.role] & own.alive:
            return True
        return card.may_lie or card.face_down or own.living(card.needs & ~bit(card.role)) != 0

    def verb(self) -> i64:
        """The move of this phase that is not a card."""
        phase = self.phase
        if phase == DAY:
            return DONE
        if phase == DUSK:
            return EXECUTE
        return GUARD if phase == GUARDING else ATTACK if phase == NIGHT else LOSE

    def places(self) -> i64:
        """Where `verb` can be aimed."""
        phase = self.phase
        if phase == DAY:
            return 0
        if phase == DUSK:
            return self.foe.alive & ~self.foe.sheltered
        if phase == GUARDING:
            return self.own.guardable()
        return self.foe.alive if phase == NIGHT else self.mover().living_wolves()

    def may_pass(self, places: i64) -> bool:
        """Whether `verb` is legal without a target."""
        if places == 0 or self.phase == GUARDING:
            return True
        optional = self.parts.optional_attack or self.own.in_force & LIE_LOW != 0
        return self.phase == NIGHT and optional

    def random_move(self, rng: Rng, scratch: Moves) -> i64:
        """As the default, but without listing the moves that are no cards."""
        if self.phase == ARRANGING:
            return assigning(nth(self.own.vacancies, rng.below(size(self.own.vacancies))))
        if self.phase == DISGUISING:
            return KEEP + rng.below(2)
        scratch.clear()
        if self.is_asking():
            self.legal(scratch)
            return scratch.at(rng.below(scratch.count))
        self._add_plays(scratch)
        places = self.places()
        aims = size(places)
        index = rng.below(aims + scratch.count + (1 if self.may_pass(places) else 0))
        if index < aims:
            return aimed(self.verb(), nth(places, index))
        return scratch.at(index - aims) if index < aims + scratch.count else self.verb()

    # Moves

    def push(self, move: i64) -> None:
        self.answer = NO_ANSWER
        self.floor = len(self.agenda)
        verb, place = verb_of(move), place_of(move)
        if verb == ASSIGN:
            self._assign(piece_of(move))
        elif verb == PLAY:
            self._play_card(move)
        elif verb == DONE:
            if self.log:
                self.log.done(self.own.seat)
            self._next_turn()
        elif verb == EXECUTE:
            self._execute(place)
        elif verb == GUARD:
            self._guard(place)
        elif verb == ATTACK:
            self._attack(place)
        elif verb == LOSE:
            self._lose(place)
        else:
            self._reply(move)

    def strike(self, village: Village, place: i64) -> None:
        """A death between two moves, for the lab's experiments."""
        self.kill(village, place, "executed")
        self._go_on()

    def _assign(self, role: i64) -> None:
        own = self.own
        own.assign(role)
        if self.log:
            self.log.assign(own.seat, own.assigned - 1, self.parts.roles[role].id)
        if own.assigned == self.parts.size:
            self._end_arranging()

    def _play_card(self, move: i64) -> None:
        own, card = self.own, self.parts.cards[piece_of(move)]
        price = card.price(self.phase)
        side = own if self.parts.aims[card.index].own else self.foe
        spot = spot_of(side.seat, place_of(move))
        own.resolve -= price
        if card.face_down:
            may_be = self._lookalikes(card)
            own.spend(card)
            self.lay(own, card, spot, may_be, price)
            return
        own.spend(card)
        own.gained = own.gained or card.is_resolve_card
        frame = Frame(card.start, own.seat)
        if card.on_character:
            frame.bearer = spot
        else:
            aim_at(frame, side.seat, move)
        self.agenda.append(frame)
        if self.log and not card.at_once:
            event = play_event(self, card, targets_of(move), None)
            event["pending"] = True
            self.log.play(event)
        self._go_on()

    def _lookalikes(self, card: Card) -> i64:
        """The face-down cards that others could take this one for."""
        own, aims, price = self.own, self.parts.aims, card.price(self.phase)
        cards = alike = self._timely()
        while cards:
            other = self.parts.cards[lowest(cards)]
            cards &= cards - 1
            if not (
                other.face_down
                and other.price(self.phase) == price
                and other.on_character == card.on_character
                and aims[other.index].own == aims[card.index].own
                and self.parts.copies[own.seat][other.index] > own.discarded(other.index)
            ):
                alike ^= bit(other.index)
        return alike

    def _reply(self, move: i64) -> None:
        frame, step = self.agenda[-1], self.asking()
        self.phase = self.stage
        frame.step = step.next
        step.take(self, frame, move)
        self._go_on()

    def _execute(self, place: i64) -> None:
        self.own.executions -= 1
        if self.log:
            self.log.execute(self.own.seat, place)
        if place != NOWHERE:
            self.execute(self.foe, place)
        self.then = _END_BLOW
        self._go_on()

    def _guard(self, place: i64) -> None:
        own = self.own
        guard = own.guard_due()
        own.post_guard(place)
        if self.log:
            self.log.guard(own.seat, place, self._guard_name(guard))
        if own.guard_due() == NO_GUARD:
            self._next_turn()

    def _guard_name(self, guard: i64) -> str | None:
        return self.parts.guards[guard].id if len(self.parts.guards) > 1 else None

    def _attack(self, place: i64) -> None:
        self.own.attacks -= 1
        self.then = _END_BLOW
        if place != NOWHERE:
            guard = self.foe.guard_over(place)
            if guard == NO_GUARD or self.own.in_force & STEALTH:
                self._hit_target(place)
            else:
                self._hit_guard(place, guard)
        elif self.log:
            self.log.attack(self.own.seat, place, None)
        self._go_on()

    def answer_attack(self, place: i64, answer: i64) -> None:
        self.answer = answer
        if self.log:
            self.log.attack(self.own.seat, place, ATTACK_ANSWERS[answer - ATTACKED])

    def _hit_guard(self, place: i64, guard: i64) -> None:
        foe = self.foe
        self.answer_attack(place, GUARDED)
        self.recoil(1)
        foe.wounds[guard] += 1
        if self.log:
            self.log.wound(foe.seat, foe.wounds[guard], self._guard_name(guard))
        if foe.has_fallen(guard):
            self.kill(foe, lowest(foe.guard_place(guard)), "wounds")

    def _hit_target(self, place: i64) -> None:
        answer = ATTACKED + self.foe.role_at(place).nature
        if not self.hears(ON_ATTACKED):
            self.answer_attack(place, answer)
            self.maul(place, answer)
            return
        occasion = self.occasion(ON_ATTACKED, self.foe, spot_of(self.foe.seat, place))
        outcome = Frame(MAUL, self.own.seat)
        outcome.target = occasion.spot
        outcome.answer = STOPPED if occasion.stopped else answer
        self.answer_attack(place, outcome.answer)
        self.fire(occasion)
        self.schedule(outcome)

    def _lose(self, place: i64) -> None:
        loser = self.mover()
        if self.log:
            self.log.lose(loser.seat, place)
        if place == NOWHERE:
            loser.losses = 0
        else:
            self.kill(loser, place, "lost")
            loser.losses -= 1
        self._go_on()

    # The order of play

    def _go_on(self) -> None:
        """Plays on until a seat has to move."""
        if self.agenda and not self._work_off_agenda():
            return
        own, foe = self.own, self.foe
        if own.losses or foe.losses:
            self.phase = LOSING
            return
        self.phase = self.stage
        then, self.then = self.then, _RESUME
        if then == _BEGIN_TURN:
            self._begin_turn()
        elif then == _END_BLOW:
            finished = (own.attacks if self.stage == NIGHT else own.executions) == 0
            if self.stage == NIGHT or (finished and own.seat != self.first):
                self.check_victory()
            if finished and self.phase != OVER:
                self._next_turn()

    def _work_off_agenda(self) -> bool:
        """Returns false if a step waits for a move, or has ended the game."""
        agenda = self.agenda
        while agenda:
            frame = agenda[-1]
            if frame.step == END:
                agenda.pop()
                continue
            step = self.parts.steps[frame.step]
            if step.waits(self, frame):
                self.phase = step.phase
                return False
            self.floor = len(agenda)
            frame.step = step.next
            step.run(self, frame)
        self.floor = 0
        return self.phase != OVER

    def check_victory(self) -> None:
        if self.log:
            self.log.check([self.village(seat).living_wolves() != 0 for seat in (0, 1)])
        if not (self.own.living_wolves() and self.foe.living_wolves()):
            self.phase = OVER
            if self.log:
                self.log.end(self.winners(), self.ending())

    def _end_arranging(self) -> None:
        if self.foe.assigned == 0:
            self._turn_over()
            return
        if self.own.seat != self.first:
            self._turn_over()
        self.own.gain(self.parts.first_resolve)
        self._begin_day()

    def _begin_day(self) -> None:
        own, foe = self.own, self.foe
        self.day += 1
        self.phase = self.stage = DAY
        own.begin_day()
        foe.begin_day()
        if self.log:
            self.log.day(self.day, self.moon, self.first)
        if self.day == 1:
            self.draw(own, self.parts.hand)
            self.draw(foe, self.parts.hand)
        if own.laid or foe.laid:
            self.expire(own)
            self.expire(foe)
        self.wake(ON_DAWN, own, NOWHERE)
        self.wake(ON_DAWN, foe, NOWHERE)
        self.then = _BEGIN_TURN
        self._go_on()

    def _next_turn(self) -> None:
        self._turn_over()
        if self.own.seat != self.first:
            self._begin_turn()
        elif self.stage != NIGHT:
            self.phase = self.stage = self.stage + 1
            self._begin_turn()
        elif self.day == self.parts.last_day:
            self.declare(OUT_OF_TIME)
        else:
            self.moon = (self.moon + 1) & 3
            self._begin_day()

    def _begin_turn(self) -> None:
        own = self.own
        if self.stage == DAY:
            if self.day > 1:
                self.draw(own, self.parts.draw)
            self.wake(ON_DAY, own, NOWHERE)
        elif self.stage == DUSK:
            own.executions += 1
            self.wake(ON_DUSK, own, NOWHERE)
        elif self.stage == NIGHT:
            own.attacks += 1
            self.wake(ON_NIGHT, own, NOWHERE)
        elif own.guard_due() == NO_GUARD:
            self._next_turn()
            return
        if self.agenda:
            self._go_on()

    def _turn_over(self) -> None:
        self.own, self.foe = self.foe, self.own


def shuffled_duel(parts: Components, rng: Rng) -> Duel:
    own, foe = parts.empty_village(0), parts.empty_village(1)
    own.shuffle(rng)
    foe.shuffle(rng)
    return Duel(parts, own, foe, rng.below(2), rng.below(4))
