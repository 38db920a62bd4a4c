"""Nothing here needs a Docker engine, so no image is built and no container runs."""

import json
import re
import shutil
import subprocess
from pathlib import Path

from docqa.cli.arguments import parser
from ops.benchmarks.servers import program

ROOT = Path(__file__).parents[2]


def test_compose_accepts_both_files_and_they_name_only_what_exists(tmp_path):
    for file in ROOT.glob("ops/compose*.yaml"):
        shutil.copy(file, tmp_path)
    (tmp_path / ".env").write_text("POSTGRES_PASSWORD=one\nDOCQA_MODEL_SERVER_SECRET=two\n")
    command = [program("docker-compose"), "-f", "compose.yaml", "-f", "compose.gpu.yaml", "config", "--format", "json"]
    services = json.loads(subprocess.check_output(command, cwd=tmp_path))["services"]

    assert services["model"]["deploy"]["resources"]["reservations"]["devices"][0]["capabilities"] == ["gpu"]
    assert [name for name in services if "ports" in services[name]] == ["nginx"]
    documented = (ROOT / "docs/configuration.md").read_text()
    assert all(f"`{name}`" in documented for name in services["web"]["environment"] if name.startswith("DOCQA_"))
    commands = {name: parser().parse_args(services[name]["command"]) for name in ("web", "read", "background", "model")}
    upstreams = re.findall(r"^ +server (\w+):(\d+)", (ROOT / "ops/nginx.conf").read_text(), re.M)
    assert upstreams == [(name, str(commands[name].port)) for name in ("web", "model")]
