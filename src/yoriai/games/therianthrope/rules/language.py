"""A set file's types and words: the card language of `docs/cards.md`."""

from typing import Literal, NamedTuple, NotRequired, Required, TypedDict, TypeVar

_T = TypeVar("_T")

Moon = Literal["full", "last_quarter", "new", "first_quarter"]
Nature = Literal["human", "wolf", "beast"]
CardPhase = Literal["day", "dusk", "night"]
Side = Literal["own", "enemy"]
Target = Literal[Side, "dead_own", "dead_enemy", "same", "self", "it", "executed"]
Kind = str | list[str]
"""`human`, `wolf`, `beast`, `beastfolk` or a role, or any of a list of these."""
Moment = Literal[
    "attacked",
    "executed",
    "divined",
    "dies",
    "enemy_dies",
    "dawn",
    "day",
    "dusk",
    "night",
    "own_card",
    "enemy_card",
]
Verb = Literal[
    "divine",
    "identify",
    "seance",
    "check",
    "guess",
    "survey",
    "kill",
    "execute",
    "revive",
    "transform",
    "shelter",
    "disguise",
    "count",
    "spy",
    "gain",
    "drain",
    "steal",
    "damage",
    "heal",
    "mend",
    "draw",
    "discard",
    "search",
    "recover",
    "extra_execution",
    "extra_attack",
    "extra_guard",
    "stealth",
    "toughen",
    "lie_low",
    "moon",
    "win",
    "either",
]


class Grammar(NamedTuple):
    """How a verb is used."""

    takes: Literal["character", "seat"]
    target: Target
    """The usual one."""
    keys: tuple[str, ...] = ()
    """Those of its steps that not every verb has."""
    answers: Literal["reading", "role", "truth", "number", "hand"] | None = None
    phases: tuple[CardPhase, ...] = ("day", "dusk", "night")
    """Those that a card may have if this is its `effect`."""


VERBS: dict[Verb, Grammar] = {
    "divine": Grammar("character", "enemy", answers="reading"),
    "identify": Grammar("character", "enemy", answers="role"),
    "seance": Grammar("character", "dead_enemy", answers="role"),
    "check": Grammar("character", "enemy", ("is",), "truth"),
    "guess": Grammar("character", "enemy", answers="truth"),
    "survey": Grammar("character", "enemy", ("is", "width"), "number"),
    "kill": Grammar("character", "enemy"),
    "execute": Grammar("character", "enemy"),
    "revive": Grammar("character", "dead_own"),
    "transform": Grammar("character", "own", ("into",)),
    "shelter": Grammar("character", "own", phases=("day", "dusk")),
    "disguise": Grammar("character", "own", phases=("day", "dusk")),
    "count": Grammar("seat", "enemy", ("is",), "number"),
    "spy": Grammar("seat", "enemy", answers="hand"),
    "gain": Grammar("seat", "own", ("amount",), phases=("day",)),
    "drain": Grammar("seat", "enemy", ("amount",)),
    "steal": Grammar("seat", "enemy", ("amount",)),
    "damage": Grammar("seat", "enemy", ("amount",)),
    "heal": Grammar("seat", "own", ("amount",)),
    "mend": Grammar("seat", "own", ("amount",)),
    "draw": Grammar("seat", "own", ("amount",)),
    "discard": Grammar("seat", "enemy"),
    "search": Grammar("seat", "own"),
    "recover": Grammar("seat", "own"),
    "extra_execution": Grammar("seat", "own", phases=("dusk",)),
    "extra_attack": Grammar("seat", "own", phases=("night",)),
    "extra_guard": Grammar("seat", "own", phases=("day", "dusk")),
    "stealth": Grammar("seat", "own", phases=("night",)),
    "toughen": Grammar("seat", "own", phases=("night",)),
    "lie_low": Grammar("seat", "own"),
    "moon": Grammar("seat", "own", ("amount",)),
    "win": Grammar("seat", "own"),
    "either": Grammar("seat", "own", ("options",)),
}


class Range(TypedDict, total=False):
    at_least: int
    at_most: int


class Condition(TypedDict, total=False):
    """All of it must hold."""

    answer: str | int | list[str | int] | Range
    moon: Moon | list[Moon]
    day: int | Range
    resolve: int | Range
    damage: int | Range
    living: int | Range
    hand: int | Range
    enemy_resolve: int | Range
    enemy_damage: int | Range
    enemy_living: int | Range
    enemy_hand: int | Range


