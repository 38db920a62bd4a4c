"""`docqa add`. A file that fails does not stop the others."""

import sys
import threading
import time
from argparse import Namespace
from getpass import getpass
from pathlib import Path

from tqdm import tqdm
from tqdm.utils import CallbackIOWrapper

from docqa.cli.client import Client, Item
from docqa.cli.documents import show
from docqa.cli.outcomes import Exit, Failure, complain, one_line

POLL_S = 0.2
FEW = 5  # documents, which are polled singly
LOCKED = ("password_required", "wrong_password")
BAR = {"leave": False, "disable": None}  # only on a terminal


def _files(paths: list[Path]) -> list[Path]:
    """A folder's hidden files are left out: macOS writes a `._` twin of each."""
    files: list[Path] = []
    for path in paths:
        if not path.exists():
            raise Failure(f"There is no file or folder {path}.", Exit.NOT_FOUND)
        if not path.is_dir() and not path.is_file():
            raise Failure(f"{path} is a pipe or a device. Save the PDF as a file first.", Exit.USAGE)
        inside = (one for one in sorted(path.rglob("*.[pP][dD][fF]")) if one.is_file() and one.name[0] != ".")
        if not (found := list(inside) if path.is_dir() else [path]):
            raise Failure(f"There are no PDFs in {path}.", Exit.NOT_FOUND)
        files += found
    return list(dict.fromkeys(files))


def add(client: Client, arguments: Namespace) -> Exit:
    tqdm.set_lock(threading.RLock())  # its own lock would start a helper process, which complains after a kill
    files, documents, faults = _files(arguments.paths), {}, []
    collection = arguments.collection and _collection(client, arguments.collection)
    with tqdm(total=sum(path.stat().st_size for path in files), unit="B", unit_scale=True, **BAR) as bar:
        for number, path in enumerate(files, 1):
            bar.set_description(f"Uploading {number} of {len(files)}")
            try:
                document = _upload(client, path, arguments.password, bar)
            except (Failure, OSError) as error:
                if isinstance(error, Failure) and error.exit != Exit.REFUSED:
                    raise
                faults.append(f"{path}: {getattr(error, 'strerror', error)}")
                continue
            documents[document["id"]] = document
            if collection:
                client.call("PUT", f"/collections/{collection['id']}/documents/{document['id']}")
    try:
        if not arguments.no_wait:
            _wait(client, documents)
    finally:
        show(list(documents.values()), arguments.json)
        faults += [f"{document['name']}: {document['error']}" for document in documents.values() if document["error"]]
        for fault in faults:
            complain(fault)
    return Exit.REFUSED if faults else Exit.DONE


def _collection(client: Client, name: str) -> Item:
    try:
        return client.collection(name)
    except Failure as failure:
        if failure.exit != Exit.NOT_FOUND:
            raise
        return client.call("POST", "/collections", json={"name": name} | client.workspace)


def _upload(client: Client, path: Path, password: str, bar: tqdm) -> Item:
    before = bar.n
    while True:
        bar.n, form = before, {"password": password, "reuse": "true"} | client.workspace
        try:
            with path.open("rb") as file:
                named = path.name.encode(errors="replace").decode(), CallbackIOWrapper(bar.update, file)
                return client.call("POST", "/documents", data=form, files={"file": named})
        except Failure as failure:
            if failure.code not in LOCKED or not sys.stdin.isatty():
                raise
            with tqdm.external_write_mode(sys.stderr):
                if not (password := getpass(f"{one_line(path.name)}: {failure} Password, or Enter to skip: ")):
                    raise


def _wait(client: Client, documents: dict[str, Item]) -> None:
    """It updates `documents`. Each counts for half once it is read, and in full once it is indexed."""

    def share(document: Item) -> float:
        if document["error"]:
            return 1
        return (document["stage_done"] if document["stage"] == "read" else 1 + document["indexed"]) / 2

    shape = "{desc}: {percentage:3.0f}%|{bar}| {remaining} left"
    with tqdm(total=len(documents), bar_format=shape, smoothing=0, **BAR) as bar:
        while left := [key for key, document in documents.items() if share(document) < 1]:
            bar.set_description_str(f"Reading and indexing, {len(documents) - len(left)} of {len(documents)} done")
            bar.update(sum(map(share, documents.values())) - bar.n)
            _require_model(client, [documents[key] for key in left])
            time.sleep(POLL_S if len(left) <= FEW else 1)
            listed = client.every("/documents", **client.workspace) if len(left) > FEW else []
            fresh = {document["id"]: document for document in listed}
            documents |= {key: fresh.get(key) or client.call("GET", f"/documents/{key}") for key in left}


def _require_model(client: Client, waiting: list[Item]) -> None:
    """Indexing waits for a model that is loading. For one that has failed, it would wait for ever."""
    is_stalled = all(document["stage"] == "index" and not document["seconds_left"] for document in waiting)
    if is_stalled and (status := client.call("GET", "/status"))["model_failed"]:
        raise Failure(status["trouble"], Exit.UNAVAILABLE)
