"""Turns a question about several documents into one for each."""

import re
from collections.abc import Callable

from docqa.search.naming import YEAR, Mention, terms_of
from docqa.search.terms import telling, terms

JOINING = r"and|or|vs\.?|versus|with|to|than|und|oder|mit|y|o|con|и|или|с|和|与"
COMPARING = r"compar\w+|contrast|differ\w*|both|between|respectively|vergleich\w*|unterschied\w*|diferencias?|сравн\w+"
ELLIPSIS = set("and what about how in for of the now s und was ist mit für y en para а и в для".split())
MUTUAL = re.compile(r"\b(?:merge[dr]?|agreed?|meet|met|together|jointly|each other)\b", re.IGNORECASE)
DEGREE = (
    r"more|most|less|least|fewer|fewest|(?:high|low|larg|small|bigg|great|long|short|earli|old|cheap)(?:er|est)|later"
)
CHOOSES = re.compile(rf"\b(?:{DEGREE})\b.*\b(?:or|than)\b|^\W*(?:which|who)\b.*\b(?:{DEGREE})\b", re.IGNORECASE)
COUNTED = re.compile(r"\b(?:more|fewer|most|fewest) \w+s\b", re.IGNORECASE)
THINGS = r"(?:document|file|pdf|report|paper|contract|invoice|filing|manual|compan(?:y|ie))"
HOLDS = r"(?:mention|contain|discuss|cover)\w*"
WHICH = re.compile(
    rf"\b(?:which|what|how many)(?: of (?:the|these|my) {THINGS}s| {THINGS}s? (?={HOLDS}|ha[sd]\b|have))"
    rf"\s*(?:{HOLDS})?",
    re.IGNORECASE,
)
IN_EACH = re.compile(
    rf"\b(?:(?:in|for|of|across|from) )?(?:(?:each|every|both|(?:all|any)(?= of| the| my))(?: of)?"
    rf"(?: the| these| my| two)* {THINGS}s?|(?:each|all|both) of them)\b"
    rf"|\b(?:in|across|for) (?:each\W*$|all {THINGS}s\b)",
    re.IGNORECASE,
)
COMPARES = re.compile(rf"\b(?:{COMPARING})\b", re.IGNORECASE)
ASKING = re.compile(rf"{JOINING}|{COMPARING}|{DEGREE}|{THINGS}s?|each|every|two|one|many", re.IGNORECASE)


def is_of_each(question: str, documents: int) -> bool:
    """Without naming them. "Compare these" is too, if there are few."""
    refers = re.search(r"(?i)\b(?:these|them|they|two|both)\b", question)
    is_few = documents <= 5 and refers and COMPARES.search(question)
    return bool(WHICH.search(question) or IN_EACH.search(question) or is_few)


def sets_side_by_side(question: str, mentions: list[Mention]) -> bool:
    """It compares what it names, or lists them."""
    marked = " ".join("@" if any(telling(word) & one.terms for one in mentions) else word for word in question.split())
    is_listed = re.search(r"@ (?:and|or|vs\.?|versus|und|oder|y|o|и|или) (?:(?:in|the|of|for) )*@|[和与]", marked)
    compares = COMPARES.search(question) or CHOOSES.search(question)
    return len(mentions) > 1 and bool(is_listed or compares) and not MUTUAL.search(question)


def only_names(question: str, mentions: list[Mention]) -> bool:
    """As in "And Globex?" or "What about 2021?"."""
    names = terms_of(mentions)
    others = {word for word in re.findall(r"\w+", question.casefold()) if not names & set(terms(word))}
    return bool(mentions) and others <= ELLIPSIS


def spelt_out(questions: list[str], named: Callable[[str], list[Mention]]) -> str:
    """The last question, which only has a name or a year, in the words of those before it."""
    *earlier, question = questions
    if not earlier or not only_names(question, mentions := named(question)):
        return question
    before = spelt_out(earlier, named)
    replaced = set(YEAR.findall(before) if YEAR.search(question) else ())
    if any(mention.names for mention in mentions):
        replaced.update(*(mention.names for mention in named(before)))
    kept = [word for word in before.rstrip("?. ").split() if not telling(word) & replaced]
    while kept and not telling(kept[-1]):
        kept.pop()
    return f"{' '.join(kept)} for {' '.join(word.strip('?,.!') for word in question.split() if telling(word))}?"


def question_for(question: str, mention: Mention | None, mentions: list[Mention]) -> str:
    """What to ask of one document. It is empty if the question has no subject but the documents."""
    names = terms_of(mentions)
    words = IN_EACH.sub(" ", WHICH.sub(" ", question)).split()
    subject = [
        word.strip("?,.!:;")
        for word in words
        if telling(word) - names
        and not ASKING.fullmatch(word.strip("?,.!:;"))
        or mention
        and mention.year in terms(word)
    ]
    if not subject:
        return ""
    if COMPARES.search(question) or CHOOSES.search(question):
        return f"{'How many' if COUNTED.search(question) else 'What is the'} {' '.join(subject)}?"
    if WHICH.search(question):
        return f"What does the text say about {' '.join(subject)}?"
    if not mention:
        return " ".join(words).rstrip("? ") + "?"
    others = "|".join(re.escape(word.strip("?,.!:;")) for word in words if set(terms(word)) & (names - mention.terms))
    name = rf"(?:{others or '(?!)'})(?: (?:{others or '(?!)'}))*"
    return re.sub(rf"(?:,| (?:{JOINING})) {name}|{name}(?:,| (?:{JOINING})) ", "", question)
