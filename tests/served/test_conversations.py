"""Answers that go on without their caller."""

from docqa.bench.scratch import wait_for
from docqa.cli.client import events
from tests.pdfs import filler, make_pdf
from tests.served.running import BUILT

REGISTER = make_pdf([filler(number) for number in range(12)])


def begin(script, document, **options):
    body = {"question": "Summarise this", "document_ids": [document], "stream": True, **options}
    return script.stream("POST", "/api/v1/ask", json=body)


def test_an_answer_that_is_to_keep_going_is_stored_as_it_grows_and_can_be_stopped(owner):
    with begin(owner, owner.add(REGISTER, cache="never"), keep_going=True) as response:
        path = f"/api/v1/conversations/{next(events(response))[1]['conversation_id']}"

    def turn():
        return owner.get(path).json()["turns"][0]

    wait_for(lambda: turn()["answer"], 120, "the first words")
    assert (turn()["running"], turn()["progress"]["total"]) == (True, 12)
    owner.post(f"{path}/stop").raise_for_status()
    wait_for(lambda: not turn()["running"], 60, "it to stop")
    assert (turn()["finish_reason"], turn()["answer"][:7]) == ("interrupted", "Page 1:")


def test_a_removal_ends_a_summary_that_is_under_way(owner, outsider):
    workspace = owner.post("/api/v1/workspaces", json={"name": "Office"}).json()["id"]
    member = {"username": outsider.get("/api/v1/account").json()["username"], "role": "reader"}
    user = owner.post(f"/api/v1/workspaces/{workspace}/members", json=member).json()["user_id"]
    with begin(outsider, owner.add(REGISTER, cache="never", workspace_id=workspace)) as response:
        next(stream := events(response))
        owner.delete(f"/api/v1/workspaces/{workspace}/members/{user}").raise_for_status()
        *_, (name, data) = stream
    assert (name, data["error"]["status"]) == ("error", 404)


def test_a_retry_replaces_its_answer_and_a_given_title_outlives_a_deletion(owner, guide):
    first = owner.answer(BUILT, passing := owner.add(cache="never"))
    path, following = f"/api/v1/conversations/{first['conversation_id']}", {"conversation_id": first["conversation_id"]}
    second = owner.answer("How tall is it?", guide, **following)
    third = owner.answer("How tall is the tower?", retry_of=second["id"], **following)
    assert [turn["id"] for turn in owner.get(path).json()["turns"]] == [first["id"], third["id"]]
    assert owner.ask(BUILT, guide, retry_of=first["id"]).status_code == 404
    owner.patch(path, json={"title": "Mine"})
    owner.delete(f"/api/v1/documents/{passing}")
    assert owner.get(path).json()["title"] == "Mine"
