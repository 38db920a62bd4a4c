"""Prepares a caller's JSON schema for the model."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

Schema = dict[str, Any]

BY_NAME = ("properties", "patternProperties", "$defs", "definitions")
UNNAMED = ("items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf")
JOINS = {"anyOf", "oneOf", "allOf", "$ref"}
ABOUT_FIELDS = {"properties", "required", "patternProperties", "minProperties"}


def closed(schema: Schema) -> Schema:
    """Allows an object only the fields that it names, unless it asks for others. What fits this fits `schema`.

    JSON Schema allows any others by default, and a small model then invents fields until it is cut off.
    """
    narrower = deepcopy(schema)
    parts = [part for _, part in _parts(narrower)]
    if not any(map(_merges, parts)):
        for part in filter(_names_its_fields, parts):
            part.setdefault("additionalProperties", False)
    return narrower


def counts_unnamed_fields(schema: Schema) -> bool:
    """A grammar cannot tell such fields apart, so it would let one be written twice and count both."""
    pairs = ((part.get("minProperties"), part.get("required", [])) for _, part in _parts(schema))
    return any(isinstance(least, int) and isinstance(named, list) and least > len(named) + 1 for least, named in pairs)


def describe(schema: Schema) -> str:
    """What the prompt says. The model meets the names as it writes; shown a whole schema, a small one copies it."""
    notes = (f"{name}: {part['description']}".lstrip(": ") for name, part in _parts(schema) if part.get("description"))
    return "\n".join(["Reply in JSON.", *notes])


def _names_its_fields(part: Schema) -> bool:
    fields, required = part.get("properties"), part.get("required", [])
    if not (fields and isinstance(fields, dict) and isinstance(required, list)) or "minProperties" in part:
        return False
    return all(str(name) in fields for name in required)


def _merges(part: Schema) -> bool:
    """One object's fields are named in several places."""
    joins, several = JOINS & part.keys(), isinstance(part.get("allOf"), list) and len(part["allOf"]) > 1
    return several or len(joins) > 1 or bool(joins and ABOUT_FIELDS & part.keys())


def _parts(schema: Any, name: str = "") -> Iterator[tuple[str, Schema]]:
    """The schema and those inside it, each with the name of the nearest field."""
    for part in schema if isinstance(schema, list) else [schema]:
        if isinstance(part, dict):
            yield name, part
            for keyword, value in part.items():
                if keyword in UNNAMED:
                    yield from _parts(value, name)
                elif keyword in BY_NAME and isinstance(value, dict):
                    for inner_name, inner in value.items():
                        yield from _parts(inner, inner_name)
