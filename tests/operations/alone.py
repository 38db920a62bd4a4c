"""The steps of `test_installed.py`. They run in namespaces of their own, where only loopback exists."""

import fcntl
import os
import re
import shutil
import socket
import struct
import subprocess
import sys
from pathlib import Path

from docqa.bench.scratch import wait_for
from inference.space import Space
from ops.benchmarks.vaults import files_holding
from tests.pdfs import FACTS, make_pdf
from tests.served.running import BUILT, TICKET, cached_share, refusal, serving

SIOCSIFFLAGS, UP_AND_RUNNING = 0x8914, 0x41


def main_job(served, user):
    page = user.get("/sign-in").raise_for_status().text
    for address in re.findall(r'"(/static/[^"#]+)', page):
        user.get(address).raise_for_status()
    answer = user.answer(BUILT, document := user.add(make_pdf(FACTS[:1]), cache="now"))
    assert "1874" in answer["citations"][0]["quote"] and cached_share(answer) > 0.8, answer
    return document


def filling(served, user, document):
    def leave(free):
        with (served.data / "other").open("ab") as file:
            os.posix_fallocate(file.fileno(), file.tell(), shutil.disk_usage(served.data).free - free)

    margin = Space.of(served.data).margin
    leave(margin // 2)
    wait_for(lambda: not served.kv_files(document), 60, "the KV files to go")
    later = user.add(make_pdf(FACTS[1:2]), cache="now")
    assert (user.state(later)["indexed"], served.kv_files(later)) == (1, [])

    for free in (margin // 5, 0):
        leave(free)
        status, message = refusal(user.upload())
        assert (status, "disk is nearly full" in message) == (507, True)
        assert "12" in user.answer(TICKET, later)["answer"]
    assert "Uploads are refused" in user.get("/api/v1/status").json()["warnings"][0]
    assert 'status="507"} 2' in user.get("/metrics").text
    user.delete(f"/api/v1/documents/{later}").raise_for_status()
    wait_for(lambda: not files_holding(served.data, "Ostby"), 60, "the deletion")

    (served.data / "other").unlink()
    assert user.state(user.add(make_pdf(FACTS[2:]), cache="now"))["cached"] == 1


if __name__ == "__main__":
    os.environ.pop("STACK", None)
    os.chdir(folder := Path(sys.argv[1]))
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", UP_AND_RUNNING))
    (folder / "data").mkdir()
    subprocess.check_call(["mount", "-t", "tmpfs", "-o", "size=200m", "tmpfs", folder / "data"])
    with serving(folder) as served:
        filling(served, user := served.script(), main_job(served, user))