# `if` and `is` cannot be written in a class.
_Keywords = TypedDict("_Keywords", {"if": Condition, "is": Kind}, total=False)


class Step(_Keywords, total=False):
    do: Required[Verb]
    target: Target
    who: Kind
    """The character must be of this kind, so its owner chooses it."""
    times: int
    unless: Condition
    secret: bool
    """Only the own seat learns the answer."""
    amount: int | Literal["answer"]
    width: int
    into: str
    options: "list[Step | list[Step]]"


class Trigger(TypedDict, total=False):
    on: Required[Moment]
    steps: list[Step]
    stops: bool
    once: bool
    who: Kind
    """A kind of own character, or `anyone`."""
    last: bool
    only_moons: list[Moon]


class Texts(TypedDict, total=False):
    """A missing text is the other language's; a name missing in both is the id."""

    en: str
    ja: str
    flavour_en: str
    flavour_ja: str


class Looks(Texts, total=False):
    picture: str
    """The id of one that a server keeps. Where it has none such, the usual art is shown."""


class Resident(TypedDict, total=False):
    """A character's own name and face."""

    en: str
    ja: str
    picture: str


class Reactions(TypedDict, total=False):
    triggers: list[Trigger]
    daily: list[Step]
    """Taken each dawn, and by a card also when it is played."""


class Ability(Looks, Reactions, total=False):
    """What a card and a role's own ability have alike."""

    phases: Required[list[CardPhase]]
    effect: Verb
    """Short for one step, with `amount`."""
    amount: int
    steps: list[Step]
    cost: int
    """Paid by day and at dusk, never at night."""
    moons: list[Moon]
    """For the phase `night`, and of no account in the others."""
    only_moons: list[Moon]
    """For every phase."""
    draw: int
    """Cards drawn after the steps."""
    speakers: int
    lasts: int | Literal["life", "game"]
    lies_on: Side


class Card(Ability):
    count: NotRequired[int]
    """Required in a set without decks."""
    needs: str | list[str]
    face_down: NotRequired[bool]


class Toll(TypedDict, total=False):
    """What the enemy pays: it takes `damage` and loses `resolve`. Both are 0 by default."""

    damage: int
    resolve: int


class Role(Looks, Reactions):
    count: int
    nature: Nature
    guards: NotRequired[bool]
    wounds: NotRequired[int]
    """How many this guard dies of, if not `hunter_wounds`."""
    reads_as: NotRequired[str]
    """A nature or a role: what it seems to be to the verbs that it fools."""
    fools: NotRequired[list[Verb]]
    """Only `divine` by default."""
    speaks_for: NotRequired[str | list[str]]
    dies_when_divined: NotRequired[bool]
    when_executed: NotRequired[Toll]
    when_attacked: NotRequired[Toll]
    """Paid for each attack that no guard stops, whether or not it kills."""
    ability: NotRequired[Ability]
    """Played once a game, as a card with the role's id."""


class Lies(TypedDict, total=False):
    """Whoever was wrong takes these steps. By default they take 1 damage."""

    liar: list[Step]
    doubter: list[Step]
    cards: list[str]


class Deck(Texts):
    cards: dict[str, int]


class DeckLimits(TypedDict):
    min_size: int
    max_size: int
    copies: int


class DuelSet(TypedDict):
    game: Literal["therianthrope"]
    name: NotRequired[str]
    hand: int
    draw: int
    resolve_cap: int
    damage_per_wolf: int
    hunter_wounds: int
    first_resolve: NotRequired[int]
    """What the first seat starts with."""
    optional_attack: NotRequired[bool]
    """Allows `attack none`."""
    roles: dict[str, Role]
    cards: NotRequired[dict[str, Card]]
    lies: NotRequired[Lies]
    decks: NotRequired[dict[str, Deck]]
    deck_limits: NotRequired[DeckLimits]
    characters: NotRequired[list[list[Resident]]]
    """By seat and then by position. One that is missing or empty stays as it is."""


def listed(value: _T | list[_T]) -> list[_T]:
    """Wherever the language takes a list, one item may stand alone."""
    return value if isinstance(value, list) else [value]
