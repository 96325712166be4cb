"""The config's JSON Schema, and the check of a config against it."""

import re
from collections.abc import Iterable
from typing import Any

from brieflint.errors import BrieflintError, did_you_mean
from brieflint.model.rule import Option, Rule

Schema = dict[str, Any]

_TEXT: Schema = {"type": "string", "pattern": r"\S"}
_TEXTS: Schema = {"type": "array", "items": _TEXT}
_SEVERITY: Schema = {"type": "string", "enum": ["off", "info", "warning", "error"]}
_TYPES: dict[str, tuple[tuple[type, ...], str]] = {
    "boolean": ((bool,), "true or false"),
    "integer": ((int,), "a whole number"),
    "number": ((float, int), "a number"),
    "string": ((str,), "text"),
    "array": ((list, tuple), "a list"),
    "object": ((dict,), "a table"),
}


def _table(properties: Schema, *required: str) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def _described(schema: Schema, description: str) -> Schema:
    return schema | {"description": description}


def _option_schema(option: Option) -> Schema:
    name = next((name for name, (types, _) in _TYPES.items() if type(option.default) in types), "string")
    details: dict[str, Schema] = {
        "integer": {"minimum": 0},
        "string": {"pattern": option.pattern} if option.pattern else {},
        "array": {"items": _TEXT},
        "object": {"additionalProperties": _TEXT},
    }
    return {"type": name, "description": option.description, **details.get(name, {})}


def config_schema(rules: Iterable[Rule]) -> Schema:
    some_texts = _TEXTS | {"minItems": 1}
    section = {
        "role": _described(_TEXT, "A built-in role, or a name for a new one."),
        "heading": _described(_TEXT, "The section's own heading."),
        "also": _described(_TEXTS, "Other headings that are as good as the section's own."),
        "aliases": _described(_TEXTS, "Other headings that fill the role, and draw section-name."),
        "sub-headings": _described(_TEXTS, "Like aliases, but --fix keeps them, under the section's own heading."),
        "per-task": _described(_TEXTS, "With exact: names that fill the role even within one task or story."),
        "titles": _described(_TEXTS, 'With exact: how a title starts that itself fills the role, such as "Task N".'),
        "keys": _described(_TEXTS, "With exact: keys of the front matter that fill the role."),
        "signs": _described(_TEXTS, "With exact: regular expressions for text that stands in for a missing section."),
        "faithful": _described(_TEXTS, "With exact: regular expressions for a file in which nothing stands in."),
        "runs-on": _described({"type": "boolean"}, "With exact: whether it runs on to the next section's heading."),
        "after": _described(_TEXT, "The role that this one follows."),
        "required": _described(
            {"anyOf": [{"type": "boolean"}, {"type": "string", "enum": ["read", "write"]}]},
            "Whether a brief must fill it, or the one job that must.",
        ),
        "or": _described(_TEXT, "Another role that will do in its place."),
        "hint": _described(_TEXT, 'What belongs in the section, to follow the word "say".'),
    }
    bolt_on = {
        "name": _TEXT,
        "when-mentions": _described(_TEXTS, "It applies to a brief with any of these terms; without them, to all."),
        "section": _described(_TEXT, "The role of the section that must hold it."),
        "requires": _described(some_texts, "The terms that the section must hold, all of them."),
        "hint": _TEXT,
    }
    home = {
        "folder": _described(
            {"anyOf": [_TEXT, some_texts]}, "Globs for the end of the path of the framework's folder."
        ),
        "briefs": _described(some_texts, "Globs for its briefs, from that folder."),
        "marks": _described(some_texts, "Regular expressions, one of which a brief's text matches."),
        "others": _described(_TEXTS, "Globs for files that briefs matches, and that are skipped unless marked."),
    }
    contract = {
        "extends": _described(_TEXT, 'The name of the contract to add to, or "none".'),
        "frameworks": _described({"type": "boolean"}, "Whether a framework's files keep that framework's contract."),
        "sections": {"type": "array", "items": _table(section, "role")},
        "bolt-ons": {"type": "array", "items": _table(bolt_on, "name", "section", "requires")},
        "files": {"type": "array", "items": _table(home, "folder", "briefs", "marks")},
        "exact": _described({"type": "boolean"}, "Whether the model is asked only about a role that no name fills."),
        "fixes": _described({"type": "boolean"}, "Whether --fix may change a file."),
        "unread": _described(_TEXTS, "Headings under which people write after the work."),
        "citations": _described(_TEXTS, "Regular expressions for the format's own tags and references."),
        "template": _described(_TEXT, "What `new` writes."),
    }
    by_name = {}
    for found in rules:
        options = {name: _option_schema(option) for name, option in found.options.items()}
        by_name[found.name] = _described(
            {"anyOf": [_SEVERITY, _table({"severity": _SEVERITY, **options})]}, found.summary
        )
    properties = {
        "bar": {"type": "string", "enum": ["lenient", "normal", "strict"]},
        "include": _described(_TEXTS, "Where the briefs are, in gitignore syntax. Replaces the default."),
        "exclude": _described(_TEXTS, "What is no brief, in gitignore syntax. Adds to the default."),
        "baseline": _described(_TEXT, "The file of accepted findings, by its path from this config's folder."),
        "plugins": _described(_TEXTS, "Installed plugins to load, by entry point name."),
        "rules": _table(by_name),
        "contract": _table(contract),
        "hook": _table(
            {
                "skip-agents": _described(_TEXTS, "Agent types whose briefs the hook passes unread."),
                "contract": _described(_TEXT, 'The contract for a prompt; "project" for the one above.'),
            }
        ),
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "brieflint config",
        **_table(properties),
    }


