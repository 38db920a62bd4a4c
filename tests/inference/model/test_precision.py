"""Compact weights and KV state, against fp32."""

import os
import random
import subprocess
import sys

import numpy as np
import pytest
import torch

from inference.model import kernels
from inference.model.language import Chunk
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
    pool.layers[0][:, :, :3] = pool.encode(vectors)
    pool.write(np.array([7, 4, 5]), pool.read(np.arange(3)))
    assert torch.allclose(pool.reader(np.array([7, 4, 5]))(pool.layers[0]).float(), vectors, atol=0.04)
    assert small.token_bytes < 0.54 * half.token_bytes


@pytest.mark.skipif(
    torch.cpu.get_capabilities().get("amx_bf16") or not kernels.has_x86_kernels(), reason="not known to hold"
)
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


def int8_error():
    torch.manual_seed(0)
    weight, rows = torch.randn(96, 256), torch.randn(40, 256)
    rows[:, 3] *= 50  # a loud channel, as real models have
    wanted = rows @ weight.T
    return float((kernels.int8(weight, rows[:8])(rows) - wanted).std() / wanted.std())


@pytest.mark.skipif(not kernels.has_x86_kernels(), reason="the int8 kernel is x86's")
class TestInt8:
    def test_one_request_never_changes_anothers_result(self):
        rows = torch.randn(3, 128)
        product = kernels.int8(torch.randn(32, 128), rows)
        beside_others = product(torch.cat([rows, 1000 * rows, 0 * rows]))
        assert torch.allclose(product(rows), beside_others[:3], atol=1e-4)
        assert beside_others[-3:].abs().max() < 1e-6

    def test_the_product_that_cuda_uses_agrees(self, monkeypatch):
        error = int8_error()
        monkeypatch.setattr(kernels, "_onednn_product", kernels._plain_product)
        assert int8_error() == pytest.approx(error, rel=0.01)
        assert error < 0.01

    def test_it_is_right_on_a_processor_without_vnni(self):
        script = f"from {__name__} import *; assert not kernels.int8_is_exact(); assert int8_error() < 0.01"
        subprocess.run([sys.executable, "-c", script], env=os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}, check=True)
