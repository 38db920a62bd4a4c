"""A turn as the page shows it: its answer in pieces that are cited, doubted or neither."""

import re
from dataclasses import dataclass, field
from typing import Any

from django.template.loader import render_to_string

from docqa.answers.models import Turn


@dataclass
class Piece:
    text: str
    citations: list[tuple[int, dict[str, Any]]] = field(default_factory=list)
    doubted: bool = False
    lacking: list[str] = field(default_factory=list)

    @property
    def runs(self) -> list[tuple[str, bool]]:
        names = "|".join(map(re.escape, self.lacking)) or "(?!)"
        return [(text, at % 2 == 1) for at, text in enumerate(re.split(rf"(?<![^\W\d])({names})", self.text))]


def _pieces(turn: Turn) -> list[Piece]:
    pieces, done = [], 0
    for sentence in turn.sentences:
        cited = [(place, turn.citations[place]) for place in sentence["citations"]]
        text = turn.answer[sentence["start"] : sentence["end"]]
        pieces += [Piece(turn.answer[done : sentence["start"]]), Piece(text, cited, not cited, sentence["unsupported"])]
        done = sentence["end"]
    return [*pieces, Piece(turn.answer[done:])]


def turn_html(turn: Turn, names: dict[str, str], **state: bool) -> str:
    """Documents are named only if several were asked."""

    def named(items: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [item | {"name": names.get(item["document_id"]) if len(names) > 1 else None} for item in items]

    pieces = _pieces(turn)
    context = {
        "turn": turn,
        "pieces": pieces,
        "declined": bool(turn.timings) and not turn.answered,
        "doubted": any(piece.doubted for piece in pieces),
        "lacking": list(dict.fromkeys(word for piece in pieces for word in piece.lacking)),
        **{name: named(getattr(turn, name)) for name in ("sources", "citations", "unread")},
    }
    return render_to_string("web/_turn.html", context | state)
