import os
import subprocess
import sys

import pytest


@pytest.mark.skipif(os.environ.get("STACK") == "postgresql", reason="this whole run is on that stack")
def test_the_database_tests_pass_on_postgresql_and_redis_too(pytestconfig):
    command = [sys.executable, "-m", "pytest", "tests/docqa", "-m", "database", "-q", "-p", "no:cacheprovider"]
    assert subprocess.call(command, cwd=pytestconfig.rootpath, env=os.environ | {"STACK": "postgresql"}) == 0
