import pytest
import torch

from inference.decoding.sampling import Sampler

LOGITS = torch.tensor([0.6, 0.3, 0.1]).log()


def draws(sampler, count=2000):
    return [sampler(LOGITS) for _ in range(count)]


def test_temperature_zero_is_greedy():
    assert set(draws(Sampler(0), 20)) == {0}


def test_a_seed_repeats_its_draws_which_follow_the_distribution():
    tokens = draws(Sampler(1, seed=1))
    assert tokens == draws(Sampler(1, seed=1))
    assert [tokens.count(token) / len(tokens) for token in range(3)] == pytest.approx([0.6, 0.3, 0.1], abs=0.04)


def test_top_p_cuts_the_tail():
    assert set(draws(Sampler(1, top_p=0.8, seed=1), 200)) == {0, 1}
