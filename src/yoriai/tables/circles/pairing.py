"""Who plays whom in a round, so that people meet new opponents and sit in new seats."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations, permutations
from random import Random

Seating = list[str]

_TRIES, _SWAPS = 6, 1500


def table_sizes(people: int, counts: Collection[int]) -> list[int]:
    """For as many as can be seated, at tables as large as can be, and of two only if need be."""
    wanted = sorted((count for count in counts if count >= min(3, max(counts))), reverse=True)
    ways: list[list[int] | None] = [[]]
    for total in range(1, people + 1):
        rests = ((size, ways[total - size]) for size in wanted if size <= total)
        ways.append(next(([size, *rest] for size, rest in rests if rest is not None), None))
    best = next(way for way in reversed(ways) if way is not None)
    return best or [count for count in counts if count == people]


def pair(
    people: Sequence[str],
    counts: Collection[int],
    earlier: Sequence[Seating],
    byes: Sequence[str],
    luck: Random,
) -> tuple[list[Seating], list[str]]:
    """The round's tables, and those who sit out. `earlier` and `byes` are of all rounds so far."""
    sizes = table_sizes(len(people), counts)
    order = sorted(luck.sample(people, len(people)), key=byes.count, reverse=True)
    playing, resting = order[: sum(sizes)], order[sum(sizes) :]
    met = Counter(frozenset(two) for table in earlier for two in combinations(table, 2))
    sat = Counter((who, seat) for table in earlier for seat, who in enumerate(table))

    def repeats(table: Seating) -> int:
        return sum(met[frozenset(two)] ** 2 for two in combinations(table, 2))

    def improved() -> list[Seating]:
        shuffled = iter(luck.sample(playing, len(playing)))
        tables = [[next(shuffled) for _ in range(size)] for size in sizes]
        for _ in range(_SWAPS * (len(tables) > 1)):
            one, other = luck.sample(tables, 2)
            if before := repeats(one) + repeats(other):
                here, there = luck.randrange(len(one)), luck.randrange(len(other))
                one[here], other[there] = other[there], one[here]
                if repeats(one) + repeats(other) > before:
                    one[here], other[there] = other[there], one[here]
        return tables

    def rotated(table: Seating) -> Seating:
        orders = permutations(table)
        return list(min(orders, key=lambda it: sum(sat[who, n] ** 2 for n, who in enumerate(it))))

    best = improved()
    for _ in range(_TRIES):
        if any(map(repeats, best)):
            best = min(best, improved(), key=lambda tables: sum(map(repeats, tables)))
    return [rotated(table) for table in best], resting
