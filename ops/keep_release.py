"""Fills a data folder through the API, and keeps it in `tests/releases/VERSION`, for later releases to open.

python -m ops.keep_release
"""

import json
import shutil
import subprocess
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Any

from docqa.bench.scratch import wait_for
from ops.benchmarks.service import Service
from tests.pdfs import FACTS, contract, make_pdf
from tests.programs import SMALL_MODEL

PASSWORD = "a made-up password"


def fill(service: Service) -> list[str]:
    """Gives the paths that show all of it."""

    def post(path: str, **body: Any) -> Any:
        return service.http.post(f"/api/v1/{path}", json=body).raise_for_status().json()

    def add(name: str, pdf: bytes, **form: str) -> str:
        document = service.http.post("/api/v1/documents", files={"file": (name, pdf)}, data=form).json()["id"]
        wait_for(lambda: not service.http.get(f"/api/v1/documents/{document}").json()["busy"], 300, name)
        return document

    service.create_key("colleague")
    team = post("workspaces", name="Harbour office")["id"]
    post(f"workspaces/{team}/members", username="colleague", role="reader")
    guide = add("Føreren.pdf", make_pdf(FACTS, encrypt=PASSWORD), password=PASSWORD)
    agreement = add("agreement.pdf", make_pdf(contract("$900", "3 March 2027")), workspace_id=team)
    failed = add("blank.pdf", make_pdf([""]))
    collection = post("collections", name="Guides", document_ids=[guide])["id"]
    columns = [{"name": "annual fee", "type": "number"}, {"name": "renewal date"}]
    table = post("tables", name="Fees", document_ids=[agreement], columns=columns)["id"]
    wait_for(lambda: service.http.get(f"/api/v1/tables/{table}").json()["status"] == "done", 300, "the table")
    conversation = post("ask", question="When was the lighthouse built?", document_ids=[guide])["conversation_id"]
    post("ask", question="How tall is it?", conversation_id=conversation)
    return [
        *("account", "workspaces", f"workspaces/{team}/members", f"collections/{collection}"),
        *(f"documents/{one}" for one in (guide, agreement, failed)),
        *(f"documents/{one}/{part}" for one in (guide, agreement) for part in ("pages/2", "outline")),
        *("conversations", f"conversations/{conversation}", f"tables/{table}", f"tables/{table}/rows"),
    ]


def main() -> None:
    (kept := Path(__file__).parents[1] / "tests/releases" / version("docqa")).mkdir(parents=True)
    with tempfile.TemporaryDirectory() as folder:
        with Service(SMALL_MODEL, Path(folder)) as service:
            replies = {path: service.http.get(f"/api/v1/{path}").raise_for_status().json() for path in fill(service)}
            (kept / "replies.json").write_text(json.dumps({"key": service.key, "replies": replies}, indent=1) + "\n")
            subprocess.check_call([*service.command, "backup", kept / "backup.zip"], env=service.env)
        for cache in ("kv", "run"):
            shutil.rmtree(Path(folder, cache))
        Path(folder, "secret-key").unlink()
        shutil.make_archive(str(kept / "data"), "zip", folder)


if __name__ == "__main__":
    main()
