"""Rattus's JSON. Lists of numbers are by seat, and slots count from 1.

The keys of a view, an event or a notebook that are `NotRequired` come with the Pied Piper cards.
Unless a key says otherwise, it is there exactly when the option `cards` is not `base`.

That option is `base`, `random`, `classes`, a `Mix`, or a list of six different cards. A table's or
a record's options leave it out for `base`, and have a list in alphabetical order. A page learns the
rest from the constants of its `wire.ts`, which `mixes.CONSTANTS` describes.
"""

from typing import Annotated, Literal, NotRequired, TypedDict

CardClass = Literal["king", "knight", "merchant", "monk", "peasant", "witch"]
"""What a token's symbol names. Each is also the base card of that class."""
Card = Literal[
    CardClass,
    "emperor", "crusader", "courier", "bishop", "baker", "piper",
    "queen", "soldier", "mayor", "nun", "serf", "wizard",
]  # fmt: skip
Mix = Literal["prosperity", "rat_control", "war"]
FaceSymbol = Literal["majority", "all", CardClass]
Phase = Literal[
    "settle", "actions", "witch", "spread", "reveal", "final", "over", "baker", "mayor", "serf"
]
Verb = Literal[
    "take", "place", "king", "merchant", "monk", "witch", "plague",
    "baker", "bishop", "courier", "crusader", "emperor", "mayor", "nun", "piper", "queen",
    "spread", "wizard",
]  # fmt: skip
"""The first word of a move that may be played once a turn. `spread` is so in the final round."""

# The set


class SetRegion(TypedDict):
    """It is in play from `players` players up. A missing name is the other one, or the id."""

    players: int
    en: NotRequired[str]
    ja: NotRequired[str]


class SetTokens(TypedDict):
    """Faces such as `3 majority monk`: `starting[0]` is token `s1`, and `regular[0]` is `r1`."""

    starting: list[str]
    regular: list[str]


class RattusSet(TypedDict):
    game: Literal["rattus"]
    name: NotRequired[str]
    cubes: int
    turn_limit: int
    removed: dict[Literal["2", "3", "4"], int]
    """Regular tokens that leave the game unseen, by number of players."""
    links: list[tuple[str, str]]
    """A link exists when both its regions are in play."""
    regions: dict[str, SetRegion]
    tokens: SetTokens


# The view

Readiness = Literal[
    "ready", "not_held", "not_your_turn", "not_now", "used", "place_first", "no_target",
    "later", "area_not_largest",
]  # fmt: skip
"""Whether a card's holder can use it now, or else why not.

`later` is for the Soldier, the Crusader and the Serf, which work once the plague has moved, and
`area_not_largest` for a Queen who does not apply. Placing uses up the Peasant, Queen and Mayor.
"""


class Spot(TypedDict):
    region: str
    slot: int


class Trace(TypedDict):
    """What everyone knows about a face-down token from watching it."""

    original: bool
    """It began on the board, and so is a starting token."""
    seen_by: list[int]
    shown: NotRequired[Literal[True]]
    """Only on a token that the Crusader has shown to all, spectators included."""
    spare: NotRequired[int]
    """Only on the Soldier's spare token, which repeats one of the first so many `revealed`."""


class RegionFacts(TypedDict):
    cubes: list[int]
    rats: list[str | None]
    """A rat is its token's id if this seat has seen it."""
    potions: NotRequired[list[int]]
    """How many of each seat's cubes have one."""
    ruler: NotRequired[int | None]
    """The seat with more cubes here than each other seat."""


class OffBoard(TypedDict):
    bishops: int
    nuns: int
    walls: int
    potions: int


class Series(TypedDict):
    """The card that was played last may be played `left` more times, until any other move."""

    card: Literal["nun", "emperor"]
    left: int


