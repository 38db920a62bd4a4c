"""`docqa list` and `docqa remove`."""

import json
from argparse import Namespace

from docqa.cli.client import SHORT_ID, Client, Item
from docqa.cli.outcomes import Exit, one_line


def show(documents: list[Item], as_json: bool) -> None:
    if as_json:
        print(json.dumps(documents, indent=2))
        return
    for document in documents:
        pages = f"{document['pages']:>5} page{'s' if document['pages'] != 1 else ' '}"
        print(f"{document['id'][:SHORT_ID]}  {document['status']:<7} {pages}  {one_line(document['name'])}")


def list_documents(client: Client, arguments: Namespace) -> Exit:
    name = arguments.collection
    where = {"collection_id": client.collection(name)["id"]} if name else client.workspace
    show(client.every("/documents", **where), arguments.json)
    return Exit.DONE


def remove(client: Client, arguments: Namespace) -> Exit:
    """Nothing is deleted unless every name is one document's."""
    documents = client.documents(arguments.documents)
    for document in documents:
        client.call("DELETE", f"/documents/{document['id']}")
        if not arguments.json:
            print(f"Removed {one_line(document['name'])}")
    if arguments.json:
        show(documents, as_json=True)
    return Exit.DONE
