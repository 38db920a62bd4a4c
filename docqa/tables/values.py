"""Finds the numbers and dates in a text, and reads them. One that could be read two ways is never guessed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property

from docqa.answers.languages import is_foreign
from docqa.answers.support import DIGITS
from docqa.search.terms import terms

LANGUAGES = "en de fr es it pt nl sv da nb fi pl cs ru uk tr".split()  # of months' names

WORD, DAY, YEAR = r"[^\W\d_]{3,12}\.?", r"\d{1,2}(?:st|nd|rd|th|er|\.|º)?", r"[12]\d{3}"
DATE = re.compile(
    rf"(?<![\d.,/-])(?:(?P<year>{YEAR})\s?[-/.年]\s?(?P<month>\d\d?)\s?[-/.月]\s?(?P<day>\d\d?)(?:\s?日)?"
    rf"|(?P<one>\d\d?)(?P<mark>[-/.])(?P<other>\d\d?)(?P=mark)(?P<last>{YEAR}|\d\d)"
    rf"|{DAY}(?: day of| of| de)?[ -]{WORD}(?: de|,)?[ -]{YEAR}|\b{WORD} {DAY},? {YEAR}"
    rf"|(?P<partial>\b{WORD}(?: de|,)? {YEAR}))(?![.,/-]?\d)"
)
SCALES = {"thousand": 3, "k": 3, "million": 6, "m": 6, "mn": 6, "mio": 6, "billion": 9, "bn": 9, "trillion": 12}
NUMBER = re.compile(
    r"(?<![0-9A-Za-z])(?<![\w][-/.,:])(?P<sign>[-−(])?"
    r"(?P<currency>(?:[A-Z]{1,2})?[$€£¥₹] ?|[A-Z]{3} ?(?=\d))?(?P<late>[-−(])?"
    r"(?P<digits>\d{1,3}(?:[ '’\xa0\u202f]\d{3}){1,4}(?:[.,]\d{1,9})?(?!\d)|\d{1,18}(?:[.,]\d{1,9}){0,5})(?![-/:.,]?\d)"
    r"(?P<closed>\))?(?: ?(?P<scale>(?i:thousand|million|billion|trillion|mio|bn|mn))\b|(?P<short>[kKmMB])\b)?"
    r"(?: ?[%€])?"
    r"|\b(?P<word>[A-Za-z]{3,9})\b"
    r"(?![- ](?:one|two|three|four|five|six|seven|eight|nine|hundred|thousand|\w+illion)\b)"
)
GROUPED = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")  # thousands, or three decimals
DECIMAL_COMMA = re.compile(r"\d\.\d{3},\d|(?<![\d,])\d+,\d\d(?![.,]?\d)")
DECIMAL_POINT = re.compile(r"\d,\d{3}[.,]\d|(?<![\d.])\d+\.\d\d(?![.,]?\d)")


@dataclass(frozen=True)
class Value:
    text: str
    value: str | int | float | None
    note: str | None = None


class Reader:
    """Reads values by the habits of one document."""

    def __init__(self, whole: str) -> None:
        self._whole = whole

    def dates(self, text: str) -> list[Value]:
        return [value for _, value in self._dates(text)]

    def numbers(self, text: str) -> list[Value]:
        for found, _ in list(self._dates(text)):  # of a date, only the year is a number
            year = re.search(YEAR, found[0])
            text = text.replace(found[0], f"; {year[0]};" if year else ";")
        return [value for found in NUMBER.finditer(text) if (value := self._number(found))]

    def _dates(self, text: str) -> Iterator[tuple[re.Match[str], Value]]:
        for found in DATE.finditer(text):
            with suppress(ValueError):
                yield found, self._date(found)

    def _date(self, found: re.Match[str]) -> Value:
        if found["year"]:
            return Value(found[0], date(*map(int, found.group("year", "month", "day"))).isoformat())
        if not found["mark"]:
            if found["partial"]:
                _spelt(f"1 {found[0]}")
                return Value(found[0], None, "No day is given.")
            return Value(found[0], _spelt(re.sub(r"\b(?:day )?of ", "", found[0])).isoformat())
        one, other, year = map(int, found.group("one", "other", "last"))
        if year < 100 and (found["mark"] == "." and len(found[0]) < len("01.01.24")):
            raise ValueError("It is a clause's number")
        year += 0 if year > 100 else 1900 if year > 68 else 2000
        orders = {one > 12} if max(one, other) > 12 or one == other else self._day_first or {True, False}
        readings = {date(year, other, one) if is_day_first else date(year, one, other) for is_day_first in orders}
        if len(readings) > 1 and found["mark"] != ".":
            return Value(found[0], None, "The document does not show whether the day or the month comes first.")
        return Value(found[0], (readings.pop() if len(readings) == 1 else date(year, other, one)).isoformat())

    @cached_property
    def _day_first(self) -> set[bool]:
        """What the document's unmistakable dates show."""
        pairs = ((int(found["one"]), int(found["other"])) for found in DATE.finditer(self._whole) if found["mark"])
        return {one > other for one, other in pairs if min(one, other) <= 12 < max(one, other) <= 31}

    def _number(self, found: re.Match[str]) -> Value | None:
        if word := found["word"]:
            is_part = re.search(r"(?:-|(?:ty|hundred|thousand)(?: and)? )$", found.string[: found.start()][-15:])
            digits = None if is_part else DIGITS.get("".join(terms(word)))
            return Value(word, int(digits)) if digits else None
        is_bracketed = "(" in (found["sign"], found["late"])
        text = found[0] if is_bracketed == bool(found["closed"]) else re.sub(r"[()]", "", found[0])
        digits = re.sub(r"[^\d.,]", "", found["digits"])
        marks = re.findall("[.,]", digits)
        if GROUPED.fullmatch(digits) and not self._decimal_mark:
            return Value(text, None, f"The document does not show whether “{marks[0]}” marks thousands or decimals.")
        is_whole = (
            not marks or marks.count(marks[-1]) > 1 or GROUPED.fullmatch(digits) and marks != [self._decimal_mark]
        )
        whole, _, decimals = (digits, "", "") if is_whole else digits.rpartition(marks[-1])
        if not re.fullmatch(r"\d+|\d{1,3}(?:[.,]\d\d)*(?:[.,]\d{3})+", whole):
            return None  # a version, or a clause's number
        scale = found["scale"] or (found["short"] or "").replace("B", "bn") * bool(found["currency"])
        amount = Decimal(f"{re.sub('[.,]', '', whole)}.{decimals}").scaleb(SCALES.get(scale.lower(), 0))
        # Accounts bracket a loss. Prose brackets an aside, as in "thirty (30) days".
        is_loss = is_bracketed and found["closed"] and (found["late"] or "\t" in found.string)
        amount = -amount if is_loss or {found["sign"], found["late"]} & {"-", "−"} else amount
        return Value(text, int(amount) if amount == int(amount) else float(amount))

    @cached_property
    def _decimal_mark(self) -> str | None:
        commas, points = (len(pattern.findall(self._whole)) for pattern in (DECIMAL_COMMA, DECIMAL_POINT))
        if commas > 2 * points:
            return ","
        return "." if points > 2 * commas or not commas and not is_foreign(self._whole[:20_000]) else None


def _spelt(text: str) -> date:
    import dateparser  # it is slow to load, and only the worker needs it

    settings = {"STRICT_PARSING": True, "PARSERS": ["absolute-time"]}
    if (found := dateparser.parse(text, languages=LANGUAGES, settings=settings)) is None:
        raise ValueError("It is no date")
    return found.date()