class RattusFacts(TypedDict):
    plague: str
    supply: int
    reserve: list[int]
    palace: list[int]
    regions: dict[str, RegionFacts]
    """The regions in play, in the set's order."""
    cards: Annotated[dict[Card, int | None], "Partial<Record<Card, number | null>>"]
    """The six in play, in alphabetical order, with their holders."""
    revealed: list[str]
    stage: Phase
    """The same as `phase`, except that a resignation leaves it as it was."""
    active: int
    """Whose turn it is, or was last, or who drops the Baker's cubes after the final round."""
    turn: int
    """The turn's number from 1: 0 while settling, and the last turn's from the final round on."""
    used: list[Verb]
    """The verbs that the active seat has played in this turn, or in its go of the final round.

    The Mayor's placing is both `mayor` and `place`.
    """
    neutral: int
    """The neutral cubes that the plague piece counts as: 0 or 2."""
    to_spread: int
    """New tokens still to enter the board in phase `spread`. The Soldier's is the last."""
    picks: list[Spot]
    """The one or two tokens that the Witch has picked, in phase `witch`."""
    last_seat: int | None
    """The seat that played the last turn, from the final round on."""
    scores: list[int]
    """Cubes in the regions and the palace."""
    abilities: Annotated[dict[Card, Readiness], "Partial<Record<Card, Readiness>>"]
    traces: dict[str, list[Trace]]
    """In step with each region's `rats`."""
    revealed_original: list[bool]
    """In step with `revealed`: whether the token began on the board."""
    baker: NotRequired[list[int]]
    """The cubes on the Baker's card, which are in neither `reserve` nor `scores`."""
    bishops: NotRequired[list[str]]
    nuns: NotRequired[list[str]]
    """These two name a region for each piece on the board, in the set's order."""
    walls: NotRequired[list[str]]
    """Links such as `anglia-gallia`."""
    off_board: NotRequired[OffBoard]
    neutral_region: NotRequired[str | None]
    """Where `neutral` counts. In the final round the plague piece may have left it."""
    areas: NotRequired[list[int]]
    """The size of each seat's largest connected group of regions."""
    queen_applies: NotRequired[bool]
    extra: NotRequired[int]
    """The cubes still to place in phase `mayor`."""
    series: NotRequired[Series | None]
    reveals: NotRequired[int]
    """How many tokens this phase `reveal` has turned so far."""
    named: NotRequired[list[Card]]
    """The cards that the final round's `plague` named, while its reveals go on."""


# Events

Ending = Literal["supply", "reserve", "turn_limit"]


class SettleEvent(TypedDict):
    type: Literal["settle"]
    seat: int
    region: str
    count: int


class TurnEvent(TypedDict):
    """A turn begins."""

    type: Literal["turn"]
    seat: int
    turn: int


class PlaceEvent(TypedDict):
    """`place none` has a null region and a count of 0."""

    type: Literal["place"]
    seat: int
    region: str | None
    count: int


class KingEvent(TypedDict):
    type: Literal["king"]
    seat: int
    region: str
    potions: NotRequired[int]
    """1 if the cube had a potion, which has left the board; else 0."""


class WitchEvent(TypedDict):
    """Only the Witch's seat gets `token`."""

    type: Literal["witch"]
    seat: int
    region: str
    slot: int
    token: NotRequired[str]


class SwapEvent(TypedDict):
    """The Witch's choice about her two `picks`."""

    type: Literal["swap", "keep"]
    seat: int
    picks: list[Spot]


class BakerEvent(TypedDict):
    """A cube goes onto the card, which then has `cubes`."""

    type: Literal["baker"]
    seat: int
    cubes: list[int]


class DropEvent(TypedDict):
    """All the `cubes` on the Baker go to a region."""

    type: Literal["drop"]
    seat: int
    region: str
    cubes: list[int]


class LastDropEvent(TypedDict):
    """After the final round, `seat` is to drop the cubes on the Baker, which `holder` has."""

    type: Literal["last_drop"]
    seat: int
    holder: int


class Traveller(TypedDict):
    """A cube of `seat` that has left `region`, with or without a potion."""

    region: str
    seat: int
    potion: bool


class CourierEvent(TypedDict):
    """The two `cubes` change places."""

    type: Literal["courier"]
    seat: int
    cubes: list[Traveller]


class OneCubeEvent(TypedDict):
    """The Wizard gives a cube a potion, the Serf adds a cube, or the Mayor an extra one."""

    type: Literal["wizard", "serf", "extra"]
    seat: int
    region: str


class MayorEvent(TypedDict):
    """A cube goes to each of `regions`, and `extra` more may follow. The final round has one."""

    type: Literal["mayor"]
    seat: int
    regions: list[str]
    extra: int


class QueenEvent(TypedDict):
    """Only in the final round. In a turn, her cubes are part of `place` or follow `mayor`."""

    type: Literal["queen"]
    seat: int
    region: str
    count: int


class PassEvent(TypedDict):
    """The seat gives up the Mayor's extra cubes, the Soldier's token or the Serf's cube."""

    type: Literal["pass"]
    seat: int
    card: Card


class CrusaderEvent(TypedDict):
    """All of a region's `tokens`, in slot order, are shown; or those left over join `revealed`."""

    type: Literal["crusader", "discard"]
    seat: int
    region: str
    tokens: list[str]


