"""Moves as the policy is told of them. Of the enemy's village, this reads only the dossier."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.networks.description import Description, log_of
from yoriai.core.position import Moves
from yoriai.games.therianthrope.ai import memory
from yoriai.games.therianthrope.ai.effects import Effects
from yoriai.games.therianthrope.ai.inputs import EFFECTS, INPUTS
from yoriai.games.therianthrope.ai.tracking import TrackedDuel
from yoriai.games.therianthrope.ai.villages import CHARACTER, SIDE, VillageDescriber
from yoriai.games.therianthrope.rules import codes
from yoriai.games.therianthrope.rules.bits import bit, lowest, size
from yoriai.games.therianthrope.rules.cards import Card
from yoriai.games.therianthrope.rules.codes import NOWHERE, other_of, piece_of, place_of, verb_of
from yoriai.games.therianthrope.rules.components import Components
from yoriai.games.therianthrope.rules.steps.base import Deed
from yoriai.games.therianthrope.rules.steps.choices import Either
from yoriai.games.therianthrope.rules.steps.hands import Discard
from yoriai.games.therianthrope.rules.steps.playing import Speak
from yoriai.games.therianthrope.rules.steps.questions import Tally

OWN: Final = INPUTS.each("own", SIDE.names)
ENEMY: Final = INPUTS.each("enemy", SIDE.names)
_PHASE: Final = INPUTS.each("phase", codes.PHASES)
_DAY: Final = INPUTS.add("day", 4)
CONTEXT: Final = range(OWN, len(INPUTS.names))
_VERB: Final = INPUTS.each("verb", codes.VERBS)
_PASS: Final = INPUTS.each("pass", codes.VERBS)

# What a character is chosen for. Each has inputs of its own.
_KILLING: Final = INPUTS.each("kill", CHARACTER.names)
_ATTACKING: Final = INPUTS.each("attack", CHARACTER.names)
_GUARDING: Final = INPUTS.each("guard", CHARACTER.names)
_GIVING_UP: Final = INPUTS.each("give_up", CHARACTER.names)
_ASKING: Final = INPUTS.each("ask", CHARACTER.names)
_SHELTERING: Final = INPUTS.each("shelter", CHARACTER.names)
_DISGUISING: Final = INPUTS.each("disguise", CHARACTER.names)
_SPEAKING: Final = INPUTS.each("speak", CHARACTER.names)
_ARRANGING: Final = INPUTS.each("arrange", CHARACTER.names)
_TOUCHING_OWN: Final = INPUTS.each("touch_own", CHARACTER.names)
_CARRYING: Final = INPUTS.each("carry", CHARACTER.names)
_TOUCHING_ENEMY: Final = INPUTS.each("touch_enemy", CHARACTER.names)

_SHELTER: Final = EFFECTS.index("shelter_own")

_ROW: Final = INPUTS.each("row", ["doubt", "wolves", "fresh", "living"])
_CLASH: Final = INPUTS.each("clash", ["costs_a_wolf", "costs_the_last", "kills_a_wolf", "spared"])
_SHIELD: Final = INPUTS.each("shield", ["saves_a_wolf", "saves_the_last", "kills_a_wolf", "falls"])
_FORGOES: Final = INPUTS.each("forgoes", ["cards", "cost"])
_ROLE_ODDS: Final = INPUTS.add("role_odds", 5)
_NAMED_ODDS: Final = INPUTS.add("named_odds")
_SKIPS: Final = INPUTS.each("skips", ["speakers", "wolves", "gifted", "suspicion"])
_LATER: Final = INPUTS.each("later", ["wolves", "plain", "gifted", "spoken", "backer"])
_NAMED: Final = INPUTS.each("named", ["wolves", "backer", "missing"])
_BACKS: Final = INPUTS.add("backs_the_card")
_SWAPS: Final = INPUTS.each("swap", ["exposure", "shelter", "wolf", "guard"])
_DISCARDS: Final = INPUTS.add("discards")
_SITS: Final = INPUTS.each("sits", ["at_edge", "by_beastfolk", "near_beastfolk"])


def describe_time(duel: TrackedDuel, out: Description) -> None:
    out.flag(_PHASE + duel.phase)
    out.scale(_DAY, 4, float(duel.day - 1) / 2.0)


@final
class MoveDescriber:
    def __init__(
        self, parts: Components, effects: Effects, own: VillageDescriber, foe: VillageDescriber
    ) -> None:
        self._parts: Final = parts
        self._effects: Final = effects
        self._own: Final = own
        self._foe: Final = foe
        self._places: Final = vec[i64]([0] * parts.size)
        """The part of each character, for the moves of one kind."""

    def describe(self, duel: TrackedDuel, legal: Moves, out: Description) -> None:
        """Each kind of move is as likely as any other before the network has its say."""
        self._own.survey(duel, duel.mover(), False)
        if duel.phase == codes.ARRANGING:
            self._arrangements(legal, out)
            return
        self._foe.survey(duel, duel.village(1 - duel.to_move()), True)
        describe_time(duel, out)
        self._own.describe(duel, OWN, out)
        self._own.describe_secrets(duel, OWN, out)
        self._foe.describe(duel, ENEMY, out)
        self._foe.describe_likely_hand(duel, ENEMY, out)
        context = out.part()
        start: i64 = 0
        while start < legal.count:
            end = start + 1
            while end < legal.count and _kind(legal.at(end)) == _kind(legal.at(start)):
                end += 1
            self._moves_of_a_kind(duel, legal, start, end, context, out)
            start = end

    def _arrangements(self, legal: Moves, out: Description) -> None:
        village, place = self._own.village, self._own.village.assigned
        beastfolk = village.having(self._parts.wolf_roles | self._parts.beast_roles)
        out.flag(_VERB + codes.ASSIGN)
        out.flag(_SITS, place == 0 or place == self._parts.size - 1)
        out.flag(_SITS + 1, beastfolk << 1 & bit(place) != 0)
        out.flag(_SITS + 2, beastfolk << 2 & bit(place) != 0)
        context = out.part()
        for index in range(legal.count):
            role = piece_of(legal.at(index))
            self._own.describe_role(role, _ARRANGING, out)
            out.row(context, out.part(), out.blank, out.blank)
            out.choice(log_of(float(self._parts.roles[role].count - size(village.holders[role]))))

    def _moves_of_a_kind(
        self, duel: TrackedDuel, legal: Moves, start: i64, end: i64, context: i64, out: Description
    ) -> None:
        move = legal.at(start)
        self._kind_of_move(duel, move, out)
        kind, prior = out.part(), -log_of(float(end - start))
        for place in range(self._parts.size):
            self._places[place] = out.blank
        for index in range(start, end):
            move = legal.at(index)
            first = self._target(duel, move, place_of(move), out)
            out.row(context, kind, first, self._target(duel, move, other_of(move), out))
            out.choice(
                self._claims(duel, place_of(move)) if duel.phase == codes.SPEAKING else prior
            )

    def _kind_of_move(self, duel: TrackedDuel, move: i64, out: Description) -> None:
        verb, own, effects = verb_of(move), self._own.village, self._effects
        out.flag((_PASS if place_of(move) == NOWHERE else _VERB) + verb)
        if verb in (codes.PLAY, codes.PICK):
            card = self._parts.cards[piece_of(move)]
            effects.describe_holding(duel, own, card, out)
            if verb == codes.PLAY:
                self._forgone(duel, card, out)
            else:
                out.flag(_DISCARDS, isinstance(duel.asking(), Discard))
        elif verb == codes.SWAP:
            self._swap(duel.agenda[-1].chosen, out)
        elif verb == codes.DOUBT:
            card, foe = self._parts.cards[duel.asking().card], self._foe.village
            effects.describe_card(duel, foe, card, own.seat, out)
            speakers = duel.agenda[-1].speakers or foe.alive
            out.scale(_ROLE_ODDS, 5, 4.0 * self._foe.beliefs.among(speakers, card.needs))
        elif verb == codes.NAME:
            spot = duel.agenda[-1].target
            side = self._own if codes.seat_at(spot) == own.seat else self._foe
            chance = side.beliefs.chance(codes.place_at(spot), bit(piece_of(move)))
            out.put(_NAMED_ODDS, 2.0 * chance)
            side.describe_role(piece_of(move), _ASKING, out)
        elif verb == codes.OPTION:
            step, frame = duel.asking(), duel.agenda[-1]
            assert isinstance(step, Either)
            at_home = frame.target != NOWHERE and codes.seat_at(frame.target) == frame.seat
            first: i64 = step.starts[piece_of(move)]
            effects.describe_steps(duel, frame.seat, own.seat, first, step.next, at_home, 1.0, out)

    def _forgone(self, duel: TrackedDuel, played: Card, out: Description) -> None:
        """The cards in hand that its price puts out of reach."""
        own, price = self._own.village, played.price(duel.phase)
        affordable = self._parts.affordable
        cards = (own.held | own.abilities) & affordable[own.resolve] & ~bit(played.index)
        cards &= ~affordable[own.resolve - price]
        count = most = 0.0
        while cards:
            card = self._parts.cards[lowest(cards)]
            cards &= cards - 1
            if own.living(card.needs) and card.phases != bit(codes.NIGHT):
                count, most = count + 1.0, max(most, float(card.cost))
        out.put(_FORGOES, count / 2.0)
        out.put(_FORGOES + 1, most / 2.0)

    def _swap(self, pair: i64, out: Description) -> None:
        village, odds = self._own.village, self._own.wolf
        one, other = lowest(pair), lowest(pair & (pair - 1))
        moved = float((village.wolves >> one & 1) - (village.wolves >> other & 1))
        sheltered = float((village.sheltered >> other & 1) - (village.sheltered >> one & 1))
        out.put(_SWAPS, 2.0 * moved * (odds[other] - odds[one]))
        out.put(_SWAPS + 1, moved * sheltered)
        out.put(_SWAPS + 2, abs(moved))
        out.flag(_SWAPS + 3, village.having(self._parts.guard_roles) & pair != 0)

    def _target(self, duel: TrackedDuel, move: i64, place: i64, out: Description) -> i64:
        if place == NOWHERE:
            return out.blank
        if self._places[place] == out.blank:
            verb = verb_of(move)
            if verb == codes.EXECUTE:
                self._foe.describe_character(duel, place, _KILLING, out)
            elif verb == codes.ATTACK:
                self._foe.describe_character(duel, place, _ATTACKING, out)
                self._clash(self._foe.wolf[place], out)
            elif verb == codes.GUARD:
                self._own_character(duel, place, _GUARDING, out)
                self._shield(place, out)
            elif verb == codes.LOSE:
                self._own_character(duel, place, _GIVING_UP, out)
            elif verb == codes.SPEAK:
                self._speaker(duel, place, out)
            elif verb == codes.PLAY:
                card = self._parts.cards[piece_of(move)]
                own = self._parts.aims[card.index].own
                if card.on_character and own:
                    self._own_character(duel, place, self._use_of_bearer(card), out)
                else:
                    deed = None if card.on_character else self._effects.first_deed(card.start)
                    self._object_of(duel, deed, own, place, out)
            else:
                step = duel.asking()
                own = step.village(duel, duel.agenda[-1]) is self._own.village
                self._object_of(duel, self._effects.first_deed(step.next), own, place, out)
            self._places[place] = out.part()
        return self._places[place]

    def _use_of_bearer(self, card: Card) -> i64:
        """A card may shelter its bearer, wait for harm to come to it, or just need it alive."""
        if self._effects.chief[card.index] == _SHELTER:
            return _SHELTERING
        return _TOUCHING_OWN if card.hears & bit(codes.ON_DIES + 1) - 1 else _CARRYING

    def _clash(self, wolf: float, out: Description) -> None:
        """What the damage would do if an attack met a wolf, by the chance of that."""
        own = self._own.village
        spared = own.in_force & codes.TOUGHEN != 0
        if self._own.on_the_brink() and not spared:
            out.put(_CLASH + i64(size(own.living_wolves()) == 1), 3.0 * wolf)
        out.put(_CLASH + 2, 3.0 * wolf * float(self._foe.on_the_brink()))
        out.put(_CLASH + 3, 3.0 * wolf * float(spared))

    def _shield(self, place: i64, out: Description) -> None:
        """What it would do if the guard held."""
        own = self._own.village
        if self._own.on_the_brink() and own.wolves & bit(place):
            out.flag(_SHIELD + i64(size(own.living_wolves()) == 1))
        out.flag(_SHIELD + 2, self._foe.on_the_brink())
        guard = own.guard_due()
        out.flag(_SHIELD + 3, own.wounds[guard] + 1 >= self._parts.guards[guard].wounds)

    def _own_character(self, duel: TrackedDuel, place: i64, use: i64, out: Description) -> None:
        self._own.describe_character(duel, place, use, out)
        self._own.describe_secret_character(place, use, out)

    def _object_of(
        self, duel: TrackedDuel, deed: Deed | None, own: bool, place: i64, out: Description
    ) -> None:
        do = "" if deed is None else deed.do
        kills = do == "kill" or do == "execute"
        if own:
            use = _SHELTERING if do == "shelter" else _TOUCHING_OWN
            use = _DISGUISING if do == "disguise" else _GIVING_UP if kills else use
            self._own_character(duel, place, use, out)
        elif isinstance(deed, Tally):
            self._row(deed, place, out)
        else:
            use = _ASKING if deed is not None and deed.answers else _TOUCHING_ENEMY
            self._foe.describe_character(duel, place, _KILLING if kills else use, out)

    def _row(self, tally: Tally, place: i64, out: Description) -> None:
        foe = self._foe
        places = fresh = tally.row(place) & foe.village.alive
        out.put(_ROW + 3, float(size(places)) / 3.0)
        total = foe.beliefs.totals
        while total is not None:
            if not total.or_more and size(total.places) <= tally.width:
                fresh &= ~total.places
            total = total.older
        doubt = new = wolves = 0.0
        while places:
            chance = foe.beliefs.chance(lowest(places), tally.roles)
            doubt += chance * (1.0 - chance)
            new += chance * (1.0 - chance) if fresh & places & -places else 0.0
            wolves += foe.wolf[lowest(places)]
            places &= places - 1
        out.put(_ROW, 3.0 * doubt)
        out.put(_ROW + 1, wolves)
        out.put(_ROW + 2, 3.0 * new)

    def _speaker(self, duel: TrackedDuel, place: i64, out: Description) -> None:
        """Speakers are named in order, so naming one also rules out those before it."""
        own, village = self._own, self._own.village
        self._own_character(duel, place, _SPEAKING, out)
        needs = self._parts.cards[duel.asking().card].needs
        out.flag(_BACKS, village.having(needs) & bit(place) != 0)
        skipped = village.alive & bit(place) - 1
        while skipped and skipped & -skipped <= duel.agenda[-1].speakers:
            skipped &= skipped - 1
        out.put(_SKIPS, float(size(skipped & own.dossier.marks[memory.SPOKE])))
        out.put(_SKIPS + 1, float(size(skipped & village.wolves)))
        out.put(_SKIPS + 2, float(size(skipped & village.having(needs))))
        out.put(_SKIPS + 3, own.beliefs.among(skipped, self._parts.wolf_roles))
        self._rest_of_claim(duel, place, needs, out)

    def _rest_of_claim(self, duel: TrackedDuel, place: i64, needs: i64, out: Description) -> None:
        """Who was named before this speaker, and how many of each kind would follow by chance."""
        step, frame, village = duel.asking(), duel.agenda[-1], self._own.village
        assert isinstance(step, Speak)
        more, true = step.missing(duel, frame) - 1, village.living(needs)
        backed = true & (frame.speakers | bit(place)) != 0
        out.put(_NAMED, float(size(frame.speakers & village.wolves)))
        out.flag(_NAMED + 1, frame.speakers & true != 0)
        out.put(_NAMED + 2, float(more) / 2.0)
        out.flag(_LATER + 4, not backed)
        later = village.alive & -bit(place + 1) & ~(i64(0) if backed else true)
        share = float(more - i64(not backed)) / float(max(size(later), 1))
        plain = village.having(bit(self._parts.commonest_human))
        out.put(_LATER, share * float(size(later & village.wolves)))
        out.put(_LATER + 1, share * float(size(later & plain)))
        gifted = village.having(self._parts.by_nature[codes.HUMAN]) & ~plain
        out.put(_LATER + 2, share * float(size(later & gifted)))
        out.put(_LATER + 3, share * float(size(later & self._own.dossier.marks[memory.SPOKE])))

    def _claims(self, duel: TrackedDuel, place: i64) -> i64:
        """The prior of a speaker that makes every true claim as likely as any other."""
        step, frame, village = duel.asking(), duel.agenda[-1], self._own.village
        assert isinstance(step, Speak)
        later, more = village.alive & -bit(place + 1), step.missing(duel, frame) - 1
        true = village.living(self._parts.cards[step.card].needs)
        claims = float(math.comb(size(later), more))
        if true and not true & (frame.speakers | bit(place)):
            claims -= 0.999 * float(math.comb(size(later & ~true), more))
        return log_of(claims)


def _kind(move: i64) -> i64:
    """A move without its targets, but for whether it has any."""
    return codes.with_piece(verb_of(move), piece_of(move)) * 2 + i64(place_of(move) == NOWHERE)
