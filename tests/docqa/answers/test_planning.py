"""What is read for a question. Search is by real keywords, with a scripted reranker."""

import pytest
from asgiref.sync import async_to_sync

from docqa.answers import planning
from docqa.answers.evidence import Evidence
from docqa.answers.models import Turn
from docqa.answers.planning import Comparison, Decline, Overview
from docqa.answers.reply import stored
from docqa.search.index import index_for
from inference.refusal import Refusal
from tests.docqa.scripted import MODEL, script_search
from tests.pdfs import filler, report

ABEL = "Captain Abel Norr ran the ferry from 1901. He left in 1920, and he retired to a farm."
IVAR = "Keeper Ivar Lund tended the lighthouse from 1930. He left in 1955. When he left, the village wept."
REPORTS = [(company, year) for company in ("Norvik", "Haldane") for year in (2021, 2022)]


@pytest.fixture
def talk(monkeypatch):
    """The plan for the last question, after the others."""
    script_search(monkeypatch)

    def ask(documents, *questions):
        index, turns = index_for(documents, MODEL), []
        for question in questions:
            plan = async_to_sync(planning.plan)(index, question, turns, False)
            if isinstance(read := plan.asked[0][1] if isinstance(plan, Comparison) else plan, Evidence):
                turns.append(Turn(question=question, sources=list(map(stored, read.sources))))
        return plan

    return ask


@pytest.fixture
def lives(read):
    return [read([f"{ABEL}\n{filler(1)}", filler(2, 60), f"{IVAR}\n{filler(3)}"])]


@pytest.fixture
def reports(read):
    return [read(report(*one), f"scan-{number}.pdf") for number, one in enumerate(REPORTS)]


def pages(plan):
    return [sorted({one.page for section in some for one in section.passages}) for some in plan.sections]


@pytest.mark.parametrize(
    ("questions", "page"),
    [
        (["Who was Abel Norr?", "When did he leave?"], 1),
        (["Who was Ivar Lund?", "When did he leave?"], 3),
        (["Who was Abel Norr?", "Why?", "When had he left the village?"], 1),
        (["Who was Abel Norr?", "What did Ivar Lund tend?"], 3),
        (["Who was Abel Norr?", "Who tended the lighthouse?", "When had he left?"], 3),
    ],
)
def test_a_follow_up_keeps_its_subject_until_there_is_a_new_one(talk, lives, questions, page):
    assert talk(lives, *questions).sources[0].page == page


@pytest.mark.parametrize("earlier", [[], ["Who was Abel Norr?"]])
def test_a_question_on_something_else_is_declined_with_the_nearest_passages(talk, lives, earlier):
    plan = talk(lives, *earlier, "What is the capital of Peru?")
    assert isinstance(plan, Decline)
    assert plan.sources


@pytest.mark.parametrize(
    ("question", "covered"),
    [("Summarise this", [1, 2, 3]), ("What is on page 2?", [2]), ("Summarise pages 2 to 9", [2, 3])],
)
def test_an_overview_covers_all_that_was_asked_and_no_more(talk, lives, question, covered):
    assert pages(talk(lives, question)) == [covered]


def test_a_question_about_a_page_is_answered_from_that_page(talk, lives):
    assert talk(lives, "Who left, according to page 1?").sources[0].page == 1


@pytest.mark.parametrize("question", ["What is on page 12?", "Who left, according to page 12?"])
def test_a_page_that_is_not_there_is_said_to_be_missing(talk, lives, question):
    assert "The last page with text is 3" in talk(lives, question).words


def test_a_company_and_a_year_pick_one_of_several_look_alikes(talk, reports):
    for document, (company, year) in zip(reports, REPORTS, strict=True):
        assert talk(reports, f"What was the revenue of {company} in {year}?").section.document_id == document.id


@pytest.mark.parametrize(
    ("questions", "drawn_on"),
    [
        (["Compare the revenue of Norvik and Haldane in 2022."], [1, 3]),
        (["Was Norvik's revenue higher in 2021 or 2022?"], [0, 1]),
        (["What is the revenue in each report?"], [0, 1, 2, 3]),
        (["Which company had the highest revenue?"], [0, 1, 2, 3]),
        (["Which documents mention revenue?"], [0, 1, 2, 3]),
        (["What was Norvik's revenue in 2021?", "And Haldane?"], [2]),
        (["What was Norvik's revenue in 2022?", "And Haldane?"], [3]),
        (["What was Norvik's revenue in 2022?", "And Haldane?", "What about 2021?"], [2]),
    ],
)
def test_a_comparison_draws_on_each_document_that_it_names(talk, reports, questions, drawn_on):
    plan = talk(reports, *questions)
    assert isinstance(plan, Comparison)
    assert [evidence.section.document_id for _, evidence in plan.asked] == [reports[at].id for at in drawn_on]
    assert all("revenue" in question and evidence.found for question, evidence in plan.asked)


@pytest.mark.parametrize(
    "question",
    [
        "What reports does the fleet need?",
        "Did Norvik buy ships from Haldane or build them?",
        "When did the fleets of Norvik and Haldane merge?",
        "What does Haldane do?",
    ],
)
def test_other_questions_are_not_put_to_each_document(talk, reports, question):
    assert isinstance(talk(reports, "What was Norvik's revenue in 2021?", question), Evidence | Decline)


def test_summarise_it_means_the_document_that_the_conversation_has_come_to(talk, reports):
    (sections,) = talk(reports, "What was Norvik's revenue in 2022?", "Summarise it").sections
    assert sections[0].document_id == reports[1].id


def test_too_many_documents_are_never_passed_off_as_all(talk, reports, monkeypatch):
    assert isinstance(talk(reports, "Summarise these"), Overview)
    monkeypatch.setattr(planning, "MOST_APART", 3)
    assert talk(reports, "What is the revenue in each report?").passed_over == 1
    for question in ("Summarise these", "What is on page 1?"):
        with pytest.raises(Refusal, match="up to 3 documents"):
            talk(reports, question)
