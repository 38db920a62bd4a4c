from pathlib import Path

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from inference import costs
from inference.cache.host import HostCache
from inference.cache.scope import Section
from inference.costs import Costs
from inference.refusal import Refusal
from tests.inference.scripted import expected, question, run, scripted_engine, set_costs

OPENING = [1, 2, 3, 0] * 10
SECTION = Section("home", "doc", len(OPENING))


def ask_afresh(engine):
    """With nothing in the pool."""
    engine.scheduler.cache.forget("doc")
    sequence = run(engine, question([*OPENING, 1], section=SECTION))
    assert sequence.tokens == expected([*OPENING, 1], 4)
    return sequence.cached_tokens


def test_a_section_that_left_the_pool_comes_back_from_main_memory_until_it_is_deleted(tmp_path):
    engine = scripted_engine(tmp_path, disk_bytes=0, host_bytes=1000)
    assert [ask_afresh(engine), ask_afresh(engine)] == [0, len(OPENING)]
    engine.forget("doc")
    assert engine.tiers.host.size == 0


def test_a_slow_disk_is_passed_over_and_later_tried_again(tmp_path, monkeypatch):
    monkeypatch.setattr(Costs, "is_fitted", True)
    engine = scripted_engine(tmp_path)
    set_costs(engine.timed.costs, 0, 1)
    assert [ask_afresh(engine), ask_afresh(engine), ask_afresh(engine)] == [0, len(OPENING), len(OPENING)]
    for _ in range(3):
        engine.tiers.rates[engine.disk].learn(1, 2)
    assert ask_afresh(engine) == 0
    monkeypatch.setattr(costs, "RATE_LASTS_S", 0)
    assert ask_afresh(engine) == len(OPENING)


@settings(max_examples=100, derandomize=True)
@given(st.lists(st.tuples(st.sampled_from(["save", "load", "forget"]), st.integers(0, 2), st.integers(1, 70))))
def test_main_memory_keeps_to_its_budget_and_gives_back_only_what_was_saved(steps):
    host, saved = HostCache(100), {}
    for action, document, size in steps:
        path = Path(str(document), str(size))
        if action == "save":
            host.save(path, saved.setdefault(path, torch.zeros(size, dtype=torch.uint8)))
            assert (path in host) == (size <= 64)
        elif action == "forget":
            host.forget(str(document))
            saved = {path: state for path, state in saved.items() if path.parent.name != str(document)}
        assert host.load(path) is None or host.load(path) is saved[path]
        assert sum(state.nbytes for path, state in saved.items() if path in host) <= host.size <= 100


def short_of_memory(engine, most_rows):
    forward = engine.timed.run

    def limited(chunks, interrupted):
        if sum(len(chunk.tokens) for chunk in chunks) > most_rows():
            raise torch.OutOfMemoryError
        return forward(chunks, interrupted)

    engine.timed.run = limited


@pytest.mark.parametrize("most_rows", [1, 3, 10])
def test_running_out_of_memory_changes_no_answer(tmp_path, most_rows):
    engine, prompts = scripted_engine(tmp_path), [OPENING, [2] * 7, [3, 1] * 9]
    short_of_memory(engine, lambda: most_rows)
    run(engine, *(sequences := [question(prompt, 20) for prompt in prompts]))
    assert [sequence.tokens for sequence in sequences] == [expected(prompt, 20) for prompt in prompts]


def test_with_no_memory_at_all_a_request_fails_and_later_ones_work(tmp_path):
    engine, room = scripted_engine(tmp_path), [0]
    short_of_memory(engine, lambda: room[0])
    with pytest.raises(Refusal, match="OutOfMemory"):
        run(engine, question(OPENING)).outcome.result()
    room[0] = 100
    assert run(engine, question(OPENING)).tokens == expected(OPENING, 4)
