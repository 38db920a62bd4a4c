import subprocess
import sys

ABSENT = ("django", "pydantic", "llguidance", "starlette", "uvicorn")


def test_it_checks_and_then_times_the_engine_with_only_what_a_bare_gpu_host_has():
    script = f"import sys; sys.modules.update(dict.fromkeys({ABSENT})); from inference.bench import main; main()"
    output = subprocess.check_output([sys.executable, "-c", script, "--small"], text=True)
    assert "FAILED" not in output
    assert output.index("give transformers' logits") < output.index("from main memory") < output.index("times faster")
