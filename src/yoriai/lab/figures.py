"""From a journal's rows to every figure of a report."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from yoriai.core.data import Text
from yoriai.core.position import NO_SUBJECT
from yoriai.core.study import Subject
from yoriai.lab.choices import offered, study_of
from yoriai.lab.columns import columns_of
from yoriai.lab.estimates import EVERY, Estimate, Family, Moments, Ratio
from yoriai.lab.examples import Example, examples
from yoriai.lab.journal import Journal
from yoriai.lab.pairs import Pair, read_pairs
from yoriai.lab.plan import Arm, Plan
from yoriai.lab.texts import say

_LENGTH_BARS = 14


class Card(NamedTuple):
    """A card or a class. Its `worth` is the win rate that a seat loses if it may not use it."""

    subject: Subject
    worth: Estimate
    used: Estimate
    worth_when_used: Estimate
    deals: int
    """Those in which the seat could have used it. Its figures count no others."""
    ability_used: Estimate | None
    """Where `used` only means taken."""

    @property
    def copies(self) -> float:
        """In a deck that has it."""
        return fmean([copies for copies in self.subject.copies if copies] or [1])

    @property
    def worth_a_copy(self) -> Estimate:
        return Estimate(*(end / self.copies for end in self.worth))


class Role(NamedTuple):
    subject: Subject
    worth: Estimate


class Start(NamedTuple):
    """A starting condition, with the first player's win rate and its lead over the others'."""

    id: str
    name: Text
    first_rate: Estimate
    lead: Estimate
    length: Estimate


@dataclass(frozen=True)
class SetFigures:
    """Win rates are shares of the decided games. In `skill` and in worths, draws are shared."""

    label: str
    seat_wins: list[int]
    first_wins: int
    draws: int
    seat_rates: list[Estimate]
    first_rate: Estimate
    draw_rate: Estimate
    length: Estimate
    skill: dict[str, Estimate]
    """The win rates of the players who slip."""
    cards: list[Card]
    roles: list[Role]
    bluffing: Estimate | None
    """The win rate that a side loses if it never bluffs."""
    measures: dict[str, Estimate]
    decks: dict[tuple[str, str], Estimate]
    """By two decks' ids, in either order, the win rate of the first."""


class Figure(NamedTuple):
    """One that two sets can be compared by. `measure` is its key in the texts."""

    measure: str
    subject: Subject | None
    estimate: Estimate


class Change(NamedTuple):
    """How one figure differs between two sets. `measure` is its key in the texts."""

    measure: str
    subject: Subject | None
    before: Estimate
    after: Estimate
    difference: Estimate


@dataclass(frozen=True)
class Figures:
    plan: Plan
    games: int
    games_in_all: int
    main: SetFigures
    first_varies: bool
    """Whether going first is another thing than having seat 0."""
    starts: list[Start]
    endings: list[tuple[Text, Estimate]]
    lengths: list[tuple[range, Estimate]]
    changes: list[Change]
    """From the set compared against, to the main one."""
    sweep: list[list[Change]]
    """From the first value, to each of the others."""
    detectable: float
    apart_from_draw: dict[str, Estimate]
    """By id, the worth of a card that draws, in the same set with no card drawing."""
    pairs: list[Pair]
    """The strongest first."""
    detectable_synergy: float
    comparable: list[Figure]
    examples: list[Example]

    @property
    def fair(self) -> float:
        """A seat's share of the decided games if none is favoured. A whole team may win one."""
        seats, decided = self.plan.main.game.players, self.games - self.main.draws
        return (sum(self.main.seat_wins) / decided if decided else 1) / seats


def measure(journal: Journal, games: int) -> Figures:
    moments, lengths = Moments(), Counter[int]()
    for columns in columns_of(journal, games):
        moments.add(columns)
        lengths.update(columns[0, "length"].tolist())
    # The intervals' width depends on their number, which a rehearsal gives.
    rehearsal = Family(moments, 1)
    _figures(journal.plan, rehearsal, lengths, [])
    family = Family(moments, rehearsal.made)
    return _figures(journal.plan, family, lengths, examples(journal, games))


