"""Who may reuse a piece of KV state, and which documents it was computed from."""

import time
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Scope:
    name: str
    documents: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Section:
    """The opening of a prompt that a whole workspace may reuse, and that may go to disk."""

    workspace: str
    document: str
    length: int
    part_of: tuple[int, ...] = ()  # the tokens of a longer one, whose file serves for both

    @property
    def scope(self) -> Scope:
        return Scope(f"workspace:{self.workspace}", frozenset([self.document]))


@dataclass(frozen=True)
class Claim:
    """A prompt's standing in the cache."""

    private: Scope
    section: Section | None = None
    asked: bool = True  # False when caching ahead
    wanted_at: float = field(default_factory=time.time)  # entries used since then outrank this one

    def scope_at(self, position: int, end: int) -> tuple[Scope, int]:
        """The scope of the token at `position`, and how far towards `end` that scope reaches."""
        if self.section and position < self.section.length:
            return self.section.scope, min(end, self.section.length)
        return self.private, end

    @property
    def documents(self) -> frozenset[str]:
        return self.private.documents | (self.section.scope.documents if self.section else frozenset())
