import pytest

from inference import hardware as hardware_module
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


def test_a_containers_limits_count_and_not_its_hosts(tmp_path, monkeypatch):
    monkeypatch.setattr(hardware_module, "CGROUP", tmp_path)
    (tmp_path / "memory.max").write_text("max\n")
    (tmp_path / "cpu.max").write_text("50000 100000\n")
    assert Hardware.detect().cores == 1
    (tmp_path / "memory.max").write_text("1000\n")
    assert Hardware.detect().memory == 1000
