"""Validate a document with jsonschema, and say what is wrong in plain words at its place."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from brieflint import INHERITED_FIELDS, Document, Kind, Node, Problem, Shape, closest, excerpt, key_name

from ..reading.filled import is_blank
from ..reading.origins import brief_of
from ..reading.slots import holds_slot
from .schemas import Schema, fields_schema
from .times import moment_of

_TYPE_NAMES = {
    "string": "text",
    "array": "a list",
    "object": "a mapping",
    "number": "a number",
    "boolean": "true or false",
}
_SLIP = 0.8


class Faults(NamedTuple):
    missing: list[Problem]
    invalid: list[Problem]
    unknown: list[Problem]


@lru_cache(maxsize=1)
def shape_faults(document: Document) -> Faults:
    assert document.kind
    faults = Faults([], [], [])
    data = document.data._replace(shape=Shape.MAPPING) if document.data.is_empty else document.data
    instance = _instance(data, fields_schema(document.kind), faults.unknown)
    seen: set[tuple[Any, ...]] = set()
    for error in _validator(document.kind).iter_errors(instance):
        path = tuple(error.absolute_path)
        if path in seen or (brief_of(document) and path and path[0] in INHERITED_FIELDS):
            continue  # context-drift judges what is inherited
        seen.add(path)
        node = data
        for step in path:
            node = node.items[step] if isinstance(step, int) else node.get(step)
        if error.validator == "required":
            faults.missing.extend(_missing(document, node, error.schema, error.instance, is_root=not path))
        elif not _is_placeholder(document, node):
            faults.invalid.append(_invalid(node, path, error.validator, error.schema))
    return faults


def _is_placeholder(document: Document, node: Node) -> bool:
    is_text = node.text or document.source.plain.startswith("{{", node.span.start)
    return bool(is_text) and holds_slot(document, node.span)


@cache
def _validator(kind: Kind) -> Any:
    from jsonschema import Draft7Validator, FormatChecker  # slow, so only for a document that needs it

    formats = FormatChecker(())
    formats.checks("iso-8601")(lambda value: not isinstance(value, str) or moment_of(value) is not None)
    return Draft7Validator(fields_schema(kind), format_checker=formats)


def _instance(node: Node, schema: Schema, unknown: list[Problem]) -> Any:
    """The node as JSON, with keys and enum values spelled as in the schema and empty fields left out."""
    if node.shape is Shape.LIST:
        return [_instance(item, schema["items"], unknown) for item in node.items] if "items" in schema else []
    if node.shape is Shape.SCALAR:
        spellings = (choice for choice in schema.get("enum", ()) if key_name(choice) == key_name(node.text))
        return next(spellings, node.value.strip() if isinstance(node.value, str) else node.value)
    properties = schema.get("properties", {})
    known = {key_name(key): key for key in properties}
    instance = {}
    for name, (key, value) in node.entries.items():
        if name not in known:
            guess = closest(name, [other for other in known if other not in node.entries], _SLIP)
            if guess:
                message = f'unknown key "{excerpt(key.text)}"; did you mean "{known[guess]}"?'
                unknown.append(Problem(key.span, message, f'write "{known[guess]}"', key.text))
        elif not _is_left_empty(value, properties[known[name]], is_required=known[name] in schema.get("required", ())):
            instance[known[name]] = _instance(value, properties[known[name]], unknown)
    return instance


def _is_left_empty(value: Node, schema: Schema, *, is_required: bool) -> bool:
    # An unquoted > reads as empty text, and a choice that was begun and left blank must not become the default.
    if "enum" in schema and (value.style == ">" or not is_required):
        return False
    return value.is_empty or ("x-emptiness-rule" in schema and is_blank(value))


def _missing(document: Document, node: Node, schema: Schema, instance: Schema, *, is_root: bool) -> Iterator[Problem]:
    if node.get("derived").value is True and document.kind is Kind.SNAPSHOT:
        return  # no fact at all, which unmarked-view says
    for key in schema["required"]:
        field = schema["properties"][key]
        if key in instance or "x-emptiness-rule" in field or (brief_of(document) and key in INHERITED_FIELDS):
            continue
        span = document.span_of(key) if is_root else node.span_of(key)
        state, verb = ("empty", "write") if node.has(key) else ("missing", f'add "{key}:" with')
        yield Problem(span, f'"{key}" is {state}', f"{verb} {field['description']}", key)


def _invalid(node: Node, path: tuple[str | int, ...], keyword: str, schema: Schema) -> Problem:
    key = next((step for step in reversed(path) if isinstance(step, str)), None)
    subject = "the document" if key is None else f'"{key}"' if path[-1] == key else f'an item of "{key}"'
    hint = f"write {schema.get('description', 'its fields as indented keys')}"
    if node.style == ">" and not node.text.strip():
        return Problem(node.span, f"{subject} is an unquoted >, which YAML reads as empty text", 'quote it: ">"', key)
    if node.is_empty:
        message = f"{subject} is blank"
    elif keyword == "type":
        types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
        message = f"{subject} must be {' or '.join(_TYPE_NAMES[name] for name in types)}, not {_type_name(node)}"
        if "string" in types and node.shape is not Shape.LIST:
            hint += "; if that is what this is, put it in quotes"
    else:
        guess = closest(node.text, schema.get("enum", ()), _SLIP)
        value = f'"{excerpt(node.text)}"' if node.text else _type_name(node)
        message = f"{subject} cannot be {value}" + (f'; did you mean "{guess}"?' if guess else "")
    return Problem(node.span, message, hint, key)


def _type_name(node: Node) -> str:
    if node.shape is not Shape.SCALAR:
        return f"a {node.shape.value}"
    return "text" if isinstance(node.value, str) else node.text if isinstance(node.value, bool) else "a number"
