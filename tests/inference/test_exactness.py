"""In fp32, greedy output equals transformers' own, however the engine came by the KV state."""

import random
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from transformers import AutoModelForCausalLM

from inference.cache.disk import DiskCache
from inference.cache.scope import Section
from inference.engine import Engine
from inference.model import attention
from inference.model.language import Chunk
from inference.model.loading import load_model
from inference.model.pool import Pool
from inference.prompt import ChatFormat
from inference.protocol import Message
from tests.inference.scripted import prefill, question, run
from tests.pdfs import FACTS, filler

CPU = torch.device("cpu")
NEW_TOKENS = 20


def real_prompts(folder):
    chat = ChatFormat(folder)
    opening = [Message(role="system", content=" ".join([*FACTS, filler(1, 3)]))]
    asked = ("When was the lighthouse built?", "Repeat the sentences about the ferry.", "Tell me about the bakery.")
    prompts = [chat.encode([*opening, Message(role="user", content=text)]) for text in asked]
    return prompts, len(chat.section_tokens(opening))


@pytest.fixture(scope="module", params=["SmolLM2-135M", "llama", "qwen3"])
def case(request, random_model):
    if request.param == "SmolLM2-135M":
        folder = request.getfixturevalue("small_model")
        prompts, shared = real_prompts(folder)
    else:
        folder, draw, shared = random_model(request.param), random.Random(1), 150
        opening = draw.choices(range(3, 256), k=shared)
        prompts = [opening + draw.choices(range(3, 256), k=length) for length in (1, 9, 40)]
    stock = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    wanted = [
        stock.generate(torch.tensor([p]), do_sample=False, max_new_tokens=NEW_TOKENS)[0].tolist() for p in prompts
    ]
    model = load_model(folder, CPU, "fp32")
    return SimpleNamespace(model=model, prompts=prompts, wanted=wanted, section=Section("home", "doc", shared))


def start(case, folder, drafter=lambda tokens, limit: []):
    engine = Engine(case.model, 1000, DiskCache(folder, case.model.fingerprint, 10**9), step_tokens=64)
    engine.scheduler.drafter = drafter or engine.scheduler.drafter
    return engine


def questions(case):
    return [question(prompt, NEW_TOKENS, section=case.section) for prompt in case.prompts]


def test_cold(case, tmp_path):
    for number, sequence in enumerate(questions(case)):
        run(start(case, tmp_path / str(number)), sequence)
        assert (sequence.tokens, sequence.cached_tokens) == (case.wanted[number], 0)


@pytest.mark.parametrize("in_place", [True, False], ids=["read in place", "gathered, as on CUDA"])
def test_cached(case, tmp_path, monkeypatch, in_place):
    monkeypatch.setattr(attention, "reads_in_place", lambda device: in_place)
    engine = start(case, tmp_path)
    run(engine, prefill(case.prompts[0][: case.section.length]))
    run(engine, question([5, 6, 7]))  # so that what follows the section does not lie beside it in the pool
    for sequence, wanted in zip(questions(case), case.wanted, strict=True):
        assert run(engine, sequence).tokens == wanted
        assert sequence.cached_tokens >= case.section.length


def test_restored_from_disk(case, tmp_path):
    run(start(case, tmp_path), prefill(case.prompts[0][: case.section.length]))
    for sequence, wanted in zip(questions(case), case.wanted, strict=True):
        run(start(case, tmp_path), sequence)
        assert (sequence.tokens, sequence.cached_tokens) == (wanted, case.section.length)


def test_batched_and_drafted_from_the_prompt(case, tmp_path):
    engine, sequences = start(case, tmp_path, drafter=None), questions(case)
    stranger = question(case.prompts[1], NEW_TOKENS, user="bob")
    run(engine, *sequences, stranger)
    assert [sequence.tokens for sequence in [*sequences, stranger]] == [*case.wanted, case.wanted[1]]


def test_drafted_right_and_wrong(case, tmp_path):
    wanted, steps = case.wanted[1], []

    def two_right_then_wrong(tokens, limit):
        steps.append(len(tokens))
        return [*wanted[len(tokens) : len(tokens) + 2], 3, 4][:limit]

    sequence = run(start(case, tmp_path, two_right_then_wrong), questions(case)[1])
    assert sequence.tokens == wanted
    assert len(steps) <= sequence.completion_tokens / 3 + 1


def test_the_default_precision_stays_close_to_fp32(small_model):
    tokens = real_prompts(small_model)[0][1]
    exact = AutoModelForCausalLM.from_pretrained(small_model, dtype=torch.float32)(torch.tensor([tokens])).logits[0]
    model = load_model(small_model, CPU)
    chunk = Chunk(tokens, np.arange(len(tokens)), len(tokens))
    ours = model.forward(Pool(model.state_shape, len(tokens), CPU), [chunk])[0]
    divergence = (exact.softmax(-1) * (exact.log_softmax(-1) - ours.log_softmax(-1))).sum(-1)
    assert divergence.mean() < 0.001
    assert divergence.max() < 0.02
    assert (exact.argmax(-1) == ours.argmax(-1)).float().mean() >= 0.97
