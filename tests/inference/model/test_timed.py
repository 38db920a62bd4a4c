from types import SimpleNamespace

import pytest
import torch

from inference.costs import Load
from inference.model.attention import Plan
from inference.model.timed import TimedModel, load_of
from tests.inference.scripted import ScriptedModel


def gpu_seconds(load):
    """Arithmetic is free until it takes longer than reading the weights, or the state."""
    return max(4e-3, 1.5e-5 * load.rows) + max(5e-8 * load.context, 1.5e-9 * load.pairs)


def calibrated(capacity, most_rows=10**6):
    def time(chunks, interrupted):
        assert all(len(chunk.tokens) <= len(chunk.slots) <= capacity for chunk in chunks)
        if (load := load_of(chunks)).rows > most_rows:
            raise torch.OutOfMemoryError
        return (), gpu_seconds(load)

    timed = TimedModel(ScriptedModel(), capacity)
    timed.model, timed._time = SimpleNamespace(device=torch.device("cuda"), plan=Plan), time
    timed.calibrate()
    return timed.costs


@pytest.mark.parametrize("capacity", [2048, 50_000])
def test_a_gpus_first_fit_knows_what_reading_a_section_costs(capacity):
    section = Load.of(6000, 3000, 0)
    assert calibrated(capacity).seconds(section) == pytest.approx(gpu_seconds(section), rel=0.4)


def test_a_gpu_with_no_room_for_a_long_pass_still_starts():
    assert calibrated(2048, most_rows=100).is_fitted
