"""A stand-in for the model, for testing the logic around it.

A token's "KV state" is a hash of the whole prefix, and so is the next token: a sequence that reads
a wrong or stale slot cannot produce the right output.
"""

import torch

from inference.cache.disk import DiskCache
from inference.cache.scope import Claim, Scope, Section
from inference.decoding.drafts import Drafts, Guess
from inference.engine import Engine
from inference.model.attention import Interrupted
from inference.model.pool import StateShape
from inference.priority import Priority
from inference.sequence import Sequence

VOCABULARY = 4


def hashes(tokens):
    values = [1]
    for token in tokens:
        values.append((values[-1] * 31 + token + 1) % 65521)
    return values[1:]


def expected(prompt, count):
    tokens = list(prompt)
    for _ in range(count):
        tokens.append(hashes(tokens)[-1] % VOCABULARY)
    return tokens


class ScriptedModel:
    device = torch.device("cpu")
    state_shape = StateShape(layers=1, heads=1, width=1, dtype=torch.float32)
    context = 10_000
    vocabulary = VOCABULARY
    end_tokens = frozenset()

    def __init__(self):
        self.steps = []

    def forward(self, pool, chunks, interrupted):
        if interrupted():
            raise Interrupted
        self.steps.append([len(chunk.tokens) for chunk in chunks])
        seen, tokens = (part.flatten() for part in pool.layers[0])
        results = []
        for chunk in chunks:
            slots = torch.from_numpy(chunk.slots)
            new = len(chunk.tokens)
            tokens[slots[-new:]] = torch.tensor(chunk.tokens, dtype=torch.float32)
            values = torch.tensor(hashes(tokens[slots].int().tolist()))
            seen[slots[-new:]] = values[-new:].float()
            assert seen[slots].tolist() == values.tolist()
            results.append(torch.eye(VOCABULARY)[values[len(values) - chunk.logits :] % VOCABULARY])
        return results


def scripted_engine(folder, capacity=400, step_tokens=16, disk_bytes=10**6, draft_model=None, host_bytes=0):
    disk = DiskCache(folder, "scripted", disk_bytes)
    return Engine(ScriptedModel(), capacity, disk, step_tokens, draft_model, host_bytes)


def set_costs(costs, fixed, row):
    """In place of the clock: a pass takes `fixed` seconds, and `row` more for each row."""
    costs.seconds = lambda load: fixed + row * load.rows


class SureDrafts(Drafts):
    """Has every guess of `guess(tokens so far)` checked."""

    def __init__(self, sequence, guess):
        super().__init__()
        self.next_tokens = lambda: guess(sequence.tokens)

    def guess(self, limit):
        tokens = self.next_tokens()[:limit]
        return Guess(tokens, [1.0] * len(tokens))


def question(tokens, max_tokens=4, user="ann", section=None, drafted=True):
    return Sequence(list(tokens), max_tokens, Claim(Scope(user), section), drafts=Drafts(tokens if drafted else ()))


def prefill(tokens, document="doc", workspace="home"):
    section = Section(workspace, document, len(tokens))
    return Sequence(list(tokens), 0, Claim(section.scope, section, asked=False), Priority.CACHE)


def run(engine, *sequences):
    for sequence in sequences:
        engine.add(sequence)
    for _ in range(10_000):
        if not engine.scheduler.sequences:
            engine.tiers.flush()
            return sequences[0] if sequences else None
        engine.step()
    raise AssertionError("the engine never finished")
