"""The duel's JSON. Positions count from 1: position `p` is item `p - 1` of a village's lists."""

from typing import Literal, NotRequired, TypedDict

from yoriai.games.therianthrope.rules.language import CardPhase, Moment, Moon, Step, Verb

Stage = Literal["arrange", CardPhase, "guard"]
"""The steps of a day. Both seats take each in turn, `first` first."""
Phase = Literal[Stage, "disguise", "lose", "over", "speak", "doubt", "choose"]

# The view

AttackAnswer = Literal["guarded", "killed", "wolf", "unharmed", "stopped"]
Answer = str | int | list[str]
"""`human` or `beast`, `yes` or `no`, a role, a number, a hand, or an `AttackAnswer`."""


class Character(TypedDict):
    village: int
    position: int


class Source(TypedDict):
    """Whose steps these are. An ability is a card, and `lies` has the ids `liar` and `doubter`."""

    kind: Literal["card", "role", "lies"]
    id: str


class Claim(TypedDict):
    """`role` is the first that the card needs."""

    card: str
    role: str
    speakers: list[int]
    day: int


class InPlay(TypedDict):
    card: str | None
    """Null if it is another seat's, and face down."""
    face_down: bool
    may_be: list[str]
    """The cards that would have looked and behaved as this one has so far."""
    on: Character | None
    day: int
    """When it was laid."""


class Guard(TypedDict):
    role: str
    wounds: int
    shown: int | None
    """Its position, once it has died of wounds."""
    targets: list[int] | None
    """Whom it guards today. Null in any village but the seat's own."""


class Village(TypedDict):
    """`roles`, `hand` and `guard` are null in any village but the seat's own."""

    alive: list[bool]
    roles: list[str] | None
    hand: list[str] | None
    guard: int | None
    hand_size: int
    deck_size: int
    resolve: int
    damage: int
    wounds: int
    executions: int
    """Left in this seat's dusk, as `attacks` are in its night; 0 at any other time."""
    attacks: int
    losses: int
    """Wolves that it has yet to give up."""
    stealth: bool
    toughen: bool
    gained: bool
    """Whether it has played today's resolve card."""
    assigned: int
    """How many characters have a role so far."""
    discards: list[str]
    """Sorted. The `play` events give their order."""
    sheltered: list[int]
    shown_hunter: int | None
    """`guard`, `wounds` and this are those of the first of `guards`."""
    guards: list[Guard]
    extra_guards: int
    posted: int
    """How many `guard` moves it has made today."""
    lie_low: bool
    executed: int | None
    """The enemy whom it executed last."""
    claims: list[Claim]
    abilities: list[str]
    """The roles whose ability it has not yet played."""
    in_play: list[InPlay]
    spent: list[int]
    """The numbers of its roles' triggers that fire once, and have."""
    fired: int
    """How many of its triggers have fired today."""


class Turn(TypedDict):
    """Whose step of the day this is. A phase that is no stage leaves it as it was."""

    seat: int
    stage: Stage


class Disguise(TypedDict):
    """The card, or else the role, that waits for `swap` or `keep`."""

    card: str
    targets: list[int]


Asks = Literal["speaker", "doubt", "swap", "character", "pair", "role", "card", "option"]


class Prompt(TypedDict):
    """What the seat to move is asked in the phases `speak`, `doubt`, `choose` and `disguise`."""

    asks: Asks
    source: Source
    owner: int
    """The seat whose card or role asks."""
    do: Verb | None
    """What the choice is for."""
    step: Step | None
    """The same, as the set has it."""
    village: int
    """The seat whose characters or cards are chosen from."""
    target: Character | None
    """The character that the steps have so far."""
    speakers: list[int]
    """Those named so far."""
    options: list[list[Step]]


class Task(TypedDict):
    """Steps that are under way, in the engine's own numbers."""

    step: int
    seat: int
    registers: list[int]


class Progress(TypedDict):
    """How far the last move has got, so that a sample can go on from there."""

    agenda: list[Task]
    then: int
    owed: int
    spied: int | None
    verdict: int


