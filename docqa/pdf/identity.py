"""A document's title and date, as a person would give them from its first page."""

import re

from docqa.pdf.content import PageText
from docqa.pdf.words import one_line

LONGEST_TITLE = 120
LOOKED_AT = 20  # pages
SHORT = 130  # characters; a date in a longer paragraph is that of some event, not of the document
NO_TITLE = re.compile(
    r"\.\w{2,4}$|[\\_]|^microsoft \w+ -|^\W*(untitled|unknown|anonymous|unspecified|none|title|document|"
    r"(powerpoint )?presentation|slide|layout|book|sheet|scan(ned)?( document| image)?|(table of )?contents)?[\W\d]*$",
    re.IGNORECASE,
)
MONTH = (
    r"(?:jan(?:uary?|vier)?|feb(?:ruary?|rero)?|mar(?:ch|s|zo|ço)?|apr(?:ile?)?|ma[yi]o?|jun(?:e|i|io|ho)?|"
    r"jul(?:y|i|io|ho)?|aug(?:ust)?|sep(?:t|tember|tembre|tiembre)?|o[ck]t(?:ober|obre|ubre)?|nov(?:ember|i?embre)?|"
    r"d[eéi][cz](?:ember|i?embre)?|enero|février|märz|a[bv]ril|juin|juillet|août|agosto)\.?"
)
LABELLED = re.compile(r"(?im)(?:^|\t)(?:invoice |issue )?dat(?:ed?|um)[:\t ]+(?!of)|for the \w+ (?:year|period) ended")
DAY, YEAR = r"[0-3]?\d(?:st|nd|rd|th|er|\.)?", r"(?:1[89]|20)\d\d"
DATES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b(?:{MONTH} {DAY},? ?{YEAR}|{DAY} (?:de |of )?{MONTH},? (?:de )?{YEAR}|{YEAR}-[01]\d-[0-3]\d"
        rf"|[0-3]?\d[./][0-3]?\d[./]{YEAR})\b|{YEAR}年\d\d?月(?:\d\d?日)?",
        rf"\b{MONTH},? (?:de )?{YEAR}\b",
    )
]


def identify(pages: list[PageText], stated_title: str = "") -> tuple[str, str]:
    """The title, and the date as it is printed. Either may be empty."""
    first, *later = [page for page in pages[:LOOKED_AT] if page.text] or pages
    return _title(first, later, stated_title), _date(first)


def _title(first: PageText, later: list[PageText], stated: str) -> str:
    """The file's own title is often a program's default or an older document's, so the page must bear it out."""
    stated, opening = one_line(stated), f"{first.margins} {first.text[:3000]}".casefold()
    stated = "" if NO_TITLE.search(stated) else stated
    words = re.findall(r"\w+", stated.casefold())
    running = "" if NO_TITLE.search(first.margins) or len(first.margins) > 60 else first.margins
    is_borne_out = sum(word in opening for word in words) > len(words) / 2
    title = stated if is_borne_out else _printed_title(first, later) or stated or running
    return title if len(title) <= LONGEST_TITLE else title[:LONGEST_TITLE].rsplit(" ", 1)[0]


def _printed_title(first: PageText, later: list[PageText]) -> str:
    """The largest type, unless it only heads the first of many chapters. A cover's title may be in several parts."""
    headings = [
        (block.size, text)
        for block in first.blocks[:30]
        if block.kind == "heading" and not NO_TITLE.search(text := first.text[block.start : block.end])
    ]
    largest = max((size for size, _ in headings), default=0)
    has_prose = any(block.kind == "paragraph" and block.end - block.start > 2 * SHORT for block in first.blocks)
    if has_prose and any(block.kind == "heading" and block.size == largest for page in later for block in page.blocks):
        return ""
    parts = [text for size, text in headings if size > 0.9 * largest]
    return " ".join(parts[: 1 if has_prose else 4])


def _date(first: PageText) -> str:
    texts = [first.text[block.start : block.end] for block in first.blocks if block.kind != "table"]
    short = [text for text in texts if len(text) < (50 if text.endswith(".") else SHORT)]
    labelled = [first.text[found.end() :][:30] for found in LABELLED.finditer(first.text)]
    places = [*labelled, *short, first.margins]
    return next((match[0] for date in DATES for text in places if (match := date.search(text))), "")
