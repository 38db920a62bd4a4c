import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from docqa.library.sentences import sentence_spans
from docqa.web.answer_html import Sentence, answer_html

TAGS = set("p br em strong code pre ul ol li h3 table thead tbody tr th td span mark".split())
PARTS = [
    *"*`#|-_\n<>&\\ .\t\r\x00",
    "**",
    "```",
    "\n\n",
    "1. ",
    "- ",
    "|-|-|",
    "word",
    "Other",
    "<b>",
    "[a](b)",
    "&lt;",
]
answers = st.lists(st.sampled_from(PARTS), max_size=25).map("".join)


@pytest.mark.parametrize(
    ("answer", "wanted"),
    [
        ("It is **green** and `tall`.", "It is <strong>green</strong> and <code>tall</code>."),
        ("Two:\n- one\n- two", "<p>Two:</p>\n<ul>\n<li>one</li>\n<li>two</li>\n</ul>\n"),
        ("`a_b\nc`:\n- a_b c", "<p><code>a_b c</code>:</p>\n<ul>\n<li>a_b c</li>\n</ul>\n"),
        ("1874.", "1874."),
        ("- 5 degrees", "- 5 degrees"),
        ("2*3*4 in __init__ at C:\\*.pdf", "2*3*4 in __init__ at C:\\*.pdf"),
        ("![x](//host/x) [y](javascript:z) <i>&amp;", "![x](//host/x) [y](javascript:z) &lt;i&gt;&amp;amp;"),
        ("*draft*.pdf: Yes.", "*draft*.pdf: Yes."),
    ],
)
def test_only_harmless_markdown_is_rendered(answer, wanted):
    assert answer_html(answer, {"id": "*draft*.pdf"}) == wanted


def test_a_sentence_that_is_borne_out_gets_its_mark_and_another_is_doubted():
    sentences = [Sentence(0, 16, "[1]"), Sentence(17, 38, "", ["Lund"])]
    cited, _, doubted = answer_html("It is **green**. <b>Lund</b> built it.", {}, sentences).partition(
        'class="doubted"'
    )
    assert cited.startswith("It is <strong>green</strong>.[1] <span")
    assert doubted.endswith("&lt;b&gt;<mark>Lund</mark>&lt;/b&gt; built it.</span>")


@given(answers, st.booleans())
def test_any_answer_keeps_its_words_and_adds_no_tags_of_its_own(answer, is_cited):
    sentences = [Sentence(*span, "§" * is_cited) for span in sentence_spans(answer)]
    shown = answer_html(answer, {}, sentences).replace("Not borne out: ", "")
    assert set(re.findall(r"</?(\w+)", shown)) <= TAGS
    assert not re.search(r'<[^>]* (?!class="|tabindex="|start=")\w+=', shown)
    assert re.findall("word|Other", html.unescape(re.sub("<[^>]*>", "", shown))) == re.findall("word|Other", answer)
    assert shown.count("_") == answer.count("_")
    assert shown.count("§") <= len(sentences)
