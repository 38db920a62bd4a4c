"""The product's settings, on a scratch data folder and deaf to the developer's own DOCQA_* variables."""

import atexit
import os
import shutil
import sys
import tempfile
from pathlib import Path

for name in [name for name in os.environ if name.startswith("DOCQA_")]:
    del os.environ[name]
os.environ["DOCQA_DATA_DIR"] = tempfile.mkdtemp(prefix="docqa-")
os.environ["DOCQA_COMMAND"] = str(Path(sys.executable).with_name("docqa"))
atexit.register(shutil.rmtree, os.environ["DOCQA_DATA_DIR"], ignore_errors=True)

from docqa.settings import *  # noqa: E402, F403