class _Reader:
    """One arm's figures. It remembers those that another arm's can be compared with."""

    def __init__(self, family: Family, index: int, arm: Arm) -> None:
        self._family = family
        self._index = index
        self._arm = arm
        self._study = study_of(arm.game)
        self._longest = arm.game.rules.longest_game()
        self._compared: dict[tuple[str, str], tuple[Subject | None, Ratio, Estimate]] = {}
        self.figures = self._read()

    def changes_from(self, other: "_Reader") -> list[Change]:
        changes = []
        for key, (subject, ratio, after) in self._compared.items():
            if key in other._compared:
                _, old, before = other._compared[key]
                difference = self._family.difference(ratio, old)
                changes.append(Change(key[0], subject, before, after, difference))
        return changes

    def starts(self) -> list[Start]:
        starts = []
        for index, (start, name) in enumerate(self._study.starts.items()):
            here, elsewhere = (
                Ratio(self._key("first won", where, index), self._key("decided", where, index))
                for where in ("at", "but")
            )
            length = Ratio(self._key("length", index), self._key("start", index), 0, self._longest)
            rate, lead = self._family.rate(here), self._family.difference(here, elsewhere)
            starts.append(Start(start, name, rate, lead, self._family.mean(length)))
        return starts

    def endings(self) -> list[tuple[Text, Estimate]]:
        return [
            (name, self._family.rate(Ratio(self._key("ending", index))))
            for index, name in enumerate(self._study.endings.values())
        ]

    def count(self, *key: object) -> int:
        return round(self._family.moments.total(self._key(*key)))

    def _read(self) -> SetFigures:
        seats, decided = range(self._arm.game.players), self._key("decided")
        first_rate = self._keep("first_rate", Ratio(self._key("first won"), decided))
        draw_rate = self._keep("draw_rate", Ratio(self._key("drawn")))
        length = self._keep("length", Ratio(self._key("length"), most=self._longest))
        skill, cards, roles, bluffing = {}, [], [], None
        for index, trial in enumerate(self._arm.trials):
            result = self._key("trial", index)
            loss = Ratio(result, least=-1)
            if trial.slips:
                skill[trial.id] = self._keep(trial.id, Ratio(result))
            elif trial.bans_bluffs:
                bluffing = self._keep("bluffing", loss)
            elif trial.struck != NO_SUBJECT:
                subject = self._study.subjects[trial.struck]
                roles.append(Role(subject, self._keep("death", loss, subject)))
            else:
                cards.append(self._card(index, self._study.subjects[trial.banned], loss))
        return SetFigures(
            label=self._arm.label,
            seat_wins=[self.count("won", seat) for seat in seats],
            first_wins=self.count("first won"),
            draws=self.count("drawn"),
            seat_rates=[self._family.rate(Ratio(self._key("won", s), decided)) for s in seats],
            first_rate=first_rate,
            draw_rate=draw_rate,
            length=length,
            skill=skill,
            cards=cards,
            roles=roles,
            bluffing=bluffing,
            measures={id: self._share(id) for id in self._arm.measures},
            decks=self._decks(),
        )

    def comparable(self) -> list[Figure]:
        return [Figure(key[0], subject, it) for key, (subject, _, it) in self._compared.items()]

    def _card(self, trial: int, subject: Subject, loss: Ratio) -> Card:
        used, held, ability = (self._key(key, trial) for key in ("used", "held", "ability"))
        counted = trial in self._arm.abilities
        return Card(
            subject=subject,
            worth=self._keep("worth", loss._replace(bottom=held), subject),
            used=self._family.rate(Ratio(used, held)),
            worth_when_used=self._family.effect(loss._replace(bottom=used)),
            deals=self.count("held", trial),
            ability_used=self._family.rate(Ratio(ability, held)) if counted else None,
        )

    def _decks(self) -> dict[tuple[str, str], Estimate]:
        rates, names = {}, self._study.decks
        for (i, one), (j, other) in combinations(enumerate(offered(self._arm.game)), 2):
            name = say("deck_against", one=names[one], other=names[other]).text
            ratio = Ratio(self._key("deck won", i, j), self._key("deck decided", i, j))
            rate = self._keep("deck", ratio, Subject("decks", f"{one},{other}", name))
            rates[one, other] = rate
            rates[other, one] = Estimate(1 - rate.value, 1 - rate.high, 1 - rate.low)
        return rates

    def _share(self, id: str) -> Estimate:
        ratio = Ratio(self._key("counted", id), self._key("occasions", id))
        return self._keep("depth", ratio, Subject("measure", id, self._study.measures[id].name))

    def _keep(self, measure: str, ratio: Ratio, subject: Subject | None = None) -> Estimate:
        if measure in ("length", "depth"):  # A game has many occasions, which go together.
            estimate = self._family.mean(ratio)
        else:
            estimate = self._family.effect(ratio) if ratio.least < 0 else self._family.rate(ratio)
        self._compared[measure, subject.id if subject else ""] = subject, ratio, estimate
        return estimate

    def _key(self, *key: object) -> tuple[object, ...]:
        return (self._index, *key)


def _figures(plan: Plan, family: Family, lengths: Counter[int], shown: list[Example]) -> Figures:
    games = round(family.moments.total(EVERY))
    main, *others = (_Reader(family, index, arm) for index, arm in enumerate(plan.arms))
    games_in_all = sum(reader.count("games") for reader in (main, *others))
    pairs = read_pairs(family, plan.main)
    changes = main.changes_from(others.pop(0)) if plan.against else []
    undrawn = others.pop().figures.cards if plan.undrawn else []
    effects = [main.figures.first_rate]
    effects += [part.worth for parts in (main.figures.cards, main.figures.roles) for part in parts]
    return Figures(
        plan=plan,
        games=games,
        games_in_all=games_in_all,
        main=main.figures,
        first_varies=main.count("first varied") > 0,
        starts=main.starts(),
        endings=main.endings(),
        lengths=[
            (bar, family.share(sum(lengths[length] for length in bar), games))
            for bar in _bars(min(lengths), max(lengths))
        ],
        changes=changes,
        sweep=[reader.changes_from(others[0]) for reader in others[1:]],
        detectable=max(map(family.detectable, effects)),
        apart_from_draw={card.subject.id: card.worth for card in undrawn},
        pairs=pairs,
        detectable_synergy=max((family.detectable(pair.synergy) for pair in pairs), default=1.0),
        comparable=main.comparable(),
        examples=shown,
    )


def _bars(shortest: int, longest: int) -> list[range]:
    step = math.ceil((longest - shortest + 1) / _LENGTH_BARS)
    return [range(low, low + step) for low in range(shortest, longest + 1, step)]
