"""Prepares a caller's JSON schema for the model."""

import re
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

Schema = dict[str, Any]

BY_NAME = ("properties", "patternProperties", "$defs", "definitions")
UNNAMED = ("items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf")
JOINS = {"anyOf", "oneOf", "allOf", "$ref"}
ABOUT_FIELDS = {"properties", "required", "patternProperties", "minProperties"}
NUMERIC = ("const", "enum", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf")
LEAP_YEAR = "[0-9]{2}(0[48]|[2468][048]|[13579][26])|(0[48]|[2468][048]|[13579][26])00"
NOT_LEAP_DAY = "(0[1-9]|[1-9][0-9])[0-9]{2}-(0[13-9]|1[0-2]|02-([01]|2[0-8]))"
REAL_DATE = f"^({NOT_LEAP_DAY}|({LEAP_YEAR})-02-29)"


def fault(schema: Schema) -> str | None:
    """What llguidance would take, and then not hold a reply to."""
    for _, part in _parts(schema):
        least, named = part.get("minProperties"), part.get("required", [])
        if isinstance(least, int) and isinstance(named, list) and least > len(named) + 1:
            # A grammar cannot tell unnamed fields apart, so it would let one be written twice and count both.
            return '"minProperties": It may ask for at most one field beyond the required ones'
        for keyword in NUMERIC:
            values = value if isinstance(value := part.get(keyword), list) else [value]
            if any(isinstance(number, int) and abs(number) > 2**53 for number in values):
                return f'"{keyword}": An integer beyond 2^53 would be rounded'
    return None


def escapes(schema: Schema) -> str:
    """The escapes that strings may use. With \\u, a field could be written under a second spelling of its name."""
    # llguidance lets these two through a pattern that rules them out.
    patterns = (str(part.get("pattern")) for _, part in _parts(schema))
    return "nrt" if any(re.search(r'\[\^[^]]*("|\\\\)', pattern) for pattern in patterns) else 'nrt"\\'


def tightened(schema: Schema) -> Schema:
    """Dates are real ones, and a union's tag is always written. What fits this fits `schema`."""
    narrower = deepcopy(schema)
    parts = [part for _, part in _parts(narrower)]
    tags = {
        str(part["discriminator"].get("propertyName")) for part in parts if isinstance(part.get("discriminator"), dict)
    }
    for part in parts:
        if part.get("format") in ("date", "date-time"):
            part.setdefault("pattern", REAL_DATE)
        if _names_its_fields(part):
            required = part.get("required", [])
            part["required"] = required + [tag for tag in tags if tag in part["properties"] and tag not in required]
    return narrower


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
