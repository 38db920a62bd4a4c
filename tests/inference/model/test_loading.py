import pytest
import torch

from inference.model import kernels, loading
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
