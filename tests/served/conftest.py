import pytest

from tests.served.running import serving


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served")) as service:
        yield service


@pytest.fixture(scope="session")
def owner(served):
    return served.script()


@pytest.fixture(scope="session")
def outsider(served):
    return served.script()


@pytest.fixture(scope="session")
def guide(owner):
    return owner.add(cache="now")
