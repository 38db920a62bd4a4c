"""Logprobs, and deadlines on a machine whose costs are given."""

import asyncio
import gc
import time
import weakref

import pytest
from tokenizers import Tokenizer

from inference.cache.scope import Section
from inference.decoding.text import TextStream
from inference.generation import Generation
from inference.refusal import Refusal
from tests.inference.scripted import prefill, question, run, scripted_engine, set_costs

TEXT = [index % 3 for index in range(100)]
SECTION = Section("home", "doc", len(TEXT))
HOUR = 3600


class Digits:
    stopped, decoded = False, 0
    add = str

    def finish(self):
        return ""


def accepted(folder, hours, engine=None):
    """On a machine that takes an hour a token."""
    engine, sequence = engine or scripted_engine(folder), question([*TEXT, 3], section=SECTION)
    set_costs(engine.timed.costs, 0, HOUR)
    sequence.deadline = time.monotonic() + hours * HOUR
    engine.add(sequence)
    if refusal := sequence.outcome.done() and sequence.outcome.exception():
        assert (refusal.status, refusal.param, sequence in engine.scheduler.sequences) == (400, "deadline_ms", False)
    return not refusal


def test_a_deadline_that_the_prompt_alone_would_miss_is_refused_before_any_work(tmp_path):
    assert not accepted(tmp_path, 50)
    assert accepted(tmp_path, 110)


def test_the_same_deadline_is_feasible_when_the_section_is_in_memory_or_on_disk(tmp_path):
    run(warm := scripted_engine(tmp_path), prefill(TEXT))
    assert accepted(tmp_path, 2, warm)
    assert accepted(tmp_path, 2)


def test_a_shorter_prompt_that_is_being_read_counts_against_a_deadline(tmp_path):
    engine = scripted_engine(tmp_path)
    engine.add(question([3] * 90, user="bob"))
    engine.step()
    assert not accepted(tmp_path, 110, engine)


def test_each_token_but_the_last_has_its_logprobs_even_with_no_text_of_its_own(small_model):
    async def read():
        return [entry async for _, entries in generation.pieces() for entry in entries]

    tokenizer, sequence = Tokenizer.from_file(str(small_model / "tokenizer.json")), question([1])
    reply = tokenizer.encode("a<|im_start|> b 🔬 c<|im_start|><|im_end|>").ids
    sequence.tokens += reply
    sequence.outcome.set_result("stop")
    generation = Generation(sequence, TextStream(tokenizer), frozenset(reply[-1:]), None, reply)
    assert asyncio.run(read()) == reply[:-1]


def after_the_deadline(engine, steps):
    async def read():
        return [piece async for piece, _ in generation.pieces()]

    engine.add(sequence := question([1], max_tokens=100, drafted=False))
    for _ in range(steps):
        engine.step()
    sequence.deadline = time.monotonic() + 0.01  # the engine is busy elsewhere from here on
    generation = Generation(sequence, Digits(), frozenset(), None, [])
    return generation, asyncio.run(read())


def test_a_reply_ends_at_its_deadline_with_what_it_has_and_frees_the_engine(tmp_path):
    generation, pieces = after_the_deadline(engine := scripted_engine(tmp_path), steps=3)
    assert (len("".join(pieces)), generation.usage()["completion_tokens"], generation.finish_reason) == (3, 3, "length")
    engine.step()
    assert (len(engine.model.steps), engine.scheduler.sequences) == (3, [])


def test_a_deadline_that_passes_before_the_first_token_is_an_error(tmp_path):
    with pytest.raises(Refusal, match="deadline_ms"):
        after_the_deadline(scripted_engine(tmp_path), steps=0)


def test_a_reply_that_has_been_read_is_freed_without_the_collector(tmp_path):
    async def read(sequence):
        # A future that is done already would keep no callback.
        asyncio.get_running_loop().call_soon(run, scripted_engine(tmp_path), sequence)
        assert [piece async for piece, _ in Generation(sequence, Digits(), frozenset(), None, []).pieces()]
        return weakref.ref(sequence)

    gc.disable()
    try:
        reference = asyncio.run(read(question(TEXT)))
        assert reference() is None
    finally:
        gc.enable()
