"""A brief does not forbid what it asks for."""

from bisect import bisect_right
from collections.abc import Iterator
from posixpath import basename

from brieflint import (
    BlockKind,
    Document,
    Example,
    Kind,
    Problem,
    Related,
    Span,
    Words,
    excerpt,
    pattern,
    rule,
    sentences,
    words,
)

from ..reading.evidence import paths_in
from ..reading.headed import judged_by_heads
from ..reading.overlaps import area, folders_around, takes_in
from ..reading.path_runs import Place
from ..reading.plainness import is_plain
from ..reading.written import lists_writes, stated_writes, writes_in_text
from .bans import Ban, bans_in
from .cues import CUES

# "Task 2", "Subtask T012", "S3" or "Step B", but not a numbered section such as "5. Boundaries".
_STEP = pattern(r"\W*+(?:[A-Za-z]++[ -]?[A-Z]{0,3}\d|[A-Z][a-z]++ [A-Z]\b)")
_DOCUMENT = pattern(r"(?i)\.(?:md|txt|jsonl?|ya?ml|csv|tsv|html|log)$|/$")
_CHANGES_FILES = pattern(
    r"(?i)(?P<before>[^;]{0,120}?(?:,|\bthen|\band) )??"
    r"(?P<order>(?:fix|correct|patch|repair) (?:any|all|every|each|whatever|them|it)\b"
    r"|commit (?:your|the) (?:changes?|fix(?:es)?|work)|apply (?:the|your) (?:fix(?:es)?|patch|changes?))"
)
_QUOTES_ORDERS = pattern(r"(?i)\b(?:spec|specification|plan|requested|suggested|proposed)\b")
_MOST_GLOBS = 50
_REACH = 200
_FILES = "## Files to change\n- `src/billing/tax.py`\n\n## Boundaries\n"


@rule(
    "scope-conflict",
    "a file is both forbidden and to be written, or a read-only worker is told to change files",
    kinds=[Kind.DISPATCH],
    example=Example(
        _FILES + "Do not touch `src/billing/`.\n", _FILES + "Do not touch `src/billing/`, except for `tax.py`.\n"
    ),
)
def scope_conflict(brief: Document) -> Iterator[Problem]:
    """The worker must break one of the two orders, and either stops to ask or picks without a word."""
    # In a long plan, "read-only" describes what is to be built.
    found = [ban for ban in bans_in(brief) if ban.path or is_plain(brief)]
    steps = _steps(brief) if found else []
    # In a long plan, what one step must leave alone is often the next one's work.
    if not found or (steps and not is_plain(brief)):
        return
    bans: dict[tuple[int, str | None], Ban] = {}
    for ban in found:
        bans.setdefault((_step_at(steps, ban.span), ban.path and area(ban.path)), ban)
    globs = [path for _, path in bans if path and "*" in path][:_MOST_GLOBS]
    excepted, reported = _excepted(brief), set[Ban]()
    read_only = bans.get((-1, None))
    judge = _orders_a_reader if read_only else _orders_writes
    for written in [*stated_writes(brief), *writes_in_text(brief, loosely=True, judge=judge)]:
        path = area(written.path)
        areas = [path, *reversed(folders_around(path)), *(glob for glob in globs if takes_in(glob, path)), None]
        keys = ((step, banned) for banned in areas for step in (_step_at(steps, written.span), -1))
        broken = next((bans[key] for key in keys if key in bans), None)
        if not broken or broken in reported or basename(path) in excepted or _is_quoted(brief, written):
            continue
        if not _is_its_report(brief, written, broken) and (not broken.only_new or _is_new(brief, written)):
            reported.add(broken)
            yield _problem(brief, written, broken)
    may_not_edit = read_only and not read_only.only_new and read_only not in reported
    if read_only and may_not_edit and (order := next(_orders_to_change(brief), None)):
        yield Problem(
            order,
            "the worker is read-only, but is told to change files",
            "ask for a report of what should change, or drop the ban",
            "read-only",
            related=Related(brief.source, read_only.span, "forbidden here"),
        )


def _orders_writes(name: str) -> bool | None:
    """Beside a ban, a bare "Files" more likely lists what to read, and "Files changed" what someone else did."""
    said, verdict = words(name), lists_writes(name)
    is_past = any(word.endswith("ed") and word in CUES["changes"] for word in said) and "be" not in said
    return None if verdict and (is_past or said == ("files",)) else verdict


def _orders_a_reader(name: str) -> bool | None:
    """A reviewer is shown the orders that someone else had, and the fixes that someone proposes."""
    return False if _QUOTES_ORDERS.search(name) else _orders_writes(name)


def _orders_to_change(brief: Document) -> Iterator[Span]:
    """Those that name no file, as "Fix any bug that you find"."""
    for block, is_aside in judged_by_heads(brief, lambda name: _orders_a_reader(name) is False or None):
        for start, end in () if is_aside or block.kind is BlockKind.LABEL else sentences(block.prose):
            order = _CHANGES_FILES.match(block.prose, start, end)
            if order and not CUES["leaves-it-to-others"].found_in(words(order["before"] or "")):
                yield block.span_at(*order.span("order"))


def _steps(brief: Document) -> list[Span]:
    """A ban within one step of the work holds for that step alone."""
    steps: list[Span] = []
    for part in brief.parts:
        is_step = part.level != 1 and (_STEP.match(part.name) or (part.name == "task" and part.depth))
        if is_step and not (steps and steps[-1].holds(part.extent)):
            steps.append(part.extent)
    return steps


def _step_at(steps: list[Span], span: Span) -> int:
    number = bisect_right(steps, span.start, key=lambda step: step.start) - 1
    return number if number >= 0 and steps[number].holds(span) else -1


def _excepted(brief: Document) -> set[str]:
    """The last name of each path that stands beside a word like "except"."""
    stating = (block for block in brief.blocks if CUES["states-an-exception"].found_in(block.words))
    return {basename(area(path)) for block in stating for _, path in paths_in(block.text)}


def _is_quoted(brief: Document, written: Place) -> bool:
    start = brief.source.line_at(written.span.start).start
    return brief.source.plain[start : start + 8].lstrip().startswith(">")


def _is_its_report(brief: Document, written: Place, ban: Ban) -> bool:
    """A ban on a whole folder, or on every file, is not meant for the worker's own report."""
    if (ban.path and area(ban.path) == area(written.path)) or not _DOCUMENT.search(written.path):
        return False
    output, said = brief.sections.get("output"), _words_beside(brief, written)
    return CUES["a-report"].found_in(said) or bool(output and output.main.extent.holds(written.span))


def _is_new(brief: Document, written: Place) -> bool:
    return not {"create", "new"}.isdisjoint(_words_beside(brief, written))


def _words_beside(brief: Document, written: Place) -> Words:
    start, end = written.span
    line = brief.source.line_at(start)
    return words(brief.source.plain[max(line.start, start - _REACH) : min(line.end, end + _REACH)].replace("_", " "))


def _problem(brief: Document, written: Place, ban: Ban) -> Problem:
    path = excerpt(written.path, 120)
    if ban.path is None:
        message, field = f"the worker is read-only, but is told to change {path}", "read-only"
    elif area(ban.path) == area(written.path):
        message, field = f"{path} is both forbidden and to be written", "path"
    else:
        message, field = f"{path} is to be written, but {excerpt(ban.path, 120)} is forbidden", "path"
    hint = f'drop one of the two, or state the exception beside the ban, as in "except {path}"'
    return Problem(
        written.span, message, hint, field, "to be written", related=Related(brief.source, ban.span, "forbidden here")
    )
