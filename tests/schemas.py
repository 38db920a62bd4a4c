"""Varied JSON schemas, each with a short instance."""

import json

from jsonschema import Draft202012Validator

WORD, DIGIT, FLAG = (
    {"type": "string", "maxLength": 12},
    {"type": "integer", "minimum": 0, "maximum": 9},
    {"type": "boolean"},
)


def record(**fields):
    return {"type": "object", "properties": fields, "required": list(fields)}


def array(items, least=0, most=3):
    return {"type": "array", "items": items, "minItems": least, "maxItems": most}


def string(**rules):
    return {"type": "string", **rules}


def tagged(tag, **fields):
    return record(kind={"const": tag}, **fields)


SCHEMAS = [
    WORD,
    DIGIT,
    FLAG,
    {"type": "null"},
    {"type": "integer"},
    {"type": "number"},
    {"type": "string"},
    {"type": "object"},
    {"type": ["boolean", "null"]},
    {"type": "integer", "minimum": -40, "maximum": -20},
    {"type": "integer", "exclusiveMinimum": 1870, "exclusiveMaximum": 1880},
    {"type": "integer", "multipleOf": 7, "minimum": 10, "maximum": 99},
    {"type": "number", "minimum": 0, "maximum": 1},
    {"type": "number", "multipleOf": 0.25, "minimum": 1, "maximum": 3},
    string(minLength=3, maxLength=5),
    string(maxLength=0),
    string(pattern="^[A-Z]{2}-[0-9]{4}$"),
    string(pattern="^(да|нет)$"),
    string(pattern="light", maxLength=10),
    *(string(format=name) for name in ("date", "time", "date-time", "ipv4", "uuid")),
    string(format="email", maxLength=20),
    {"enum": ["red", "green", "redder"]},
    {"enum": [1, 12, "1", None, [1], {"a": True}]},
    {"enum": ["是", "否", "🔬"]},
    {"const": 'a "quoted"\\ line\nand\u2028another'},
    {"const": "<|im_end|> stays <|im_start|> text"},
    array(DIGIT),
    array(WORD, 2, 2),
    array(array(FLAG, 1, 2), 1, 2),
    array(record(name=WORD, year=DIGIT), 1, 2),
    {"type": "array", "maxItems": 0},
    {"type": "array", "prefixItems": [WORD, DIGIT, FLAG], "items": False, "minItems": 3},
    record(name=WORD),
    record(name=WORD, height=DIGIT, lit=FLAG) | {"additionalProperties": False},
    record(place=record(town=WORD, at=record(x=DIGIT, y=DIGIT))),
    record(**{"größe": DIGIT, 'a "b"': FLAG, "": FLAG, "名前": WORD}),
    record(type=WORD, properties=DIGIT, required=FLAG, description=FLAG, allOf=FLAG),
    record(year=DIGIT | {"description": "When it was built", "title": "Year", "default": 1}),
    record(a=DIGIT) | {"required": ["a", "b"], "additionalProperties": FLAG, "maxProperties": 2},
    {"type": "object", "properties": {"a": DIGIT, "b": FLAG, "c": WORD}},
    {"type": "object", "properties": {"a": DIGIT, "b": FLAG}, "required": ["b"]},
    {"type": "object", "additionalProperties": DIGIT, "minProperties": 1, "maxProperties": 1},
    {"type": "object", "patternProperties": {"^n[0-9]$": DIGIT}, "additionalProperties": False, "maxProperties": 2},
    {"anyOf": [DIGIT, WORD, {"type": "null"}]},
    record(note={"anyOf": [WORD, {"type": "null"}]}),
    {"oneOf": [tagged("circle", radius=DIGIT), tagged("square", side=DIGIT)]},
    {"oneOf": [DIGIT, FLAG]},
    {"allOf": [{"type": "integer", "minimum": 3}, {"maximum": 5}]},
    {"allOf": [record(a=DIGIT), record(b=FLAG)], "maxProperties": 2},
    record(start={"$ref": "#/$defs/point"}, end={"$ref": "#/$defs/point"}) | {"$defs": {"point": record(x=DIGIT)}},
    record(next={"anyOf": [{"type": "null"}, {"$ref": "#"}]}),
    {"$schema": "http://json-schema.org/draft-07/schema#", "$ref": "#/definitions/a", "definitions": {"a": FLAG}},
]


def validate(text, schema):
    Draft202012Validator(schema, format_checker=Draft202012Validator.FORMAT_CHECKER).validate(json.loads(text))
