"""The default format: each finding with its source line, an underline and a hint."""

from collections.abc import Iterable, Iterator

from brieflint.engine.findings import Diagnostic, Excerpt, Report
from brieflint.report.escaping import defuse_commands, one_line
from brieflint.report.look import SEVERITY_STYLES, Look, cells

_GUTTER = "bold blue"
_PIPED_WIDTH = 120


def render(report: Report, look: Look) -> Iterator[str]:
    for result in report.files:
        yield from render_diagnostics(result.diagnostics, look)


def render_diagnostics(diagnostics: Iterable[Diagnostic], look: Look) -> Iterator[str]:
    groups: dict[object, list[Diagnostic]] = {}
    for index, diagnostic in enumerate(diagnostics):
        key = (diagnostic.finding.rule, diagnostic.finding.severity) if diagnostic.group_title else index
        groups.setdefault(key, []).append(diagnostic)
    return (defuse_commands(_render_group(group, look)) for group in groups.values())


def _render_group(group: list[Diagnostic], look: Look) -> str:
    first, paint = group[0].finding, look.paint
    related, is_group = group[0].related, len(group) > 1
    style = SEVERITY_STYLES[first.severity]
    margin = " " * len(str(max(group[-1].finding.line, related.line if related else 0)))
    bar, arrow = paint(f"{margin} |", _GUTTER), paint(f"{margin}-->", _GUTTER)
    label = f"{first.severity}[{first.rule}]"
    message = one_line((group[0].group_title or "").format(count=len(group)) if is_group else first.message)
    title = look.wrap(message, 4, start=len(label) + 2)
    lines = [
        f"{paint(label, style)}: {paint(title, 'bold')}",
        f"{arrow} {one_line(first.path)}:{first.line}:{first.column}",
    ]
    hints = []
    if group[0].excerpt:
        lines.append(bar)
    shown = None
    for finding, excerpt, *_ in group:
        if excerpt:
            snippet = _snippet(excerpt, finding.hint if is_group else excerpt.note, "^", style, margin, look)
            lines += snippet[excerpt == shown :]  # a heading with two roles is shown once
            shown = excerpt
        if not (excerpt and is_group):
            hints.append(finding.hint)
    if related:
        lines += [f"{arrow} {one_line(related.path)}:{related.line}:{related.column}", bar]
        lines += _snippet(related, related.note, "-", _GUTTER, margin, look)
    lead = f"{paint(f'{margin} =', _GUTTER)} {paint('hint', 'bold')}: "
    lines += [lead + look.wrap(one_line(hint), len(margin) + 9) for hint in hints]
    return "\n".join(lines) + "\n\n"


def _snippet(excerpt: Excerpt, note: str, mark: str, style: str, margin: str, look: Look) -> list[str]:
    room = max(24, (look.columns or _PIPED_WIDTH) - len(margin) - 3)
    text, start, end = _fit(one_line(excerpt.text).rstrip(), excerpt.start, excerpt.end, room)
    paint, bar = look.paint, look.paint(f"{margin} |", _GUTTER)
    indent, underline, note = cells(text[:start]), mark * max(1, cells(text[start:end])), one_line(note)
    lines = [f"{paint(f'{excerpt.line:>{len(margin)}} |', _GUTTER)} {text}"]
    if note and look.columns and indent + len(underline) + 1 + len(note) > room:
        # The note does not fit beside the underline, so it goes below.
        below = " " * min(indent, max(0, room - len(note))) + look.wrap(note, len(margin) + 3)
        return [*lines, f"{bar} {' ' * indent}{paint(underline, style)}", f"{bar} {paint(below, style)}"]
    return [*lines, f"{bar} {' ' * indent}{paint(f'{underline} {note}'.rstrip(), style)}"]


def _fit(text: str, start: int, end: int, room: int) -> tuple[str, int, int]:
    """Cut a line to `room` cells, keeping the start of the marked text in view."""
    length = room
    while (len(text) > length or not text.isascii()) and cells(text) > room:
        first = max(0, min(start - max(length // 4, (length - end + start) // 2), len(text) - length))
        cut = text[first : first + length]
        cut = ("…" if first else cut[0]) + cut[1:-1] + ("…" if first + length < len(text) else cut[-1])
        if cells(cut) <= room:
            return cut, start - first, min(end - first, len(cut))
        length -= max(1, (cells(cut) - room) // 2)
    return text, start, end
