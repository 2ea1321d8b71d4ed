"""The rules' own position, with a dossier on each village that is kept up move by move."""

from typing import final

from mypy_extensions import i64

from yoriai.games.therianthrope.ai.memory import Dossier, Memory
from yoriai.games.therianthrope.rules import codes
from yoriai.games.therianthrope.rules.bits import bit, lowest, size
from yoriai.games.therianthrope.rules.cards import NO_ROLE, Card, Laid
from yoriai.games.therianthrope.rules.codes import NOWHERE, piece_of, place_at, place_of, verb_of
from yoriai.games.therianthrope.rules.frames import Frame
from yoriai.games.therianthrope.rules.position import Duel
from yoriai.games.therianthrope.rules.shapes import Cause, Leaving
from yoriai.games.therianthrope.rules.steps.base import Deed
from yoriai.games.therianthrope.rules.steps.characters import Transform
from yoriai.games.therianthrope.rules.steps.hands import Discard, Recover
from yoriai.games.therianthrope.rules.steps.playing import Speak
from yoriai.games.therianthrope.rules.steps.questions import Guess, Look, Spy, Tally
from yoriai.games.therianthrope.rules.triggers import Occasion
from yoriai.games.therianthrope.rules.village import Village


@final
class TrackedDuel(Duel):
    """What it learns from a secret is only ever what the events tell of it."""

    def __init__(self, duel: Duel, seat_0: Dossier, seat_1: Dossier) -> None:
        """A copy of `duel`."""
        super().__init__(duel.parts, duel.own.copy(), duel.foe.copy(), duel.first, duel.moon)
        self._seat_0 = seat_0
        self._seat_1 = seat_1
        self.copy_progress_from(duel)

    def copy(self) -> "TrackedDuel":
        return TrackedDuel(self, self._seat_0.copy(), self._seat_1.copy())

    def dossier(self, village: Village) -> Dossier:
        return self._seat_1 if village.seat else self._seat_0

    def memory_of(self, seat: int | None) -> Memory:
        seat_0 = self._seat_0.copy() if seat == 1 else self._seat_0.without_secrets()
        return Memory(seat_0, self._seat_1.copy() if seat == 0 else self._seat_1.without_secrets())

    # Moves

    def push(self, move: i64) -> None:
        verb, day = verb_of(move), self.day
        if verb == codes.PLAY:
            self._note_play(self.parts.cards[piece_of(move)])
        elif verb in (codes.SWAP, codes.KEEP):
            self._note_disguise(self.mover(), self.agenda[-1].chosen)
        elif verb == codes.SPEAK:
            self._note_speaker(place_of(move))
        elif verb == codes.DOUBT:
            self._note_doubt()
        elif verb == codes.PICK:
            self._note_pick(piece_of(move))
        super().push(move)
        self._tidy(self._seat_0, day != self.day)
        self._tidy(self._seat_1, day != self.day)

    def strike(self, village: Village, place: i64) -> None:
        super().strike(village, place)
        self._tidy(self._seat_0, False)
        self._tidy(self._seat_1, False)

    def _tidy(self, dossier: Dossier, dawn: bool) -> None:
        dossier.public.settle()
        dossier.beliefs.settle()
        if dawn:
            dossier.note_dawn()

    def _note_play(self, card: Card) -> None:
        if card.face_down:
            return
        if not card.is_ability:
            self._note_gone(self.own, card.index)
        if not (card.may_lie or card.speakers):
            self._some(self.own, self.own.alive, card.needs)

    def _note_gone(self, village: Village, card: i64) -> None:
        dossier = self.dossier(village)
        dossier.left[card] = max(dossier.left[card] - 1, 0)
        dossier.seen[card] = max(dossier.seen[card] - 1, 0)

    def _note_pick(self, card: i64) -> None:
        step, village = self.asking(), self.mover()
        if isinstance(step, Discard):
            self._note_gone(village, card)
        elif isinstance(step, Recover):
            self.dossier(village).left[card] += 1

    def _note_disguise(self, village: Village, pair: i64) -> None:
        dossier, wolves = self.dossier(village), self.parts.wolf_roles
        one, other = pair & -pair, pair & (pair - 1)
        lead = dossier.public.among(one, wolves) - dossier.public.among(other, wolves)
        dossier.note_pair(pair, one if lead > 0.02 else other if lead < -0.02 else i64(0))
        dossier.public.disguise(pair, wolves)
        if dossier.beliefs is not dossier.public:
            dossier.beliefs.disguise(pair, wolves)

    def _note_speaker(self, place: i64) -> None:
        step, frame = self.asking(), self.agenda[-1]
        if not isinstance(step, Speak) or step.missing(self, frame) > 1:
            return
        card, speakers = self.parts.cards[step.card], frame.speakers | bit(place)
        self.dossier(self.own).note_speakers(speakers)
        if card.may_lie:
            return
        own = self.own
        if self.dossier(own).public.at_most_one(card.needs):
            self._exactly(own, 0, bit(self.parts.size) - 1 & ~speakers, card.needs, False)
        self._some(own, speakers, card.needs)

    def _note_doubt(self) -> None:
        own, needs = self.own, self.parts.cards[self.asking().card].needs
        speakers = self.agenda[-1].speakers or own.alive
        if own.living(needs) & speakers:
            self._some(own, speakers, needs)
        else:
            self._exactly(own, 0, speakers, needs, False)

    # What the rules let everyone see

    def lay(self, owner: Village, card: Card, spot: i64, may_be: i64, cost: i64) -> None:
        seen = self.dossier(owner).seen
        cards = may_be if card.face_down else i64(0)
        while cards:
            seen[lowest(cards)] = max(seen[lowest(cards)] - 1, 0)
            cards &= cards - 1
        super().lay(owner, card, spot, may_be, cost)

    def remove(self, owner: Village, laid: Laid, cause: Leaving) -> None:
        if laid.card.face_down:
            left = self.dossier(owner).left
            left[laid.card.index] = max(left[laid.card.index] - 1, 0)
        if cause == "role":
            self._exactly(owner, 0, owner.alive, laid.card.needs, False)
        super().remove(owner, laid, cause)

    def kill(self, village: Village, place: i64, cause: Cause) -> None:
        if cause == "lost":
            self._learn(village, place, self.parts.wolf_roles, False)
        elif cause == "wounds":
            self._learn(village, place, bit(village.roles[place]), False)
        super().kill(village, place, cause)

    def check_victory(self) -> None:
        for village in (self.own, self.foe):
            if village.living_wolves():
                self._some(village, village.alive, self.parts.wolf_roles)
        super().check_victory()

    def answer_attack(self, place: i64, answer: i64) -> None:
        foe = self.foe
        self.dossier(foe).note_attack(place, answer == codes.GUARDED)
        if answer == codes.GUARDED:
            guard = bit(self.parts.guards[foe.guard_over(place)].index)
            self._exactly(foe, 0, bit(place), guard, False)
            self._some(foe, foe.alive, guard)
        elif answer != codes.STOPPED:
            self._learn(foe, place, self.parts.by_nature[answer - codes.ATTACKED], False)
        super().answer_attack(place, answer)

    def fire(self, occasion: Occasion) -> None:
        village = occasion.village
        if occasion.moment <= codes.ON_DIES:
            self._note_traits(village, occasion.moment, place_at(occasion.spot))
        for woken in occasion.woken:
            trigger = woken.trigger
            if trigger.role == NO_ROLE or trigger.source is None:
                continue
            if woken.bearer == NOWHERE:
                self._some(village, village.alive, bit(trigger.role))
            else:
                self._learn(village, place_at(woken.bearer), bit(trigger.role), False)
        if occasion.announced:
            self._note_silence(occasion)
        super().fire(occasion)

    def _note_silence(self, occasion: Occasion) -> None:
        """A role's trigger that could have fired, and did not, shows that the role is not there."""
        village, silent = occasion.village, ~occasion.village.spent
        for woken in occasion.woken:
            if woken.trigger.source is not None:
                silent &= ~bit(woken.trigger.index)
        places = bit(place_at(occasion.spot)) if occasion.moment <= codes.ON_DIES else village.alive
        for trigger in self.parts.role_triggers[occasion.moment]:
            plain = trigger.source is not None and not trigger.who
            if plain and silent & bit(trigger.index) and trigger.moons & bit(self.moon):
                self._exactly(village, 0, places, bit(trigger.role), False)

    def expire(self, owner: Village) -> None:
        super().expire(owner)
        for laid in owner.laid:
            if laid.card.lasts_a_life and not laid.card.face_down:
                self._some(owner, owner.alive, laid.card.needs)

    def _note_traits(self, village: Village, moment: i64, place: i64) -> None:
        """Roles with the same trait share its steps."""
        triggers, plain = self.parts.role_triggers[moment], bit(len(self.parts.roles)) - 1
        start: i64 = -1
        for trigger in triggers:
            if trigger.source is None:
                plain &= ~bit(trigger.role)
                if trigger.role == village.roles[place]:
                    start = trigger.start
        alike: i64 = 0
        for trigger in triggers:
            if trigger.source is None and trigger.start == start:
                alike |= bit(trigger.role)
        self._learn(village, place, alike or plain, False)

    def witness(self, step: i64, frame: Frame, village: Village) -> None:
        deed, dossier, place = self.parts.steps[step], self.dossier(village), place_at(frame.target)
        assert isinstance(deed, Deed)
        if deed.on_character:
            dossier.note_deed(deed, place)
        if isinstance(deed, Transform):
            dossier.public.transform(place, deed.into)
            if dossier.beliefs is not dossier.public:
                dossier.beliefs.transform(place, deed.into)
        elif deed.answers:
            self._note_answer(deed, frame, village)

    def _note_answer(self, deed: Deed, frame: Frame, village: Village) -> None:
        dossier, place = self.dossier(village), place_at(frame.target)
        if deed.secret and village.seat == frame.seat:
            return
        if isinstance(deed, Spy):
            dossier.seen, dossier.seen_secretly = village.hand[:], deed.secret
            return
        if not deed.on_character:
            place = NOWHERE
        if isinstance(deed, Tally):
            places = deed.row(place) & village.alive
            count = size(places & village.having(deed.roles))
            self._exactly(village, count, places, deed.roles, deed.secret)
            return
        answer = _answer_about(village.roles[place], deed, frame)
        alike: i64 = 0
        for role in range(len(self.parts.roles)):
            if _answer_about(role, deed, frame) == answer:
                alike |= bit(role)
        self._learn(village, place, alike, deed.secret)

    def _learn(self, village: Village, place: i64, roles: i64, secret: bool) -> None:
        self._exactly(village, 1, bit(place), roles, secret)

    def _exactly(self, village: Village, count: i64, places: i64, roles: i64, secret: bool) -> None:
        dossier = self.dossier(village)
        if secret and dossier.beliefs is dossier.public:
            dossier.public.settle()
            dossier.beliefs = dossier.public.copy()
        dossier.beliefs.exactly(count, places, roles)
        if not secret and dossier.beliefs is not dossier.public:
            dossier.public.exactly(count, places, roles)

    def _some(self, village: Village, places: i64, roles: i64) -> None:
        dossier = self.dossier(village)
        dossier.public.some(places, roles)
        if dossier.beliefs is not dossier.public:
            dossier.beliefs.some(places, roles)


def _answer_about(role: i64, deed: Deed, frame: Frame) -> i64:
    if isinstance(deed, Guess):
        return i64(deed.seems[role] == frame.named)
    assert isinstance(deed, Look)
    return deed.answer_for[role]


def tracked(duel: Duel, remembered: Memory) -> TrackedDuel:
    """A copy."""
    return TrackedDuel(duel, remembered.of(0).copy(), remembered.of(1).copy())
