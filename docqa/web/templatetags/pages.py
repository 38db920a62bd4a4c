"""Places in documents, as people read them and as links."""

from itertools import groupby
from typing import Any

from django import template
from django.urls import reverse

register = template.Library()


@register.filter
def page_ranges(numbers: list[int]) -> str:
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


@register.filter
def page_of(place: Any) -> str:
    number, label = dict(place)["page"], dict(place).get("label")
    return f"{number} (printed {label})" if label and label != str(number) else str(number)


@register.filter
def place_url(place: Any) -> str:
    """For a citation or a source. No text goes into an address, where a browser's history would keep it."""
    fields = dict(place)
    boxes = ";".join(",".join(f"{edge:g}" for edge in box) for box in fields.get("boxes", ()))
    return reverse("page", args=[fields["document_id"], fields["page"]]) + f"#boxes={boxes}" * bool(boxes)
