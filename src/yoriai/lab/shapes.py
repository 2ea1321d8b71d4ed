"""The JSON of a run's results. Rates are fractions: a worth of 0.02 is 2 points of win rate."""

from typing import Literal, NotRequired, TypedDict

from yoriai.core.data import Text

Level = Literal["problem", "caution", "note", "good"]
Verdict = Literal["crushing", "sound", "weak", "rare", "unsure"]


class Estimate(TypedDict):
    value: float
    low: float
    high: float


class Finding(TypedDict):
    level: Level
    kind: str
    subjects: list[str]
    """The ids of the cards or roles that it is about."""
    text: Text


class Start(TypedDict):
    id: str
    first_rate: Estimate


class Worth(TypedDict):
    id: str
    name: Text
    worth: Estimate
    """The win rate that a side loses if it may not play the card, or if the role dies early."""


class CardWorth(Worth):
    used: Estimate
    """The share of games in which a side played it."""
    verdict: Verdict
    label: Text
    copies: float
    worth_a_copy: Estimate
    apart_from_draw: Estimate | None
    """Of a card that draws: its worth in the same set with no card drawing."""
    deals: NotRequired[int]
    """Those that have the card in play. Its figures count no others."""
    ability_used: NotRequired[Estimate]
    """With this and `deals`, `used` is the share of games in which a seat took the card."""


class PairWorth(TypedDict):
    ids: list[str]
    names: list[Text]
    deals: int
    """Those that have both cards."""
    worth: Estimate
    """The mean of the two cards' worths in those deals."""
    synergy: Estimate
    """That, less the mean of their worths without each other."""


class DeckRate(TypedDict):
    deck: str
    against: str
    rate: Estimate


class Example(TypedDict):
    deal: int
    text: Text
    without: str | None


class Change(TypedDict):
    measure: str
    id: str | None
    name: Text
    before: Estimate
    after: Estimate
    difference: Estimate


class Answer(TypedDict):
    kind: Literal["better", "worse", "mixed", "close"]
    text: Text


class Results(TypedDict):
    games: int
    seat_wins: list[int]
    first_wins: int
    draws: int
    bot: str
    seed: int
    detectable: float
    """The smallest effect that this many games could detect."""
    answer: Answer | None
    """Of a comparison or a sweep."""
    findings: list[Finding]
    """Worst first, and never empty."""
    first_rate: Estimate
    """The first player's share of the decided games."""
    draw_rate: Estimate
    length: Estimate
    skill: dict[str, Estimate]
    depth: dict[str, Estimate]
    comeback: Estimate | None
    """How often the side that is behind at half time wins."""
    bluffing: Estimate | None
    """The win rate that a side loses if it never bluffs."""
    decks: list[DeckRate]
    examples: list[Example]
    starts: list[Start]
    cards: list[CardWorth]
    pairs: NotRequired[list[PairWorth]]
    """The strongest first, in a game whose cards are chosen."""
    roles: list[Worth]
    changes: list[Change]
    sweep: dict[str, list[Change]]


GoalName = Literal["fair", "length", "cards", "decks", "depth"]


class Standing(TypedDict):
    """One figure beside its goal."""

    goal: GoalName
    measure: str
    name: Text
    estimate: Estimate
    least: float
    most: float
    met: bool
    """Whether its interval reaches the goal."""


class Offer(TypedDict):
    changes: dict[str, int]
    """By key, as in `cards.purge.cost`, the new value."""
    standings: list[Standing]
    games: int


class Tuning(TypedDict):
    tried: int
    """How many different sets were measured."""
    offers: list[Offer]
    """The best first."""
