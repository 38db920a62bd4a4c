"""Finds a model's files, downloading them if need be."""

from contextlib import suppress
from hashlib import file_digest
from pathlib import Path
from typing import Any

import xxhash
from huggingface_hub import metadata_load, snapshot_download
from huggingface_hub.utils.tqdm import tqdm

WEIGHTS = "*.safetensors"
WANTED = [WEIGHTS, "*.json", "*.txt", "*.jinja", "*.model", "README.md"]
OTHER_FORMATS = ["onnx/*", "openvino/*", "original/*"]


def is_english_only(folder: Path) -> bool:
    card = folder / "README.md"
    return card.exists() and (metadata_load(card) or {}).get("language") in ("en", ["en"])


def digest(folder: Path) -> str:
    """Of a model's weights and settings. It is the same for a copy on another host."""
    whole = xxhash.xxh3_64()
    for path in sorted(path for kind in ("json", "safetensors", "bin") for path in folder.rglob(f"*.{kind}")):
        with path.open("rb") as file:
            file_digest(file, lambda: whole)
    return whole.hexdigest()


def fetch(name: str, weights: bool = True) -> Path:
    """`name` is a folder, or a model on the hub. The hub is not asked about one that has been downloaded."""
    if Path(name).is_dir():
        return Path(name)
    if name.startswith(("/", ".")):
        raise FileNotFoundError("there is no such folder")
    files: dict[str, Any] = {"allow_patterns": WANTED, "ignore_patterns": OTHER_FORMATS + [WEIGHTS] * (not weights)}
    with suppress(FileNotFoundError):
        folder = Path(snapshot_download(name, local_files_only=True, **files))
        # Another program may have downloaded only what it needs.
        if (folder / "README.md").exists() and any(folder.glob(WEIGHTS if weights else "tokenizer*")):
            return folder
    bars: list[tqdm] = []

    class Bar(tqdm):
        """The hub's client leaves its bars open, and they would garble the lines that follow."""

        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **options | {"leave": False, "disable": None})  # None: on a terminal only
            bars.append(self)

    try:
        return Path(snapshot_download(name, tqdm_class=Bar, **files))
    finally:
        for bar in reversed(bars):
            bar.close()
