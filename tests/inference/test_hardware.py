import pytest

from inference.hardware import GB, LARGE, MEDIUM, SMALL, Hardware


@pytest.mark.parametrize(
    ("hardware", "model", "device"),
    [
        (Hardware(2, 64 * GB), SMALL, "cpu"),
        (Hardware(8, 8 * GB), SMALL, "cpu"),
        (Hardware(8, 16 * GB), MEDIUM, "cpu"),
        (Hardware(2, 8 * GB, gpu_free=23 * GB), LARGE, "cuda"),
        (Hardware(2, 8 * GB, gpu_free=4 * GB), SMALL, "cuda"),
    ],
)
def test_the_default_model_follows_the_hardware(hardware, model, device):
    assert (hardware.default_model, hardware.device.type) == (model, device)


def test_the_small_models_cache_stays_small_on_a_large_machine():
    assert Hardware(4, 256 * GB).cache_bytes(40 * 1024) < 3 * GB
    assert Hardware(4, 5 * GB).cache_bytes(40 * 1024) == GB
