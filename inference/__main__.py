"""Runs the model server: `python -m inference --socket PATH --cache-folder PATH`."""

import argparse
import gc
import logging
import os
import signal
import threading
from pathlib import Path

import transformers
import uvicorn

from inference import logs
from inference.encoders import EMBEDDER
from inference.hardware import GB, Hardware
from inference.local import LocalService
from inference.protocol import KV_PRECISIONS, PRECISIONS
from inference.relay.service import RelayService
from inference.server import Server
from inference.service import Service, Setup

log = logging.getLogger("inference")


def gigabytes(text: str) -> int:
    return int(float(text) * GB)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m inference", description=__doc__)
    address = parser.add_mutually_exclusive_group(required=True)
    address.add_argument("--socket", help="a Unix socket, in a private folder")
    address.add_argument("--port", type=int, help="a TCP port; needs DOCQA_MODEL_SERVER_SECRET")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--cache-folder", type=Path, required=True, help="for KV files, and nothing else")
    parser.add_argument("--model", help="a hub name or a folder; by default, chosen from the hardware")
    parser.add_argument("--precision", choices=PRECISIONS, default="auto", help="of the weights")
    parser.add_argument("--kv-precision", choices=KV_PRECISIONS, default="auto")
    parser.add_argument("--draft-model", help="a small model with the same tokens, to guess for the large one")
    parser.add_argument("--embedder", default=EMBEDDER, help="a sentence-transformers model")
    parser.add_argument("--memory-gb", type=gigabytes, help="the memory tier's budget")
    parser.add_argument("--disk-gb", type=gigabytes, help="the disk tier's budget")
    parser.add_argument("--generation-url", help="a server that runs --model; its key is DOCQA_GENERATION_KEY")
    arguments = parser.parse_args()
    arguments.secret = os.environ.get("DOCQA_MODEL_SERVER_SECRET", "").strip()
    if arguments.port and not arguments.secret:
        parser.error("--port needs DOCQA_MODEL_SERVER_SECRET")
    return arguments


def load(server: Server, setup: Setup, hardware: Hardware) -> Service | None:
    try:
        service = (RelayService if setup.generation_url else LocalService)(setup, hardware)
    except Exception as error:  # whatever the cause, stay up to tell users about it
        cause = " ".join(str(error).split()).rstrip(".") or type(error).__name__
        server.reason = f"The model {setup.model} could not be loaded: {cause}. Check DOCQA_MODEL, and restart."
        server.failed = True
        log.error(server.reason)
        return None
    log.info(service.news)
    return service


def main() -> None:
    arguments = parse_arguments()
    os.umask(0o077)  # KV state gives its text away
    logs.configure("model")
    log.setLevel(logging.INFO)
    transformers.logging.set_tqdm_hook(lambda factory, args, options: factory(*args, **options | {"disable": True}))
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")  # its threads would fight torch's for the cores
    hardware = Hardware.detect()
    model = arguments.model or hardware.default_model
    loaded = "the search models" if arguments.generation_url else model
    log.info("Loading %s on the %s.", loaded, "CPU" if hardware.gpu_free is None else "GPU")

    reason = f"The model {model} is still downloading or loading. Try again shortly."
    server = Server(arguments.secret, reason, arguments.cache_folder)
    config = uvicorn.Config(
        server.app, uds=arguments.socket, host=arguments.host, port=arguments.port or 0, log_config=None
    )
    if arguments.socket:
        Path(arguments.socket).unlink(missing_ok=True)  # left by the last run
    listener = config.bind_socket()
    http = threading.Thread(target=uvicorn.Server(config).run, args=[[listener]], daemon=True)
    http.start()

    # The main thread loads and computes, so that torch keeps one team of threads.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    setup = Setup(
        model,
        arguments.cache_folder,
        arguments.draft_model,
        arguments.embedder,
        arguments.precision,
        arguments.kv_precision,
        arguments.memory_gb,
        arguments.disk_gb,
        arguments.generation_url,
    )
    if (service := load(server, setup, hardware)) is None:
        http.join()
        return
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: service.runner.stop())
    gc.freeze()  # a full collection would walk through all of torch, in the middle of an answer
    server.service = service
    service.runner.run()
    gc.unfreeze()  # or Triton reports its own objects as leaks at exit


if __name__ == "__main__":
    main()
