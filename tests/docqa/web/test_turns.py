from uuid import uuid4

from docqa.answers.models import Turn
from docqa.web.turns import turn_html


def test_only_what_is_borne_out_links_to_a_quote_and_the_rest_is_marked():
    turn = Turn(
        id=1,
        answer="It is green. <b>Lund</b> built it.",
        answered=True,
        citations=[{"document_id": str(uuid4()), "page": 1, "quote": "It is painted green."}],
        sentences=[
            {"start": 0, "end": 12, "citations": [0], "unsupported": []},
            {"start": 13, "end": 34, "citations": [], "unsupported": ["Lund"]},
        ],
    )
    cited, _, doubted = turn_html(turn, {}).partition('class="doubted"')
    assert "It is green.<sup>" in cited
    assert "&lt;b&gt;<mark>Lund</mark>&lt;/b&gt; built it.</span></p>" in doubted
