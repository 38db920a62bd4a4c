from uuid import uuid4

import pytest

from docqa.answers.models import Turn
from docqa.answers.prompt import MOST_TURNS, dialogue
from docqa.library.excerpts import Excerpt
from docqa.library.sections import Section
from tests.pdfs import FACTS, filler

DOCUMENT = uuid4()
HERE, TABLE, PADDING = (Excerpt(DOCUMENT, 1, text) for text in (FACTS[0], "Tower 41 39", filler(1)))
AWAY = Excerpt(DOCUMENT, 2, FACTS[1])
SECTION = Section((HERE, TABLE, PADDING))


def turn(source, question="How tall is the tower?", answer="Tall."):
    stored = {"document_id": str(DOCUMENT), "page": source.page, "text": source.text}
    return Turn(question=question, answer=answer, sources=[stored])


def texts(turns, section=SECTION, most_bytes=2000):
    return [message.content for message in dialogue(section, turns[:-1], turns[-1], most_bytes)]


def test_the_likeliest_sentence_is_said_again_before_the_question():
    assert texts([turn(HERE)]) == [
        "Its tower is 41 metres tall and is painted green.\n\nQuestion: How tall is the tower?"
    ]


@pytest.mark.parametrize(
    ("asked", "section"), [(turn(TABLE), SECTION), (turn(HERE, "Why?"), SECTION), (turn(HERE), Section((HERE,)))]
)
def test_a_table_row_an_unrelated_sentence_or_much_of_the_section_is_not(asked, section):
    assert texts([asked], section) == [f"Question: {asked.question}"]


def test_a_move_to_another_section_carries_one_turn():
    turns = [turn(AWAY, "First?"), turn(AWAY, "Second?"), turn(HERE, "Third?")]
    assert texts(turns) == ["Question: Second?", "Tall.", "Question: Third?"]


def test_a_long_conversation_mostly_extends_the_last_prompt():
    turns = [turn(HERE, answer=f"Answer {number}.") for number in range(60)]
    prompts = [texts(turns[:count]) for count in range(1, 61)]
    assert max(map(len, prompts)) == 2 * MOST_TURNS + 1
    assert sum(later[:-2] != earlier for earlier, later in zip(prompts, prompts[1:], strict=False)) <= 20


def test_long_answers_are_held_to_the_budget():
    history = texts([turn(HERE, answer="語" * 1000)] * 6, most_bytes=1000)[:-1]
    assert 0 < len("".join(history).encode()) <= 1000


def test_another_documents_answer_stays_out():
    elsewhere = turn(AWAY)
    elsewhere.sources[0]["document_id"] = str(uuid4())
    assert texts([elsewhere, turn(HERE, "Why?")]) == ["Question: Why?"]
