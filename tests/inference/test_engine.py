import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inference.cache.scope import Claim, Scope, Section
from inference.decoding.draft_model import DraftModel
from inference.priority import Priority
from inference.refusal import Refusal
from inference.sequence import Sequence
from tests.inference.scripted import (
    VOCABULARY,
    ScriptedModel,
    expected,
    prefill,
    question,
    run,
    scripted_engine,
    set_costs,
)

TEXT = [index % 3 for index in range(100)]
SECTION = Section("home", "doc", len(TEXT))

tokens = st.lists(st.integers(0, VOCABULARY - 1), min_size=1, max_size=20)
arrivals = st.lists(
    st.fixed_dictionaries(
        {
            "section": st.integers(0, 2),
            "tail": tokens,
            "max_tokens": st.integers(0, 12),
            "user": st.sampled_from(["ann", "bob"]),
            "steps": st.integers(0, 4),
            "interrupt": st.booleans(),
            "survey": st.booleans(),
            "cancel": st.none() | st.integers(0, 20),
        }
    ),
    max_size=20,
)


@given(st.lists(tokens, min_size=3, max_size=3), arrivals, st.integers(52, 150), st.integers(1, 64))
def test_any_mix_of_requests_gets_the_right_output_and_leaks_no_slot(sections, arrivals, capacity, step_tokens):
    with tempfile.TemporaryDirectory() as folder:
        helper = DraftModel(ScriptedModel(), capacity, VOCABULARY)
        engine, sequences = scripted_engine(Path(folder), capacity, step_tokens, 1500, helper), []
        set_costs(engine.timed.costs, 10, 1)
        set_costs(helper.costs, 1, 0.1)
        for arrival in arrivals:
            opening, name = sections[arrival["section"]], f"doc{arrival['section'] % 2}"
            section = Section("home", name, len(opening))
            sequences.append(
                question(opening + arrival["tail"], arrival["max_tokens"], arrival["user"], section)
                if arrival["max_tokens"]
                else prefill(opening, name)
            )
            if arrival["survey"] and arrival["max_tokens"]:
                sequences[-1].priority = Priority.SURVEY
            engine.add(sequences[-1])
            for _ in range(arrival["steps"]):
                engine.step()
            engine.step(lambda arrival=arrival: arrival["interrupt"])
            if arrival["cancel"] is not None:
                sequences[arrival["cancel"] % len(sequences)].outcome.cancel()
        run(engine)
    for sequence in sequences:
        assert sequence.tokens == expected(sequence.tokens[: sequence.prompt_tokens], sequence.completion_tokens)
        if not sequence.outcome.cancelled():
            assert sequence.outcome.result(0) in (("length",) if sequence.max_tokens else ("stored", "full"))
            assert sequence.completion_tokens == sequence.max_tokens
    cache = engine.scheduler.cache
    assert cache.free.count + sum(len(node.slots) for node in cache.root.descendants()) == capacity


def test_a_long_prompt_is_read_in_chunks_beside_an_answer_under_way(tmp_path):
    engine = scripted_engine(tmp_path)
    engine.add(question([1], max_tokens=50, drafted=False))
    engine.step()
    run(engine, question(TEXT, user="bob"))
    assert engine.model.steps[1:26] == [[1, 4]] * 25


def test_a_question_goes_before_caching_which_then_resumes(tmp_path):
    engine, background, asked = scripted_engine(tmp_path), prefill(TEXT), question([3, 3])
    engine.add(background)
    engine.step()
    engine.add(asked)
    while not asked.outcome.done():
        engine.step()
    assert background.computed == 16
    run(engine)
    assert (background.outcome.result(), background.cached_tokens) == ("stored", 0)


def test_a_summary_waits_while_a_question_is_answered(tmp_path):
    engine, summary, asked = scripted_engine(tmp_path), question([1], 30, drafted=False), question([2], 8, "bob")
    summary.priority = Priority.SURVEY
    engine.add(summary)
    engine.step()
    engine.add(asked)
    while not asked.outcome.done():
        engine.step()
    assert summary.completion_tokens == 1
    run(engine)
    assert summary.tokens == expected([1], 30)


def test_a_question_takes_the_room_that_caching_holds(tmp_path):
    engine, background, asked = scripted_engine(tmp_path, capacity=110), prefill(TEXT), question([3] * 12)
    engine.add(background)
    engine.step()
    engine.add(asked)
    engine.step()
    assert asked.completion_tokens == 1
    run(engine)
    assert background.outcome.result() == "stored"


