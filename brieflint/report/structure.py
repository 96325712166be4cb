"""A file as brieflint understood it."""

from typing import Any

from brieflint.config.registry import pack
from brieflint.model.document import Document, Kind
from brieflint.recognition.file import File
from brieflint.report.escaping import many_lines, one_line
from brieflint.text.words import excerpt


def structure(file: File) -> dict[str, Any]:
    return {"path": file.source.name, "documents": [_describe(document) for document in file.documents]}


def _describe(document: Document) -> dict[str, Any]:
    def line(offset: int) -> int:
        return document.source.position(offset)[0]

    brief = pack().brief_of(document) if document.kind is Kind.CONTEXT else None
    wanted = document.contract.sections.values() if document.kind is Kind.DISPATCH else ()
    return {
        "kind": document.kind,
        "line": line(document.span.start),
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
            for part in document.parts
        ],
        "missing": [section.role for section in wanted if section.required and section.role not in document.sections],
        "faults": [f"line {line(fault.span.start)}: {fault.message}" for fault in document.faults],
    }


def structure_text(file: File) -> str:
    lines = []
    for document in structure(file)["documents"]:
        kind = document["kind"] or ("unreadable" if document["faults"] else "carrier")
        lines.append(f"{file.source.name}:{document['line']}: {kind}")
        notes = {
            **document["facts"],
            "brief": document["brief"],
            "missing": document["missing"],
            "faults": document["faults"],
        }
        for name, value in notes.items():
            if value:
                lines.append(f"  {name}: {', '.join(value) if isinstance(value, list | tuple) else value}")
        for part in document["parts"]:
            roles = ", ".join(role if role in part["own"] else f"{role} (by another name)" for role in part["roles"])
            name = f"{'  ' * part['depth']}{excerpt(part['name'], 36)}"
            lines.append(f"  {part['line']:>4}  {part['style']:<8}  {name:<28}  {roles}".rstrip())
    return many_lines("".join(f"{one_line(line)}\n" for line in lines))
