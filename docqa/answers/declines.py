"""Decides that the documents do not answer a question: before the model reads, or from what it says."""

import re

from docqa.search.index import Index
from docqa.search.ranking import Hit

NOT_FOUND = "I could not find that in the documents."
# The reranker doubts tables and clumsy wording, and keywords miss a paraphrase. Declining takes both to doubt.
WORDS_WORTH = 10  # in log-odds, when a passage has all of the question's words
LEAST_SCORE = -0.5
LOOKED_AT = 3

DECLINE = re.compile(
    r"\W*(I (do not|don't) know|I could not find|(the|this) (provided )?(document|excerpt|text|passage)( excerpt)? "
    r"(does not|doesn't) (say|mention|state|specify|provide|contain))",
    re.IGNORECASE,
)


def declines(answer: str) -> bool:
    return not answer.strip() or bool(DECLINE.match(answer))


def is_far_off(index: Index, wanted: set[str], hits: list[Hit]) -> bool:
    share = max(index.share(wanted, [hit.passage]) for hit in hits[:LOOKED_AT])
    return max(hit.score for hit in hits) + WORDS_WORTH * share < LEAST_SCORE
