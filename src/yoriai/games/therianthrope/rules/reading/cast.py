"""The words for who is in a village, as the rest of a set may use them."""

from collections.abc import Container
from typing import NamedTuple, get_args

from yoriai.core.sets.fields import Fields, Key
from yoriai.games.therianthrope.rules.language import Nature
from yoriai.games.therianthrope.texts import say

NATURES: tuple[str, ...] = get_args(Nature)
BROAD_KINDS = (*NATURES, "beastfolk")


class Cast(NamedTuple):
    """A set's roles. With none, they could not be read, and no name is held against them."""

    roles: tuple[str, ...]
    natures: frozenset[str]
    """Those that its roles have."""
    guards: frozenset[str]
    size: int
    by_name: dict[str, str]
    """The roles' ids, by their folded names."""

    def role(self, table: Fields, key: Key, *others: str) -> str:
        """A role or one of `others`, or `""` after a fault."""
        known = dict.fromkeys((*others, *self.roles))
        self._by_id(table, key, known)
        if self.roles:
            return table.choice(key, known)
        table.words(key)
        return ""

    def some_roles(self, table: Fields, key: Key, *others: str) -> list[str]:
        """One such word, or a list of them."""
        if not table.holds(key, list):
            return [self.role(table, key, *others)]
        known, items = dict.fromkeys((*others, *self.roles)), Fields(table.data[key])
        for index in items:
            self._by_id(items, index, known)
        return table.choices(key, known) if self.roles else []

    def _by_id(self, table: Fields, key: Key, known: Container[str]) -> None:
        """A role's name serves as well as its id."""
        if (word := table.word(key)) not in known and word in self.by_name:
            table.data[key] = self.by_name[word]

    def kind(self, table: Fields, key: Key) -> None:
        self.some_roles(table, key, *BROAD_KINDS)

    def who(self, table: Fields, *others: str) -> None:
        """A kind to which some role belongs, or else one of `others`."""
        words = self.some_roles(
            table, "who", *BROAD_KINDS, *() if table.holds("who", list) else others
        )
        if words and set(words) <= set(NATURES) - self.natures:
            table.fault("who", say("nobody_of_kind", kinds=words))
