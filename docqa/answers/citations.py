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
    return not answer or bool(DECLINE.match(answer))


def closest_sentence(passages: Iterable[Excerpt], question: str, answer: str = "") -> Excerpt:
    """The one that shares the most telling words with the question and the answer. The earliest wins a tie."""
    quotes = {
        Excerpt(passage.document_id, passage.page, sentence): set(terms(sentence))
        for passage in dict.fromkeys(passages)
        for sentence in sentences(passage.text)
    }
    spread = Counter(term for words in quotes.values() for term in words)
    asked, said = set(terms(question)), set(terms(answer))

    def support(quote: Excerpt) -> float:
        shared = sorted(quotes[quote] & (asked | said))
        # What the answer adds to the question is what most needs a source.
        return sum((1 if term in asked else 1.5) * math.log(1 + len(quotes) / spread[term]) for term in shared)

    return max(quotes, key=support)
