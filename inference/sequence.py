"""One request on its way through the engine."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from inference.cache.prefix import Lease
from inference.cache.scope import Claim
from inference.decoding.drafts import Drafts
from inference.priority import Priority


@dataclass
class Times:
    """On the monotonic clock, in seconds."""

    arrived: float = field(default_factory=time.monotonic)
    started: float = 0  # its first step
    first_token: float = 0
    loading: float = 0  # a duration: reading its section from disk

    def stages(self) -> dict[str, float]:
        """Of a reply that ends now."""
        seconds = {
            "queue_ms": self.started - self.arrived - self.loading,
            "cache_load_ms": self.loading,
            "prefill_ms": self.first_token - self.started,
            "decode_ms": time.monotonic() - self.first_token,
        }
        return {name: round(1000 * value, 1) for name, value in seconds.items()}


@dataclass(eq=False)
class Sequence:
    tokens: list[int]  # the prompt, then what has been generated
    max_tokens: int  # 0 only fills the cache
    claim: Claim
    priority: Priority = Priority.QUESTION
    sample: Callable[[Any], int] = lambda logits: int(logits.argmax())
    complete: Callable[[], bool] = lambda: False  # no token may follow
    on_progress: Callable[[], object] = lambda: None  # called after each step that adds tokens
    drafts: Drafts = field(default_factory=Drafts)
    draft_model: bool = True
    deadline: float | None = None
    times: Times = field(default_factory=Times)

    # Gives "stop" or "length"; when only filling the cache, "stored" or "full". Cancel it to end the sequence.
    outcome: Future[str] = field(default_factory=Future)
    lease: Lease | None = None
    computed: int = 0  # positions whose KV state is in the pool
    cached_tokens: int = 0
    prompt_tokens: int = field(init=False)

    def __post_init__(self) -> None:
        self.prompt_tokens = len(self.tokens)

    @property
    def completion_tokens(self) -> int:
        return len(self.tokens) - self.prompt_tokens

    @property
    def reusable(self) -> list[int]:
        """The prompt tokens that the cache may supply. Generating needs the last one's logits."""
        return self.tokens[: self.prompt_tokens - bool(self.max_tokens)]

    @property
    def prompt_left(self) -> int:
        return max(0, self.prompt_tokens - self.computed)
