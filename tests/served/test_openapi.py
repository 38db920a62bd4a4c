import os
import subprocess
import sys
from pathlib import Path

from tests.served.running import BUILT

ROOT = Path(__file__).parents[2]


def test_schemathesis_finds_no_fault(served, tmp_path):
    """Its user has one of each thing, which it finds in the lists."""
    user = served.script()
    user.answer(BUILT, document := user.add(cache="never"))
    user.post("/api/v1/tables", json={"name": "T", "columns": [{"name": "height"}], "document_ids": [document]})
    command = [Path(sys.executable).with_name("schemathesis"), "--config-file", ROOT / "schemathesis.toml", "run"]
    command += [f"{served.url}/api/v1/openapi.json", "-H", f"Authorization: Bearer {user.key}", "--checks", "all"]
    command += ["--seed", "1", "--max-examples", "5", "--no-color"]
    command += ["--exclude-name", "DELETE /api/v1/keys/{id}"]  # it would revoke its own key
    env = os.environ | {"SCHEMATHESIS_HOOKS": "tests.served.short_chats", "PYTHONPATH": str(ROOT), "no_proxy": "*"}
    result = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
