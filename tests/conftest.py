import pytest
from hypothesis import HealthCheck, settings

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")

LONGEST_FIRST = ("served", "tests.operations", "tests.served", "inference", "")  # so that both processes end together


def group_of(item):
    """Tests that share a server or a model run in one process."""
    module = item.module.__name__
    if {"served", "browser"} & set(item.fixturenames):
        return "served"
    return "inference" if module.startswith("tests.inference") else module


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        item.add_marker(pytest.mark.xdist_group(group_of(item)))
        if {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker("database")
    yield
    items.sort(key=lambda item: [group_of(item).startswith(start) for start in LONGEST_FIRST].index(True))
