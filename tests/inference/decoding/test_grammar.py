import json
from typing import Annotated, Literal

import pytest
import torch
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from pydantic import Field, TypeAdapter, create_model
from tokenizers import Tokenizer

from inference.decoding.grammar import Grammar
from inference.decoding.sampling import Sampler
from inference.decoding.schemas import describe
from inference.decoding.vocabulary import Vocabulary
from inference.options import Options
from inference.refusal import Refusal
from tests.schemas import DIGIT, FLAG, SCHEMAS, WORD, record, validate

END = 2


@pytest.fixture(scope="module")
def vocabulary(small_model):
    tokenizer = Tokenizer.from_file(str(small_model / "tokenizer.json"))
    return Vocabulary(tokenizer, tokenizer.get_vocab_size(), [END])


@pytest.fixture(scope="module")
def wild_logits(vocabulary):
    """Any token may come, and those that close a value soon do."""
    return torch.tensor(
        [
            9.0 * (len(data) == 1 or token == END) + 2.0 * (data in b'"]},')
            for token, data in enumerate(vocabulary.tokens)
        ]
    )


def fits(vocabulary, schema, instance):
    tokens = [*vocabulary(json.dumps(instance).encode()), END]
    return Grammar(vocabulary, schema).fitting(tokens) == len(tokens)


@pytest.mark.parametrize("schema", SCHEMAS, ids=range(len(SCHEMAS)))
@settings(max_examples=4)
@given(seed=st.integers(0, 2**32))
def test_whatever_the_model_says_a_finished_reply_validates(vocabulary, wild_logits, schema, seed):
    grammar, text = Grammar(vocabulary, schema), b""
    sampler = Sampler(Options(seed=seed), [], grammar)
    for _ in range(150):
        forced = grammar.forced()
        token = sampler(wild_logits)
        assert token == (forced or [token])[0]
        text += b"" if token == END else vocabulary.tokens[token]
        if grammar.complete:
            return validate(text, schema)
    reject()  # cut short


def test_names_and_punctuation_are_forced(vocabulary):
    forced = Grammar(vocabulary, record(kind={"const": "ferry"}, seats=DIGIT)).forced()
    assert b"".join(vocabulary.tokens[token] for token in forced).startswith(b'{"kind": "ferry", "seats"')


def test_other_fields_come_only_where_the_schema_asks_for_them(vocabulary):
    extra = {"a": 1, "b": True}
    assert fits(vocabulary, record(a=DIGIT), {"a": 1})
    assert not fits(vocabulary, record(a=DIGIT), extra)
    assert fits(vocabulary, record(a=DIGIT) | {"additionalProperties": True}, extra)
    assert fits(vocabulary, record(a=DIGIT) | {"required": ["a", "b"]}, extra)
    assert fits(vocabulary, {"allOf": [record(a=DIGIT), record(b=FLAG)]}, extra)


@pytest.mark.parametrize(
    ("schema", "keyword"),
    [
        (record(tags={"type": "array", "uniqueItems": True}), "uniqueItems"),
        ({"not": WORD, "x-guidance": {"lenient": True}}, "not"),
        ({"if": WORD, "then": WORD}, "if"),
        ({"dependentRequired": {"a": ["b"]}}, "dependentRequired"),
        ({"oneOf": [record(a=DIGIT), record(b=FLAG)]}, "oneOf"),
        ({"type": "object", "minProperties": 2}, "minProperties"),
        ({"type": "string", "format": "colour"}, "format"),
        ({"type": "string", "pattern": "(?=a)a"}, "pattern"),
        ({"type": "text"}, "type"),
        ({"type": "integer", "minimum": 5, "maximum": 1}, "minimum"),
        ({"type": "object", "required": "a", "properties": {"a": WORD}}, "required"),
        ({"enum": []}, "enum"),
        ({"enum": [12345678901234567]}, "enum"),
        ({"type": "integer", "multipleOf": 0}, "multipleOf"),
        ({"type": "string", "pattern": r"\bab"}, "pattern"),
        ({"type": "number", "minimum": 1e300}, "minimum"),
        ({"const": "word a1 " * 5000}, "const"),
        (record(again={"$ref": "#"}), r"\$ref"),
        ({"$ref": "#/$defs/missing"}, r"\$ref"),
        ({"$ref": "#"}, r"\$ref"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_honoured_is_refused_by_its_keyword(vocabulary, schema, keyword):
    with pytest.raises(Refusal, match=rf"honoured\..*{keyword}") as refused:
        Grammar(vocabulary, schema)
    assert refused.value.status == 400


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        ({"type": "string", "pattern": '^[^<"]+$'}, "a b", 'a"b'),
        ({"type": "string", "pattern": r"^[^\\]+$"}, "a b", "a\\b"),
        ({"type": "string", "pattern": r"^[^\n]+$"}, 'a"b', "a\nb"),
        ({"type": "string", "pattern": r"^\S+$"}, 'a"b', "a\tb"),
        ({"type": "string", "format": "date"}, "2024-02-29", "2023-02-29"),
        ({"type": "string", "format": "date"}, "2000-02-29", "1900-02-29"),
        ({"type": "string", "format": "date-time"}, "1874-02-28T10:00:00Z", "0000-01-01T10:00:00Z"),
        ({"type": "object", "patternProperties": {"^é": DIGIT}}, {"a": "b"}, {"é": "b"}),
    ],
)
def test_near_misses_are_ruled_out(vocabulary, schema, good, bad):
    assert (fits(vocabulary, schema, good), fits(vocabulary, schema, bad)) == (True, False)


def test_a_union_whose_tags_have_defaults_writes_its_tag(vocabulary):
    cat, dog = (create_model(name, kind=(Literal[name], name), age=(int, ...)) for name in ("cat", "dog"))
    schema = TypeAdapter(Annotated[cat | dog, Field(discriminator="kind")]).json_schema()
    assert fits(vocabulary, schema, {"kind": "dog", "age": 1})
    assert not fits(vocabulary, schema, {"age": 1})


def test_the_model_is_told_the_descriptions():
    schema = record(ports={"type": "array", "items": record(n=DIGIT | {"description": "Berths"})}, description=WORD)
    assert describe(schema | {"description": "A route"}).splitlines()[1:] == ["A route", "n: Berths"]


@settings(max_examples=30)
@given(
    texts=st.lists(st.text(st.characters(categories="LNPS"), min_size=1, max_size=12), min_size=1, max_size=4),
    seed=st.integers(0, 2**32),
)
def test_a_reply_held_to_some_texts_is_one_of_them(vocabulary, wild_logits, texts, seed):
    grammar, said = Grammar(vocabulary, texts), b""
    sampler = Sampler(Options(seed=seed), [], grammar)
    while not grammar.complete and (token := sampler(wild_logits)) != END:
        said += vocabulary.tokens[token]
    assert said.decode() in texts
