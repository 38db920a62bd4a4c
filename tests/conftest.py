import pytest
from hypothesis import HealthCheck, settings

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a server or a model run in one process."""
    for item in items:
        group = "served" if "served" in item.fixturenames else item.module.__name__
        item.add_marker(pytest.mark.xdist_group("inference" if group.startswith("tests.inference") else group))
        if {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker("database")
