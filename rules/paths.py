"""The files that a brief points the worker to are there."""

import os
from collections.abc import Iterator
from pathlib import Path

from brieflint import Block, BlockKind, Document, Example, Kind, Problem, closest, rule, words

from .cues import CUES
from .evidence import is_file, paths_in
from .filled import written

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
    root = brief.project_root
    if root is None:
        return
    bases = [root, *([brief.source.path.parent] if brief.source.path else [])]
    sections = [section for role in ("context", "tools") if (section := written(brief, role))]
    to_be_made: set[str] | None = None
    reported = 0
    for section in sections:
        lead_in: tuple[str, ...] = ()
        for block in section.blocks:
            lead_in = lead_in if block.depth else block.words[-12:] if block.text.rstrip("* ").endswith(":") else ()
            for at, path in _project_files(block):
                top = path.removeprefix("./").partition("/")[0]
                if not os.path.isdir(root / top) or any(os.path.exists(base / path) for base in bases):
                    continue
                to_be_made = _to_be_made(brief) if to_be_made is None else to_be_made
                if path not in to_be_made and not CUES["not-there-yet"].found_in(lead_in):
                    reported += 1
                    hint = _suggestion(root, path) if reported <= _MOST_SUGGESTIONS else None
                    hint = hint or "correct the path, or say that the file is to be created"
                    yield Problem(
                        block.span_at(at, at + len(path)), f"{path} is not in the project", hint, section.role
                    )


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
            if is_made or is_absent:
                made.add(path)
    return made


def _suggestion(root: Path, path: str) -> str | None:
    folder, _, name = path.rpartition("/")
    try:
        guess = closest(name, os.listdir(root / folder), 0.8)
    except OSError:
        return None
    return guess and f"did you mean {folder}/{guess}?"
