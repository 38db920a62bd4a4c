"""Finds the numbers in a text, and reads them. One that could be read two ways is never guessed."""

import re
from decimal import Decimal
from functools import cached_property

from docqa.answers.languages import is_foreign
from docqa.tables.dates import YEAR, Dates
from docqa.tables.values import Value

POWERS = {
    3: "thousand thousands tausend tsd тыс",
    4: "万",
    5: "lakh lakhs",
    6: "million millions millionen millón millones milioni mio mn млн",
    7: "crore crores",
    8: "亿",
    9: "billion billions milliard milliards milliarde milliarden mrd bn млрд",
    12: "trillion billionen tn",
}
SCALES = {word: power for power, words in POWERS.items() for word in words.split()}
LETTERS = {"k": 3, "m": 6, "mm": 6, "b": 9, "t": 12}  # scales beside a currency, and otherwise perhaps units
SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
SPELT = {word: value for value, word in enumerate(f"{SMALL} eighteen nineteen".split(), 1)}
SPELT |= {word: 10 * at for at, word in enumerate("twenty thirty forty fifty sixty seventy eighty ninety".split(), 2)}

MONEY = r"(?:[$€£¥₹]|\b(?:USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|[SND][EOK]K)(?![A-Za-z])|\bRs\.?)"
UNIT, SCALE = "|".join(SPELT), "|".join(SCALES)
NUMBER = re.compile(
    r"(?<![0-9A-Za-z])(?<!\d[-–/.,:])(?<![A-Za-z][-/])"
    rf"(?P<sign>[-–]|− ?|\()?(?P<currency>(?:[A-Z]{{1,2}}(?=\$))?{MONEY} ?)?(?P<late>[-–−(])?"
    r"(?P<digits>\d{1,3}(?:[ '’\xa0\u202f]\d{3}){1,4}(?:[.,]\d{1,9})?(?!\d)|\d{1,18}(?:[.,]\d{1,9}){0,5}"
    r"|(?<![\w.])\.\d{1,9})(?![-/:.,]?\d)"
    rf"(?:[- ]?(?P<scale>(?i:{SCALE}))(?![a-z])|(?P<letter>(?i:mm|[kmbt]))\b)?"
    rf"(?: ?%|\.? ?(?P<after>{MONEY})(?! ?[\d(]))?(?(sign)|(?P<minus>(?<=[.,]\d\d)-(?![\w-]))?)(?P<closed> ?\))?"
    rf"|(?i:\b(?P<words>(?:{UNIT})(?:[- ](?:and )?(?:{UNIT}|hundred|thousand|[mb]illion))*)\b)"
)
GROUPED = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")  # thousands, or three decimals
DECIMAL_COMMA = re.compile(r"\d\.\d{3},\d|(?<![\d,])\d+,\d\d?(?![.,]?\d)")
DECIMAL_POINT = re.compile(r"\d,\d{3}[.,]\d|(?<![\d.])\d+\.\d\d(?![.,]?\d)")


class Numbers:
    """`whole` is the document, whose other numbers may show which mark is the decimal one."""

    def __init__(self, whole: str) -> None:
        self._whole, self._dates = whole, Dates(whole)

    def __call__(self, text: str) -> list[Value]:
        for day in self._dates(text):  # of a date, only the year is a number
            year = re.search(YEAR, day.text)
            text = text.replace(day.text, f"; {year[0]};" if year else ";")
        if self._groups_with_commas:  # a space then parts two numbers
            text = re.sub(r"(?<=\d) (?=\d)", "; ", text)
        found = (_in_words(one) if one["words"] else self._in_figures(one) for one in NUMBER.finditer(text))
        return [value for value in found if value]

    def _in_figures(self, found: re.Match[str]) -> Value | None:
        is_bracketed = "(" in (found["sign"], found["late"])
        text = found[0] if is_bracketed == bool(found["closed"]) else re.sub(r"\(| ?\)", "", found[0])
        text = text if text in found[0] else found["digits"]
        digits, letter = re.sub(r"[^\d.,]", "", found["digits"]), found["letter"] or ""
        marks, is_money = re.findall("[.,]", digits), found["currency"] or found["after"]
        if GROUPED.fullmatch(digits) and not self._decimal_mark:
            return Value(text, None, f"The document does not show whether “{marks[0]}” marks thousands or decimals.")
        if letter in ("k", "K", "M", "MM", "B") and not is_money:
            return Value(text, None, f"The document does not show whether “{letter}” is a unit or a multiple.")
        is_grouped = GROUPED.fullmatch(digits) and marks != [self._decimal_mark]
        is_whole = not marks or marks.count(marks[-1]) > 1 or is_grouped
        whole, _, decimals = (digits, "", "") if is_whole else digits.rpartition(marks[-1])
        if not re.fullmatch(r"\d*|\d{1,3}(?:[.,]\d\d)*(?:[.,]\d{3})+", whole):
            return None  # a version, or a clause's number
        power = SCALES.get((found["scale"] or "").lower()) or LETTERS.get(letter.lower() if is_money else "", 0)
        amount = Decimal(f"0{re.sub('[.,]', '', whole)}.{decimals}").scaleb(power) * (-1 if _is_negative(found) else 1)
        return Value(text, int(amount) if amount == int(amount) else float(amount))

    @cached_property
    def _groups_with_commas(self) -> bool:
        return self._decimal_mark == "." and bool(re.search(r"\d,\d{3}\b", self._whole))

    @cached_property
    def _decimal_mark(self) -> str | None:
        commas, points = (len(pattern.findall(self._whole)) for pattern in (DECIMAL_COMMA, DECIMAL_POINT))
        is_english = not is_foreign(self._whole[:20_000])
        if commas > 2 * points and not (is_english and re.search(r"\d,\d{3}\b", self._whole)):
            return ","
        return "." if points > 2 * commas or is_english else None


def _is_negative(found: re.Match[str]) -> bool:
    """Accounts bracket a loss. Prose also brackets an aside, as in "thirty (30) days"."""
    before, after = found.string[: found.start()], found.string[found.end() :]
    if (sign := found["sign"] or found["late"]) != "(":
        return bool(sign or found["minus"])
    stands_alone = re.search(r"\t[$€£ ]*$", before) and re.match(r" ?%?(?:\t|$)", after)
    return bool(found["closed"] and (found["late"] or stands_alone or re.search(r"\b(?:of|was|were) $", before)))


def _in_words(found: re.Match[str]) -> Value | None:
    words = [word for word in re.split("[- ]", found[0].lower()) if word != "and"]
    if words == ["one"] and not re.match(r" (?:year|month|week|day|hour)\b", found.string[found.end() :]):
        return None  # as in "one of them"
    total = group = 0
    for word in words:
        if word in SCALES:
            total, group = total + group * 10 ** SCALES[word], 0
        elif word == "hundred":
            group *= 100
        elif group % (10 if SPELT[word] < 10 else 100) or 10 <= group % 100 < 20:
            return None  # as in "two and three"
        else:
            group += SPELT[word]
    return Value(found[0], total + group)
