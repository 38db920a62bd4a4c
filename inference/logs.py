"""Every process logs the same way, to standard error. The service imports this, so it must stay free of torch."""

import json
import logging
import os
import re
import sys
import threading
import traceback
from datetime import UTC, datetime
from typing import Any

from tqdm import tqdm

FORMATS = ("text", "json")
# Their messages are about the machine. Any other may quote a document, a question or a key.
TELLING = {"OSError", "OperationalError", "ImportError", "OutOfMemoryError", "BotoCoreError", "ClientError"}
WITH_OWN_HANDLERS = ("torch", "transformers", "huggingface_hub")


def trace(error: BaseException | None) -> str:
    """A traceback with the code's lines, and without the values that it was working on."""
    chain: list[BaseException] = []
    while error and error not in chain:
        chain.append(error)
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return "\n".join(
        f"Traceback (most recent call last):\n{''.join(traceback.format_tb(one.__traceback__))}{type(one).__name__}"
        + (f": {one}" if TELLING & {kind.__name__ for kind in type(one).__mro__} else "")
        for one in reversed(chain)
    )


class Lines(logging.Formatter):
    def __init__(self, process: str, as_json: bool) -> None:
        super().__init__()
        self._process, self._as_json = process, as_json

    def format(self, record: logging.LogRecord) -> str:
        fault = {"traceback": trace(record.exc_info[1])} if record.exc_info else {}
        message = record.getMessage()
        if record.name == "asyncio":  # it goes on to quote a call's arguments, or an exception's text
            message = re.split(r"[(\n]", message)[0]
        if not self._as_json:
            return "\n".join([message, *fault.values()])
        head = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "process": self._process,
            "message": message,
        }
        return json.dumps(head | getattr(record, "fields", {}) | fault, default=str)


def event(name: str, **fields: Any) -> None:
    """Only JSON logs have these. A field is an id, a count or a time, and never a user's text."""
    logging.getLogger("events").info(name, extra={"fields": fields})


def configure(process: str) -> None:
    as_json, handler = os.environ.get("DOCQA_LOG_FORMAT", "").strip() == "json", logging.StreamHandler()
    handler.setFormatter(Lines(process, as_json))
    handler.setLevel(logging.INFO)  # some libraries set their own loggers to DEBUG
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    tqdm.set_lock(threading.RLock())  # its own lock would start a helper process, which complains after a kill
    for name, logger in logging.root.manager.loggerDict.items():
        if isinstance(logger, logging.Logger) and name.partition(".")[0] in WITH_OWN_HANDLERS:
            logger.handlers, logger.propagate = [], True
    logging.getLogger("events").setLevel(logging.INFO if as_json else logging.WARNING)
    sys.excepthook = lambda *fault: logging.critical("The %s process failed", process, exc_info=fault)
