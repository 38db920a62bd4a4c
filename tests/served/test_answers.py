"""Declines, summaries, several documents and other languages, with the real models."""

import pytest

from docqa.cli.client import events
from tests.pdfs import make_pdf, report, revenue
from tests.served.clients import chat, said
from tests.served.running import BUILT, refusal
from tests.typeset import CHINESE, UNICODE, text, typeset

ISLAND = {
    "de": (
        ["Der Leuchtturm wurde 1874 gebaut. Er ist grün.", "Eine Fahrkarte für die Fähre kostet 12 Kronen."],
        "Was kostet die Fahrt mit der Fähre?",
    ),
    "es": (
        ["El faro fue construido en 1874. Es de color verde.", "Un billete para el barco cuesta 12 coronas."],
        "¿Cuál es el precio del viaje en barco?",
    ),
    "ru": (
        ["Маяк был построен в 1874 году. Он зелёный.", "Билет на паром стоит 12 крон."],
        "Какова цена билетов на паром?",
    ),
    "zh": (["灯塔建于1874年。它是绿色的。", "渡轮的船票是12克朗。"], "坐渡轮要多少钱？"),
}


def add_reports(user):
    return [
        user.add(make_pdf(report(company, 2022)), name=f"{company}.pdf", cache="never")
        for company in ("Norvik", "Haldane")
    ]


def test_each_sentence_points_to_its_quotes(owner, guide):
    answer = owner.answer(BUILT, guide)
    sentence = answer["sentences"][0]
    assert "1874" in answer["answer"][sentence["start"] : sentence["end"]]
    assert (sentence["supported"], sentence["citations"], sentence["unsupported"]) == (True, [0], [])


def test_a_figure_that_is_not_in_the_document_is_marked_and_not_cited(owner, guide):
    answer = owner.answer(BUILT, guide, schema={"const": "Built in 1492"})
    assert (answer["citations"], answer["sentences"][0]["unsupported"]) == ([], ["1492"])


def test_what_the_document_does_not_say_is_declined_with_the_nearest_passages(owner, guide):
    question = "Which gas makes up most of Jupiter's atmosphere?"
    answer = owner.answer(question, guide)
    assert (answer["answered"], answer["citations"], answer["usage"]["prompt_tokens"]) == (False, [], 0)
    assert "could not find" in answer["answer"]
    assert answer["sources"]
    reply = chat(owner, [{"type": "file", "file": {"file_id": guide}}, {"type": "text", "text": question}])
    assert (said(reply), reply.answered) == (answer["answer"], False)


def test_a_summary_reads_every_section_and_reports_its_progress(owner, guide):
    stream = list(events(owner.ask("Summarise this", guide, stream=True, max_tokens=90)))
    progress, answer = [data for name, data in stream if name == "progress"], stream[-1][1]
    assert [step["done"] for step in progress] == list(range(progress[0]["total"] + 1))
    assert progress[-1]["seconds_left"] == 0
    assert answer["coverage"]["sections_read"] == answer["coverage"]["sections"] == progress[0]["total"]
    assert "".join(data["text"] for name, data in stream if name == "token") == answer["answer"]
    assert all(f"Page {page}: " in answer["answer"] for page in (1, 2, 3))
    assert answer["usage"]["cached_tokens"] > 0.8 * answer["usage"]["prompt_tokens"]


def test_a_comparison_cites_each_document_and_goes_when_either_does(served):
    first, second = add_reports(user := served.script())
    answer = user.answer("What was the revenue of Norvik and Haldane?", library=True)
    assert all(str(revenue(company, 2022)) in answer["answer"] for company in ("Norvik", "Haldane"))
    assert {citation["document_id"] for citation in answer["citations"]} == {first, second}
    assert answer["coverage"]["documents_used"] == 2
    user.delete(f"/api/v1/documents/{second}")
    assert user.get(f"/api/v1/conversations/{answer['conversation_id']}").status_code == 404


def test_a_collection_is_made_asked_changed_and_deleted_by_its_owner_alone(served, outsider):
    first, second = add_reports(user := served.script())
    made = user.post("/api/v1/collections", json={"name": " Fleet ", "document_ids": [second]}).json()
    path = f"/api/v1/collections/{made['id']}"
    assert user.answer("What was the revenue?", collection_id=made["id"])["sources"][0]["document_id"] == second

    user.put(f"{path}/documents/{first}").raise_for_status()
    answer = user.answer("What was Norvik's revenue?", collection_id=made["id"])
    assert answer["sources"][0]["document_id"] == first
    assert (answer["coverage"]["documents_used"], answer["coverage"]["documents_asked"]) == (1, 2)
    user.delete(f"{path}/documents/{second}").raise_for_status()
    user.patch(path, json={"name": "Ships"}).raise_for_status()
    assert user.get("/api/v1/collections").json()["items"] == [made | {"name": "Ships", "document_ids": [first]}]

    attempts = [
        outsider.get(path),
        outsider.patch(path, json={"name": "Mine"}),
        outsider.delete(path),
        outsider.delete(f"{path}/documents/{first}"),
        outsider.ask(BUILT, collection_id=made["id"]),
        outsider.post("/api/v1/search", json={"query": BUILT, "document_ids": [first]}),
        outsider.post("/api/v1/collections", json={"name": "Theirs", "document_ids": [first]}),
    ]
    assert {attempt.status_code for attempt in attempts} == {404}
    assert outsider.get("/api/v1/collections").json()["count"] == 0
    assert user.delete(path).status_code == 204
    assert user.get("/api/v1/documents").json()["count"] == 2


def test_an_empty_library_or_two_kinds_of_selection_are_refused(served, owner, guide):
    assert refusal(served.script().ask(BUILT, library=True)) == (409, "There are no documents there to ask.")
    assert refusal(owner.ask(BUILT, guide, library=True))[0] == 400


def test_search_gives_passages_alone(owner, guide):
    found = owner.post("/api/v1/search", json={"query": BUILT, "document_ids": [guide], "limit": 2}).json()
    best, second = found["items"]
    assert (best["page"], "1874" in best["text"], best["score"] > second["score"]) == (1, True, True)


@pytest.mark.parametrize("language", ISLAND)
def test_other_languages_are_searched_answered_and_cited(owner, language):
    facts, question = ISLAND[language]
    pdf = typeset(*(text(fact, 50, 100, font=CHINESE if language == "zh" else UNICODE) for fact in facts))
    answer = owner.answer(question, owner.add(pdf, cache="never"))
    assert "12" in answer["answer"]
    assert answer["citations"][0]["page"] == 2
