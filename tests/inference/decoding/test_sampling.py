import math

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from inference.decoding.sampling import Sampler
from inference.options import Options

CHANCES = [0.5, 0.3, 0.15, 0.05]
LOGITS = torch.tensor(CHANCES).log()
ZIPF = -1.1 * torch.arange(1, 3001).log()


def draws(count=2000, logits=LOGITS, prompt=(), **options):
    sampler = Sampler(Options(**{"seed": 1} | options), list(prompt))
    return [sampler(logits) for _ in range(count)]


def shares(tokens):
    return [tokens.count(token) / len(tokens) for token in range(len(CHANCES))]


@pytest.mark.parametrize(
    ("options", "weights"),
    [
        ({}, CHANCES),
        ({"temperature": 0}, [1, 0, 0, 0]),
        ({"temperature": 0.5}, [chance**2 for chance in CHANCES]),
        ({"top_k": 3}, [0.5, 0.3, 0.15, 0]),
        ({"top_p": 0.7}, [0.5, 0.3, 0, 0]),
        ({"top_p": 0}, [1, 0, 0, 0]),
        ({"min_p": 0.2}, [0.5, 0.3, 0.15, 0]),
        ({"logit_bias": {0: -100, 3: math.log(10)}}, [0, 0.3, 0.15, 0.5]),
    ],
    ids=str,
)
def test_draws_follow_the_distribution_that_the_options_describe(options, weights):
    found = shares(draws(**options))
    assert found == pytest.approx([weight / sum(weights) for weight in weights], abs=0.035)
    assert [share == 0 for share in found] == [weight == 0 for weight in weights]


def test_a_seed_repeats_its_draws_whatever_other_requests_draw():
    first, other = Sampler(Options(seed=1), []), Sampler(Options(seed=1), [])
    assert [(first(LOGITS), other(LOGITS))[0] for _ in range(50)] == draws(50)
    assert draws(50, seed=2) != draws(50) != draws(50, seed=None)


@pytest.mark.parametrize(("window", "tokens"), [(0, [0, 0, 0]), (1, [1, 0, 1]), (2, [1, 2, 0]), (-1, [1, 2, 3])])
def test_the_repetition_penalty_looks_back_over_the_prompt_and_the_reply(window, tokens):
    assert draws(3, prompt=[0], temperature=0, repetition_penalty=10, repeat_last_n=window) == tokens


def test_presence_counts_once_and_frequency_each_time_but_neither_counts_the_prompt():
    assert draws(4, prompt=[0], temperature=0, presence_penalty=0.6) == [0, 1, 0, 0]
    assert draws(7, prompt=[0], temperature=0, frequency_penalty=0.4) == [0, 0, 1, 0, 1, 0, 2]


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("target", [2, 5])
def test_mirostat_holds_the_surprise_at_its_target(version, target):
    """The entropy of what is drawn is the mean surprise. Left alone, this distribution has 7 bits."""
    drawn = torch.tensor(draws(3000, ZIPF, mirostat=version, mirostat_tau=target)).bincount() / 3000
    assert torch.special.entr(drawn).sum() / math.log(2) == pytest.approx(target, abs=0.3)


@given(
    st.lists(st.floats(-60, 60) | st.just(-math.inf), max_size=8),
    st.floats(0, 2),
    st.fixed_dictionaries(
        {"mirostat": st.sampled_from([1, 2]), "mirostat_tau": st.floats(0, 20), "mirostat_eta": st.just(1)}
    )
    | st.fixed_dictionaries({"top_k": st.integers(-1, 10**30), "top_p": st.floats(0, 1), "min_p": st.floats(0, 1)}),
    st.fixed_dictionaries({"repetition_penalty": st.floats(0.1, 10), "repeat_last_n": st.integers(-1, 10**30)}),
)
def test_any_options_in_range_draw_a_possible_token(others, temperature, truncation, penalty):
    logits = torch.tensor([0.0, *others])
    tokens = draws(30, logits, temperature=temperature, **truncation, **penalty)
    assert logits[tokens].isfinite().all()
