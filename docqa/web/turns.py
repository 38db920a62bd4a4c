"""A turn as the page shows it."""

import json
from itertools import accumulate
from typing import Any

from django.template.loader import render_to_string
from django.utils.html import format_html_join

from docqa.answers.models import Turn
from docqa.web.answer_html import Sentence, answer_html
from docqa.web.templatetags.pages import place_url

STAGES = {
    "search_ms": "Searching",
    "queue_ms": "Waiting",
    "cache_load_ms": "Loading the cache",
    "prefill_ms": "Reading",
    "decode_ms": "Writing",
}


def _sentence(turn: Turn, stored: dict[str, Any]) -> Sentence:
    places = ((place_url(turn.citations[at]), at + 1) for at in stored["citations"])
    marks = format_html_join("", '<a class="mark" data-place href="{0}" aria-label="Quote {1}">{1}</a>', places)
    return Sentence(stored["start"], stored["end"], marks, stored["unsupported"])


def _stages(timings: dict[str, float]) -> list[dict[str, Any]]:
    """A summary's stages are those of its first part, so most of its time is the rest."""
    spent = {label: max(0, timings.get(name) or 0) for name, label in STAGES.items()}
    spent["The rest"] = max(0, timings["total_ms"] - sum(spent.values()))
    shares = [100 * ms / (sum(spent.values()) or 1) for ms in spent.values()]
    rows = zip(spent.items(), shares, accumulate(shares, initial=0), strict=False)
    return [{"label": label, "ms": ms, "width": share, "left": left} for (label, ms), share, left in rows]


def turn_html(turn: Turn, names: dict[str, str]) -> str:
    """Documents are named only if several were asked."""
    is_one = len(names) < 2 and (turn.coverage or {}).get("documents_asked", 1) < 2

    def named(items: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [item | {"name": None if is_one else names.get(item["document_id"])} for item in items]

    sentences = [_sentence(turn, stored) for stored in turn.sentences]
    context = {
        "turn": turn,
        "asked": json.dumps({"question": turn.question, "about": turn.about, "retry_of": turn.id}),
        "answer": answer_html(turn.answer, names, sentences),
        "declined": bool(turn.timings) and not turn.answered,
        "doubted": any(not sentence.marks for sentence in sentences),
        "lacking": list(dict.fromkeys(word for sentence in sentences for word in sentence.lacking)),
        "stages": turn.timings and _stages(turn.timings),
        **{name: named(getattr(turn, name)) for name in ("sources", "citations", "unread")},
    }
    return render_to_string("web/_turn.html", context)
