"""Checks the engine against transformers, and then times it: `python -m inference.bench`.

The model has Qwen3-4B's architecture and random weights, so nothing is downloaded. It needs about 26 GB on a GPU.
"""

import argparse
import copy
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoModelForCausalLM, Qwen3Config

from inference.cache.disk import DiskCache
from inference.cache.scope import Claim, Scope, Section
from inference.engine import Engine
from inference.hardware import Hardware
from inference.model.attention import Plan
from inference.model.batch import Chunk
from inference.model.block import Block
from inference.model.checks import agree
from inference.model.loading import adopt
from inference.model.precision import Precision
from inference.sequence import Sequence

COMMON = {"num_attention_heads": 32, "num_key_value_heads": 8, "head_dim": 128, "max_position_embeddings": 262_144}
FULL = {"vocab_size": 151_936, "hidden_size": 2560, "intermediate_size": 9728, "num_hidden_layers": 36}
SMALL = {"vocab_size": 2048, "hidden_size": 256, "intermediate_size": 512, "num_hidden_layers": 2}
QUESTION, PROMPT, REPLY = 80, 1000, 64  # tokens
USERS, ROUNDS = 8, 5


class Bench:
    def __init__(self, sizes: dict[str, Any], length: int, folder: Path) -> None:
        hardware, config = Hardware.detect(), Qwen3Config.from_dict(COMMON | sizes | {"tie_word_embeddings": True})
        precision = Precision.choose("auto", hardware.device)
        torch.manual_seed(0)
        with hardware.device:
            self.stock = AutoModelForCausalLM.from_config(config, dtype=precision.arithmetic).eval()
        model = adopt(copy.deepcopy(self.stock), hardware.device, precision, "auto", "random")
        disk, host_bytes = DiskCache(folder, "random", 0), 2 * (length + 1) * model.state_shape.token_bytes
        capacity = length + 4 * PROMPT
        self.engine = Engine(
            replace(model, end_tokens=frozenset()), capacity, disk, hardware.step_tokens, None, host_bytes
        )
        self.engine.timed.calibrate()
        self._random, self._length, self._ended = np.random.default_rng(0), length, 0.0

    def tokens(self, count: int) -> list[int]:
        return self._random.integers(100, self.engine.model.vocabulary, count).tolist()

    @torch.inference_mode()
    def checks(self) -> dict[str, bool]:
        """The pool must be unused."""
        model, timed, tokens = self.engine.model, self.engine.timed, self.tokens(PROMPT)
        wanted = self.stock(torch.tensor([tokens], device=model.device), use_cache=False).logits[0]
        slots, done = self._random.permutation(PROMPT), 0
        results = {
            "the attention kernel is in use": model.plan is not Plan,
            "fused layers are in use": isinstance(model.network.base_model.layers[0], Block),  # type: ignore[index]
        } | ({"CUDA graphs are in use": timed.has_graphs} if model.device.type == "cuda" else {})
        for count in (600, 200, QUESTION, 1, 7, 1, 30):
            other = [Chunk(tokens[:2], np.arange(2) + PROMPT, 1)] * (count > 1)
            logits = timed.run([*other, Chunk(tokens[done : done + count], slots[: done + count], count)])[-1]
            results[f"{count} tokens after {done} give transformers' logits"] = agree(
                logits, wanted[done : done + count]
            )
            done += count
        return results

    def figures(self) -> dict[str, float]:
        document, engine = self.tokens(self._length), self.engine
        figures = {f"ms to read {len(document):,} tokens": self._first_token(document)}
        figures["ms to the first token of a follow-up"] = statistics.median(
            self._first_token(document) for _ in range(ROUNDS)
        )
        figures["ms a token on that document"] = self._a_token(document, 1)
        engine.scheduler.cache.forget("document")
        figures["ms to the first token, from main memory"] = self._first_token(document)
        ours, stock = self._a_token(document[:PROMPT], 1), self._stock_token(document[:PROMPT])
        figures[f"ms a token after {PROMPT:,}"] = ours
        figures["the same with transformers' generate"], figures["times faster"] = stock, stock / ours
        figures[f"ms a token with {USERS} users"] = self._a_token(document[:PROMPT], USERS) / USERS
        return figures

    def _ask(self, document: list[int], max_tokens: int, users: int = 1) -> Sequence:
        """With no drafts. Returns the last to start."""
        claim = Claim(Scope("user", frozenset(["document"])), Section("workspace", "document", len(document)))
        sequences = [Sequence(document + self.tokens(QUESTION), max_tokens, claim) for _ in range(users)]
        for sequence in sequences:
            sequence.outcome.add_done_callback(lambda _: setattr(self, "_ended", time.monotonic()))
            self.engine.add(sequence)
        while self.engine.scheduler.sequences:
            self.engine.step()
        for sequence in sequences:
            sequence.outcome.result()
        return sequences[-1]

    def _first_token(self, document: list[int]) -> float:
        times = self._ask(document, 1).times
        return 1000 * (times.first_token - times.arrived)

    def _a_token(self, document: list[int], users: int) -> float:
        self._first_token(document)
        started = self._ask(document, REPLY + 1, users).times.first_token
        return 1000 * (self._ended - started) / REPLY

    def _stock_token(self, prompt: list[int]) -> float:
        def seconds(count: int) -> float:
            started, given = time.monotonic(), torch.tensor([prompt], device=self.engine.model.device)
            self.stock.generate(given, do_sample=False, max_new_tokens=count, min_new_tokens=count).tolist()
            return time.monotonic() - started

        seconds(REPLY + 1)
        return 1000 * (seconds(REPLY + 1) - seconds(1)) / REPLY


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m inference.bench", description=__doc__)
    parser.add_argument("--small", action="store_true", help="a tiny model and document, for a CPU")
    small = parser.parse_args().small
    if not small and not torch.cuda.is_available():
        parser.error("there is no GPU; --small runs on a CPU")
    print(torch.cuda.get_device_name() if torch.cuda.is_available() else "CPU", f"with torch {torch.__version__}")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(SMALL if small else FULL, 2000 if small else 30_000, Path(folder))
        for name, holds in (checks := bench.checks()).items():
            print(f"{'ok' if holds else 'FAILED':>10}  {name}")
        if not all(checks.values()):
            sys.exit(1)
        for name, value in bench.figures().items():
            print(f"{value:10.2f}  {name}")


if __name__ == "__main__":
    main()
