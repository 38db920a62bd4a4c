"""The prompt: an opening that holds one section and worked examples, then recent turns, then the question.

It depends only on the documents and the stored conversation, so cold and warm build the same one.
"""

import hashlib
from collections.abc import Sequence
from uuid import UUID

from docqa.answers.evidence import REFERS_BACK, Evidence
from docqa.answers.models import Turn
from docqa.answers.support import Grounds, for_its_years
from docqa.library.sections import Section
from docqa.search.terms import telling
from inference.protocol import Message, SectionScope

INSTRUCTION = "Answer the question using only the text. Be brief."
ASKING = "Answer in the words of the text."
# Made up. They show a short answer that keeps the text's wording, and they are cached with the section.
EXAMPLES = [
    (
        "After years of delay, the bridge over the Lena was opened by the mayor of Torby in May 1931, and it soon "
        "carried most of the valley's timber.",
        "When did the bridge open?",
        "The bridge over the Lena was opened by the mayor of Torby in May 1931.",
    ),
    ("Repairs: 2015 = $4,210; 2014 = $3,875", "What did repairs cost in 2014?", "Repairs in 2014 were $3,875."),
    (
        "Although it is slow to start, the pump is driven by a small diesel engine, which needs a new filter every "
        "spring.",
        "What powers the pump?",
        "The pump is driven by a small diesel engine.",
    ),
    (
        "In later years she kept bees, and her book about them won the county's prize.",
        "did she get any awards?",
        "Yes, her book about bees won the county's prize.",
    ),
    (
        "The mill was rebuilt in stone after a fire, and it ground flour for the whole valley.",
        "Tell me more. Anything else of note?",
        "The mill was rebuilt in stone after a fire.",
    ),
]
FORM = 2  # of a section's text

REMINDER_BYTES = 600  # it is computed afresh for each question
SELECTION_BYTES = 1500
MOST_TURNS = 6
DROPPED_TOGETHER = 3
QUESTION_BYTES = 300
ANSWER_BYTES = 300


def exchange(reminder: str, question: str, answer: str = "") -> list[Message]:
    """A small model builds on what it read last. That is the question only if the text has all its words."""
    asked, lines = telling(question), [f"Text: {reminder}"] * bool(reminder) + [f"Question: {question}"]
    is_close = asked and asked <= telling(reminder) and not REFERS_BACK.search(question)
    text = "\n".join([*(lines if is_close else reversed(lines)), ASKING])
    return [Message(role="user", content=text), *[Message(role="assistant", content=answer)] * bool(answer)]


def cache_scope(workspace_id: UUID) -> str:
    """Names the wording too, so that state cached under another release's prompt is not counted as ours."""
    return f"{workspace_id}-{hashlib.sha256(f'{FORM}{INSTRUCTION}{ASKING}{EXAMPLES}'.encode()).hexdigest()[:8]}"


def opening(section: Section, workspace_id: UUID) -> tuple[list[Message], SectionScope]:
    messages = [Message(role="system", content=f"{INSTRUCTION}\n\n{section.text}")]
    messages += [message for example in EXAMPLES for message in exchange(*example)]
    scope = SectionScope(workspace=cache_scope(workspace_id), document=str(section.document_id), messages=len(messages))
    return messages, scope


def without_examples(messages: list[Message], scope: SectionScope) -> list[Message]:
    """For a summary or for JSON, a small model would take their facts for the document's."""
    scope.messages, scope.left_out = 1, messages[1:]
    return messages[:1]


def dialogue(
    evidence: Evidence, question: str, earlier: Sequence[Turn], most_bytes: int, instructions: str = ""
) -> list[Message]:
    """The turns since the conversation came to this section, the one before them, and the new question.

    Old turns go several at a time, so that most follow-ups extend the prompt that is already cached.
    """
    section, arrival = evidence.section, len(earlier)
    while arrival and earlier[arrival - 1].best_source in section.passages:
        arrival -= 1
    # Another document's answer stays out, so that deleting a document finds every turn with its text.
    recent = [
        at for at in range(max(0, arrival - 1), len(earlier)) if earlier[at].drawn_on == {str(section.document_id)}
    ]
    last = exchange(reminder_for(evidence, question, earlier), f"{question}\n\n{instructions}".strip())
    while True:
        if len(recent) <= MOST_TURNS:
            history = [message for at in recent for message in _recalled(section, earlier[at], earlier[:at])]
            if sum(len(message.content.encode()) for message in history) <= most_bytes:
                return history + last
        recent = recent[DROPPED_TOGETHER:]


def _recalled(section: Section, turn: Turn, earlier: Sequence[Turn]) -> list[Message]:
    evidence = Evidence(section, [turn.best_source], selected=turn.about["text"] if turn.about else "")
    reminder = reminder_for(evidence, turn.question, earlier)
    return exchange(reminder, clip(turn.question, QUESTION_BYTES), clip(turn.answer, ANSWER_BYTES))


def reminder_for(evidence: Evidence, question: str, earlier: Sequence[Turn]) -> str:
    """The section's one or two likeliest sentences or rows, said again: a small model often misses them.

    If none shares a word with the question, as with "what else?", it is the next one that has not been said.
    """
    section, source = evidence.section, evidence.sources[0]
    if source not in section.passages:
        return ""
    if evidence.selected:
        return clip(" ".join(evidence.selected.split()), SELECTION_BYTES)
    ahead = [passage.under_its_heading for passage in section.passages[section.passages.index(source) :]]
    said = telling(" ".join(turn.answer for turn in earlier[-MOST_TURNS:]))
    quotes = [quote for passage in ahead for quote in passage.quotes()]
    new = (quote for quote in quotes if len(words := telling(quote.body)) < 2 * len(words - said))
    grounds = Grounds(ahead[:1], "", question)
    best = [(first := grounds.closest()) or next(new, source)]
    if first and (second := grounds.closest(besides=best)):
        best += [second] * (len(f"{first.body} {second.body}".encode()) <= REMINDER_BYTES)
    text = " ".join(for_its_years(quote, question) for quote in sorted(best, key=lambda quote: quote.start))
    return clip(" ".join(text.split()), REMINDER_BYTES)


def clip(text: str, most_bytes: int) -> str:
    return text.encode()[:most_bytes].decode(errors="ignore")
