"""Tells text in another language from English."""

import re

from bm25s import stopwords

LANGUAGES = "DANISH DUTCH FRENCH GERMAN ITALIAN NORWEGIAN PORTUGUESE SPANISH SWEDISH TURKISH".split()
ENGLISH = frozenset(stopwords.STOPWORDS_EN_PLUS)
OTHERS = frozenset(word for language in LANGUAGES for word in getattr(stopwords, f"STOPWORDS_{language}"))
WORD = re.compile(r"[^\W\d_]{2,}")
NOT_LATIN = re.compile("[^\x00-\u024f]")
LEAST_SHARE = 0.15  # of the words; an English table has few small words of any language


def is_foreign(text: str) -> bool:
    words = WORD.findall(text.lower())
    letters = "".join(words)
    theirs, ours = (
        sum(word in one and word not in other for word in words)
        for one, other in [(OTHERS, ENGLISH), (ENGLISH, OTHERS)]
    )
    return len(NOT_LATIN.findall(letters)) > len(letters) / 3 or theirs > max(2 * ours, LEAST_SHARE * len(words), 2)
