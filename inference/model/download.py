"""Finds a model's files, downloading them if need be."""

from pathlib import Path
from typing import Any

from huggingface_hub import metadata_load, snapshot_download
from huggingface_hub.utils.tqdm import tqdm

WANTED = ["*.json", "*.safetensors", "*.txt", "*.jinja", "*.model", "README.md"]
OTHER_FORMATS = ["onnx/*", "openvino/*", "original/*"]


def is_english_only(folder: Path) -> bool:
    card = folder / "README.md"
    return card.exists() and (metadata_load(card) or {}).get("language") in ("en", ["en"])


def fetch(name: str) -> Path:
    """`name` is a folder, or a model on the hub."""
    if Path(name).is_dir():
        return Path(name)
    if name.startswith(("/", ".")):
        raise FileNotFoundError("there is no such folder")
    bars: list[tqdm] = []

    class Bar(tqdm):
        """The hub's client leaves its bars open, and they would garble the lines that follow."""

        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **options | {"leave": False})
            bars.append(self)

    try:
        return Path(snapshot_download(name, allow_patterns=WANTED, ignore_patterns=OTHER_FORMATS, tqdm_class=Bar))
    finally:
        for bar in reversed(bars):
            bar.close()
