"""Finds the dates in a text, and reads them. One that could be read two ways is never guessed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import cached_property

from docqa.tables.values import Value

LANGUAGES = "en de fr es it pt nl sv da nb fi pl cs ru uk tr".split()  # of months' names

MONTH, DAY, YEAR = r"[^\W\d_]{3,12}\.?", r"\d\d?(?:st|nd|rd|th|er|\.|º)?", r"[12]\d{3}"
WITHOUT_YEAR = rf"(?:{DAY}(?: day of| of| de)? {MONTH}|\b{MONTH} {DAY})"
DATE = re.compile(
    rf"(?<!\d)(?<!\d[.,/])(?:(?P<year>{YEAR})\s?[-/.年]\s?(?P<month>\d\d?)\s?[-/.月]\s?(?P<day>\d\d?)(?:\s?日)?"
    rf"|(?P<one>\d\d?)(?P<mark>[-/]|\. ?)(?P<other>\d\d?)(?P=mark)(?P<last>{YEAR}|\d\d)"
    rf"|{WITHOUT_YEAR}(?: de |, ?| ){YEAR}|\d\d?[-/]{MONTH}[-/](?:{YEAR}|\d\d)"
    rf"|{WITHOUT_YEAR}(?= ?(?:[-–—]|to|through|until) ?(?P<end>{WITHOUT_YEAR},? {YEAR}))"
    rf"|\d\d? [A-Z]{{3}} \d\d(?!,? {YEAR})|(?P<partial>\b{MONTH}(?: de|,)? {YEAR}))(?![.,/]?\d)",
    re.IGNORECASE,
)


class Dates:
    """`whole` is the document, whose other dates may show whether the day comes first."""

    def __init__(self, whole: str) -> None:
        self._whole = whole

    def __call__(self, text: str) -> list[Value]:
        return list(self._values(text))

    def _values(self, text: str) -> Iterator[Value]:
        start = 0
        while found := DATE.search(text, start):
            start = found.start() + 1  # what fails to be a date may overlap one
            with suppress(ValueError):
                yield self._read(found)
                start = found.end()

    def _read(self, found: re.Match[str]) -> Value:
        if found["year"]:
            return Value(found[0], date(*map(int, found.group("year", "month", "day"))).isoformat())
        if found["mark"]:
            return self._in_figures(found)
        if found["partial"]:
            _spelt(f"1 {found[0]}")
            return Value(found[0], None, "No day is given.")
        if found["end"]:  # a period's start
            day = _spelt(f"{found[0]} {(end := _spelt(found['end'])).year}")
            return Value(found[0], day.replace(day.year - (day > end)).isoformat())
        return Value(found[0], _spelt(found[0]).isoformat())

    def _in_figures(self, found: re.Match[str]) -> Value:
        one, other, year = map(int, found.group("one", "other", "last"))
        if year < 100 and "." in found["mark"] and len(found["one"] + found["other"]) < 4:
            raise ValueError("It is a clause's number")
        year += 0 if year > 100 else 1900 if year > 68 else 2000
        is_plain = max(one, other) > 12 or one == other
        orders = {one > 12} if is_plain else {True} if "." in found["mark"] else self._day_first
        if len(orders) != 1:
            return Value(found[0], None, "The document does not show whether the day or the month comes first.")
        return Value(found[0], (date(year, other, one) if True in orders else date(year, one, other)).isoformat())

    @cached_property
    def _day_first(self) -> set[bool]:
        """What the document's unmistakable dates show."""
        pairs = ((int(found["one"]), int(found["other"])) for found in DATE.finditer(self._whole) if found["mark"])
        return {one > other for one, other in pairs if min(one, other) <= 12 < max(one, other) <= 31}


def _spelt(text: str) -> date:
    import dateparser  # it is slow to load, and only the worker needs it

    settings = {"STRICT_PARSING": True, "PARSERS": ["absolute-time"], "DATE_ORDER": "DMY"}
    text = re.sub(r"\b(?:day )?of |[,/]", " ", text.lower())
    if (found := dateparser.parse(text, languages=LANGUAGES, settings=settings)) is None:
        raise ValueError("It is no date")
    return found.date()
