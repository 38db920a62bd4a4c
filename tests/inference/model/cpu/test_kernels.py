"""The compiled kernels, against torch's own operators."""

import os
import random
import subprocess
import sys

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from inference.model import kernels
from inference.model.batch import Chunk
from inference.model.checks import attention_agrees
from inference.model.cpu.attention import CompiledPlan
from inference.model.cpu.block import CompiledBlock
from inference.model.cpu.jit import FEATURES
from inference.model.kernels import Norm
from inference.model.loading import load_model
from inference.model.pool import Pool, StateShape

CPU = torch.device("cpu")
needs_x86 = pytest.mark.skipif(not kernels.has_x86_kernels(), reason="the int8 kernel is x86's")
seeded = settings(max_examples=40, deadline=None, derandomize=True)


def error(ours, wanted):
    return float((ours - wanted).norm() / wanted.norm())


@needs_x86
@seeded
@given(st.integers(1, 40), st.integers(1, 5), st.integers(8, 130), st.sampled_from(["plain", "normed", "gated"]))
def test_a_product_agrees_with_its_separate_steps(count, groups, outputs, kind):
    torch.manual_seed(0)
    inputs, outputs = 64 * groups, 32 * (outputs // 32 + 1) if kind == "gated" else outputs
    weight, bias, sample = torch.randn(outputs, inputs), torch.randn(outputs), torch.randn(8, inputs)
    rows, norm = torch.randn(count, inputs * (1 + (kind == "gated"))), Norm(torch.rand(inputs), 1e-5)

    def result(kernel):
        options = {"normed": {"norm": norm}, "gated": {"gated": True, "onto": torch.ones(count, outputs)}}
        return kernel(weight, bias, sample)(rows, **options.get(kind, {}))

    assert error(result(kernels.int8), result(kernels.stepwise_int8)) < 0.002
    assert error(result(kernels.int8), result(kernels.plain)) < 0.025


@needs_x86
def test_a_loud_channel_costs_the_others_no_precision():
    torch.manual_seed(0)
    weight, rows = torch.randn(96, 256), torch.randn(40, 256)
    rows[:, 3] *= 50
    assert error(kernels.int8(weight, None, rows[:8])(rows), rows @ weight.T) < 0.01


@needs_x86
def test_one_request_never_changes_anothers_result():
    rows = torch.randn(3, 128)
    product = kernels.int8(torch.randn(32, 128), None, rows)
    beside_others = product(torch.cat([1000 * rows, rows, 0 * rows, rows / 0]))
    assert torch.equal(product(rows), beside_others[3:6])
    assert beside_others[6:9].abs().max() < 1e-6


@seeded
@given(
    st.sampled_from([(torch.bfloat16, False), (torch.bfloat16, True), (torch.float32, False)]),
    st.sampled_from([32, 64, 96, 256]),
    st.integers(1, 8),
    st.lists(st.tuples(st.integers(1, 70), st.integers(0, 140)), min_size=1, max_size=3),
)
def test_attention_agrees_with_the_plain_path(stored, width, group, sequences):
    step = tuple((count, count + cached) for count, cached in sequences)
    assert attention_agrees(CompiledPlan, StateShape(1, 2, width, *stored, group), torch.float32, CPU, (step, step))


@needs_x86
@pytest.mark.parametrize("kind", ["llama", "mistral", "qwen2", "qwen3", "smollm3"])
def test_each_of_the_family_gets_compiled_layers_that_agree_with_fp32(random_model, kind):
    changes = {"no_rope_layers": [1, 0, 1]} if kind == "smollm3" else {}
    folder, tokens = random_model(kind, **changes), random.Random(0).choices(range(256), k=90)
    plain, fast = (load_model(folder, CPU, precision) for precision in ("fp32", "int8"))
    wanted, ours = (
        model.forward(Pool(model.state_shape, 90, CPU), [Chunk(tokens, np.arange(90), 90)])[0]
        for model in (plain, fast)
    )
    assert isinstance(fast.network.model.layers[0], CompiledBlock)
    assert error(ours, wanted) < 0.06


@pytest.mark.parametrize(("extra", "chosen"), [("avx2", ""), ("avxvnni", "product")])
def test_narrower_processors_with_no_c_compiler_pass_too(extra, chosen):
    if not {"avx512f", extra} <= FEATURES:
        pytest.skip("this processor cannot stand in for that one")
    older = {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": f"+avx,+avx2,+fma,+{extra}", "PATH": ""}
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", __file__, "-k", chosen]
    subprocess.run(command, env=os.environ | older, check=True)
