"""The JSON Schema of each YAML kind."""

from functools import cache
from pathlib import Path
from typing import Any

from brieflint import INHERITED_FIELDS, ROOT_KEYS, Kind

from .times import DURATION

Schema = dict[str, Any]


@cache
def fields_schema(kind: Kind) -> Schema:
    """The shape of the mapping that holds a kind's fields."""
    import json

    fields: Schema = json.loads((Path(__file__).with_name("json-schemas") / f"{kind}.json").read_bytes())
    if kind is Kind.CONTEXT:
        specified = fields_schema(Kind.SPECIFIED)
        fields["properties"] |= {key: specified["properties"][key] for key in INHERITED_FIELDS}
        fields["required"] += specified["required"]
    if kind is Kind.ACCEPT_SPEC:
        fields["properties"]["timeout"]["pattern"] = DURATION
    return fields


def schema(kind: Kind) -> Schema:
    """The schema of a whole file, with the fields under their root key or bare."""
    key, fields = ROOT_KEYS[kind], {"$ref": "#/definitions/fields"}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",  # the draft that editors know best
        "title": fields_schema(kind)["title"],
        "type": "object",
        "properties": {key: fields},
        "if": {"required": [key]},
        "else": fields,
        "definitions": {"fields": fields_schema(kind)},
    }
