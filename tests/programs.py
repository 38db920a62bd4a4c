import os
import shutil

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def chromium() -> str | None:
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, filter(None, names))), None)
