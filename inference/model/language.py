"""The language model's one forward path."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from transformers import PreTrainedModel

from inference.model.attention import Plan, never
from inference.model.batch import Batch, Chunk
from inference.model.pool import Pool, StateShape


@dataclass
class LanguageModel:
    network: PreTrainedModel
    device: torch.device
    precision: str
    state_shape: StateShape
    context: int
    end_tokens: frozenset[int]
    fingerprint: str  # differs whenever the same tokens could give other KV state
    plan: type[Plan] = Plan

    @property
    def vocabulary(self) -> int:
        return self.network.config.vocab_size

    def forward(
        self, pool: Pool, chunks: list[Chunk], interrupted: Callable[[], bool] = never
    ) -> tuple[torch.Tensor, ...]:
        """Write the chunks' KV state to the pool. Returns [chunk.logits, vocabulary] for each."""
        return self.follow(self.plan(pool, Batch(chunks), interrupted)).split([chunk.logits for chunk in chunks])

    @torch.inference_mode()
    def follow(self, plan: Plan) -> torch.Tensor:
        output = self.network(
            input_ids=plan.tokens, position_ids=plan.positions, logits_to_keep=plan.wanted, use_cache=False, plan=plan
        )
        return output.logits[0]
