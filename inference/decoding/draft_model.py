"""A small model that guesses the large one's next tokens."""

import numpy as np

from inference.cache.slots import Slots
from inference.model.batch import Chunk
from inference.model.language import LanguageModel
from inference.model.timed import TimedModel


class DraftModel:
    """Its pool has the same slots as the large model's, so its state is shared and evicted with that model's.

    It reads only when it is asked to guess. Each slot is marked with a hash of the tokens that its state is for.
    """

    def __init__(self, model: LanguageModel, capacity: int, vocabulary: int) -> None:
        self.timed = TimedModel(model, capacity)
        self.costs, self.context = self.timed.costs, model.context
        self._shared = min(model.vocabulary, vocabulary)  # models pad their vocabularies to different sizes
        self._marks = np.zeros(capacity, np.uint64)
        self._salts = np.random.default_rng().integers(2**63, size=capacity, dtype=np.uint64)

    def unread(self, tokens: list[int], slots: Slots) -> int:
        """How many of the last tokens must be run to guess the next. The very last always must."""
        read = self._marks[slots[: len(tokens) - 1]] == self._hashes(tokens[:-1])
        return len(tokens) - int(np.append(read, False).argmin())

    def read(self, tokens: list[int], slots: Slots, most: int) -> None:
        """Catch up by at most this many tokens."""
        self.guess([(tokens[: len(tokens) - self.unread(tokens, slots) + most], slots)])

    def guess(self, sequences: list[tuple[list[int], Slots]]) -> list[tuple[int, float]]:
        """Each sequence's likeliest next token, and its probability."""
        chunks = [
            Chunk([token % self._shared for token in tokens[-self.unread(tokens, slots) :]], slots[: len(tokens)], 1)
            for tokens, slots in sequences
        ]
        logits = self.timed.run(chunks)
        for tokens, slots in sequences:
            self._marks[slots[: len(tokens)]] = self._hashes(tokens)
        best = (rows[0, : self._shared].float().softmax(-1).max(-1) for rows in logits)
        return [(int(token), float(probability)) for probability, token in best]

    def _hashes(self, tokens: list[int]) -> np.ndarray:
        return np.cumsum((np.array(tokens, np.uint64) + 1) * self._salts[: len(tokens)])
