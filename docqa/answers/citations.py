"""Finds the sentence that bears on a question or an answer."""

import math
import re
from collections import Counter
from collections.abc import Iterable

from docqa.library.passages import sentences
from docqa.library.sections import Excerpt
from docqa.search.terms import terms

DECLINE = re.compile(
    r"\W*(I (do not|don't) know|(the|this) (provided )?(document|excerpt|text|passage)( excerpt)? "
    r"(does not|doesn't) (say|mention|state|specify|provide|contain))",
    re.IGNORECASE,
)


def declines(answer: str) -> bool:
    return not answer.strip() or bool(DECLINE.match(answer))


def closest_sentence(passages: Iterable[Excerpt], question: str, answer: str = "") -> Excerpt | None:
    """The first that shares the most telling words with the question and the answer, if any shares one."""
    quotes = {
        Excerpt(passage.document_id, passage.page, sentence): set(terms(sentence))
        for passage in dict.fromkeys(passages)
        for sentence in sentences(passage.text)
    }
    spread = Counter(term for words in quotes.values() for term in words)
    asked, said = set(terms(question)), set(terms(answer))

    def weight(term: str) -> float:
        # What the answer adds to the question is what most needs a source, and a figure most of all.
        need = 1 if term in asked else 4 if term[0].isdigit() else 1.5
        return need * math.log(1 + len(quotes) / spread[term])

    support = {quote: math.fsum(map(weight, shared)) for quote in quotes if (shared := quotes[quote] & (asked | said))}
    return max(support, key=lambda quote: support[quote], default=None)
