"""Tells a text layer that says what the page shows from one whose font gives the wrong characters."""

import re
import unicodedata

from docqa.pdf.lines import FIGURE
from docqa.pdf.words import Word

UNMAPPED = re.compile("[\x00\x01\x03-\x08\x0e-\x1f\x80-\x9f\ue000-\uf8ff\ufffd]")
SYMBOLS = re.compile(r"[!-/:-@\[-`{-~¡-¿]")
SYLLABLE = re.compile(r"[^\W\d_]{3}")
ACCENTED = re.compile("[À-ÿ]{4}")
OTHER_SCRIPT = re.compile("[\u0370-\u0e7f]{3}")  # Greek to Thai, which OCR could not confirm
LATIN_PAIRS = re.compile("(?=([a-z])([a-z]))")
VOWELS = "aeiouy"
MOST_ODD = 0.3  # of the characters
FEWEST_TURNS = 0.5  # between vowel and consonant, of neighbouring letters; languages have 0.6 or more
FEWEST_PAIRS = 40
SAMPLE = 150  # words


def is_garbage(words: list[Word]) -> bool:
    """A page of formulas or codes may seem so too. OCR then finds the same words, and the layer is kept."""
    texts = [word.text for word in words[:: len(words) // SAMPLE + 1]]
    length = sum(map(len, texts))
    pairs = LATIN_PAIRS.findall(unicodedata.normalize("NFD", " ".join(texts).lower()))
    turns = sum((one in VOWELS) != (other in VOWELS) for one, other in pairs)
    is_latin = sum(len(text) for text in texts if OTHER_SCRIPT.search(text)) < 0.1 * length
    if is_latin and len(pairs) >= max(FEWEST_PAIRS, 0.4 * length) and turns < FEWEST_TURNS * len(pairs):
        return True
    return sum(len(text) for text in texts if _is_odd(text)) > MOST_ODD * length


def _is_odd(text: str) -> bool:
    if len(UNMAPPED.findall(text)) > len(text) / 5 or ACCENTED.search(text):
        return True
    return len(set(SYMBOLS.findall(text))) > 2 and not SYLLABLE.search(text) and not FIGURE.fullmatch(text)


def agrees(layer: list[Word], seen: list[Word]) -> bool:
    """Whether most of the words that OCR has seen are in the text layer."""
    known, found = (re.findall(r"\w{2,}", " ".join(word.text for word in words).lower()) for words in (layer, seen))
    return len(set(known) & set(found)) > 0.5 * len(set(found))
