import os
import subprocess
import sys

import pytest
import torch

from inference.model import kernels, loading
from inference.model.attention import Plan
from inference.model.cpu.attention import CompiledPlan
from inference.model.loading import UnsupportedModel, load_model
from inference.model.precision import Precision

CPU = torch.device("cpu")
HYBRID = {"layer_types": ["conv", "full_attention", "conv"], "head_dim": 16}


@pytest.mark.parametrize(
    ("kind", "changes", "named"),
    [
        ("lfm2", HYBRID, "recurrent"),
        ("gemma2", {}, "soft-capped"),
        ("llama", {"rope_parameters": {"rope_type": "dynamic", "factor": 2.0, "rope_theta": 1e4}}, "RoPE"),
        ("mistral", {"sliding_window": 128}, "window"),
    ],
)
def test_what_we_cannot_run_is_refused_by_name(random_model, kind, changes, named):
    with pytest.raises(UnsupportedModel, match=named):
        load_model(random_model(kind, **changes), CPU)


def test_a_model_with_state_that_we_do_not_know_of_fails_the_comparison(random_model, monkeypatch):
    monkeypatch.setattr(loading, "_unsupported_feature", lambda config: None)
    with pytest.raises(UnsupportedModel, match="does not reproduce"):
        load_model(random_model("lfm2", **HYBRID), CPU)


@pytest.mark.parametrize("wanted", ["half", "int8", "int4"])
def test_the_arithmetic_that_cuda_uses_passes_the_comparison(random_model, monkeypatch, wanted):
    chosen = Precision.choose(wanted, torch.device("cuda"))
    monkeypatch.setattr(Precision, "choose", lambda wanted, device: chosen)
    network = load_model(random_model("qwen3"), CPU).network
    assert (network.dtype, network.model.rotary_emb.inv_freq.dtype) == (torch.bfloat16, torch.float32)


@pytest.mark.parametrize("fault", [lambda *_: 1 / 0, lambda *_: None], ids=["it fails", "it is wrong"])
def test_a_faulty_kernel_is_left_out_with_a_warning(random_model, monkeypatch, caplog, fault):
    folder = random_model("llama")
    assert load_model(folder, CPU).plan is CompiledPlan
    monkeypatch.setattr(CompiledPlan, "rotate", fault)
    assert load_model(folder, CPU).plan is Plan
    assert "without its attention kernel" in caplog.text


def test_a_processor_that_the_kernels_cannot_use_still_gets_a_model(random_model):
    script = (
        "import torch; from pathlib import Path; from inference.model.loading import load_model;"
        f"model = load_model(Path({str(random_model('llama'))!r}), torch.device('cpu'));"
        "assert model.precision in ('fp16', 'fp32') and model.plan.__name__ == 'Plan'"
    )
    subprocess.run([sys.executable, "-c", script], env=os.environ | {"NUMBA_CPU_NAME": "generic"}, check=True)


def test_layers_that_differ_from_ours_are_kept(random_model, monkeypatch, caplog):
    monkeypatch.setattr(loading, "FAMILY", ["granite"])
    network = load_model(random_model("granite", residual_multiplier=0.2), CPU).network
    assert type(network.model.layers[0]).__name__ == "GraniteDecoderLayer"
    assert "without fused layers" in caplog.text


def test_other_processors_get_plain_layers(random_model, monkeypatch):
    monkeypatch.setattr(kernels, "has_x86_kernels", lambda: False)
    assert load_model(random_model("llama"), CPU).precision == "fp32"
    with pytest.raises(ValueError, match="x86"):
        load_model(random_model("llama"), CPU, "int8")


def test_another_precision_has_another_fingerprint(random_model):
    folder, settings = random_model("llama"), [("fp32",), ("int4",), ("int4", "int8")]
    assert len({load_model(folder, CPU, *setting).fingerprint for setting in settings}) == len(settings)


def test_other_weights_have_another_fingerprint(random_model):
    first, second = random_model("llama"), random_model("llama", initializer_range=0.2)
    assert load_model(first, CPU).fingerprint == load_model(first, CPU).fingerprint
    assert load_model(first, CPU).fingerprint != load_model(second, CPU).fingerprint
