"""A file as brieflint understood it, and on request what decided each judgement."""

from collections.abc import Iterator, Sequence
from typing import Any

from brieflint.config.registry import pack
from brieflint.config.settings import ActiveRule
from brieflint.model.document import Document, Kind, Style
from brieflint.recognition.file import File
from brieflint.recognition.job import with_job
from brieflint.recognition.reasons import job_decision, role_decisions
from brieflint.report.escaping import many_lines, one_line
from brieflint.text.linear import Decision
from brieflint.text.words import excerpt

Described = dict[str, Any]


def structure(file: File, explaining: Sequence[ActiveRule] | None = None) -> Described:
    """With `explaining`, each document has a `why`: its roles' decisions, then those of these rules."""
    documents = [
        document._replace(facts=with_job(document, None)) if document.kind is Kind.DISPATCH else document
        for document in file.documents
    ]
    return {"path": file.source.name, "documents": [_describe(document, explaining) for document in documents]}


def _describe(document: Document, explaining: Sequence[ActiveRule] | None) -> Described:
    def line(offset: int) -> int:
        return document.source.position(offset)[0]

    brief = pack().brief_of(document) if document.kind is Kind.CONTEXT else None
    wanted = document.contract.sections.values() if document.kind is Kind.DISPATCH else ()
    stated = {
        part.span: part for found in document.sections.values() for part in found.parts if part.style is Style.PROSE
    }
    described: Described = {
        "kind": document.kind,
        "line": line(document.span.start),
        "contract": document.contract.name if wanted else None,
        "facts": {name: value for name, value in document.facts._asdict().items() if value},
        "brief": brief.source.name if brief else None,
        "parts": [
            {
                "name": part.name,
                "style": part.style,
                "line": line(part.span.start),
                "depth": part.depth,
                "roles": part.roles,
                "own": part.own,
            }
            for part in sorted([*document.parts, *stated.values()], key=lambda part: part.span.start)
        ],
        "missing": [
            spec.role
            for spec in wanted
            if spec.is_lacking({*document.sections, *document.perhaps_stated}, document.facts.job)
        ],
        "faults": [f"line {line(fault.span.start)}: {fault.message}" for fault in document.faults],
    }
    if explaining is not None:
        described["why"] = [
            {
                "subject": found.subject,
                "line": line(found.span.start),
                "text": excerpt(document.source.text[found.span.start : found.span.end], 40),
                "outcome": found.outcome,
                "by": found.by,
                "score": None if found.score is None else found.score / 100,
                "features": {name: weight / 100 for name, weight in found.features},
            }
            for found in _decisions(document, explaining)
        ]
    return described


def _decisions(document: Document, rules: Sequence[ActiveRule]) -> Iterator[Decision]:
    if document.kind is Kind.DISPATCH:
        yield from role_decisions(document)
        yield job_decision(document)
    for rule, _, options in rules:
        if rule.decisions and (rule.kinds is None or document.kind in rule.kinds):
            yield from rule.decisions(document, **options)


def structure_text(described: Described) -> str:
    lines = []
    for document in described["documents"]:
        kind = document["kind"] or ("unreadable" if document["faults"] else "carrier")
        lines.append(f"{described['path']}:{document['line']}: {kind}")
        notes = {"contract": document["contract"], **document["facts"]}
        for name, value in (notes | {name: document[name] for name in ("brief", "missing", "faults")}).items():
            if value:
                lines.append(f"  {name}: {', '.join(value) if isinstance(value, list | tuple) else value}")
        names = [f"{'  ' * part['depth']}{excerpt(part['name'], 36)}" for part in document["parts"]]
        width = max(map(len, names), default=0)
        for part, name in zip(document["parts"], names, strict=True):
            other = "in prose" if part["style"] is Style.PROSE else "by another name"
            roles = ", ".join(role if role in part["own"] else f"{role} ({other})" for role in part["roles"])
            lines.append(f"  {part['line']:>4}  {part['style']:<8}  {name:<{width}}  {roles}".rstrip())
        if "why" in document:
            lines += ["  why:", *(line for found in document["why"] for line in _decision_lines(found))]
    return many_lines("".join(f"{one_line(line)}\n" for line in lines))


def _decision_lines(found: Described) -> Iterator[str]:
    by = found["by"] if found["score"] is None else f"score {found['score']:+.2f}"
    at = f': "{found["text"]}"' if found["text"] and found["text"].lower() != found["subject"] else ""
    yield f"  {found['line']:>4}  {found['subject']}: {found['outcome']} ({by}){at}"
    if found["features"]:
        yield " " * 10 + ", ".join(f"{name} {weight:+.2f}" for name, weight in found["features"].items())
