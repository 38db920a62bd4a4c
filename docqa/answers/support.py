"""Finds the sentences or rows that bear out each sentence of an answer, or finds that none does.

It compares words, names, figures and negation. A sentence that rearranges true words into a false claim can pass.
"""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from docqa.library.excerpts import Excerpt
from docqa.library.sentences import Span, sentence_spans
from docqa.search.naming import YEAR
from docqa.search.terms import FILLER, UNSPACED, terms

MOST_QUOTES = 3  # for one sentence
LEAST_SHARE = 0.5  # of a sentence's words

UNITS = "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
DIGITS = {word: str(value) for value, word in enumerate(terms(f"{UNITS} eighteen nineteen"), 2)}
DIGITS |= {word: str(10 * value) for value, word in enumerate(terms(TENS), 2)}
CURRENCIES = set("$€£¥")
UP = set(terms("rose rise risen grew grow grown increase gain"))
DOWN = set(terms("fell fall fallen shrank decrease decline drop"))
SCALES = set(terms("hundred thousand million billion trillion"))
SHORT_SCALE = re.compile(r"(?<=\d)(?:bn|[mMB])\b")
DIGIT_AND_LETTER = re.compile(r"(?<=\d)(?=[^\W\d_²³¹⁰-⁹])|(?<=[^\W\d_²³¹⁰-⁹])(?=\d)")
TOKEN = re.compile(rf"\d+(?:[.,]\d+)*|[^\W\d_{UNSPACED}]+")
NOT_A_NAME = re.compile(r"\W*(?:\w{5,}ly|Nearly|Roughly|Almost|Around|\w+,? (?:by|in|to|at|on|of|from|with|the|an?))\b")
NEGATION = re.compile(
    r"\b(?:not|no(?!\. ?\d)|never|none|neither|nor|cannot|without|nicht|kein\w*|не|нет)\b|n['’]t\b|[不没未]", re.I
)
VERDICT = re.compile(r"^\W*(?:yes|no)\b[,.!]", re.IGNORECASE)
COUNTS = re.compile(r"\bhow (?:many|much)\b", re.IGNORECASE)
LIST_MARK = re.compile(r"(?:[-*•]|\d{1,2}[.)])(?:\s+|$)")
JSON_VALUE = re.compile(r'"(?:[^"\\]|\\.)*"\s*:|"((?:[^"\\]|\\.)*)"|(-?\d[\d.eE+-]*)')


@dataclass
class Claim:
    start: int
    end: int
    quotes: list[Excerpt] = field(default_factory=list)  # none if it is not borne out
    unsupported: list[str] = field(default_factory=list)


def _words(text: str) -> set[str]:
    """Terms, with one form for each figure."""
    text = SHORT_SCALE.sub(lambda found: " billion" if found[0][0] in "bB" else " million", text)
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", DIGIT_AND_LETTER.sub(" ", text)))
    plain = (DIGITS.get(term, term) for term in terms(text))
    return {re.sub(r"(?<=\d)\.0+$|(?<=\.\d)0+$", "", term) for term in plain}


def gives_a_count(question: str, text: str) -> bool:
    """The question asks for an amount, and the text has a figure that is no year."""
    return bool(COUNTS.search(question)) and any(
        word[0].isdigit() and not YEAR.fullmatch(word) for word in _words(text)
    )


