"""`docqa ask`. The answer and its citations go to standard output, and all else to standard error."""

import json
import os
import sys
from argparse import Namespace
from functools import cache
from pathlib import Path

from docqa.cli.client import Client, Item, events, failure_of
from docqa.cli.outcomes import Exit, Failure, complain, inert, one_line


def _question(client: Client, arguments: Namespace) -> Item:
    body: Item = {"question": inert(arguments.question), "wait": arguments.wait, "stream": True}
    if arguments.continues:
        if not (latest := client.call("GET", "/conversations", params={"limit": 1})["items"]):
            raise Failure("There is no conversation to continue.", Exit.NOT_FOUND)
        arguments.conversation = latest[0]["id"]
    body["conversation_id"] = arguments.conversation
    if arguments.documents and arguments.collection:
        raise Failure("Name documents or a collection, and not both.", Exit.USAGE)
    if arguments.documents:
        names = [Path(name).name if os.path.isfile(name) else name for name in arguments.documents]  # noqa: PTH113
        return body | {"document_ids": [document["id"] for document in client.documents(names)]}
    if arguments.collection:
        return body | {"collection_id": client.collection(arguments.collection)["id"]}
    return body if arguments.conversation and not arguments.workspace else body | {"library": True} | client.workspace


def ask(client: Client, arguments: Namespace) -> Exit:
    answer, said, counter = None, "", ""
    try:
        with client.stream("POST", "/ask", json=_question(client, arguments)) as response:
            for name, data in events(response):
                if counter:
                    counter = _count("", counter)
                if name == "token" and not arguments.json:
                    print(said := inert(data["text"]), end="", flush=True)
                elif name == "progress" and not said and sys.stderr.isatty():
                    counter = _count(f"Reading: {data['done']} of {data['total']}", counter)
                elif name == "error":
                    raise failure_of(data)
                elif name == "done":
                    answer = data
    finally:
        print(end="\n" if said else "", flush=True)
    if answer is None:
        raise Failure("The connection was lost before the answer ended.", Exit.UNAVAILABLE)
    if arguments.json:
        print(json.dumps(answer, indent=2))
    else:
        _cite(client, answer)
    return Exit.DONE if answer["answered"] else Exit.DECLINED


def _count(line: str, before: str) -> str:
    print(f"\r{' ' * len(before)}\r{line}", end="", file=sys.stderr, flush=True)
    return line


def _cite(client: Client, answer: Item) -> None:
    @cache
    def name_of(key: str) -> str:
        return one_line(client.call("GET", f"/documents/{key}")["name"])

    for number, cited in enumerate(answer["citations"], 1):
        print("\n" * (number == 1), end="")
        print(
            f'[{number}] {name_of(cited["document_id"])}, page {cited["page"]}: "{one_line(cited["quote"])}"',
            flush=True,
        )
    for sentence in answer["sentences"]:
        if not sentence["supported"]:
            complain(f"The documents do not bear this out: {answer['answer'][sentence['start'] : sentence['end']]}")
    for part in answer["unread"]:
        complain(f"Part of {name_of(part['document_id'])} could not be searched in full.")
    if answer["finish_reason"] == "length":
        complain("The answer reached its length limit.")
