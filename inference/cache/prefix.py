"""The memory tier's index: a radix tree from token prefixes to pool slots. It holds no tensors.

Every slot is free, in one node, or in the unshared end of one lease.
"""

import heapq
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from inference.cache.scope import Claim, Scope
from inference.cache.slots import NO_SLOTS, FreeSlots, Slots


@dataclass(eq=False)
class Node:
    scope: Scope
    tokens: list[int]
    slots: Slots
    parent: "Node | None"
    children: dict[tuple[Scope, int], "Node"] = field(default_factory=dict)
    holders: int = 0
    used: float = 0.0
    asked: bool = False

    @property
    def key(self) -> tuple[Scope, int]:
        return self.scope, self.tokens[0]

    def lineage(self) -> Iterator["Node"]:
        """This node and those above it, without the root."""
        node = self
        while node.parent:
            yield node
            node = node.parent

    def descendants(self) -> list["Node"]:
        found = list(self.children.values())
        for node in found:
            found.extend(node.children.values())
        return found


@dataclass(eq=False)
class Lease:
    """One sequence's slots, by position. The first `shared` belong to the tree, down to `node`."""

    claim: Claim
    limit: int
    node: Node
    slots: Slots
    shared: int = 0


def common_length(first: list[int], second: list[int]) -> int:
    length = min(len(first), len(second))
    if first[:length] == second[:length]:  # the usual case, and far quicker to see
        return length
    return next(index for index, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)


class PrefixCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.free = FreeSlots(capacity)
        self.root = Node(Scope(""), [], NO_SLOTS, None)
        self._leases: set[Lease] = set()
        self._held = 0

    def open(self, claim: Claim, tokens: list[int], limit: int) -> Lease | None:
        """Hold the longest known prefix of `tokens`, and promise room for `limit` positions in all.

        Returns None if the promise cannot be kept. A lease, once given, can always grow to its limit.
        """
        lease = Lease(claim, limit, self.root, NO_SLOTS)
        self._leases.add(lease)
        self.match(lease, tokens)
        if self._held + sum(other.limit - other.shared for other in self._leases) > self.capacity:
            self.close(lease)
            return None
        return lease

    def known(self, claim: Claim, tokens: list[int]) -> int:
        """The length of the longest known prefix of `tokens`."""
        lease = self.open(claim, tokens, limit=0)
        assert lease
        self.close(lease)
        return lease.shared

    def match(self, lease: Lease, tokens: list[int]) -> None:
        """Follow the tree further along `tokens`, giving up the lease's own copy of what is there."""
        while lease.shared < len(tokens):
            scope, end = lease.claim.scope_at(lease.shared, len(tokens))
            node = lease.node.children.get((scope, tokens[lease.shared]))
            if node is None:
                return
            length = common_length(node.tokens, tokens[lease.shared : end])
            if length < len(node.tokens):
                node = self._split(node, length)
            self.free.give(lease.slots[lease.shared : lease.shared + length])
            lease.slots = np.concatenate(
                [lease.slots[: lease.shared], node.slots, lease.slots[lease.shared + length :]]
            )
            self._descend(lease, node)

    def insert(self, lease: Lease, tokens: list[int]) -> None:
        """Offer the computed state of `tokens` to later prompts."""
        self.match(lease, tokens)
        while (start := lease.shared) < len(tokens):
            scope, end = lease.claim.scope_at(start, len(tokens))
            node = Node(scope, tokens[start:end], lease.slots[start:end].copy(), lease.node)
            lease.node.children[node.key] = node
            self._descend(lease, node)

    def grow(self, lease: Lease, length: int) -> None:
        """Give the lease slots for its first `length` positions, up to its limit."""
        if (missing := min(length, lease.limit) - len(lease.slots)) > 0:
            self._make_room(missing, lease.claim)
            lease.slots = np.concatenate([lease.slots, self.free.take(missing)])

    def close(self, lease: Lease) -> None:
        self._leases.remove(lease)
        self.free.give(lease.slots[lease.shared :])
        now = time.time()
        for node in lease.node.lineage():
            node.holders -= 1
            node.used = now
            node.asked |= lease.claim.asked
            if not node.holders:
                self._held -= len(node.slots)

    def forget(self, document: str) -> None:
        """Drop all state computed from `document`. Leases on it must be closed first."""
        nodes = self.root.descendants()
        doomed = {node for node in nodes if document in node.scope.documents}
        for node in nodes:  # parents come first
            if node in doomed or node.parent in doomed:
                doomed.add(node)
                self._remove(node)

    def clear(self) -> None:
        """Drop all state that no lease holds."""
        for node in reversed(self.root.descendants()):  # children come first
            if not node.holders:
                self._remove(node)

    def _descend(self, lease: Lease, node: Node) -> None:
        if not node.holders:
            self._held += len(node.slots)
        node.holders += 1
        lease.node = node
        lease.shared += len(node.slots)

    def _split(self, node: Node, length: int) -> Node:
        """Return a new upper part. `node` stays the lower part, because leases point at it."""
        assert node.parent
        upper = Node(node.scope, node.tokens[:length], node.slots[:length], node.parent)
        upper.holders, upper.used, upper.asked = node.holders, node.used, node.asked
        node.parent.children[upper.key] = upper
        node.tokens, node.slots, node.parent = node.tokens[length:], node.slots[length:], upper
        upper.children[node.key] = node
        return upper

    def _remove(self, node: Node) -> None:
        assert node.parent and not node.holders
        del node.parent.children[node.key]
        self.free.give(node.slots)

    def _make_room(self, count: int, claim: Claim) -> None:
        def enough() -> bool:
            # Evicting a little extra to open one long hole keeps the pool from crumbling over time.
            return self.free.count >= count + self.capacity // 16 or self.free.longest_hole() >= count

        def offer(node: Node) -> None:
            if node.parent and not node.children and not node.holders:
                heapq.heappush(leaves, (_worth(node, claim), id(node), node))

        if enough():
            return
        leaves: list[tuple[tuple[int, float], int, Node]] = []
        for node in self.root.descendants():
            offer(node)
        while leaves and not enough():
            node = heapq.heappop(leaves)[-1]
            self._remove(node)
            assert node.parent
            offer(node.parent)


def _worth(node: Node, claim: Claim) -> tuple[int, float]:
    """The lowest is evicted first."""
    own = claim.section is not None and node.scope == claim.section.scope
    if not own and node.used <= claim.wanted_at:
        return 0, node.used
    if own and not node.asked:
        # A document larger than the pool still needs room to compute in. It reuses the room of the
        # section that it last sent to disk, and so keeps the others.
        return 1, -node.used
    return 2, node.used
