import re
import subprocess

from tests.served.running import Served


def bench(served, folder, *arguments):
    command = [*served.command, "bench", "--repeats", "1", "--plot", folder / "plot.png", *arguments]
    return subprocess.run(command, env=served.env, capture_output=True, text=True)


def test_bench_starts_its_own_servers_and_reports_every_part(tmp_path):
    result = bench(Served(tmp_path), tmp_path)
    assert result.returncode == 0, result.stderr
    for line in ("ms an output token", "ms an uncached prompt token", "ms intercept"):
        assert re.search(rf"\d {line}", result.stdout)
    assert re.findall(r"^(\w+) .*\dx ", result.stdout, re.M) == ["Cache", "Drafting", "Batching", "Quantisation"]
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_bench_says_why_it_cannot_measure(served, tmp_path):
    for arguments, cause in [
        (["--url", served.url, "--key", "wrong"], "401"),
        (["--url", "localhost"], "cannot be reached"),
        (["--model", str(tmp_path / "absent")], "no such folder"),
        (["--plot", str(tmp_path / "plot.txt")], "--plot"),
    ]:
        result = bench(served, tmp_path, *arguments)
        assert (result.returncode, cause in result.stderr, "Traceback" in result.stderr) == (1, True, False)