# `from` is a keyword, so these cannot be classes.
TakeEvent = TypedDict(
    "TakeEvent", {"type": Literal["take"], "seat": int, "card": Card, "from": int | None}
)
"""`from` is the former holder, or null for the table."""
MerchantEvent = TypedDict(
    "MerchantEvent",
    {
        "type": Literal["merchant"],
        "seat": int,
        "from": str,
        "to": str,
        "count": int,
        "potions": NotRequired[int],
    },
)
"""`potions` of the cubes have one."""
PieceEvent = TypedDict(
    "PieceEvent",
    {"type": Literal["bishop", "nun", "emperor"], "seat": int, "from": str | None, "to": str},
)
"""`from` is null for a piece that was off the board. The Emperor's places are links."""
PiperEvent = TypedDict(
    "PiperEvent",
    {
        "type": Literal["piper"],
        "seat": int,
        "from": str,
        "to": str,
        "slots": list[int],
        "to_slots": list[int],
        "potions": int,
    },
)
"""One cube moves, with 0 or 1 `potions`, and the tokens that were in `slots` follow it."""
MonkEvent = TypedDict(
    "MonkEvent",
    {"type": Literal["monk"], "seat": int, "from": str, "slot": int, "to": str, "to_slot": int},
)
PlagueEvent = TypedDict(
    "PlagueEvent",
    {
        "type": Literal["plague"],
        "seat": int,
        "from": str,
        "to": str,
        "neutral": int,
        "cards": NotRequired[list[Card]],
    },
)
"""`cards` are those that the move names, and `neutral` is 2 if the Knight is one.

In a turn, `from` and `to` are the same only if walls shut the piece in.
"""
SpreadEvent = TypedDict(
    "SpreadEvent",
    {
        "type": Literal["spread"],
        "seat": int,
        "from": str,
        "region": str,
        "slot": int,
        "supply": int,
        "soldier": NotRequired[bool],
        "spare": NotRequired[bool],
    },
)
"""`from` is the plague's region, and `supply` what is left.

`soldier` tells whether it is the Soldier's token, and `spare` whether that repeats a revealed one.
"""


class Hit(TypedDict):
    """One symbol of a token that broke out. A class has a hit for each of its cards in play."""

    symbol: FaceSymbol
    targets: list[int]
    """The seats that it names: the leaders, everyone, or the card's holder if there is one."""
    seats: list[int]
    """Those of them that lost a cube."""
    card: NotRequired[Card | None]
    """Null for `majority`, for `all`, and for a class with no card in play."""
    shielded: NotRequired[list[int]]
    """The targets that lost a potion instead."""


class Reveal(TypedDict):
    type: Literal["reveal"]
    seat: int | None
    """Null in the last outbreak, which has no moves."""
    region: str
    slot: int
    token: str
    limit: int
    symbols: list[FaceSymbol]
    heads: int
    """The head count that was set against the limit, with `neutral` and less `nuns`; at least 0."""
    neutral: int
    nuns: NotRequired[int]
    outbreak: bool
    hits: list[Hit]
    """In the order of resolving, `majority` first. Empty without an outbreak."""
    lost: list[int]
    cubes: list[int]
    """The region's cubes afterwards."""
    potions_lost: NotRequired[list[int]]
    potions: NotRequired[list[int]]
    """The region's potions afterwards."""


class FinalEvent(TypedDict):
    """The final round begins: `seat` played the last turn, and the others go in `order`."""

    type: Literal["final"]
    seat: int
    reason: Ending
    order: list[int]


class GoEvent(TypedDict):
    """A seat's go in the final round begins, or ends."""

    type: Literal["go", "done"]
    seat: int


class LastOutbreakEvent(TypedDict):
    """The reveals of the last outbreak follow, and then `over`."""

    type: Literal["last_outbreak"]


class OverEvent(TypedDict):
    """`tied` lists the seats with the top score, the winner first."""

    type: Literal["over"]
    winner: int
    scores: list[int]
    tied: list[int]


RattusEvent = (
    SettleEvent
    | TurnEvent
    | TakeEvent
    | PlaceEvent
    | KingEvent
    | MerchantEvent
    | MonkEvent
    | WitchEvent
    | SwapEvent
    | PlagueEvent
    | SpreadEvent
    | Reveal
    | FinalEvent
    | GoEvent
    | LastOutbreakEvent
    | OverEvent
    | BakerEvent
    | DropEvent
    | LastDropEvent
    | PieceEvent
    | CourierEvent
    | PiperEvent
    | OneCubeEvent
    | MayorEvent
    | QueenEvent
    | PassEvent
    | CrusaderEvent
)

# The notebook and the secrets


class RattusNotebook(TypedDict):
    """Losses are of cubes, and allow for nuns, potions and every card held, but not the Serf."""

    odds: dict[str, list[dict[str, float]]]
    """For each region and slot, the probability of each token id."""
    losses: dict[str, list[float]]
    """Each seat's expected loss if the region's tokens were revealed now, in slot order."""
    knight_losses: dict[str, list[float]]
    """The same if the plague came with the Knight's neutral cubes, whether or not he is in play."""
    outbreaks: dict[str, list[float]]
    """For each region and slot, the chance that the token breaks out if it is revealed next."""
    knight_outbreaks: dict[str, list[float]]
    expected_scores: list[float]
    """Each seat's expected score if the last outbreak came now, without its cubes on the Baker."""


class RattusSecrets(TypedDict):
    """Token ids."""

    rats: dict[str, list[str]]
    """The face-down tokens of each region, in slot order."""
    supply: list[str]
    """From the front."""
    removed: list[str]
    spare: NotRequired[list[str]]
    """The deal's, if the Soldier is in play."""