class DuelFacts(TypedDict):
    day: int
    moon: Moon | None
    first: int | None
    answer: Answer | None
    turn: Turn
    disguise: Disguise | None
    prompt: Prompt | None
    guarding: str | None
    """In the phase `guard`, the role that is asked for."""
    progress: Progress
    villages: list[Village]


# Events. `seat` is who acts, or whose village it happens to. Only it gets the keys not required.

Cause = Literal["executed", "killed", "divined", "wounds", "lost", "power"]
"""`power` is a `kill` step."""
Leaving = Literal["time", "role", "death", "fired"]
Ending = Literal["wolves", "damage", "survivors", "draw", "power", "time"]
"""`power` is a `win` step, and `time` the draw of a game that went on too long."""


class AssignEvent(TypedDict):
    type: Literal["assign"]
    seat: int
    position: int
    role: NotRequired[str]


class DayEvent(TypedDict):
    type: Literal["day"]
    day: int
    moon: Moon
    first: int


class DrawEvent(TypedDict):
    type: Literal["draw"]
    seat: int
    count: int
    cards: NotRequired[list[str]]


class PlayEvent(TypedDict):
    """`cost` is what was paid, and `resolve` each seat's resolve afterwards.

    If the card has a plain `effect` that nothing can hold up, this also tells of that, and has no
    `pending`. Otherwise `answer` is null, and `step` events follow.
    """

    type: Literal["play"]
    seat: int
    card: str
    targets: list[int]
    cost: int
    resolve: list[int]
    answer: Answer | None
    pending: NotRequired[Literal[True]]


class SpeakEvent(TypedDict):
    """`speakers` are all so far, and `last` says that there will be no more."""

    type: Literal["speak"]
    seat: int
    card: str
    speakers: list[int]
    last: bool


class DoubtEvent(TypedDict):
    """`seat` answers the other's card. `lied` is null if it trusted."""

    type: Literal["doubt"]
    seat: int
    card: str
    speakers: list[int]
    lied: bool | None


class ChooseEvent(TypedDict):
    """A move in the phase `choose`. What was chosen shows in the `step` event that it leads to."""

    type: Literal["choose"]
    seat: int
    step: int
    """The number of the step that asked."""
    village: int
    targets: list[int]
    """Empty for `choose none`, and for a role, a card or an option."""
    who: list[str]
    """The kind that the choice proves, if any."""
    among: list[int]
    """The positions that were open to the choice, whatever their roles."""
    option: int | None
    """Counted from 1."""


class StepEvent(TypedDict):
    """One step of `seat`, done to `village`. Only `seat` gets a `secret` step's answer."""

    type: Literal["step"]
    seat: int
    source: Source
    step: int
    """Its number in the compiled set."""
    do: Verb
    village: int
    targets: list[int]
    """For a survey, the middle of its row."""
    amount: int
    """What really changed hands or was healed; a survey's width; else 0."""
    kind: list[str]
    """What `check`, `survey` or `count` asked about; the role of `guess` or `transform`."""
    secret: bool
    answer: NotRequired[Answer | None]
    card: NotRequired[str]
    """What was discarded or recovered. Only `village` learns what it searched for."""


class LayEvent(TypedDict):
    """A card comes into play. A face-down one has no `play` event, and only `seat` gets `card`."""

    type: Literal["lay"]
    seat: int
    card: NotRequired[str]
    face_down: bool
    may_be: list[str]
    on: Character | None
    cost: int


class LeaveEvent(TypedDict):
    """A card leaves play face up: its days ended, its role or its character died, or it fired."""

    type: Literal["leave"]
    seat: int
    index: int
    """Where it was in the village's `in_play`."""
    card: str
    face_down: bool
    on: Character | None
    cause: Leaving


class MomentEvent(TypedDict):
    """Triggers of the set could fire now, for all that anyone knows. Those that do follow at once.

    It is for deduction, and not shown. `position` is in the village of `seat`, or for
    `enemy_dies` in the other.
    """

    type: Literal["moment"]
    seat: int
    on: Moment
    position: int | None
    moon: Moon


