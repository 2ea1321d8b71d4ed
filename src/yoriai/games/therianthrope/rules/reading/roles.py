"""Checking roles, and the village that they make."""

from yoriai.core.catalogue import LANGUAGES
from yoriai.core.sets.fields import Fields
from yoriai.games.therianthrope.rules.language import Role, Toll
from yoriai.games.therianthrope.rules.reading.cast import NATURES, Cast
from yoriai.games.therianthrope.rules.reading.conditions import ASKING
from yoriai.games.therianthrope.rules.reading.limits import LIMITS
from yoriai.games.therianthrope.rules.reading.looks import read_looks
from yoriai.games.therianthrope.rules.reading.strays import refuse_strays
from yoriai.games.therianthrope.rules.reading.triggers import read_reactions
from yoriai.games.therianthrope.texts import say

_NAMING_ROLES = ("identify", "seance", "guess")


def read_village(fields: Fields, roles: dict[str, Fields]) -> Cast:
    """Who there is, which must be known before any step can be read."""
    before = len(fields.faults)
    counts = {id: role.integer("count", *LIMITS["role_count"]) for id, role in roles.items()}
    natures = {id: role.choice("nature", NATURES) for id, role in roles.items()}
    guards = [id for id, role in roles.items() if role.flag("guards")]

    for place, id in enumerate(id for id in guards if counts[id]):
        if counts[id] > 1:
            roles[id].fault("guards", say("guard_count", size=counts[id]))
        elif place >= LIMITS["guards"][1]:
            roles[id].fault("guards", say("too_many_guards", most=LIMITS["guards"][1]))

    # Totals are judged only when their parts were read, so that one slip is one fault.
    size = sum(counts.values())
    low, high = LIMITS["characters"]
    was_read = bool(roles) and all(natures.values()) and len(fields.faults) == before
    if was_read and not low <= size <= high:
        fields.fault("roles", say("village_size", size=size, low=low, high=high))
    if was_read and not any(counts[id] and natures[id] == "wolf" for id in roles):
        fields.fault("roles", say("no_wolf"))
    found = frozenset(natures.values() if was_read else NATURES)
    names = {
        role.word(key): id for id, role in roles.items() for key in LANGUAGES if role.word(key)
    }
    size = size if was_read and low <= size else high
    return Cast(tuple(roles), found, frozenset(guards), size, names)


def read_role(role: Fields, village: Cast) -> None:
    """What `read_village` left, but for its ability."""
    read_looks(role)
    role.flag("dies_when_divined")
    for key in ("when_executed", "when_attacked"):
        toll = role.table(key, required=False)
        for part in Toll.__annotations__:
            toll.integer(part, *LIMITS["toll"], default=0)
        toll.finish()
    if "wounds" in role:
        role.integer("wounds", *LIMITS["hunter_wounds"])
    if "speaks_for" in role:
        village.some_roles(role, "speaks_for")
    fools = role.choices("fools", ASKING, required=False)
    seems = village.role(role, "reads_as", *NATURES) if "reads_as" in role else ""
    naming = [verb for verb in fools if verb in _NAMING_ROLES]
    if seems and naming and seems not in village.roles:
        role.fault("fools", say("fools_with_no_role", verbs=naming, seems=seems))
    read_reactions(role, village, "role")

    role.allow("ability")
    strays = refuse_strays(role, Role)
    if role.finish() and not strays:
        if "wounds" in role and role.data.get("guards", False) is False:
            role.fault("wounds", say("wounds_no_guard"))
        if fools and "reads_as" not in role:
            role.fault("fools", say("fools_with_nothing"))
