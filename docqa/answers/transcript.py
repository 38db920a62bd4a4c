"""A conversation as a Markdown file. Only an answer's own emphasis and lists are left as Markdown."""

import re
from collections.abc import Iterable, Iterator

from docqa.answers.models import Turn

ACTIVE = re.compile(r"[\\<\[\]]|&(?=#?\w+;)")  # HTML, links and images
STYLING = re.compile(r"[*_`~|#$]|^[-+>]|(?:(?<=^\d)|(?<=^\d\d))[.)]")


def _inert(text: str) -> str:
    return ACTIVE.sub(r"\\\g<0>", text)


def _plain(text: str) -> str:
    return STYLING.sub(r"\\\g<0>", _inert(" ".join(text.split())))


def transcript(title: str, turns: Iterable[Turn], names: dict[str, str]) -> str:
    return "\n\n".join([f"# {_plain(title)}", *(block for turn in turns for block in _blocks(turn, names))]) + "\n"


def _blocks(turn: Turn, names: dict[str, str]) -> Iterator[str]:
    def quoted(text: str, place: dict[str, str]) -> str:
        return f"“{_plain(text)}” ({_plain(names[place['document_id']])}, page {place['page']})"

    yield f"## {_plain(turn.question)}"
    if turn.about:
        yield f"> {quoted(turn.about['text'], turn.about)}"
    answer, done = "", 0
    for sentence in turn.sentences:
        marks = ", ".join(str(place + 1) for place in sentence["citations"]) or "not borne out"
        answer, done = f"{answer}{turn.answer[done : sentence['end']]} [{marks}]", sentence["end"]
    # With no code spans or fences, there is nowhere that an escape would not count.
    yield re.sub("[`~]", r"\\\g<0>", _inert(answer + turn.answer[done:])).replace("\n", "  \n")
    if turn.finish_reason == Turn.Finish.INTERRUPTED:
        yield "*This answer was not finished.*"
    for number, citation in enumerate(turn.citations, 1):
        yield f"> \\[{number}\\] {quoted(citation['quote'], citation)}"
