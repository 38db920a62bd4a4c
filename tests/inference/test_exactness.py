"""In fp32, greedy output equals transformers' own, however the engine came by the KV state."""

import random
from types import SimpleNamespace

import pytest
import torch
from transformers import AutoModelForCausalLM

from inference.cache.disk import DiskCache
from inference.cache.scope import Section
from inference.decoding.draft_model import DraftModel
from inference.engine import Engine
from inference.model.attention import Plan
from inference.model.cpu.attention import CompiledPlan
from inference.model.loading import load_model
from inference.prompt import ChatFormat
from inference.protocol import Message
from tests.inference.scripted import SureDrafts, prefill, question, run, set_costs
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


def start(case, folder, draft_model=None):
    engine = Engine(case.model, 1000, DiskCache(folder, case.model.fingerprint, 10**9), 64, draft_model)
    set_costs(engine.timed.costs, 20, 1)
    return engine


def questions(case, drafted=False):
    return [question(prompt, NEW_TOKENS, section=case.section, drafted=drafted) for prompt in case.prompts]


def test_cold(case, tmp_path):
    for number, sequence in enumerate(questions(case)):
        run(start(case, tmp_path / str(number)), sequence)
        assert (sequence.tokens, sequence.cached_tokens) == (case.wanted[number], 0)


@pytest.mark.parametrize("plan", [CompiledPlan, Plan])
def test_cached(case, tmp_path, monkeypatch, plan):
    monkeypatch.setattr(case.model, "plan", plan)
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
    engine, sequences = start(case, tmp_path), questions(case, drafted=True)
    stranger = question(case.prompts[1], NEW_TOKENS, user="bob")
    run(engine, *sequences, stranger)
    assert [sequence.tokens for sequence in [*sequences, stranger]] == [*case.wanted, case.wanted[1]]


def test_drafted_right_and_wrong(case, tmp_path):
    wanted, steps = case.wanted[1], []

    def two_right_then_wrong(tokens):
        steps.append(len(tokens))
        return [*wanted[len(tokens) : len(tokens) + 2], 3, 4]

    sequence = questions(case)[1]
    sequence.drafts = SureDrafts(sequence, two_right_then_wrong)
    assert run(start(case, tmp_path), sequence).tokens == wanted
    assert len(steps) <= sequence.completion_tokens / 3 + 1


def test_drafted_by_a_second_model(case, tmp_path):
    helper, sequences, steps = DraftModel(case.model, 1000, case.model.vocabulary), questions(case), 0
    set_costs(helper.costs, 1, 0.01)
    engine = start(case, tmp_path, helper)
    run(engine, prefill(case.prompts[0][: case.section.length]))
    for sequence in sequences:
        engine.add(sequence)
    while engine.scheduler.sequences:
        engine.step()
        steps += 1
    assert [sequence.tokens for sequence in sequences] == case.wanted
    assert steps < max(sequence.completion_tokens for sequence in sequences)
