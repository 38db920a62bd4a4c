import pytest
import torch
from transformers import AutoConfig, AutoModelForCausalLM

from inference.model.download import fetch
from tests.programs import SMALL_MODEL


@pytest.fixture(scope="session")
def small_model():
    return fetch(SMALL_MODEL)


@pytest.fixture(scope="session")
def random_model(tmp_path_factory):
    """Saves a small model of a real architecture, with random weights."""

    def save(kind, **changes):
        sizes = {
            "vocab_size": 256,
            "hidden_size": 64,
            "intermediate_size": 128,
            "num_hidden_layers": 3,
            "num_attention_heads": 4,
            "num_key_value_heads": 2,
            "head_dim": 32,
            "max_position_embeddings": 1024,
            "initializer_range": 0.1,
            "pad_token_id": 0,
            "bos_token_id": 1,
            "eos_token_id": 2,
        }
        torch.manual_seed(0)
        folder = tmp_path_factory.mktemp(kind)
        AutoModelForCausalLM.from_config(AutoConfig.for_model(kind, **sizes | changes)).save_pretrained(folder)
        return folder

    return save
