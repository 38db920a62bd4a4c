"""The words that keyword search compares."""

import re
import unicodedata

import Stemmer
from bm25s.stopwords import STOPWORDS_EN, STOPWORDS_EN_PLUS

UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"  # Japanese, Chinese and Korean
WORD = re.compile(rf"([{UNSPACED}]+)|(\d+(?:\.\d+)+|[^\W_{UNSPACED}]+)")
THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
FOOTNOTE = re.compile(r"(?:(?<=\w{3})|(?<=\d))[¹²³⁰-⁹]+")  # but "m²" is "m2"
QUESTION_WORDS = ("what", "which", "who", "whom", "when", "where", "why", "how", "do", "does", "did", "were", "s")
IGNORED = frozenset((*STOPWORDS_EN, *QUESTION_WORDS))
OTHER_FILLER = (
    "yes according based text document passage section excerpt article answer mention describe discuss state "
    "provide tell say also however therefore although overall value amount else anything interesting aspect true "
    "false"
).split()
CAPITALISED = re.compile(r"(?<=[^.!?\s]\s)[\"“«(]?([A-ZÀ-ÞА-Я]\w+)")


def terms(text: str) -> list[str]:
    """Stemmed words, whole numbers, and overlapping pairs of characters for scripts that have no spaces."""
    words = []
    plain = unicodedata.normalize("NFKC", FOOTNOTE.sub(" ", text)).casefold()
    for unspaced, word in WORD.findall(THOUSANDS.sub("", plain)):
        if unspaced:
            words += [unspaced[start : start + 2] for start in range(max(1, len(unspaced) - 1))]
        elif word not in IGNORED:
            words.append(word)
    for language in ("english", "russian"):  # each leaves the other's script alone
        words = Stemmer.Stemmer(language, 0).stemWords(words)  # a stemmer may not be shared between threads
    return words


def telling(text: str) -> set[str]:
    """The terms that carry a question's or a claim's meaning."""
    return set(terms(text)) - FILLER


def names_in(text: str) -> set[str]:
    """The terms that are capitalised inside a sentence."""
    return telling(" ".join(CAPITALISED.findall(text)))


FILLER = frozenset(terms(" ".join((*STOPWORDS_EN_PLUS, *OTHER_FILLER))))
