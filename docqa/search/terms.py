"""The words that keyword search compares."""

import re
import unicodedata

import Stemmer
from bm25s.stopwords import STOPWORDS_EN

UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"  # Japanese, Chinese and Korean
WORD = re.compile(rf"([{UNSPACED}]+)|(\d+(?:\.\d+)+|[^\W_{UNSPACED}]+)")
THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
FOOTNOTE = re.compile(r"(?:(?<=\w{3})|(?<=\d))[¹²³⁰-⁹]+")  # but "m²" is "m2"
QUESTION_WORDS = ("what", "which", "who", "whom", "when", "where", "why", "how", "do", "does", "did", "were", "s")
IGNORED = frozenset((*STOPWORDS_EN, *QUESTION_WORDS))


def terms(text: str) -> list[str]:
    """Stemmed words, whole numbers, and overlapping pairs of characters for scripts that have no spaces."""
    words = []
    plain = unicodedata.normalize("NFKC", FOOTNOTE.sub(" ", text)).casefold()
    for unspaced, word in WORD.findall(THOUSANDS.sub("", plain)):
        if unspaced:
            words += [unspaced[start : start + 2] for start in range(max(1, len(unspaced) - 1))]
        elif word not in IGNORED:
            words.append(word)
    return Stemmer.Stemmer("english", 0).stemWords(words)  # a stemmer may not be shared between threads
