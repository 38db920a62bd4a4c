"""Small pieces that many templates use."""

from datetime import datetime

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.timesince import timesince

register = template.Library()

STAGES = {"read": "Reading", "index": "Indexing", "ocr": "OCR", "extract": "Filling tables", "cache": "Caching"}


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("web/icons.svg"), name)


@register.filter
def stage_name(stage: str) -> str:
    return STAGES[stage]


@register.filter
def time_left(seconds: int | None) -> str:
    if seconds is None:
        return ""
    amount = (
        f"{seconds} s" if seconds < 90 else f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.0f} h"
    )
    return f", about {amount} left"


@register.filter
def parts_done(progress: dict[str, int] | None) -> str:
    return f"{progress['done']} of {progress['total']}{time_left(progress['seconds_left'])}" if progress else ""


@register.filter
def ago(when: datetime) -> str:
    return "Just now" if (span := timesince(when, depth=1)).startswith("0") else f"{span} ago"


@register.filter
def duration(ms: float) -> str:
    return f"{ms:.0f} ms" if ms < 1000 else f"{ms / 1000:.1f} s"


@register.filter
def gigabytes(count: int) -> str:
    return f"{count / 1e9:.2f} GB"