def test_people_asking_of_one_cold_section_compute_it_once(tmp_path):
    engine = scripted_engine(tmp_path)
    run(engine, *(question([*TEXT, 3], 1, user, SECTION) for user in "abc"))
    assert sum(map(sum, engine.model.steps)) < len(TEXT) + 16


def test_only_the_section_is_shared_and_only_within_its_workspace(tmp_path):
    engine, prompt = scripted_engine(tmp_path), [*TEXT, 3, 3, 3, 3]
    run(engine, question(prompt, section=SECTION))
    assert run(engine, question(prompt, section=SECTION)).cached_tokens == len(prompt) - 1
    assert run(engine, question(prompt, user="bob", section=SECTION)).cached_tokens == len(TEXT)
    assert run(engine, question(prompt, user="eve", section=Section("away", "doc", len(TEXT)))).cached_tokens == 0
    assert run(engine, question(prompt, user="eve")).cached_tokens == 0
    assert run(scripted_engine(tmp_path), question(prompt, section=SECTION)).cached_tokens == len(TEXT)


def test_the_start_of_a_section_is_loaded_from_its_file_and_adds_no_other(tmp_path):
    run(scripted_engine(tmp_path), prefill(TEXT))
    prompt = [*TEXT[:60], 3]
    asked = run(scripted_engine(tmp_path), question(prompt, section=Section("home", "doc", 60, tuple(TEXT))))
    assert (asked.cached_tokens, asked.tokens) == (60, expected(prompt, 4))
    assert len(list(tmp_path.rglob("*.safetensors"))) == 1


def test_a_follow_up_reuses_the_earlier_answer(tmp_path):
    engine = scripted_engine(tmp_path)
    first = run(engine, question([*TEXT, 3], 10, section=SECTION))
    assert run(engine, question([*first.tokens, 2], section=SECTION)).cached_tokens == len(first.tokens) - 1


def test_a_cancelled_answer_stops_at_the_next_step(tmp_path):
    engine, sequence = scripted_engine(tmp_path), question([1], max_tokens=100)
    engine.add(sequence)
    engine.step()
    sequence.outcome.cancel()
    engine.step()
    assert (sequence.completion_tokens, engine.scheduler.sequences) == (1, [])


def test_forgetting_a_document_drops_its_state_and_refuses_late_requests(tmp_path):
    engine, other = scripted_engine(tmp_path), Section("home", "other", 3)
    run(engine, prefill(TEXT), prefill([1, 2, 3], "other"))
    run(engine, Sequence([1, 2, 3, 0, 0], 2, Claim(Scope("ann", frozenset(["doc", "other"])), other)))
    running, late = question([*TEXT, 3], 50, section=SECTION), prefill(TEXT)
    engine.add(running)
    engine.step()
    engine.forget("doc")
    engine.add(late)
    for sequence in (running, late):
        with pytest.raises(Refusal, match="deleted"):
            sequence.outcome.result(0)
    assert [node.tokens for node in engine.scheduler.cache.root.descendants()] == [[1, 2, 3]]
    assert [path.parent.name for path in tmp_path.rglob("*.safetensors")] == ["other"]


def test_a_section_that_cannot_be_stored_is_not_computed(tmp_path):
    engine = scripted_engine(tmp_path, disk_bytes=100)
    assert run(engine, prefill(TEXT)).outcome.result() == "full"
    assert engine.model.steps == []


def test_a_failed_step_is_reported_and_the_engine_goes_on(tmp_path, monkeypatch):
    engine = scripted_engine(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(engine.model, "forward", lambda *_: 1 / 0)
        assert run(engine, question([1])).outcome.exception().status == 500
    assert run(engine, question([1])).tokens == expected([1], 4)


def test_a_fault_in_one_sequence_spares_the_batch(tmp_path):
    broken, sound = question([1]), question([2])
    broken.sample = lambda logits: 1 / 0
    run(scripted_engine(tmp_path), broken, sound)
    assert (broken.outcome.exception().status, sound.tokens) == (500, expected([2], 4))


@pytest.mark.parametrize("method", ["has_room", "save"])
def test_a_disk_fault_reaches_the_caller(tmp_path, monkeypatch, method):
    engine = scripted_engine(tmp_path)
    monkeypatch.setattr(engine.disk, method, lambda *_: 1 / 0)
    assert run(engine, prefill(TEXT)).outcome.exception(0).status == 500
