"""Page numbers as people read them."""

from itertools import groupby

from django import template

register = template.Library()


@register.filter
def page_ranges(numbers: list[int]) -> str:
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


@register.filter
def labelled(number: int, label: str | None) -> str:
    return f"{number} (printed {label})" if label and label != str(number) else str(number)
