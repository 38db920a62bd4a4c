from hypothesis import given
from hypothesis import strategies as st

from docqa.library.passages import PASSAGE_BYTES, passages, sentences

pages = st.lists(
    st.sampled_from(["word ", "End. ", "\n", "\n\n", "語", "。", "x" * 700, "🙂" * 200, "Long line " * 12, " "]),
    max_size=40,
).map("".join)


@given(pages | st.text())
def test_pieces_are_short_exact_and_lose_nothing(text):
    for pieces in (passages(text), sentences(text)):
        assert all(piece and piece in text and len(piece.encode()) <= PASSAGE_BYTES for piece in pieces)
        assert "".join("".join(pieces).split()) == "".join(text.split())


def test_sentences_run_over_wrapped_lines_and_abbreviations():
    text = (
        "Heading\nThe U.S. Navy built the tower, as Fig. 2 shows, near\nMarrow Point in 1874. It is 41.5 metres tall."
    )
    assert sentences(text) == [
        "Heading",
        "The U.S. Navy built the tower, as Fig. 2 shows, near\nMarrow Point in 1874.",
        "It is 41.5 metres tall.",
    ]
