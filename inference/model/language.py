"""The language model's one forward path."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from transformers import PreTrainedModel

from inference.cache.slots import Slots
from inference.model.attention import make_plan
from inference.model.pool import Pool, StateShape


@dataclass
class Chunk:
    """Tokens to run, at the end of a sequence whose earlier state is already in `slots`."""

    tokens: list[int]
    slots: Slots  # by position, the new tokens included
    logits: int  # for this many of the last tokens


@dataclass
class LanguageModel:
    network: PreTrainedModel
    device: torch.device
    precision: str
    state_shape: StateShape
    context: int
    end_tokens: frozenset[int]
    fingerprint: str  # differs whenever the same tokens could give other KV state

    @property
    def vocabulary(self) -> int:
        return self.network.config.vocab_size

    @torch.inference_mode()
    def forward(
        self, pool: Pool, chunks: list[Chunk], interrupted: Callable[[], bool] = lambda: False
    ) -> tuple[torch.Tensor, ...]:
        """Write the chunks' KV state to the pool. Returns [chunk.logits, vocabulary] for each."""
        tokens: list[int] = []
        positions: list[int] = []
        wanted: list[int] = []
        for chunk in chunks:
            tokens += chunk.tokens
            positions += range(len(chunk.slots) - len(chunk.tokens), len(chunk.slots))
            wanted += range(len(tokens) - chunk.logits, len(tokens))
        group = self.network.config.num_attention_heads // self.state_shape.heads
        output = self.network(
            input_ids=torch.tensor([tokens], device=self.device),
            position_ids=torch.tensor([positions], device=self.device),
            logits_to_keep=torch.tensor(wanted, dtype=torch.long, device=self.device),
            use_cache=False,
            plan=make_plan(pool, group, [(chunk.slots, len(chunk.tokens)) for chunk in chunks], interrupted),
        )
        return output.logits[0].split([chunk.logits for chunk in chunks])