def contract_file_schema(rules: Iterable[Rule]) -> Schema:
    known = config_schema(rules)["properties"]
    return _table({key: known[key] for key in ("contract", "rules")}, "contract")


def validate(value: Any, schema: Schema, key: str = "") -> None:
    """Raise on the first mistake. This knows only the keywords used above: importing jsonschema to check a
    config would double the time of a short run."""
    branches = schema.get("anyOf", [schema])
    fitting = [branch for branch in branches if type(value) in _TYPES[branch["type"]][0]]
    if not fitting:
        wanted = " or ".join(_TYPES[branch["type"]][1] for branch in branches)
        raise BrieflintError(f"{key or 'the config'}: must be {wanted}")
    schema = fitting[0]
    if "enum" in schema and value not in schema["enum"]:
        choices = ", ".join(schema["enum"])
        raise BrieflintError(f'{key}: "{value}" is not one of {choices}{did_you_mean(value, schema["enum"])}')
    if "pattern" in schema and not re.search(schema["pattern"], value):
        cause = f'"{value}" is not valid. {schema.get("description", "")}' if value.strip() else "must not be blank"
        raise BrieflintError(f"{key}: {cause}")
    if "minimum" in schema and value < schema["minimum"]:
        raise BrieflintError(f"{key}: must be {schema['minimum']} or more")
    if "minItems" in schema and not value:
        raise BrieflintError(f"{key}: must not be empty")
    for index, item in enumerate(value if "items" in schema else ()):
        validate(item, schema["items"], f"{key}[{index}]")
    if isinstance(value, dict):
        _validate_table(value, schema, key)


def _validate_table(table: dict[str, Any], schema: Schema, key: str) -> None:
    known = schema.get("properties", {})
    for name, value in table.items():
        inner_key = f"{key}.{name}" if key else name
        inner = known.get(name, schema["additionalProperties"])
        if not inner:
            what = "rule" if key == "rules" else "key"
            elsewhere = "; a rule's settings go under [rules]" if "-" in name and not key else ""
            raise BrieflintError(f'unknown {what} "{inner_key}"{did_you_mean(name, known) or elsewhere}')
        validate(value, inner, inner_key)
    for name in schema.get("required", ()):
        if name not in table:
            raise BrieflintError(f'{key}: the key "{name}" is missing')
