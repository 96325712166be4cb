"""One line for each finding."""

from collections.abc import Iterator

from brieflint.engine.findings import Report
from brieflint.report.escaping import defuse_commands, one_line
from brieflint.report.look import SEVERITY_STYLES, Look


def render(report: Report, look: Look) -> Iterator[str]:
    paint = look.paint
    for result in report.files:
        path = paint(one_line(result.path), "bold")
        lines = [
            f"{path}:{found.line}:{found.column}: "
            f"{paint(f'{found.severity}[{found.rule}]', SEVERITY_STYLES[found.severity])}: {one_line(found.message)}\n"
            for found, *_ in result.diagnostics
        ]
        yield defuse_commands("".join(lines))
