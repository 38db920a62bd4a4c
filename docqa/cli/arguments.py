"""Every subcommand's arguments. This imports next to nothing, so that `--help` answers at once."""

import os
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Callable
from pathlib import Path

from docqa.cli.outcomes import Exit

CLIENT_COMMANDS = {
    "add": ("adding", "add"),
    "ask": ("asking", "ask"),
    "list": ("documents", "list_documents"),
    "remove": ("documents", "remove"),
}
DOCUMENT = "a document's name, or the first 8 or more characters of its id"
EXITS = "exit codes: " + ", ".join(f"{code.value} {code.name.lower().replace('_', ' ')}" for code in Exit)


def address(parser: ArgumentParser, port: int = 8000) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other machines in (default: %(default)s)")
    parser.add_argument("--port", type=int, default=port, help="default: %(default)s")


def worker(parser: ArgumentParser) -> None:
    parser.add_argument("queue", choices=["read", "background"])


def createkey(parser: ArgumentParser) -> None:
    parser.add_argument("user", metavar="USER")


def archive(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a zip file")


def bench(parser: ArgumentParser) -> None:
    parser.add_argument("--url", help="an OpenAI-compatible base URL; by default, a scratch docqa is started")
    parser.add_argument("--key", default=os.environ.get("DOCQA_BENCH_KEY", ""), help="or set DOCQA_BENCH_KEY")
    parser.add_argument("--model", default="", help="by default DOCQA_MODEL, or the first that the URL lists")
    parser.add_argument("--repeats", type=int, default=2, choices=range(1, 21), metavar="N", help="default: 2")
    parser.add_argument("--plot", type=Path, default="docqa-bench.png", help="default: %(default)s")


SERVER_COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    "serve": ("migrate, then run the web server, the workers and the model server until Ctrl-C", address),
    "createkey": ("print a new API key for USER, who is created if need be", createkey),
    "backup": ("write all that users have stored to a new FILE, also while docqa runs", archive),
    "restore": ("load a backup into an empty docqa that is not running", archive),
    "audit": (
        "check the database and every file, and change nothing; the exit code is 1 if it finds a fault",
        lambda _: None,
    ),
    "bench": ("measure and plot reply times, and what the cache, drafts, quantisation and batching save", bench),
    "web": ("run the web server alone", address),
    "worker": ("run one Celery worker alone", worker),
    "model": ("run a model server alone", lambda parser: address(parser, 8100)),
}


def parser(command: str = "") -> ArgumentParser:
    """The subcommand's, or else the whole program's."""
    top = ArgumentParser(
        "docqa",
        description="Ask questions of PDFs. The first four commands call a running server.",
        epilog="Django's commands work too, such as changepassword, createsuperuser and migrate.",
        formatter_class=RawDescriptionHelpFormatter,
    )
    commands = top.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def client(name: str, does: str) -> ArgumentParser:
        one = commands.add_parser(name, help=does, description=f"{does[0].upper()}{does[1:]}.", epilog=EXITS)
        url = os.environ.get("DOCQA_URL") or "http://127.0.0.1:8000"
        one.add_argument("--url", default=url, help="or set DOCQA_URL (default: %(default)s)")
        one.add_argument("--key", default=os.environ.get("DOCQA_KEY", ""), help="an API key; better, set DOCQA_KEY")
        one.add_argument("--workspace", metavar="NAME", help="a shared one, in place of your personal one")
        one.add_argument("--json", action="store_true", help="print JSON, as the API gives it")
        return one

    add = client("add", "upload PDFs, and wait until they are read and indexed")
    add.add_argument("paths", metavar="FILE_OR_FOLDER", type=Path, nargs="+", help="a folder gives all the PDFs in it")
    add.add_argument("--collection", metavar="NAME", help="put them in this one, which is made if need be")
    add.add_argument("--password", default="", help="for locked files; on a terminal, it is asked for")
    add.add_argument("--no-wait", action="store_true", help="end once they are uploaded")

    ask = client("ask", "stream an answer, and then its citations")
    ask.add_argument("question", metavar="QUESTION")
    ask.add_argument("documents", metavar="DOCUMENT", nargs="*", help=f"{DOCUMENT}; by default, all are asked")
    ask.add_argument("--collection", metavar="NAME", help="ask this one's documents")
    follows = ask.add_mutually_exclusive_group()
    follows.add_argument("-c", "--continue", dest="continues", action="store_true", help="follow up your latest answer")
    follows.add_argument("--conversation", metavar="ID", help="follow up in this conversation")
    ask.add_argument("--wait", action="store_true", help="wait until the documents are read and indexed")

    client("list", "list the documents, newest first").add_argument("--collection", metavar="NAME", help="only its own")

    remove = client("remove", "delete documents, and the answers drawn from them")
    remove.add_argument("documents", metavar="DOCUMENT", nargs="+", help=DOCUMENT)

    for name, (does, add_arguments) in SERVER_COMMANDS.items():
        add_arguments(commands.add_parser(name, help=does, description=f"{does[0].upper()}{does[1:]}."))
    return commands.choices.get(command, top)
