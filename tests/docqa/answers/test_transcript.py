from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from docqa.answers.models import Turn
from docqa.answers.transcript import transcript

PARTS = [*"*`~#\n \\!", "<img src=x>", "[a](b)", "[a]: b", "<http://x>", "&lt;", "```", "word"]
texts = st.lists(st.sampled_from(PARTS), max_size=10).map("".join)


@given(texts, texts, texts)
def test_no_text_becomes_a_link_a_picture_or_html(question, answer, name):
    cited = {"document_id": "id", "page": 1, "quote": question}
    sentences = [{"end": len(answer) // 2, "citations": [0]}]
    turn = Turn(question=question, answer=answer, citations=[cited], sentences=sentences, finish_reason="stop")
    html = MarkdownIt().render(transcript(name, [turn], {"id": name}))
    assert "<img" not in html
    assert "<a " not in html
    assert html.count("word") == 2 * (question + name).count("word") + answer.count("word") - is_cut(answer)


def is_cut(answer):
    half = len(answer) // 2
    return answer.count("word") - answer[:half].count("word") - answer[half:].count("word")
