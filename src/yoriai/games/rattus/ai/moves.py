"""Moves as the policy is told of them: by what each changes, in the eyes of the seat to move."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.networks.description import Description, log_of
from yoriai.core.position import NOBODY, Moves
from yoriai.games.rattus.ai.changes import (
    Changes,
    describe_placing,
    describe_token,
    kind_of_change,
    openness,
)
from yoriai.games.rattus.ai.danger import Danger
from yoriai.games.rattus.ai.inputs import (
    INPUTS,
    QUEEN_CARD,
    describe_seat,
    describe_table,
)
from yoriai.games.rattus.ai.outlook import Outlook, lost
from yoriai.games.rattus.ai.pied_piper import PiedPiperMoves
from yoriai.games.rattus.rules.book import CARD_RULES, VERBS
from yoriai.games.rattus.rules.cards.queen import area_lead
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.mixes import CARDS
from yoriai.games.rattus.rules.packing import (
    BASE_VERBS,
    CLASS_COUNT,
    KING,
    MERCHANT,
    MONK,
    NEUTRAL_CUBES,
    NO_MOVE,
    PLACE,
    PLAGUE,
    REVEAL,
    SETTLE,
    SETTLERS,
    SLOTS,
    SPREAD,
    SWAP,
    TAKE,
    WITCH,
    cubes_of,
    first_of,
    has,
    number_of,
    rat_at,
    replacing,
    second_of,
    size,
    verb_of,
    with_rat,
)
from yoriai.games.rattus.rules.plague import MOST_SPREAD, WITH_CRUSADER, WITH_KNIGHT, WITH_SERF
from yoriai.games.rattus.rules.position import RattusPosition

_VERB: Final = INPUTS.each("verb", VERBS)

_RAT_SPREADS: Final = kind_of_change("rat_spreads")
_RAT_CHANGES: Final = kind_of_change("rat_changes")
_RAT_SHOWS: Final = kind_of_change("rat_shows")

_SECOND_LOOK: Final = INPUTS.add("look.second")
_LOOK_CONTRAST: Final = INPUTS.add("look.contrast")

_PLAGUE_LOSS: Final = INPUTS.each("plague", ["own_loss", "rival_loss", "leader_loss", "neutral"])
_PLAGUE_RATS: Final = INPUTS.add("plague.rats", 4)
_PLAGUE_REVEALS: Final = INPUTS.add("plague.reveals")
_PLAGUE_CLEARS_FULL: Final = INPUTS.add("plague.clears_full")
_PLAGUE_ENDS: Final = INPUTS.add("plague.ends_supply")
_PLAGUE_REPLY: Final = INPUTS.add("plague.best_reply")
_PLAGUE_REPLY_LOSS: Final = INPUTS.add("plague.worst_reply")
_PLAGUE_SPREAD: Final = INPUTS.add("plague.best_spread")
_PLAGUE_OWN_CUBES: Final = INPUTS.add("plague.own_cubes")
_PLAGUE_LINKS: Final = INPUTS.add("plague.links")
_PLAGUE_NAMES: Final = INPUTS.each("plague", ["crusader", "serf"])
_PLAGUE_FEEDS_SERF: Final = INPUTS.add("plague.feeds_serf")

_TAKES: Final = INPUTS.each("take", CARDS)
_TAKES_FROM_RIVAL: Final = INPUTS.each("take_from_rival", CARDS)
_TAKES_USABLE: Final = INPUTS.each("take_usable", CARDS)
_TAKES_NAMED: Final = INPUTS.each("take_named", CARDS)
_TAKES_AMID_DEATH: Final = INPUTS.each("take_amid_death", CARDS)
_TAKE: Final = INPUTS.each("take", ["own_risk", "holder_risk", "best_outbreak", "from_leader"])
_TAKES_COUNT: Final = INPUTS.each("take", ["baker_own", "baker_rivals", "queen_applies"])

_BAKER_CARD: Final[i64] = CARDS.index("baker")
_SERF_CARD: Final[i64] = CARDS.index("serf")


@final
class MoveDescriber:
    def __init__(self, layout: Layout, danger: Danger) -> None:
        self._layout: Final = layout
        self._changes: Final = Changes(layout, danger)
        self._pied_piper: Final = PiedPiperMoves(layout, self._changes)
        self._now: Final = self._changes.now
        self._then: Final = Outlook(layout, danger)
        self._replies: Final = vec[float]([0.0] * layout.region_count)
        self._spreads: Final = vec[float]([0.0] * layout.region_count)

    def describe(self, board: RattusPosition, legal: Moves, out: Description) -> None:
        """Each verb is as likely as any other before the network has its say."""
        self._changes.survey(board)
        describe_table(board, self._now, out)
        describe_seat(board, self._now, board.active, out)
        context = out.part()
        start: i64 = 0
        while start < legal.count:
            verb, end = verb_of(legal.at(start)), start
            while end < legal.count and verb_of(legal.at(end)) == verb:
                end += 1
            if verb == PLAGUE:
                self._look_ahead(board)
            elif verb >= BASE_VERBS:
                self._pied_piper.begin_verb()
            out.flag(_VERB + verb)
            kind, prior = out.part(), -log_of(float(end - start))
            for index in range(start, end):
                move = legal.at(index)
                out.row(
                    context, kind, self._first(board, move, out), self._second(board, move, out)
                )
                out.choice(prior)
            start = end

    def _first(self, board: RattusPosition, move: i64, out: Description) -> i64:
        verb, region, number = verb_of(move), first_of(move), number_of(move)
        if verb >= BASE_VERBS:
            return self._pied_piper.first(board, move, out)
        if verb == MONK:
            return self._changes.leaving(board, region, number, out)
        if verb == MERCHANT:
            return self._changes.adding(board, region, -number, out)
        if verb == KING:
            return self._changes.adding(board, region, -1, out)
        if verb == SETTLE:
            return self._changes.adding(board, region, SETTLERS, out)
        if verb == PLACE and number != 0:
            return self._changes.adding(board, region, number, out)
        if verb == PLAGUE:
            self._plague(board, region, number, out)
        elif verb == TAKE:
            self._take(board, first_of(move), out)
        elif verb == SPREAD:
            rats = with_rat(board.rats[region], 0)
            self._changes.describe(board, _RAT_SPREADS, region, board.cubes[region], rats, out)
        elif verb == WITCH:
            self._look(board, move, out)
        elif verb == SWAP:
            self._exchange(board, board.first_pick, board.second_pick, out)
        elif verb == REVEAL:
            rats = board.rats[board.plague]
            first = replacing(replacing(rats, number, rat_at(rats, 1)), 1, rat_at(rats, number))
            self._changes.describe(
                board, _RAT_SHOWS, board.plague, board.cubes[board.plague], first, out
            )
            describe_token(board, rat_at(rats, number), out)
        else:
            return out.blank
        return out.part()

    def _second(self, board: RattusPosition, move: i64, out: Description) -> i64:
        verb, number = verb_of(move), number_of(move)
        if verb >= BASE_VERBS:
            return self._pied_piper.second(board, move, out)
        if verb == MONK:
            return self._changes.arriving(board, second_of(move), board.picked(move), out)
        if verb == MERCHANT:
            return self._changes.adding(board, second_of(move), number, out)
        if verb == PLACE:
            describe_placing(board, number, out)
        elif verb == SWAP:
            self._exchange(board, board.second_pick, board.first_pick, out)
        elif verb == WITCH and board.first_pick != 0:
            self._exchange(board, move, board.first_pick, out)
            self._exchange(board, board.first_pick, move, out)
        else:
            return out.blank
        return out.part()

    def _exchange(self, board: RattusPosition, pick: i64, other: i64, out: Description) -> None:
        region = first_of(pick)
        if region != first_of(other):
            rats = replacing(board.rats[region], number_of(pick), board.picked(other))
            self._changes.describe(board, _RAT_CHANGES, region, board.cubes[region], rats, out)

    def _look(self, board: RattusPosition, move: i64, out: Description) -> None:
        region = first_of(move)
        self._changes.describe(
            board, _RAT_SHOWS, region, board.cubes[region], board.rats[region], out
        )
        describe_token(board, board.picked(move), out)
        if board.first_pick != 0:
            out.flag(_SECOND_LOOK)
            here, there = board.cubes[region], board.cubes[first_of(board.first_pick)]
            own = cubes_of(here, board.active) - cubes_of(there, board.active)
            out.put(_LOOK_CONTRAST, float(abs(2 * own - size(here) + size(there))) / 4.0)

    def _look_ahead(self, board: RattusPosition) -> None:
        """What each region offers the next seat, and this one as a place to spread to."""
        now, seat = self._now, board.active
        for region in range(self._layout.region_count):
            cubes, rats, losses = board.cubes[region], board.rats[region], now.losses[region]
            self._replies[region] = now.best_gain(board, region, board.after(seat))
            self._spreads[region] = -2.0
            if board.has_room(region):
                after = now.cost(region, cubes, with_rat(rats, 0), 0)
                self._spreads[region] = now.gain(after, seat) - now.gain(losses, seat)

    def _plague(self, board: RattusPosition, region: i64, named: i64, out: Description) -> None:
        now, seat, cubes, rats = self._now, board.active, board.cubes[region], board.rats[region]
        neutral = i64(NEUTRAL_CUBES) if named & WITH_KNIGHT != 0 else board.neutral_in(region)
        losses = now.cost(region, cubes, rats, neutral)
        # The last outbreak comes to the region anyway.
        anyway = now.losses[region] if board.in_final_round() else i64(0)
        out.put(_PLAGUE_LOSS, lost(losses, seat) - lost(anyway, seat))
        out.put(_PLAGUE_LOSS + 1, now.rivals(losses, seat) - now.rivals(anyway, seat))
        if self._layout.players > 2:
            out.put(_PLAGUE_LOSS + 2, lost(losses, now.leader) - lost(anyway, now.leader))
        if named & WITH_SERF != 0 or (board.holds(_SERF_CARD) and not board.in_final_round()):
            out.put(_PLAGUE_FEEDS_SERF, now.rivals(losses, seat))
        if board.in_final_round():
            out.flag(_PLAGUE_NAMES, named & WITH_CRUSADER != 0)
            out.flag(_PLAGUE_NAMES + 1, named & WITH_SERF != 0)
            return
        out.flag(_PLAGUE_LOSS + 3, neutral != 0)
        out.flag(_PLAGUE_RATS + size(rats))
        out.flag(_PLAGUE_REVEALS, board.can_reveal(region))
        out.flag(_PLAGUE_CLEARS_FULL, cubes != 0 and size(rats) == SLOTS)
        out.flag(_PLAGUE_ENDS, board.supply <= min(size(rats), MOST_SPREAD))
        out.put(_PLAGUE_OWN_CUBES, float(cubes_of(cubes, seat)) / 4.0)
        out.put(_PLAGUE_LINKS, openness(board, region))
        reach, reply, worst, spread = board.plague_reach(board.after(seat), region), -2.0, 0.0, -2.0
        for other in range(self._layout.region_count):
            if has(reach, other):
                reply = max(reply, self._replies[other])
                worst = max(worst, lost(now.losses[other], seat))
            if board.linked(region, other):
                spread = max(spread, self._spreads[other])
        out.put(_PLAGUE_REPLY, reply)
        out.put(_PLAGUE_REPLY_LOSS, worst)
        if rats != 0:
            out.put(_PLAGUE_SPREAD, spread)

    def _take(self, board: RattusPosition, card: i64, out: Description) -> None:
        now, then, seat, holder = self._now, self._then, board.active, board.holder(card)
        cards, new_cards = board.cards, board.new_cards
        board.give(card, seat)
        then.survey(board)
        board.cards, board.new_cards = cards, new_cards
        out.flag(_TAKES + card)
        out.put(_TAKES_NAMED + card, 3.0 * now.danger.named[card % CLASS_COUNT])
        out.put(_TAKES_AMID_DEATH + card, 3.0 * now.danger.deadliness)
        out.put(_TAKE, then.risks[seat] - now.risks[seat])
        out.put(_TAKE + 2, then.best - now.best)
        if holder != NOBODY:
            out.flag(_TAKES_FROM_RIVAL + card)
            out.put(_TAKE + 1, then.risks[holder] - now.risks[holder])
            out.flag(_TAKE + 3, holder == now.leader)
        if card == _BAKER_CARD:
            own = cubes_of(board.baker, seat)
            out.put(_TAKES_COUNT, float(own) / 2.0)
            out.put(_TAKES_COUNT + 1, float(size(board.baker) - own) / 2.0)
        elif card == QUEEN_CARD:
            out.flag(_TAKES_COUNT + 2, area_lead(board, seat) > 0)
        out.flag(_TAKES_USABLE + card, _has_move(board, CARD_RULES[card].turn_verb))


def _has_move(board: RattusPosition, verb: i64) -> bool:
    if not has(board.used, verb):
        action = board.action(verb)
        for draft in board.possible.drafts[verb]:
            move = action.fill(board, draft)
            if move != NO_MOVE and action.allows(board, move):
                return True
    return False
