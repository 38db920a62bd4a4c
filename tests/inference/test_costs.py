import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inference import costs as module
from inference.costs import Costs, Load

SIZES = [Load.of(rows, context, 1) for rows in (1, 4, 12, 64, 256) for context in (300, 2000)]


def machine(fixed, row, pair):
    return lambda load: fixed + row * load.rows + pair * load.pairs


def fitted(seconds, draw):
    costs = Costs()
    for load in SIZES:
        costs.learn(load, seconds(load))
    costs.fit()
    for load in draw.choices(SIZES, k=200):
        costs.learn(load, seconds(load) * draw.uniform(0.95, 1.05))
    return costs


@given(st.floats(0.001, 0.2), st.floats(0, 0.01), st.floats(0, 1e-6), st.integers(0, 99))
def test_the_fit_predicts_sizes_that_it_has_not_seen(fixed, row, pair, seed):
    seconds, unseen = machine(fixed, row, pair), Load.of(30, 900, 1)
    assert fitted(seconds, random.Random(seed)).seconds(unseen) == pytest.approx(seconds(unseen), rel=0.1)


def test_a_slow_spell_seen_in_small_passes_applies_to_large_ones_and_is_then_forgotten(monkeypatch):
    seconds = machine(0.02, 0.001, 0)
    costs = fitted(seconds, random.Random(0))
    for _ in range(40):
        costs.learn(SIZES[0], 3 * seconds(SIZES[0]))
    assert costs.seconds(SIZES[-1]) == pytest.approx(3 * seconds(SIZES[-1]), rel=0.25)
    monkeypatch.setattr(module, "PACE_LASTS_S", 0)
    assert costs.seconds(SIZES[-1]) == pytest.approx(seconds(SIZES[-1]), rel=0.15)
    monkeypatch.undo()
    costs.learn(SIZES[0], seconds(SIZES[0]))
    assert costs.seconds(SIZES[-1]) == pytest.approx(seconds(SIZES[-1]), rel=0.15)


def test_the_fit_does_not_drift_on_a_noisy_machine(monkeypatch):
    seconds, draw = machine(0.02, 0.001, 1e-7), random.Random(0)
    costs = fitted(seconds, draw)
    for load in draw.choices(SIZES, [50, *[1] * 9], k=20_000):
        costs.learn(load, seconds(load) * draw.lognormvariate(0, 0.2))
    monkeypatch.setattr(module, "PACE_LASTS_S", 0)
    assert list(map(costs.seconds, SIZES)) == pytest.approx(list(map(seconds, SIZES)), rel=0.25)


def test_one_stall_changes_little():
    seconds = machine(0.02, 0.001, 0)
    costs = fitted(seconds, random.Random(0))
    costs.learn(SIZES[0], 3600)
    assert costs.seconds(SIZES[0]) < 1.25 * seconds(SIZES[0])
