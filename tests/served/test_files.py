"""OpenAI's files, and chats that attach them."""

import base64
import json

import openai
import pytest

from tests.pdfs import guide_pages, make_pdf
from tests.schemas import record
from tests.served.clients import chat, client, following, said
from tests.served.running import BUILT, TICKET

PDF = make_pdf(guide_pages())


def about(text, **file):
    return [{"type": "file", "file": file}, {"type": "text", "text": text}]


def test_files_are_uploaded_listed_read_and_deleted_by_their_owner_alone(served, outsider):
    files = client(user := served.script()).files
    made = [
        files.create(file=(f"Führer {n}.pdf", PDF), purpose=use) for n, use in enumerate(["user_data", "assistants"])
    ]
    first = files.wait_for_processing(made[0].id, poll_interval=0.1)
    assert (first.filename, first.bytes, first.status) == ("Führer 0.pdf", len(PDF), "processed")
    assert [file.id for file in files.list(limit=1)] == [made[1].id, first.id]
    assert [file.id for file in files.list(limit=1, order="asc")] == [first.id, made[1].id]
    assert [file.id for file in files.list(purpose="assistants")] == [made[1].id]
    assert files.content(first.id).read() == PDF

    theirs = client(outsider).files
    for attempt in (theirs.retrieve, theirs.content, theirs.delete, lambda key: theirs.list(after=key)):
        with pytest.raises(openai.NotFoundError):
            attempt(first.id)
    with pytest.raises(openai.NotFoundError):
        chat(outsider, about(BUILT, file_id=first.id))
    assert first.id not in [file.id for file in theirs.list()]

    assert all(files.delete(file.id).deleted for file in made)
    assert user.get("/api/v1/documents").json()["count"] == 0


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"purpose": "fine-tune"}, "purpose"),
        ({"expires_after": {"anchor": "created_at", "seconds": 3600}}, "expires_after"),
        ({"file": ("notes.txt", b"Notes")}, "not a PDF"),
    ],
)
def test_an_upload_that_cannot_be_honoured_is_refused(owner, options, cause):
    with pytest.raises(openai.BadRequestError, match=cause):
        client(owner).files.create(**{"file": ("guide.pdf", PDF), "purpose": "user_data"} | options)


def test_an_attached_file_gives_the_same_cited_answer_as_asking(served):
    document = (user := served.script()).add()
    reply = chat(user, about(BUILT, file_id=document), max_tokens=None, temperature=None)
    asked = user.answer(BUILT, document)
    assert (said(reply), reply.citations) == (asked["answer"], asked["citations"])
    assert reply.usage.prompt_tokens == asked["usage"]["prompt_tokens"]
    link = reply.choices[0].message.annotations[0].url_citation
    assert link.url == f"{served.url}/documents/{document}/pages/{asked['citations'][0]['page']}"


def test_the_clients_stream_helper_gathers_the_text_and_its_citation(owner, guide):
    messages = [{"role": "user", "content": about(BUILT, file_id=guide)}]
    with client(owner).chat.completions.stream(model="any", messages=messages) as stream:
        reply = stream.get_final_completion()
    assert "1874" in said(reply)
    assert reply.choices[0].message.annotations[0].url_citation.title.startswith("guide.pdf, page")


def test_a_file_sent_inline_with_each_question_is_read_once_and_follow_ups_keep_their_place(served):
    user, inline = served.script(), f"data:application/pdf;base64,{base64.b64encode(PDF).decode()}"
    messages = [{"role": "user", "content": about(TICKET, file_data=inline, filename="guide.pdf")}]
    first = chat(user, "", messages=messages, max_tokens=40)
    messages += [first.choices[0].message, {"role": "user", "content": "How long does it take?"}]
    second = chat(user, "", messages=messages)
    assert second.usage.prompt_tokens_details.cached_tokens >= first.usage.prompt_tokens
    assert [file.filename for file in client(user).files.list()] == ["guide.pdf"]


def test_a_file_attached_later_is_the_one_asked_about_from_then_on(served):
    user, messages = served.script(), []
    first, second = (user.add(make_pdf([f"Invoice. The total is {total} euros."])) for total in (120, 987))
    for content, meant in [
        (about("What is the total?", file_id=first), first),
        (about("And the total of this invoice?", file_id=second), second),
        ("In which currency is the total?", second),
    ]:
        reply = chat(user, "", messages=(messages := [*messages, {"role": "user", "content": content}]), max_tokens=30)
        assert reply.citations[0]["document_id"] == meant
        messages.append(reply.choices[0].message)


def test_a_system_message_and_other_options_apply_to_an_attached_file(owner, guide):
    asked = {"role": "user", "content": about(BUILT, file_id=guide)}
    plain = chat(owner, "", messages=[asked])
    guided = chat(owner, "", messages=[{"role": "system", "content": "Be polite."}, asked])
    assert plain.usage.prompt_tokens < guided.usage.prompt_tokens < 2 * guided.usage.prompt_tokens_details.cached_tokens
    typed = chat(owner, asked["content"], response_format=following(record(year={"type": "integer"})), logprobs=True)
    assert json.loads(said(typed)) == {"year": 1874}
    assert "".join(entry.token for entry in typed.choices[0].logprobs.content) == said(typed)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (about(BUILT), "file_id or file_data"),
        (about(BUILT, file_data="JVBE!!!!"), "base64"),
        (about(BUILT, file_data="Tm90ZXM="), "not a PDF"),
        (about(" ", file_id="1"), "end with a question"),
    ],
)
def test_a_faulty_attachment_is_refused(owner, content, cause):
    with pytest.raises(openai.BadRequestError, match=cause):
        chat(owner, content)
