"""One request on its way through the engine."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from inference.cache.prefix import Lease
from inference.cache.scope import Claim
from inference.protocol import Priority


@dataclass(eq=False)
class Sequence:
    tokens: list[int]  # the prompt, then what has been generated
    max_tokens: int  # 0 only fills the cache
    claim: Claim
    priority: Priority = Priority.QUESTION
    sample: Callable[[Any], int] = lambda logits: int(logits.argmax())
    on_token: Callable[[int], bool] = lambda token: False  # True ends the sequence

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
