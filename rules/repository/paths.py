"""The files that a brief points the worker to are there."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from brieflint import Block, BlockKind, Document, Example, Kind, Problem, Project, Span, closest, pattern, rule, words

from ..reading.evidence import is_file, paths_in
from .cues import CUES

_TOP_FOLDER = pattern(r"(?<![\w./-])(?:\./)?([\w.-]{1,100}+)/")
_REACH = 120
_MOST_SUGGESTIONS = 20


@rule(
    "broken-path",
    "Context or Tools points to a file that is not in the project",
    kinds=[Kind.DISPATCH],
    example=Example(
        "## Context\nRead `docs/biling.md` first.\n",
        "## Context\nRead `docs/billing.md` first.\n",
        files=[("docs/billing.md", "# Billing\n")],
    ),
)
def broken_path(brief: Document) -> Iterator[Problem]:
    """A worker that cannot find its source goes on without it."""
    project = brief.project
    if not project or not (absent := list(_absent_files(brief, project.root))):
        return
    to_be_made = _to_be_made(brief)
    for count, (span, path, role) in enumerate(found for found in absent if found[1] not in to_be_made):
        suggestion = _suggestion(project, path) if count < _MOST_SUGGESTIONS else None
        hint = suggestion or "correct the path, or say that the file is to be created"
        yield Problem(span, f"{path} is not in the project", hint, role)


def _absent_files(brief: Document, root: Path) -> Iterator[tuple[Span, str, str]]:
    """The files named in Context and Tools that are not there, though their top folder is."""
    bases = [root, *([brief.source.path.parent] if brief.source.path else [])]
    is_folder = cache(lambda name: os.path.isdir(os.path.join(root, name)))
    for role in ("context", "tools"):
        section, lead_in = brief.sections.get(role), ""
        for block in section.blocks if section else ():
            lead_in = lead_in if block.depth else block.prose[-80:]
            if "/" not in block.text or not any(map(is_folder, _TOP_FOLDER.findall(block.text))):
                continue
            if block.depth and lead_in.rstrip("* ").endswith(":") and CUES["not-there-yet"].found_in(words(lead_in)):
                continue
            for at, path in _project_files(block):
                top = path.removeprefix("./").partition("/")[0]
                if is_folder(top) and not any(os.path.exists(base / path) for base in bases):
                    yield block.span_at(at, at + len(path)), path, role


def _project_files(block: Block) -> list[tuple[int, str]]:
    """Relative paths of single files: no glob, pattern or URL."""
    if "/" not in block.text or block.kind is BlockKind.CODE:
        return []
    return [
        (at + path.startswith("@"), path.removeprefix("@"))
        for at, path in paths_in(block.text)
        if not (block.prose[at] == "`" and block.text[at - 1] in " =")  # an argument of a command
        if "/" in path.removeprefix("./") and len(path) < 256 and is_file(path) and not path.startswith(("/", "~"))
        if set(path).isdisjoint("*{}<>$\\")
        and ".." not in path
        and not block.text.startswith(("?", "["), at + len(path))
    ]


def _to_be_made(brief: Document) -> set[str]:
    """The files that the brief anywhere asks for, or speaks of as absent."""
    output = brief.sections.get("output")
    made = {path for block in output.blocks for _, path in _project_files(block)} if output else set()
    for block in brief.blocks:
        for at, path in _project_files(block):
            before = block.prose[max(0, at - _REACH) : at].rpartition(". ")[2]
            after = block.prose[at + len(path) : at + len(path) + _REACH].partition(". ")[0]
            lead, rest = words(before.rpartition(";")[2])[-6:], words(after.partition(";")[0])[:6]
            is_made = CUES["not-there-yet"].found_in(lead) and lead[-1] not in ("read", "see", "consult")
            is_absent = any(rest[first] != "new" or first == 0 for first, _ in CUES["said-to-be-absent"].places(rest))
            if is_made or is_absent or "upstream" in before:
                made.add(path)
    return made


def _suggestion(project: Project, path: str) -> str | None:
    folder, _, name = path.rpartition("/")
    try:
        guess = closest(name, project.names_in(folder), 0.8)
    except OSError:
        return None
    return guess and f"did you mean {folder}/{guess}?"
