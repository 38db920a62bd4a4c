import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from inference.decoding.text import TextStream


@pytest.fixture(scope="module")
def tokenizer(small_model):
    return Tokenizer.from_file(str(small_model / "tokenizer.json"))


def stream(tokenizer, text, stops=()):
    decoder, pieces = TextStream(tokenizer, stops), []
    for token in tokenizer.encode(text).ids:
        pieces.append(decoder.add(token))
        if decoder.stopped:
            break
    return [*pieces, decoder.finish()]


@given(st.text("aé ßя\n中文語🙂👩\u200d🔬\u2028", max_size=30))
def test_a_character_is_never_split(tokenizer, text):
    assert "".join(stream(tokenizer, text)) == text


@given(st.text("ab 語", max_size=20), st.text("ab 語", min_size=1, max_size=3))
def test_nothing_from_a_stop_string_on_is_sent(tokenizer, text, stop):
    assert "".join(stream(tokenizer, text, [stop])) == text.split(stop)[0]


def test_a_reply_cut_inside_a_character_ends_before_it(tokenizer):
    decoder = TextStream(tokenizer)
    assert "".join(map(decoder.add, tokenizer.encode("a🔬").ids[:-1])) + decoder.finish() == "a"
