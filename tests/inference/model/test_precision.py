"""Compact weights and KV state, against fp32."""

import random

import numpy as np
import pytest
import torch

from inference.model import kernels
from inference.model.batch import Chunk
from inference.model.loading import load_model
from inference.model.pool import Pool
from tests.inference.test_exactness import real_prompts

CPU = torch.device("cpu")


def logits(model, tokens):
    chunk = Chunk(tokens, np.arange(len(tokens)), len(tokens))
    return model.forward(Pool(model.state_shape, len(tokens), CPU), [chunk])[0]


@pytest.fixture(scope="module")
def exact(small_model):
    tokens = real_prompts(small_model)[0][1]
    return tokens, logits(load_model(small_model, CPU, "fp32"), tokens)


@pytest.mark.parametrize(
    ("weights", "state", "most"),
    [("half", "auto", 0.001), ("half", "int8", 0.002), ("int8", "auto", 0.015), ("int4", "auto", 0.4)],
)
def test_the_distribution_stays_close_to_fp32s(small_model, exact, weights, state, most):
    tokens, wanted = exact
    ours = logits(load_model(small_model, CPU, weights, state), tokens)
    assert (wanted.softmax(-1) * (wanted.log_softmax(-1) - ours.log_softmax(-1))).sum(-1).mean() < most


@pytest.mark.parametrize("kind", ["qwen2", "granite", "phi3"])
def test_biases_scaled_logits_and_joined_layers_survive_the_swap(random_model, kind):
    folder, tokens = random_model(kind, **{"logits_scaling": 4.0} if kind == "granite" else {}), list(range(10, 50))
    wanted, model = logits(load_model(folder, CPU, "fp32"), tokens), load_model(folder, CPU, "half")
    assert (logits(model, tokens) - wanted).std() < 0.02 * wanted.std()


def test_int8_state_takes_about_half_the_room_and_survives_a_copy(random_model):
    half, small = (load_model(random_model("llama"), CPU, "int4", state).state_shape for state in ("auto", "int8"))
    pool, vectors = Pool(small, 8, CPU), torch.randn(2, small.heads, 3, small.width)
    pool.store(0, slice(3), vectors.flatten(0, 1).transpose(0, 1))
    pool.write(np.array([7, 4, 5]), pool.read(np.arange(3)))
    assert torch.allclose(pool.reader(np.array([7, 4, 5]))(pool.layers[0]).float(), vectors, atol=0.04)
    assert small.token_bytes < 0.54 * half.token_bytes


@pytest.mark.skipif(not kernels.has_x86_kernels(), reason="not known to hold")
@pytest.mark.parametrize("setting", [("int8",), ("int8", "int8"), ("half",)], ids=str)
def test_logits_are_the_same_to_the_bit_however_a_sequence_is_cut_placed_and_batched(small_model, setting):
    model, draw = load_model(small_model, CPU, *setting), random.Random(0)
    tokens, pool = draw.choices(range(200, 9000), k=600), Pool(model.state_shape, 2000, CPU)
    slots, pieces, done = np.r_[900:920, 0:540, 1000:1040], [], 0
    for count in (230, 1, 2, 3, 5, 7, 11, 200, 45, 9, 1, 1, 85):
        stranger = Chunk(tokens[:count:3], np.arange(1500, 1500 + len(tokens[:count:3])), 1)
        pieces.append(
            model.forward(pool, [stranger, Chunk(tokens[done : done + count], slots[: done + count], count)])[1]
        )
        done += count
    assert torch.equal(torch.cat(pieces), logits(model, tokens))
