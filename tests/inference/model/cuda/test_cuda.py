"""All of the CUDA path that can be tested without a GPU."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch

from inference.model.batch import Batch, Chunk
from inference.model.kernels import Norm
from inference.model.pool import Pool, StateShape

triton = pytest.importorskip("triton", reason="it is made for Linux only")

from inference.model.cuda import attention, kernels  # noqa: E402

H100, ITS_SHARED_BYTES = 90, 227 * 1024
RTX_3060, LEAST_SHARED_BYTES = 86, 99 * 1024


def test_the_kernels_and_the_padded_steps_are_right_when_interpreted():
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-p",
        "no:cacheprovider",
        Path(__file__).with_name("on_the_cpu.py"),
    ]
    subprocess.run(command, env=os.environ | {"TRITON_INTERPRET": "1"}, check=True)


class Compiler:
    """Takes a kernel's launch, and compiles it for those arguments."""

    def __init__(self, kernel, capability, compiled):
        self.kernel, self.capability, self.compiled = kernel, capability, compiled

    def __getitem__(self, grid):
        return self.compile

    def compile(self, *arguments, num_stages=3, **constants):
        kinds = [triton.runtime.jit.mangle_type(argument) for argument in arguments] + ["constexpr"] * len(constants)
        source = triton.compiler.ASTSource(self.kernel, dict(zip(self.kernel.arg_names, kinds, strict=True)), constants)
        target = triton.backends.compiler.GPUTarget("cuda", self.capability, 32)
        self.compiled.append(triton.compile(source, target, {"num_stages": num_stages}))


@pytest.mark.parametrize(("capability", "room"), [(H100, ITS_SHARED_BYTES), (RTX_3060, LEAST_SHARED_BYTES)])
@pytest.mark.parametrize("rows", [1, 300])
def test_the_kernels_compile_in_bf16_for_real_gpus(monkeypatch, tmp_path, capability, room, rows):
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path))
    compiled = []
    for name in ("rotate", "attend", "join"):
        monkeypatch.setattr(kernels, name, Compiler(getattr(kernels, name), capability, compiled))
    pool = Pool(StateShape(1, 8, 128, torch.bfloat16, group=4), rows, torch.device("cpu"))
    plan = attention.FusedPlan(pool, Batch([Chunk([0] * rows, np.arange(rows), 1)]))
    heads, norm = torch.zeros(rows, 48, 128).bfloat16(), Norm(torch.ones(128).bfloat16(), 1e-6)
    plan.rotate(heads, (heads[None, :, 0],) * 2, (norm, norm) if rows > 1 else None)
    plan.attend(0, heads, 0.1)
    assert [bool(kernel.asm["cubin"]) and kernel.metadata.shared <= room for kernel in compiled] == [True] * 3