class TriggerEvent(TypedDict):
    """`it` is whom the moment happened to, and `self` who has the role or card, if that shows."""

    type: Literal["trigger"]
    seat: int
    source: Source
    trigger: int
    """Its number in the compiled set."""
    on: Moment
    it: Character | None
    self: Character | None
    stops: bool


class DisguiseEvent(TypedDict):
    """The choice was made: earlier answers on `targets` may now be about the other one."""

    type: Literal["disguise"]
    seat: int
    targets: list[int]
    swapped: NotRequired[bool]


class DoneEvent(TypedDict):
    type: Literal["done"]
    seat: int


class ExecuteEvent(TypedDict):
    type: Literal["execute"]
    seat: int
    target: int | None


class GuardEvent(TypedDict):
    type: Literal["guard"]
    seat: int
    target: NotRequired[int | None]
    role: NotRequired[str]
    """For all to see, in a set with several guards."""


class AttackEvent(TypedDict):
    type: Literal["attack"]
    seat: int
    target: int | None
    answer: AttackAnswer | None


class TollEvent(TypedDict):
    """The enemy character `target` has this toll, which `seat` pays as far as it can."""

    type: Literal["toll"]
    seat: int
    target: int
    cause: Literal["executed", "attacked"]
    damage: int
    resolve: int


class LoseEvent(TypedDict):
    type: Literal["lose"]
    seat: int
    target: int | None


class DamageEvent(TypedDict):
    type: Literal["damage"]
    seat: int
    amount: int
    total: int


class WoundEvent(TypedDict):
    type: Literal["wound"]
    seat: int
    total: int
    role: NotRequired[str]
    """For all to see, in a set with several guards."""


class DeathEvent(TypedDict):
    type: Literal["death"]
    seat: int
    position: int
    cause: Cause


class CheckEvent(TypedDict):
    """A victory check: by seat, whether a wolf lives."""

    type: Literal["check"]
    wolves: list[bool]


class EndEvent(TypedDict):
    type: Literal["end"]
    winners: list[int]
    reason: Ending


DuelEvent = (
    AssignEvent
    | DayEvent
    | DrawEvent
    | PlayEvent
    | SpeakEvent
    | DoubtEvent
    | ChooseEvent
    | StepEvent
    | LayEvent
    | LeaveEvent
    | MomentEvent
    | TriggerEvent
    | DisguiseEvent
    | DoneEvent
    | ExecuteEvent
    | GuardEvent
    | AttackEvent
    | TollEvent
    | LoseEvent
    | DamageEvent
    | WoundEvent
    | DeathEvent
    | CheckEvent
    | EndEvent
)

# The notebook and the secrets


class Deductions(TypedDict):
    """What everyone can deduce about one village."""

    odds: list[dict[str, float]]
    """By position, each possible role's chance."""
    wolf: list[float]
    """By position, the chance of a role whose nature is `wolf`."""
    proved: dict[str, int]
    """By role, the last day on which it surely lived, by all that is known now."""
    living: dict[str, float]
    """By role, the chance that one lives now. A role that is surely dead is left out."""
    unseen: dict[str, int]
    """By card, the copies not yet discarded, in its hand or its deck."""
    held: list[str]
    """The cards that a spy saw in its hand and that it surely still holds, sorted."""
    exact: bool
    """False if there was too much to count, so that the odds come from samples."""


class Notebook(TypedDict):
    """By seat. The seat's own village is null, and a spectator gets both."""

    villages: list[Deductions | None]


class VillageSecrets(TypedDict):
    roles: list[str]
    hand: list[str]
    guard: int | None
    deck: list[str]
    in_play: list[str]
    guards: list[list[int]]
    claims: list[list[str]]
    """The roles of each claim's speakers when it was made."""


class Secrets(TypedDict):
    villages: list[VillageSecrets]
