"""A key that the accept gate passed over might have turned its verdict around, so it passes over none."""

from collections.abc import Collection
from typing import NoReturn

from brieflint.config.registry import pack
from brieflint.config.settings import Bar
from brieflint.errors import BrieflintError, did_you_mean
from brieflint.model.document import Document, Kind
from brieflint.model.node import Node, key_name
from brieflint.readers.yaml.kinds import is_beside_a_root_key
from brieflint.text.words import excerpt

# These say what a spec or a criterion is, and cannot bear on a verdict.
DESCRIPTIVE_KEYS = (
    *("name", "id", "title", "label", "description", "summary", "rationale", "reason", "why"),
    *("note", "notes", "comment", "comments", "owner", "author", "tags", "version", "metadata", "$schema"),
)


def refuse_unknown_keys(spec: Document) -> None:
    fields = pack().schema(Kind.ACCEPT_SPEC)["definitions"]["fields"]["properties"]
    _hold_to(spec, spec.data, fields)
    for criterion in spec.data.get("criteria").items:
        _hold_to(spec, criterion, fields["criteria"]["items"]["properties"])
    if spec.root is not spec.data:
        # The gate reads a bar beside the root key too, where the rules do not look.
        has_a_bar = key_name(spec.root.get("criterion_bar").text) in tuple(Bar) and not spec.data.has("criterion_bar")
        _hold_to(spec, spec.root, ["timeout", *["criterion_bar"] * has_a_bar])


def _hold_to(spec: Document, mapping: Node, known: Collection[str]) -> None:
    for name, (key, _) in mapping.entries.items():
        if not (name in known or name in DESCRIPTIVE_KEYS or (mapping is spec.root and is_beside_a_root_key(name))):
            _refuse(spec, key, known)


def _refuse(spec: Document, key: Node, known: Collection[str]) -> NoReturn:
    line, _ = spec.source.position(key.span.start)
    advice = did_you_mean(key_name(key.text), known) or f"; it reads only {', '.join(known)}"
    raise BrieflintError(f'{spec.source.name}:{line}: the gate does not understand "{excerpt(key.text)}" here{advice}')