class Grounds:
    """The passages that the model read, the likeliest first, with their title and what was asked.

    `given` are terms that the user has used, and that the document has somewhere.
    """

    def __init__(self, passages: Iterable[Excerpt], title: str, question: str, given: Iterable[str] = ()) -> None:
        self._given, self._asked = _words(" ".join(given)), _words(question)
        self._passages, self._title, self._question = list(dict.fromkeys(passages)), title, question

    @cached_property
    def _quotes(self) -> dict[Excerpt, set[str]]:
        """A row is also about all that its table is about."""
        return {
            quote: _words(quote.in_context if quote.wording else quote.text)
            for passage in self._passages
            for quote in passage.quotes()
        }

    @cached_property
    def _spread(self) -> Counter[str]:
        return Counter(word for words in self._quotes.values() for word in words)

    @cached_property
    def _known(self) -> set[str]:
        return set(self._spread) | _words(" ".join([self._title, *(passage.heading for passage in self._passages)]))

    def closest(self, said: str = "", besides: Sequence[Excerpt] = ()) -> Excerpt | None:
        """The first quote that shares the most telling words with the question and `said`, beyond `besides`."""
        asked = self._asked
        wanted = (asked | _words(said)).difference(*(self._quotes[quote] for quote in besides))

        def weight(word: str) -> float:
            # What the answer adds to the question is what most needs a source, and a figure most of all.
            need = 1 if word in asked else 4 if word[0].isdigit() else 1.5
            return need * (0.1 if word in FILLER else 1) * math.log(1 + len(self._quotes) / self._spread[word])

        def fit(quote: Excerpt) -> tuple[float, int]:
            # Of "Total current assets" and "Total assets", the row that says less beyond the question is the one meant.
            words = self._quotes[quote]
            has_figure = not said and gives_a_count(self._question, quote.body)
            return math.fsum(map(weight, words & wanted)) * (1.5 if has_figure else 1), -len(words) * bool(
                quote.wording
            )

        sharing = (quote for quote, words in self._quotes.items() if words & wanted - FILLER)
        return max(sharing, key=fit, default=None)

    def check(self, answer: str, is_json: bool = False) -> list[Claim]:
        """A claim is a sentence, or a string or number in JSON."""
        return [self._check(answer[start:end], Claim(start, end)) for start, end in _claim_spans(answer, is_json)]

    def _check(self, text: str, claim: Claim) -> Claim:
        # "Yes, it is." claims what was asked.
        said = _words(text) - FILLER or (self._asked - FILLER if VERDICT.match(text) else set())
        if text[-1] in "?？":
            return claim
        quotes: list[Excerpt] = []
        covered: set[str] = set()
        while len(quotes) < MOST_QUOTES and (quote := self.closest(text, quotes)):
            new = (self._quotes[quote] & said) - covered
            # One figure or name from an unrelated sentence would make any claim look true.
            is_related = len(self._quotes[quote] & said) > 1
            if not new or quotes and (len(new) < 2 and not (is_related and any(word[0].isdigit() for word in new))):
                break
            quotes.append(quote)
            covered |= new
        if len(quotes) > 1:
            quotes = [quote for quote in quotes if not all(word[0].isdigit() for word in self._quotes[quote] & said)]
        claim.unsupported = self._lacking(text, quotes)
        # The question's words need no quote, unless the sentence has no others.
        asked = said & self._asked
        known = covered | (asked & (self._known | self._given) if asked < said else set())
        if quotes and not claim.unsupported and len(known) >= LEAST_SHARE * len(said) and _agree(text, quotes):
            claim.quotes = quotes
        return claim

    def _lacking(self, text: str, quotes: list[Excerpt]) -> list[str]:
        """A figure must be in the quotes, and a name near them. One that the question gave may be anywhere."""
        quoted = _words(self._title).union(*(_words(quote.in_context) for quote in quotes))
        nearby = quoted.union(*(_words(passage.text) for passage in self._around(quotes)))
        given, lacking = self._asked & self._known | self._given, []
        # A figure of the question's is not borne out by a yes, nor by a quote about other years.
        is_dated = any(YEAR.search(quote.text) for quote in quotes)
        figures = quoted | {word for word in given if not (VERDICT.match(text) or is_dated and YEAR.fullmatch(word))}
        for match in TOKEN.finditer(text):
            token, words = match[0], _words(match[0]) - FILLER
            if words and all(word[0].isdigit() for word in words):
                holds = words <= figures and _in_its_column(words, f"{self._question} {text}", quotes)
            elif words & SCALES:
                holds = words <= (quoted if quoted & SCALES else self._known)
            elif token[0].isupper():
                is_opener = not match.start() and NOT_A_NAME.match(text)
                holds = bool(words <= nearby | given or is_opener or _is_spelt_out(match))
            else:
                holds = True
            lacking += [] if holds else [token]
        if signs := CURRENCIES.intersection("".join(quote.body for quote in quotes)):
            lacking += sorted(CURRENCIES.intersection(text) - signs)
        return list(dict.fromkeys(lacking))

    def _around(self, quotes: list[Excerpt]) -> list[Excerpt]:
        """A quote's "he" or "the company" is named in its passage, or shortly before."""
        return [
            passage
            for passage in self._passages
            for quote in quotes
            if (passage.document_id, passage.page) == (quote.document_id, quote.page)
            and -len(passage.text) - 400 < passage.start - quote.start <= 0
        ]


def _claim_spans(answer: str, is_json: bool) -> list[Span]:
    if is_json:
        return [found.span(found.lastindex) for found in JSON_VALUE.finditer(answer) if found[1] or found[2]]  # type: ignore[arg-type]
    spans = []
    for start, end in sentence_spans(answer):
        mark = LIST_MARK.match(answer, start, end)
        # "1874." is an answer, and "1." at the start of a longer one is not.
        start = mark.end() if mark and len(answer.strip()) > len(mark[0]) else start
        introduces = answer[end - 1] == ":" and answer[end:].strip()
        spans += [(start, end)] if any(map(str.isalnum, answer[start:end])) and not introduces else []
    return spans


def _is_spelt_out(word: re.Match[str]) -> bool:
    """As in "optical character recognition (OCR)"."""
    before = word.string[: word.start()]
    return before.endswith("(") and "".join(re.findall(r"\b\w", before)).upper().endswith(word[0])


def _agree(text: str, quotes: list[Excerpt]) -> bool:
    """A denial needs a denial. So does leaving one out, where the denied word is the claim's too. A rise is no fall."""
    evidence = " ".join(quote.text for quote in quotes)
    said, stated = _words(text), _words(evidence)
    if any(said & one and stated & other and not stated & one for one, other in [(UP, DOWN), (DOWN, UP)]):
        return False
    if text.lower().startswith("yes") and NEGATION.search(quotes[0].text):
        return False
    claimed = VERDICT.sub("", text) if said - FILLER else text
    if NEGATION.search(claimed):
        return bool(NEGATION.search(evidence))
    denied = [terms(evidence[found.end() :][:30])[:1] for found in NEGATION.finditer(evidence)]
    return not any(words[0] in said - FILLER for words in denied if words)


def for_its_years(quote: Excerpt, text: str) -> str:
    """The quote. Of a table's row, only the columns for the years that `text` names, if there are any."""
    label, _, cells = quote.wording.partition(": ")
    years = set(YEAR.findall(text))
    kept = [cell for cell in cells.split("; ") if years.intersection(YEAR.findall(cell.rpartition(" = ")[0]))]
    return f"{label}: {'; '.join(kept)}" if kept else quote.body


def _in_its_column(figure: set[str], context: str, quotes: list[Excerpt]) -> bool:
    holders = [quote for quote in quotes if figure <= _words(quote.body)]
    return not holders or any(figure <= _words(for_its_years(quote, context)) for quote in holders)
