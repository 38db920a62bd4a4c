"""The product's settings, on a scratch data folder and deaf to the developer's own DOCQA_* variables.

With STACK=postgresql, they use a PostgreSQL and a Redis server, which are started here.
"""

import atexit
import os
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests import stack

for name in [name for name in os.environ if name.startswith("DOCQA_")]:
    del os.environ[name]
atexit.register((kept := ExitStack()).close)
folder = kept.enter_context(tempfile.TemporaryDirectory(prefix="docqa-", ignore_cleanup_errors=True))
os.environ["DOCQA_DATA_DIR"] = folder
os.environ["DOCQA_COMMAND"] = str(Path(sys.executable).with_name("docqa"))
os.environ |= stack.settings(kept)

from docqa.settings import *  # noqa: E402, F403
