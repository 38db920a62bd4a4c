import pytest

from docqa.bench.endpoint import Failure, Run
from docqa.bench.latency import fit
from docqa.bench.scratch import ScratchServer


def runs(outputs, prompts):
    return [
        Run((40 + 25 * output + 1.5 * prompt) / 1000, prompt, output, {}) for output in outputs for prompt in prompts
    ]


def test_the_fit_finds_the_intercept_and_both_slopes():
    found = fit(runs([1, 16, 48], [30, 300]))
    assert (found.fixed_ms, found.output_ms, found.prompt_ms, found.error) == pytest.approx((40, 25, 1.5, 0), abs=1e-6)


def test_replies_of_one_length_cannot_be_fitted():
    with pytest.raises(Failure, match="did not vary"):
        fit(runs([1, 1], [30, 300]))


def test_a_scratch_server_takes_the_users_model_but_never_their_database(tmp_path, monkeypatch):
    monkeypatch.setenv("DOCQA_DATABASE_URL", "postgresql:///production")
    monkeypatch.setenv("DOCQA_MODEL", "mine")
    env = ScratchServer(tmp_path).env
    assert (env["DOCQA_MODEL"], env["DOCQA_DATA_DIR"], "DOCQA_DATABASE_URL" in env) == ("mine", str(tmp_path), False)
