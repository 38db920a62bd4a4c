"""Loads a language model, and refuses one that our attention would run wrongly."""

from pathlib import Path

import numpy as np
import torch
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedConfig, PreTrainedModel

from inference.model import attention
from inference.model.language import Chunk, LanguageModel
from inference.model.linear import compact
from inference.model.pool import Pool, StateShape
from inference.model.precision import Precision

SMALLEST_WINDOW = 4096
SAMPLE_TOKENS = 128
PROBE_TOLERANCE = 0.15  # of the logits' spread; rounding stays well below it


class UnsupportedModel(Exception):
    pass


def load_model(
    folder: Path, device: torch.device, precision: str = "auto", kv_precision: str = "auto"
) -> LanguageModel:
    config = AutoConfig.from_pretrained(folder)
    if feature := _unsupported_feature(config):
        raise UnsupportedModel(f"docqa cannot run models with {feature}")
    chosen = Precision.choose(precision, device)
    network = _load_network(folder, device, chosen)
    ends = network.generation_config.eos_token_id
    model = LanguageModel(
        network=network,
        device=device,
        precision=chosen.name,
        state_shape=StateShape(
            layers=config.num_hidden_layers,
            heads=getattr(config, "num_key_value_heads", None) or config.num_attention_heads,
            width=getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads,
            dtype=torch.float32 if chosen.name == "fp32" else torch.bfloat16,
            int8=kv_precision == "int8",
        ),
        # Inside its window, sliding attention is ordinary attention.
        context=min(config.max_position_embeddings, _window(config) or config.max_position_embeddings),
        end_tokens=frozenset([ends] if isinstance(ends, int) else ends or []),
        fingerprint=repr((_revision(folder), chosen.name, kv_precision)),
    )
    _switch_to_our_attention(model)
    return model


def _load_network(folder: Path, device: torch.device, precision: Precision) -> PreTrainedModel:
    dtype = "auto" if precision.kernel else precision.arithmetic
    network = AutoModelForCausalLM.from_pretrained(folder, dtype=dtype, attn_implementation="eager")
    if precision.kernel:
        compact(network, precision.kernel)
    # Positions are rotated by fp32 buffers, which must stay so.
    for parameter in network.to(device).requires_grad_(False).parameters():
        parameter.data = parameter.data.to(precision.arithmetic)
    if precision.kernel:
        with torch.inference_mode():
            network(_sample_tokens(network.config, device), use_cache=False)
    return network


def _sample_tokens(config: PreTrainedConfig, device: torch.device) -> torch.Tensor:
    """Common tokens in a fixed, random order. They show which channels are loud as well as real text does."""
    size, draw = config.vocab_size, torch.Generator().manual_seed(0)
    return torch.randint(size // 256, size // 6, (1, SAMPLE_TOKENS), generator=draw).to(device)


def _window(config: PreTrainedConfig) -> int | None:
    kinds = getattr(config, "layer_types", None)
    return getattr(config, "sliding_window", None) if not kinds or "sliding_attention" in kinds else None


def _unsupported_feature(config: PreTrainedConfig) -> str | None:
    if config.get_text_config() is not config:
        return "image or audio input"
    if kinds := set(getattr(config, "layer_types", None) or []) - {"full_attention", "sliding_attention"}:
        return f"recurrent or other special layers ({', '.join(sorted(kinds))})"
    if getattr(config, "attn_logit_softcapping", None):
        return "soft-capped attention"
    if config.model_type == "gpt_oss":
        return "attention sinks"
    if (getattr(config, "rope_parameters", None) or {}).get("rope_type") in ("dynamic", "longrope"):
        return "length-dependent RoPE"
    if (window := _window(config)) and window < SMALLEST_WINDOW:
        return f"an attention window of only {window} tokens"
    return None


def _revision(folder: Path) -> list[tuple[str, int, int]]:
    files = sorted([folder / "config.json", *folder.glob("*.safetensors")])
    return [(file.resolve().name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]


@torch.inference_mode()
def _switch_to_our_attention(model: LanguageModel) -> None:
    """Also checks the switch: a model with state that we do not know of gives wrong logits and no error."""
    tokens = _sample_tokens(model.network.config, model.device)[0, :12].tolist()
    stock = model.network(torch.tensor([tokens], device=model.device), use_cache=False).logits[0, -4:].float()
    model.network.set_attn_implementation(attention.NAME)
    pool, slots = Pool(model.state_shape, len(tokens), model.device), np.arange(len(tokens))
    model.forward(pool, [Chunk(tokens[:-4], slots[:-4], 0)])
    ours = model.forward(pool, [Chunk(tokens[-4:], slots, 4)])[0].float()
    if not (ours - stock).std() <= PROBE_TOLERANCE * stock.std():
        raise UnsupportedModel(f"docqa's attention does not reproduce {type(model.network).__name__}'s own output")
