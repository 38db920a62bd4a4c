import pytest
import torch

from inference.model import loading
from inference.model.loading import UnsupportedModel, load_model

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


def test_the_path_that_cuda_takes_passes_the_comparison(random_model, monkeypatch):
    monkeypatch.setattr(loading, "resolve_precision", lambda wanted, device: "bf16")
    assert load_model(random_model("qwen3"), CPU).network.dtype == torch.bfloat16


def test_other_processors_get_plain_layers(random_model, monkeypatch):
    monkeypatch.setattr(loading, "half_weights_supported", lambda: False)
    assert load_model(random_model("llama"), CPU).precision == "fp32"


def test_other_weights_have_another_fingerprint(random_model):
    first, second = random_model("llama"), random_model("llama", initializer_range=0.2)
    assert load_model(first, CPU).fingerprint == load_model(first, CPU).fingerprint
    assert load_model(first, CPU).fingerprint != load_model(second, CPU).fingerprint
