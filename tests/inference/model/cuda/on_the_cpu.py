"""Run by `test_cuda`, in a process where Triton interprets its kernels. It has no bf16, so these are in fp32."""

import random

import numpy as np
import pytest
import torch

from inference.model.attention import Plan
from inference.model.batch import Chunk
from inference.model.checks import attention_agrees
from inference.model.cuda import attention, graphs
from inference.model.cuda.attention import FusedPlan
from inference.model.loading import load_model
from inference.model.pool import Pool, StateShape

CPU = torch.device("cpu")


@pytest.fixture(autouse=True)
def few_programs(monkeypatch):
    """The interpreter runs them one by one."""
    monkeypatch.setattr(attention, "SHARES", ((4, 4), (16, 2)))
    monkeypatch.setattr(graphs, "SIZES", (1, 4, 16))


@pytest.mark.parametrize("group", [1, 3, 4])
def test_the_kernels_agree_with_the_plain_path(group):
    steps = (((1, 300),), ((5, 130), (1, 1), (2, 66)), ((40, 70), (1, 9)))
    assert attention_agrees(FusedPlan, StateShape(1, 2, 32, torch.float32, group=group), torch.float32, CPU, steps)


@pytest.fixture
def model(random_model):
    model = load_model(random_model("qwen3", num_hidden_layers=2), CPU, "fp32")
    model.plan = Plan
    return model


def test_replayed_steps_agree_and_their_padding_harms_nothing(model):
    pools, tokens = [Pool(model.state_shape, 60, CPU) for _ in "ab"], random.Random(0).choices(range(256), k=40)
    for pool in pools:
        pool.clear(60)
    replayed, slots, done = graphs.Graphs(model, pools[0], lambda step: step), np.arange(40)[::-1].copy(), 0
    for count, logits in ((18, 0), (9, 1), (1, 1), (2, 2), (5, 0), (1, 1)):
        chunks = [Chunk(tokens[done : done + count], slots[: done + count], logits)]
        chunks += [Chunk([7], np.array([50]), 1)] * (count > 1)
        for ours, wanted in zip(replayed.forward(chunks), model.forward(pools[1], chunks), strict=True):
            assert torch.allclose(ours, wanted, atol=1e-4)
        done += count
    assert torch.allclose(pools[0].read(np.arange(60)), pools[1].read(np.arange(60)), atol=1e-4)


def test_the_check_at_start_up_finds_a_graph_that_ignores_its_inputs(model):
    def stale(step):
        logits = step()
        return lambda: logits

    pool = Pool(model.state_shape, 60, CPU)
    assert graphs.Graphs(model, pool, lambda step: step).agree()
    assert not graphs.Graphs(model, pool, stale).agree()
