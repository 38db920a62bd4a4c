"""Loads a language model, and refuses one that our attention would run wrongly."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedConfig, PreTrainedModel

from inference.model import attention
from inference.model.batch import Chunk
from inference.model.block import FAMILY, Block
from inference.model.checks import agree, attention_agrees, passes
from inference.model.language import LanguageModel
from inference.model.linear import compact
from inference.model.pool import Pool, StateShape
from inference.model.precision import Precision

SMALLEST_WINDOW = 4096
SAMPLE_TOKENS = 128


class UnsupportedModel(Exception):
    pass


def load_model(
    folder: Path, device: torch.device, precision: str = "auto", kv_precision: str = "auto"
) -> LanguageModel:
    config = AutoConfig.from_pretrained(folder)
    if feature := _unsupported_feature(config):
        raise UnsupportedModel(f"docqa cannot run models with {feature}")
    chosen = Precision.choose(precision, device)
    network = AutoModelForCausalLM.from_pretrained(folder, dtype="auto", attn_implementation="eager")
    return adopt(network, device, chosen, kv_precision, _revision(folder))


def adopt(
    network: PreTrainedModel, device: torch.device, chosen: Precision, kv_precision: str, revision: object
) -> LanguageModel:
    """Changes `network` to run as ours."""
    _convert(network, device, chosen)
    config, ends = network.config, network.generation_config.eos_token_id
    heads = getattr(config, "num_key_value_heads", None) or config.num_attention_heads
    model = LanguageModel(
        network=network,
        device=device,
        precision=chosen.name,
        state_shape=StateShape(
            layers=config.num_hidden_layers,
            heads=heads,
            width=getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads,
            dtype=torch.float32 if chosen.name == "fp32" else torch.bfloat16,
            int8=kv_precision == "int8",
            group=config.num_attention_heads // heads,
        ),
        # Inside its window, sliding attention is ordinary attention.
        context=min(config.max_position_embeddings, _window(config) or config.max_position_embeddings),
        end_tokens=frozenset([ends] if isinstance(ends, int) else ends or []),
        fingerprint=repr((revision, chosen.name, kv_precision)),
    )
    _speed_up(model)
    return model


def _convert(network: PreTrainedModel, device: torch.device, precision: Precision) -> None:
    compact(network, precision.kernel)
    # Positions are rotated by fp32 buffers, which must stay so.
    for parameter in network.to(device).requires_grad_(False).parameters():
        parameter.data = parameter.data.to(precision.arithmetic)
    with torch.inference_mode():
        network(_sample_tokens(network.config, device), use_cache=False)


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
def _speed_up(model: LanguageModel) -> None:
    """Checks each switch: a model with state that we do not know of gives wrong logits and no error."""
    network, shape = model.network, model.state_shape
    tokens = _sample_tokens(network.config, model.device)[0, :12].tolist()
    stock = network(torch.tensor([tokens], device=model.device), use_cache=False).logits[0, -4:]

    def reproduces() -> bool:
        pool, slots = Pool(shape, len(tokens), model.device), np.arange(len(tokens))
        model.forward(pool, [Chunk(tokens[:-4], slots[:-4], 0)])
        return agree(model.forward(pool, [Chunk(tokens[-4:], slots, 4)])[0], stock)

    def blocks_reproduce() -> bool:
        network.base_model.layers = nn.ModuleList(map(_block_for(model, layers[0]), layers))
        return reproduces()

    def kernel_agrees() -> bool:
        if (fast := _fast_plan(model.device)).suits(shape):
            if not attention_agrees(fast, shape, network.dtype, model.device):
                return False
            model.plan = fast
        return True

    network.set_attn_implementation(attention.NAME)
    if not reproduces():
        raise UnsupportedModel(f"docqa's attention does not reproduce {type(network).__name__}'s own output")
    passes("its attention kernel", kernel_agrees)
    if network.config.model_type in FAMILY and network.config.hidden_act == "silu":
        layers: Any = network.base_model.layers
        if not passes("fused layers", blocks_reproduce):
            network.base_model.layers = layers


def _block_for(model: LanguageModel, layer: nn.Module) -> type[Block]:
    if model.device.type == "cpu" and model.plan is not attention.Plan:
        from inference.model.cpu.block import CompiledBlock

        if CompiledBlock.suits(layer, model.state_shape):
            return CompiledBlock
    return Block


def _fast_plan(device: torch.device) -> type[attention.Plan]:
    """Each needs a compiler that a machine for the other may lack."""
    if device.type == "cuda":
        from inference.model.cuda.attention import FusedPlan

        return FusedPlan
    from inference.model.cpu.attention import CompiledPlan

    return CompiledPlan
