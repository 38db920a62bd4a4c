import itertools

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from inference.cache import prefix
from inference.cache.prefix import PrefixCache
from inference.cache.scope import Claim, Scope, Section

CAPACITY = 40


class Leases(RuleBasedStateMachine):
    """`self.contents` records what each slot was last computed from, and for whom."""

    def __init__(self):
        super().__init__()
        self.cache, self.open, self.contents = PrefixCache(CAPACITY), [], {}

    def meaning(self, lease, tokens, position):
        return lease.claim.scope_at(position, len(tokens))[0], tokens[: position + 1]

    @rule(
        tokens=st.lists(st.integers(0, 1), min_size=1, max_size=16),
        shared=st.integers(0, 8),
        user=st.sampled_from("ab"),
        document=st.sampled_from("xy"),
    )
    def start(self, tokens, shared, user, document):
        claim = Claim(Scope(user), Section("home", document, shared) if shared else None)
        if lease := self.cache.open(claim, tokens, len(tokens)):
            self.open.append((lease, tokens))
        else:
            assert sum(len(tokens) for _, tokens in self.open) + len(tokens) > CAPACITY

    @precondition(lambda self: self.open)
    @rule(which=st.integers(0, 9), count=st.integers(1, 16))
    def compute(self, which, count):
        lease, tokens = self.open[which % len(self.open)]
        end = min(len(tokens), lease.shared + count)
        self.cache.grow(lease, end + 2)
        for position in range(lease.shared, end):
            self.contents[lease.slots[position]] = self.meaning(lease, tokens, position)
        self.cache.insert(lease, tokens[:end])

    @precondition(lambda self: self.open)
    @rule(which=st.integers(0, 9))
    def finish(self, which):
        self.cache.close(self.open.pop(which % len(self.open))[0])

    @rule(document=st.sampled_from("xy"))
    def forget(self, document):
        for entry in [entry for entry in self.open if document in entry[0].claim.documents]:
            self.open.remove(entry)
            self.cache.close(entry[0])
        self.cache.forget(document)
        assert not any(document in node.scope.documents for node in self.cache.root.descendants())

    @rule()
    def clear(self):
        self.cache.clear()
        assert all(node.holders for node in self.cache.root.descendants())

    @invariant()
    def a_lease_sees_only_its_own_prefix_in_its_own_scope(self):
        for lease, tokens in self.open:
            for position in range(lease.shared):
                assert self.contents[lease.slots[position]] == self.meaning(lease, tokens, position)

    @invariant()
    def every_slot_has_one_owner(self):
        owned = [slot for node in self.cache.root.descendants() for slot in node.slots]
        owned += [slot for lease, _ in self.open for slot in lease.slots[lease.shared :]]
        assert len(set(owned)) == len(owned) == CAPACITY - self.cache.free.count


TestLeases = Leases.TestCase


@pytest.fixture
def cache(monkeypatch):
    """Room for three sections of four tokens, and a clock that ticks from 1 at each use."""
    clock = itertools.count(1)
    monkeypatch.setattr(prefix, "time", type("Clock", (), {"time": lambda: next(clock)}))
    return PrefixCache(12)


def use(cache, document, token, asked=False, wanted_at=100):
    lease = cache.open(Claim(Scope("ann"), Section("home", document, 4), asked, wanted_at), [token] * 4, 4)
    cache.grow(lease, 4)
    cache.insert(lease, [token] * 4)
    cache.close(lease)


def kept(cache):
    return sorted(node.tokens[0] for node in cache.root.descendants())


def test_a_document_evicts_the_least_used_section_of_others_and_not_its_own(cache):
    for document, token in [("new", 1), ("old", 2), ("old", 3), ("old", 2), ("new", 4)]:
        use(cache, document, token)
    assert kept(cache) == [1, 2, 4]


def test_a_document_larger_than_the_pool_works_in_one_place(cache):
    use(cache, "big", 1, asked=True)
    for token in range(2, 9):
        use(cache, "big", token)
    assert kept(cache) == [1, 2, 8]


def test_caching_ahead_spares_what_has_been_asked_since(cache):
    use(cache, "other", 1, asked=True)
    for token in range(2, 6):
        use(cache, "big", token, wanted_at=0)
    assert 1 in kept(cache)
