"""What each release stored opens whole. `ops/keep_release.py` made these files; they are never changed."""

import json
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from ops.benchmarks.servers import Process
from tests import stack
from tests.served.running import Script, Served

KEPT = sorted((Path(__file__).parents[1] / "releases").glob("*/*.zip"))
OF_THE_CACHE = ("cached", "busy", "stage", "progress", "seconds_left")


def same_fields(now, then):
    """A later release may add fields."""
    if isinstance(then, dict):
        return all(same_fields(now[name], value) for name, value in then.items() if name not in OF_THE_CACHE)
    return all(map(same_fields, now, then, strict=True)) if isinstance(then, list) else now == then


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: f"{path.parent.name} {path.stem}")
def test_it_opens_whole(kept, tmp_path):
    seen = json.loads(kept.with_name("replies.json").read_text())
    with ExitStack() as running:
        if kept.stem == "data":
            served, opening = Served(tmp_path), ["migrate"]
            shutil.unpack_archive(kept, served.data)
        else:
            served, opening = Served(tmp_path, **stack.settings(running)), ["restore", kept]
        for arguments in (opening, ["audit"]):
            subprocess.check_call([*served.command, *arguments], env=served.env)
        running.enter_context(
            Process(served.log, served.port, *served.command, "web", "--port", served.port, env=served.env)
        )
        user = Script(served.url, seen["key"])
        for path, then in seen["replies"].items():
            now = user.get(f"/api/v1/{path}").raise_for_status().json()
            assert same_fields(now, then), (now, then)
        for file in user.get("/v1/files").json()["data"]:
            content = user.get(f"/v1/files/{file['id']}/content").content
            assert (content[:5], len(content)) == (b"%PDF-", file["bytes"])
        assert user.post("/api/v1/keys", json={"name": "New"}).status_code == 201  # numbering goes on from the old rows
