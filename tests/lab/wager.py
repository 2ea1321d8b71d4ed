"""A game whose true figures are known, and which the lab has never heard of.

Each seat is dealt each card with its `chance`, in percent, and may play it for its `bonus`, in
points of win rate. So a card is worth `chance * bonus / 100` points. The first player has an
`edge`, more by `wind` under one of two starts, and a dead king costs 10 points. Who plays a card
also shakes the dice half of the time, so that paired games are noisy as real ones are.

With `dealt`, only so many of the cards are in a deal. A card may give `more` to a seat that has
also played its `partner`.
"""

from yoriai.core.coach import Coach
from yoriai.core.data import Event, Result
from yoriai.core.evaluator import Evaluator
from yoriai.core.game import Game
from yoriai.core.position import NO_SUBJECT, NOBODY, Position
from yoriai.core.rng import shuffled
from yoriai.core.rules import Rules
from yoriai.core.sets.checking import check_set
from yoriai.core.study import Study, Subject, Summary

PASS = 0


def text(word):
    return {"en": word, "ja": word}


class Table(Position):
    def __init__(self, rules, deal):
        self.rules, self.deal = rules, deal
        self.hands = [list(hand) for hand in deal["hands"]]
        self.odds = [0, 0]
        self.odds[deal["first"]] = rules.edge + rules.wind * deal["windy"]
        self.die = deal["die"]
        self.passes = 0

    def to_move(self):
        return NOBODY if self.passes == 2 else (self.deal["first"] + self.passes) % 2

    def legal(self, out):
        for move in [*self.hands[self.to_move()], PASS]:
            out.add(move)

    def push(self, move):
        if move == PASS:
            self.passes += 1
            return
        self.hands[self.to_move()].remove(move)
        card, hand = self.rules.cards[move - 1], self.hands[self.to_move()]
        played = {*self.deal["hands"][self.to_move()]} - {*hand}
        self.odds[self.to_move()] += card["bonus"] + card["more"] * (card["partner"] in played)
        self.die = (self.die + self.deal["shake"]) % 100

    def copy(self):
        assert self.passes == 0
        return Table(self.rules, self.deal)

    def reward(self, seat):
        if self.deal["drawn"]:
            return 0.5
        return float((self.die < 50 + self.odds[0] - self.odds[1]) == (seat == 0))


class WagerEvaluator(Evaluator):
    def policy_move(self, position, rng, scratch, banned):
        hand = position.hands[position.to_move()]
        return next((move for move in hand if not self.breaks(position, move, banned)), PASS)

    def uses(self, position, move):
        return NO_SUBJECT if move == PASS else move - 1


class WagerCoach(Coach):
    def evaluator(self):
        return WagerEvaluator()


class WagerStudy(Study):
    def __init__(self, cards, dealt):
        self.pairs = self.abilities = dealt > 0
        self.starts = {"calm": text("Calm"), "windy": text("Windy")}
        self.subjects = [
            Subject("card", card["id"], card["name"], sometimes=0 < dealt < len(cards))
            for card in cards
        ]
        self.subjects.append(Subject("role", "king", text("King")))

    def summary(self, position, deal, moves):
        return Summary(deal["first"], moves, "end", "windy" if deal["windy"] else "calm")

    def left_out(self, deal):
        return deal["out"]

    def abilities_in(self, position, move):
        return [move - 1] if move != PASS and position.deal["windy"] else []

    def strike(self, position, seat, subject):
        position.odds[seat] -= 10
        return []


class Wager(Rules):
    name = "wager"
    title = text("Wager")

    def __init__(self, components, players, options):
        super().__init__(components, players, options)
        self.edge, self.wind, self.draws, self.dealt, self.cards = components

    @classmethod
    def read_set(cls, fields):
        cards = [
            {
                "id": key,
                "name": card.names(key),
                "chance": card.integer("chance", 0, 100),
                "bonus": card.integer("bonus", -50, 50),
                "partner": card.integer("partner", 0, 20, 0),
                "more": card.integer("more", -50, 50, 0),
            }
            for key, card in fields.entries("cards", 0, 20).items()
        ]
        return *(fields.integer(key, 0, 50, 0) for key in ("edge", "wind", "draws", "dealt")), cards

    def deal(self, below):
        out = shuffled(range(len(self.cards)), below)[self.dealt :] if self.dealt else []
        cards = [(at + 1, card) for at, card in enumerate(self.cards) if at not in out]
        return {
            "out": out,
            "first": below(2),
            "windy": below(2),
            "die": below(100),
            "shake": below(2) * below(20),
            "drawn": below(100) < self.draws,
            "hands": [
                [move for move, card in cards if below(100) < card["chance"]] for _ in range(2)
            ],
        }

    def check_deal(self, deal):
        pass

    def start(self, deal):
        return Table(self, deal)

    def spell(self, move):
        return "pass" if move == PASS else self.cards[move - 1]["id"]

    def play(self, position, move):
        position.push(move)
        return [Event({"type": "move"})]

    def phase(self, position):
        return "play"

    def result(self, position):
        scores = tuple(int(position.reward(seat)) for seat in range(2))
        return Result(tuple(seat for seat in range(2) if scores[seat]), scores)

    def observe(self, position, seat):
        return {}

    def knowledge(self, view):
        raise NotImplementedError

    def coach(self):
        return WagerCoach()

    def study(self):
        return WagerStudy(self.cards, self.dealt)


def wager(cards=(), **keys):
    """`cards` maps an id to `(chance, bonus, name, partner, more)`, or to the first of those.

    A partner is an earlier card's number, from 1.
    """
    entries = {
        key: dict(zip(("chance", "bonus", "en", "partner", "more"), card, strict=False))
        for key, card in dict(cards).items()
    }
    return Game(Wager, check_set(Wager, {"game": "wager", **keys, "cards": entries}, "set"), 2, {})
