from uuid import uuid4

import pytest

from docqa.answers.evidence import Evidence
from docqa.answers.languages import is_foreign
from docqa.answers.models import Turn
from docqa.answers.prompt import MOST_TURNS, dialogue
from docqa.answers.reply import stored
from docqa.library.excerpts import Excerpt
from docqa.library.sections import Section
from tests.pdfs import FACTS, filler

DOCUMENT = uuid4()
HERE, PADDING = (Excerpt(DOCUMENT, 1, text) for text in (FACTS[0], filler(1)))
AWAY = Excerpt(DOCUMENT, 2, FACTS[1])
TALL = "How tall is the tower?"


def turn(*sources, question=TALL, answer="Tall."):
    return Turn(question=question, answer=answer, sources=list(map(stored, sources)))


def texts(turns, most_bytes=4000):
    return [
        message.content for message in dialogue(Evidence(Section((HERE, PADDING)), [HERE]), TALL, turns, most_bytes)
    ]


def test_the_likeliest_sentence_is_said_again_before_the_question():
    (text,) = texts([])
    assert text.startswith(f"Text: Its tower is 41 metres tall and is painted green.\nQuestion: {TALL}")


def test_what_else_gets_the_next_sentence_and_gets_it_last():
    evidence, earlier = Evidence(Section((HERE,)), [HERE]), [turn(HERE, answer=FACTS[0].partition(". ")[0])]
    text = dialogue(evidence, "What else?", earlier, 4000)[-1].content
    assert text.startswith("Question: What else?\nText: Its tower is 41 metres tall")


def test_what_else_moves_on_to_the_next_passage():
    evidence = Evidence(Section((HERE, AWAY)), [HERE])
    assert "Text: The ferry to Ostby" in dialogue(evidence, "Why?", [turn(HERE, answer=FACTS[0])], 4000)[-1].content


def test_a_move_to_another_section_carries_one_turn():
    asked, answer, _ = texts([turn(AWAY, question="First?"), turn(AWAY, question="Second?")])
    assert (asked.partition("\n")[0], answer) == ("Question: Second?", "Tall.")


def test_a_long_conversation_mostly_extends_the_last_prompt():
    turns = [turn(HERE, answer=f"Answer {number}.") for number in range(60)]
    prompts = [texts(turns[:count]) for count in range(60)]
    assert max(map(len, prompts)) == 2 * MOST_TURNS + 1
    assert sum(later[:-2] != earlier for earlier, later in zip(prompts, prompts[1:], strict=False)) <= 20


def test_long_answers_are_held_to_the_budget():
    history = texts([turn(HERE, answer="語" * 1000)] * 6, most_bytes=1500)[:-1]
    assert 0 < len("".join(history).encode()) <= 1500


@pytest.mark.parametrize("ours", [[], [HERE]])
def test_an_answer_with_another_documents_text_stays_out(ours):
    assert texts([turn(*ours, Excerpt(uuid4(), 1, FACTS[2]))]) == texts([])


@pytest.mark.parametrize(
    ("text", "foreign"),
    [
        (FACTS[0], False),
        ("Net sales: 2017 = $177,866; 2016 = $135,987\nDie casting: 2017 = 12", False),
        ("Der Leuchtturm wurde im Jahr 1874 gebaut, und er ist grün.", True),
        ("El faro fue construido en 1874 y es de color verde.", True),
        ("Маяк был построен в 1874 году.", True),
        ("灯塔建于1874年。", True),
    ],
)
def test_other_languages_are_told_from_english(text, foreign):
    assert is_foreign(text) == foreign
