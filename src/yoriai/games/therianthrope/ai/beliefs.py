"""Quick estimates of a village's roles, kept up move by move. The exact odds are in `inference`."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from yoriai.games.therianthrope.rules.bits import bit, lowest, size
from yoriai.games.therianthrope.rules.village import Village

_SLIGHT: Final = 1e-4
_TOTALS_KEPT: Final = 8
_ROUNDS: Final = 3


@final
class Total:
    """So many of these places have one of these roles. Copies of a position share the chain."""

    def __init__(
        self, places: i64, roles: i64, count: float, or_more: bool, older: "Total | None"
    ) -> None:
        self.places: Final = places
        self.roles: Final = roles
        self.count: Final = count
        self.or_more: Final = or_more
        self.older: Final = older

    def __reduce__(self) -> tuple[object, ...]:
        return Total, (self.places, self.roles, self.count, self.or_more, self.older)


@final
class Beliefs:
    def __init__(self, chances: vec[float], counts: vec[float], totals: Total | None) -> None:
        self.chances: Final = chances
        """By place and then by role."""
        self.counts = counts
        """By role, living or not. Copies share it, so it is replaced, never changed."""
        self.totals = totals
        self.roles: Final[i64] = len(counts)
        self._settled = True

    def copy(self) -> "Beliefs":
        return Beliefs(self.chances[:], self.counts, self.totals)

    def __reduce__(self) -> tuple[object, ...]:
        return restored_beliefs, (list(self.chances), list(self.counts), self.totals)

    def chance(self, place: i64, roles: i64) -> float:
        total, row = 0.0, place * self.roles
        while roles:
            total += self.chances[row + lowest(roles)]
            roles &= roles - 1
        return total

    def among(self, places: i64, roles: i64) -> float:
        """The expected number."""
        total = 0.0
        while places:
            total += self.chance(lowest(places), roles)
            places &= places - 1
        return total

    def at_most_one(self, roles: i64) -> bool:
        """Whether no second character, living or dead, can have one of these roles."""
        return size(roles) == 1 and self.counts[lowest(roles)] == 1.0

    def learn(self, place: i64, roles: i64) -> None:
        """The character has one of these roles."""
        row, kept = place * self.roles, self.chance(place, roles)
        if kept > 1.0 - 1e-9:
            return
        for role in range(self.roles):
            if not roles & bit(role):
                self.chances[row + role] = 0.0
            elif kept > 0.0:
                self.chances[row + role] /= kept
            else:  # An estimate had ruled out the truth.
                self.chances[row + role] = 1.0 / float(size(roles))
        self._settled = False

    def exactly(self, count: i64, places: i64, roles: i64) -> None:
        if count == 0 or count == size(places):
            fitting = roles if count else self._other_than(roles)
            while places:
                self.learn(lowest(places), fitting)
                places &= places - 1
        else:
            self._add(places, roles, float(count), False)

    def some(self, places: i64, roles: i64) -> None:
        if self.among(places, roles) < 1.0 - _SLIGHT:
            self._add(places, roles, 1.0, True)

    def disguise(self, pair: i64, wolves: i64) -> None:
        """The two may have been swapped."""
        self.settle()
        one, other = lowest(pair) * self.roles, lowest(pair & (pair - 1)) * self.roles
        for role in range(self.roles):
            mean = (self.chances[one + role] + self.chances[other + role]) / 2.0
            self.chances[one + role] = self.chances[other + role] = mean
        self.totals = _widened(self.totals, pair, _TOTALS_KEPT)
        # If one of them is surely a wolf, clearing the other points at it.
        if self.among(pair, wolves) > 0.7:
            self._add(pair, wolves, min(self.among(pair, wolves), 1.0), True)

    def transform(self, place: i64, into: i64) -> None:
        self.settle()
        self.counts = self.counts[:]
        for role in range(self.roles):
            now = 1.0 if role == into else 0.0
            self.counts[role] += now - self.chances[place * self.roles + role]
            self.chances[place * self.roles + role] = now
        self.totals = None

    def allows(self, village: Village) -> bool:
        """Whether an arrangement fits what these estimates have kept of the facts."""
        for place in range(village.assigned):
            if self.chances[place * self.roles + village.roles[place]] < 50.0 * _SLIGHT:
                return False
        total = self.totals
        while total is not None:
            count = float(size(village.having(total.roles) & total.places))
            if count < total.count - 0.99 or (count > total.count and not total.or_more):
                return False
            total = total.older
        return True

    def settle(self) -> None:
        """Scales the chances in turn until they nearly add up to all that is known."""
        if self._settled:
            return
        self._settled = True
        for _round in range(i64(_ROUNDS)):
            self._fit_roles()
            total = self.totals
            while total is not None:
                self._fit(total)
                total = total.older

    def _other_than(self, roles: i64) -> i64:
        return bit(self.roles) - 1 & ~roles

    def _add(self, places: i64, roles: i64, count: float, or_more: bool) -> None:
        self.totals = Total(
            places, roles, count, or_more, _widened(self.totals, 0, _TOTALS_KEPT - 1)
        )
        self._settled = False

    def _fit_roles(self) -> None:
        chances, roles = self.chances, self.roles
        for role in range(roles):
            wanted, mass, squares, at = self.counts[role], 0.0, 0.0, role
            while at < len(chances):
                mass += chances[at]
                squares += chances[at] * chances[at]
                at += roles
            # A Newton step: scaling a near certainty does little once its row is mended.
            room = mass - squares
            if room > _SLIGHT:
                factor = max(0.02, min(1.0 + 0.8 * (wanted - mass) / room, 5.0))
                at = role
                while at < len(chances):
                    chances[at] *= factor
                    at += roles
        row: i64 = 0
        while row < len(chances):
            self._mend(row)
            row += roles

    def _mend(self, row: i64) -> None:
        chances, total = self.chances, 0.0
        for at in range(row, row + self.roles):
            total += chances[at]
        factor = 1.0 / total
        for at in range(row, row + self.roles):
            chances[at] *= factor

    def _fit(self, total: Total) -> None:
        """Multiplies the odds of the doubtful places by one factor, right if they are all alike."""
        wanted, places, count, mass = total.count, total.places, 0.0, 0.0
        doubtful: i64 = 0
        while places:
            chance = self.chance(lowest(places), total.roles)
            if chance > 1.0 - 1e-6:
                wanted -= 1.0
            elif chance > 1e-6:
                doubtful |= places & -places
                count += 1.0
                mass += chance
            places &= places - 1
        if not doubtful or (total.or_more and mass >= wanted):
            return
        wanted = min(max(wanted, _SLIGHT), count - _SLIGHT)
        factor = wanted * (count - mass) / (mass * (count - wanted))
        while doubtful:
            row, roles = lowest(doubtful) * self.roles, total.roles
            doubtful &= doubtful - 1
            while roles:
                self.chances[row + lowest(roles)] *= factor
                roles &= roles - 1
            self._mend(row)


def first_beliefs(counts: list[float]) -> Beliefs:
    everyone = sum(counts)
    return restored_beliefs([count / everyone for count in counts] * int(everyone), counts, None)


def restored_beliefs(chances: list[float], counts: list[float], totals: Total | None) -> Beliefs:
    return Beliefs(vec[float](chances), vec[float](counts), totals)


def _widened(total: Total | None, pair: i64, depth: i64) -> Total | None:
    """The newest totals, as they hold whether or not the pair was swapped."""
    if total is None or depth == 0:
        return None
    older, shared = _widened(total.older, pair, depth - 1), total.places & pair
    if shared != 0 and shared != pair:
        return Total(total.places | pair, total.roles, total.count, True, older)
    if older is total.older:
        return total
    return Total(total.places, total.roles, total.count, total.or_more, older)
