"""Finds the sentence, or the row of a table, that bears on a question or an answer."""

import math
import re
from collections import Counter
from collections.abc import Iterable

from docqa.library.excerpts import Excerpt
from docqa.search.terms import terms

DECLINE = re.compile(
    r"\W*(I (do not|don't) know|(the|this) (provided )?(document|excerpt|text|passage)( excerpt)? "
    r"(does not|doesn't) (say|mention|state|specify|provide|contain))",
    re.IGNORECASE,
)


def declines(answer: str) -> bool:
    return not answer.strip() or bool(DECLINE.match(answer))


def _terms(quote: Excerpt) -> set[str]:
    """A row is also about all that its table is about."""
    return set(terms(quote.in_context if quote.wording else quote.text))


def closest_sentence(passages: Iterable[Excerpt], question: str, answer: str = "") -> Excerpt | None:
    """The first that shares the most telling words with the question and the answer, if any shares one."""
    quotes = {quote: _terms(quote) for passage in dict.fromkeys(passages) for quote in passage.quotes()}
    spread = Counter(term for words in quotes.values() for term in words)
    asked, said = set(terms(question)), set(terms(answer))

    def weight(term: str) -> float:
        # What the answer adds to the question is what most needs a source, and a figure most of all.
        need = 1 if term in asked else 4 if term[0].isdigit() else 1.5
        return need * math.log(1 + len(quotes) / spread[term])

    support = {quote: math.fsum(map(weight, shared)) for quote in quotes if (shared := quotes[quote] & (asked | said))}
    # Of "Total current assets" and "Total assets", the row that says less beyond the question is the one meant.
    return max(support, key=lambda quote: (support[quote], -len(quotes[quote]) * bool(quote.wording)), default=None)
