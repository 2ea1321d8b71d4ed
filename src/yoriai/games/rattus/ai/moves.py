"""Moves as the policy is told of them: by what each changes, in the eyes of the seat to move."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.core.networks.description import Description, Inputs, log_of
from yoriai.core.position import NOBODY, Moves
from yoriai.games.rattus.ai.danger import Danger
from yoriai.games.rattus.ai.inputs import INPUTS, describe_seat, describe_table
from yoriai.games.rattus.ai.outlook import Outlook, lost
from yoriai.games.rattus.rules.book import CARD_RULES, VERBS
from yoriai.games.rattus.rules.layout import Layout
from yoriai.games.rattus.rules.mixes import CLASSES as CARDS
from yoriai.games.rattus.rules.packing import (
    KING,
    MERCHANT,
    MONK,
    NEUTRAL_CUBES,
    ORIGINAL,
    PLACE,
    PLAGUE,
    REVEAL,
    SEEN,
    SETTLE,
    SETTLERS,
    SPREAD,
    SWAP,
    TAKE,
    TOKEN,
    WITCH,
    cubes_of,
    first_of,
    giving,
    has,
    most_cubes,
    number_of,
    pack_cubes,
    rat_at,
    replacing,
    second_of,
    size,
    verb_of,
    with_rat,
    without_rat,
)
from yoriai.games.rattus.rules.plague import MOST_SPREAD
from yoriai.games.rattus.rules.position import RattusPosition

_VERB: Final = INPUTS.each("verb", VERBS)

_CHANGE: Final = Inputs()
_OWN_LOSS: Final = _CHANGE.add("own_loss")
_RIVAL_LOSS: Final = _CHANGE.add("rival_loss")
_LEADER_LOSS: Final = _CHANGE.add("leader_loss")
_BEST_OUTBREAK: Final = _CHANGE.add("best_outbreak")
_GAIN_BY_DISTANCE: Final = _CHANGE.add("gain_by_distance", 4)
_GAIN_AFTER: Final = _CHANGE.add("gain_after_by_distance", 4)
_OWN_CUBES: Final = _CHANGE.add("own_cubes", 5)
_RIVAL_CUBES: Final = _CHANGE.add("rival_cubes")
_MAJORITY: Final = _CHANGE.add("majority")
_RATS: Final = _CHANGE.add("rats", 4)
_CUBES_MOVED: Final = _CHANGE.add("cubes_moved")
_LINKS: Final = _CHANGE.add("links")

_CUBES_COME: Final = INPUTS.each("cubes_come", _CHANGE.names)
_CUBES_GO: Final = INPUTS.each("cubes_go", _CHANGE.names)
_RAT_COMES: Final = INPUTS.each("rat_comes", _CHANGE.names)
_RAT_GOES: Final = INPUTS.each("rat_goes", _CHANGE.names)
_RAT_SPREADS: Final = INPUTS.each("rat_spreads", _CHANGE.names)
_RAT_CHANGES: Final = INPUTS.each("rat_changes", _CHANGE.names)
_RAT_SHOWS: Final = INPUTS.each("rat_shows", _CHANGE.names)

_PLACED: Final = INPUTS.add("place.count")
_RESERVE_LEFT: Final = INPUTS.add("place.reserve_left", 6)
_FACE_KNOWN: Final = INPUTS.add("token.known")
_FACE_KNOWN_TO_OTHERS: Final = INPUTS.add("token.known_to_others")
_FACE_ORIGINAL: Final = INPUTS.add("token.original")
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

_TAKES: Final = INPUTS.each("take", CARDS)
_TAKES_FROM_RIVAL: Final = INPUTS.each("take_from_rival", CARDS)
_TAKES_USABLE: Final = INPUTS.each("take_usable", CARDS)
_TAKES_NAMED: Final = INPUTS.each("take_named", CARDS)
_TAKES_AMID_DEATH: Final = INPUTS.each("take_amid_death", CARDS)
_TAKE: Final = INPUTS.each("take", ["own_risk", "holder_risk", "best_outbreak", "from_leader"])

# The parts that moves share, for each region.
_CUBES: Final = 3
_LEAVING: Final = 7
_ARRIVING: Final = 12
_SHARED: Final = 14


@final
class MoveDescriber:
    def __init__(self, layout: Layout, danger: Danger) -> None:
        self._layout: Final = layout
        self._now: Final = Outlook(layout, danger)
        self._then: Final = Outlook(layout, danger)
        self._parts: Final = vec[i64]([0] * (layout.region_count * _SHARED))
        self._replies: Final = vec[float]([0.0] * layout.region_count)
        self._spreads: Final = vec[float]([0.0] * layout.region_count)

    def describe(self, board: RattusPosition, legal: Moves, out: Description) -> None:
        """Each verb is as likely as any other before the network has its say."""
        self._now.survey(board, board.cards, board.active)
        for index in range(len(self._parts)):
            self._parts[index] = 0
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
        if verb == MONK:
            return self._leaving(board, region, number, out)
        if verb == MERCHANT:
            return self._adding(board, region, -number, out)
        if verb == KING:
            return self._adding(board, region, -1, out)
        if verb == SETTLE:
            return self._adding(board, region, SETTLERS, out)
        if verb == PLACE and number != 0:
            return self._adding(board, region, min(number, 4), out)
        if verb == PLAGUE:
            self._plague(board, region, NEUTRAL_CUBES * (number & 1), out)
        elif verb == TAKE and region < len(CARDS):
            self._take(board, first_of(move), out)
        elif verb == SPREAD:
            rats = with_rat(board.rats[region], 0)
            self._change(board, _RAT_SPREADS, region, board.cubes[region], rats, out)
        elif verb == WITCH:
            self._look(board, move, out)
        elif verb == SWAP:
            self._exchange(board, board.first_pick, board.second_pick, out)
        elif verb == REVEAL:
            rats = board.rats[board.plague]
            first = replacing(replacing(rats, number, rat_at(rats, 1)), 1, rat_at(rats, number))
            self._change(board, _RAT_SHOWS, board.plague, board.cubes[board.plague], first, out)
            self._token(board, rat_at(rats, number), out)
        else:
            return out.blank
        return out.part()

    def _second(self, board: RattusPosition, move: i64, out: Description) -> i64:
        verb, number = verb_of(move), number_of(move)
        if verb == MONK:
            return self._arriving(board, second_of(move), board.picked(move), out)
        if verb == MERCHANT:
            return self._adding(board, second_of(move), number, out)
        if verb == PLACE:
            out.put(_PLACED, float(number) / 2.0)
            out.scale(_RESERVE_LEFT, 6, float(board.own_reserve() - number))
        elif verb == SWAP:
            self._exchange(board, board.second_pick, board.first_pick, out)
        elif verb == WITCH and board.first_pick != 0:
            self._exchange(board, move, board.first_pick, out)
            self._exchange(board, board.first_pick, move, out)
        else:
            return out.blank
        return out.part()

    def _adding(self, board: RattusPosition, region: i64, count: i64, out: Description) -> i64:
        at = region * _SHARED + _CUBES + count
        if self._parts[at] == 0:
            block = _CUBES_COME if count > 0 else _CUBES_GO
            cubes = board.cubes[region] + pack_cubes(board.active, 1) * count
            self._change(board, block, region, cubes, board.rats[region], out)
            out.put(block + _CUBES_MOVED, float(abs(count)) / 2.0)
            self._parts[at] = out.part()
        return self._parts[at]

    def _leaving(self, board: RattusPosition, region: i64, slot: i64, out: Description) -> i64:
        at, rats = region * _SHARED + _LEAVING + slot, board.rats[region]
        if self._parts[at] == 0:
            self._change(
                board, _RAT_GOES, region, board.cubes[region], without_rat(rats, slot), out
            )
            self._token(board, rat_at(rats, slot), out)
            self._parts[at] = out.part()
        return self._parts[at]

    def _arriving(self, board: RattusPosition, region: i64, rat: i64, out: Description) -> i64:
        at, known = region * _SHARED + _ARRIVING, rat & SEEN << board.active != 0
        if rat & ORIGINAL != 0:
            at += 1
        if self._parts[at] != 0 and not known:
            return self._parts[at]
        rats = with_rat(board.rats[region], rat)
        self._change(board, _RAT_COMES, region, board.cubes[region], rats, out)
        part = out.part()
        if not known:
            self._parts[at] = part
        return part

    def _exchange(self, board: RattusPosition, pick: i64, other: i64, out: Description) -> None:
        region = first_of(pick)
        if region != first_of(other):
            rats = replacing(board.rats[region], number_of(pick), board.picked(other))
            self._change(board, _RAT_CHANGES, region, board.cubes[region], rats, out)

    def _change(
        self,
        board: RattusPosition,
        block: i64,
        region: i64,
        cubes: i64,
        rats: i64,
        out: Description,
    ) -> None:
        """The region comes to hold these cubes and rats."""
        now, seat, layout = self._now, board.active, self._layout
        before, after = now.losses[region], now.cost(cubes, rats, board.neutral_in(region))
        own = lost(after, seat) - lost(before, seat)
        rivals = now.rivals(after, seat) - now.rivals(before, seat)
        out.put(block + _OWN_LOSS, own)
        out.put(block + _RIVAL_LOSS, rivals)
        if layout.players > 2:
            out.put(block + _LEADER_LOSS, lost(after, now.leader) - lost(before, now.leader))
        if has(now.reach, region):
            elsewhere = now.second if region == now.target else now.best
            best = max(now.best_gain(cubes, rats, after, seat), elsewhere)
            out.put(block + _BEST_OUTBREAK, best - now.best)
        away = distance(layout, board.plague, region)
        out.put(block + _GAIN_BY_DISTANCE + away, rivals - own)
        out.put(block + _GAIN_AFTER + away, now.gain(after, seat) / 2.0)
        mine = cubes_of(cubes, seat)
        out.scale(block + _OWN_CUBES, 5, float(mine) if mine < 3 else 1.0 + float(mine) / 2.0)
        out.put(block + _RIVAL_CUBES, float(size(cubes) - mine) / 4.0)
        out.flag(block + _MAJORITY, mine > 0 and mine == most_cubes(cubes))
        out.flag(block + _RATS + size(rats))
        out.put(block + _LINKS, float(len(layout.neighbours[region]) - 3) / 3.0)

    def _token(self, board: RattusPosition, rat: i64, out: Description) -> None:
        own = SEEN << board.active
        out.flag(_FACE_KNOWN, rat & own != 0)
        out.flag(_FACE_KNOWN_TO_OTHERS, rat & ~(own | ORIGINAL | TOKEN) != 0)
        out.flag(_FACE_ORIGINAL, rat & ORIGINAL != 0)

    def _look(self, board: RattusPosition, move: i64, out: Description) -> None:
        region = first_of(move)
        self._change(board, _RAT_SHOWS, region, board.cubes[region], board.rats[region], out)
        self._token(board, board.picked(move), out)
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
            self._replies[region] = now.best_gain(cubes, rats, losses, board.after(seat))
            self._spreads[region] = -2.0
            if board.has_room(region):
                after = now.cost(cubes, with_rat(rats, 0), 0)
                self._spreads[region] = now.gain(after, seat) - now.gain(losses, seat)

    def _plague(self, board: RattusPosition, region: i64, neutral: i64, out: Description) -> None:
        now, seat, cubes, rats = self._now, board.active, board.cubes[region], board.rats[region]
        losses = now.cost(cubes, rats, neutral)
        # The last outbreak comes to the region anyway.
        anyway = now.losses[region] if board.last_seat != NOBODY else i64(0)
        out.put(_PLAGUE_LOSS, lost(losses, seat) - lost(anyway, seat))
        out.put(_PLAGUE_LOSS + 1, now.rivals(losses, seat) - now.rivals(anyway, seat))
        if self._layout.players > 2:
            out.put(_PLAGUE_LOSS + 2, lost(losses, now.leader) - lost(anyway, now.leader))
        if board.last_seat != NOBODY:
            return
        out.flag(_PLAGUE_LOSS + 3, neutral != 0)
        out.flag(_PLAGUE_RATS + size(rats))
        out.flag(_PLAGUE_REVEALS, board.can_reveal(region))
        out.flag(_PLAGUE_CLEARS_FULL, cubes != 0 and not board.has_room(region))
        out.flag(_PLAGUE_ENDS, board.supply <= min(size(rats), MOST_SPREAD))
        out.put(_PLAGUE_OWN_CUBES, float(cubes_of(cubes, seat)) / 4.0)
        out.put(_PLAGUE_LINKS, float(len(self._layout.neighbours[region]) - 3) / 3.0)
        reach, reply, worst, spread = now.reach_of(board.after(seat), region), -2.0, 0.0, -2.0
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
        then.survey(board, giving(board.cards, card, seat), seat)
        out.flag(_TAKES + card)
        out.put(_TAKES_NAMED + card, 3.0 * now.danger.named[card])
        out.put(_TAKES_AMID_DEATH + card, 3.0 * now.danger.deadliness)
        out.put(_TAKE, then.risks[seat] - now.risks[seat])
        out.put(_TAKE + 2, then.best - now.best)
        if holder != NOBODY:
            out.flag(_TAKES_FROM_RIVAL + card)
            out.put(_TAKE + 1, then.risks[holder] - now.risks[holder])
            out.flag(_TAKE + 3, holder == now.leader)
        rule = CARD_RULES[card]
        if not has(board.used, rule.verb):
            for move in board.possible.of(1 << rule.verb):
                if rule.allows(board, move):
                    out.flag(_TAKES_USABLE + card)
                    return


def distance(layout: Layout, origin: i64, region: i64) -> i64:
    """In links, up to 3."""
    if region == origin:
        return 0
    if has(layout.near[origin], region):
        return 1
    return i64(2) if has(layout.far[origin], region) else i64(3)
