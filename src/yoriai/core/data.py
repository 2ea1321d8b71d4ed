"""Names for the plain data that crosses module and process borders."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypedDict, cast

Json = dict[str, Any]


class Text(TypedDict):
    """Something that a player reads, in both languages."""

    en: str
    ja: str


class Result(NamedTuple):
    """How a game ended. A draw has no winners."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]


class Event(NamedTuple):
    """Something that happened. Everyone gets `public`; only `owner` gets `secret` as well.

    So every seat counts the same events, and a number never hints at a hidden one.
    """

    public: Mapping[str, Any]
    owner: int | None = None
    secret: Mapping[str, Any] | None = None

    def stamped(self, n: int, ply: int) -> "Event":
        public = _blank(*self.public, "n", "ply").copy()
        public.update(self.public, n=n, ply=ply)
        return Event(public, self.owner, self.secret)

    def as_received(self, seat: int | None) -> Json:
        """The event as `seat` gets it. It may be shared: do not change it."""
        if self.secret and seat is not None and self.owner == seat:
            return {**self.public, **self.secret}
        return cast("Json", self.public)


@lru_cache(maxsize=1024)
def _blank(*keys: str) -> Json:
    """Copies of an instance's dict share their keys (PEP 412), which halves a history's memory."""
    holder = type("Holder", (), {})
    for _ in range(30):  # Python reserves room for 30 keys, and for one less with each instance.
        instance = holder()
        for key in keys:
            setattr(instance, key, None)
    return cast("Json", vars(instance))


def is_integer(value: object) -> bool:
    """Whether `value` is a whole number, which JSON's and TOML's `true` is not."""
    return isinstance(value, int) and not isinstance(value, bool)


def clone(value: Any) -> Any:
    """A deep copy of JSON data, many times quicker than `copy.deepcopy`."""
    if isinstance(value, dict):
        return {key: clone(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [clone(item) for item in value]
    return value
