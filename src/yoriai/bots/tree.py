"""A search tree in flat arrays, which takes under 100 bytes a node."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

ROOT: Final = 0
ABSENT: Final = 0
"""No child. The root is nobody's child, so its number is free for this."""


@final
class Tree:
    """Nodes are numbers. A child is found by its parent and a key, such as a move."""

    def __init__(self) -> None:
        self.visits = vec[i64]([0])
        self.offers = vec[i64]([0])
        """How often a node's move was there to be chosen."""
        self.totals = vec[float]([0.0])
        self._parents = vec[i64]([0])
        self._keys = vec[i64]([0])
        self._slots = vec[i64]([0] * 256)

    def child(self, parent: i64, key: i64) -> i64:
        return self._slots[self._slot(parent, key)]

    def add(self, parent: i64, key: i64) -> i64:
        node = len(self._keys)
        if node * 2 > len(self._slots):
            self._slots = vec[i64]([0] * (len(self._slots) * 2))
            for old in range(1, node):
                self._slots[self._slot(self._parents[old], self._keys[old])] = old
        self._slots[self._slot(parent, key)] = node
        self._parents = append(self._parents, parent)
        self._keys = append(self._keys, key)
        self.visits = append(self.visits, 0)
        self.offers = append(self.offers, 1)
        self.totals = append(self.totals, 0.0)
        return node

    def reach(self, parent: i64, key: i64) -> i64:
        """The child, added if it is absent."""
        node = self.child(parent, key)
        return self.add(parent, key) if node == ABSENT else node

    def credit(self, node: i64, reward: float) -> None:
        self.visits[node] += 1
        self.totals[node] += reward

    def _slot(self, parent: i64, key: i64) -> i64:
        mask = len(self._slots) - 1
        mixed = ((parent * 40503 + (key & 0x3FFFFFFF) + (key >> 30)) & 0x7FFFFFFF) * 2654435761
        slot = (mixed >> 20) & mask
        while True:
            node = self._slots[slot]
            if node == ABSENT or (self._keys[node] == key and self._parents[node] == parent):
                return slot
            slot = (slot + 1) & mask
