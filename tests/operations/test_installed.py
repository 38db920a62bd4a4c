"""The wheel, away from the checkout, on a small disk and with no network."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from inference.encoders import EMBEDDER, RERANKER
from inference.model.download import fetch
from tests.programs import SMALL_MODEL

ROOT = Path(__file__).parents[2]
ALONE = ["unshare", "--map-root-user", "--mount", "--net"]


@pytest.fixture
def command(tmp_path):
    """From a new environment, which borrows our dependencies but not our docqa."""
    source, home = tmp_path / "source", tmp_path / "environment"
    for package in ("docqa", "inference"):
        shutil.copytree(ROOT / package, source / package, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md"):  # these are all that the Dockerfile copies
        shutil.copy(ROOT / file, source)
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.check_call([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, source])
    shutil.rmtree(source)
    subprocess.check_call([sys.executable, "-m", "venv", "--without-pip", home])
    subprocess.check_call([*pip, "--python", home, "install", "--no-deps", *tmp_path.glob("*.whl")])
    (packages,) = home.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    for folder in ("docqa/web/static", "docqa/web/templates"):
        ours, theirs = ({path.relative_to(top) for path in (top / folder).rglob("*")} for top in (ROOT, packages))
        assert ours == theirs
    return home / "bin/docqa"


def test_it_does_the_main_job_offline_and_goes_on_as_the_disk_fills(command, tmp_path):
    if not shutil.which("unshare") or subprocess.call([*ALONE, "true"]):
        pytest.skip("this system allows no user namespaces")
    for model in (SMALL_MODEL, EMBEDDER, RERANKER):
        fetch(model)
    env = os.environ | {"DOCQA_COMMAND": str(command)}
    subprocess.check_call([*ALONE, sys.executable, "-m", "tests.operations.alone", tmp_path], cwd=ROOT, env=env)
