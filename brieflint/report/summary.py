"""The closing lines of a report, and the counts by rule."""

from collections import Counter

from brieflint.engine.findings import Report, Skip
from brieflint.model.rule import Severity
from brieflint.report.escaping import one_line
from brieflint.report.look import SEVERITY_STYLES, Look

_NOUNS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.INFO: "note"}
_SKIPS = {
    Skip.EXCLUDED: '"exclude" matches it',
    Skip.NOT_INCLUDED: '"include" does not match it',
    Skip.NOT_A_BRIEF: "its keys are not those of a brief",
    Skip.BESIDE_BRIEFS: "it is one of a framework's other files",
    Skip.IGNORED: "git ignores it",
    Skip.LINKED_FOLDER: "it is a link to a folder",
    Skip.NO_FILE: "it is a broken link, or no regular file",
}


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}{'es' if noun.endswith('x') else 's'}"


def summary(report: Report, look: Look, *, fixes_are_written: bool = True) -> str:
    if report.failures and not report.files:
        return ""
    found = [counted(report.counts[severity], noun) for severity, noun in _NOUNS.items() if report.counts[severity]]
    verdict, style = (("Passed", "bold green"), ("Failed", "bold red"), ("Incomplete", "bold red"))[report.exit_code]
    files = f"{counted(len(report.files), 'file')} checked" + (f", {report.skipped} skipped" if report.skipped else "")
    fixed = sum(result.fixed for result in report.files)
    verdict = "Once fixed" if fixed and not fixes_are_written else verdict
    lines = [f"{look.paint(verdict, style)}: {', '.join(found) or 'no findings'} ({files})"]
    if recognised := Counter(result.contract for result in report.files if result.is_recognised and result.contract):
        under = (f"{counted(count, 'file')} under the {name} contract" for name, count in sorted(recognised.items()))
        lines.append(one_line(f"Recognised and checked {', '.join(under)}."))
    if report.baselined:
        lines.append(f"The baseline holds {counted(report.baselined, 'known finding')}, not shown.")
    if fixed:
        lines.append(f"{'Applied' if fixes_are_written else 'Would apply'} {counted(fixed, 'fix')}.")
    elif offer := _offer_to_fix(report):
        lines.append(offer)
    return "\n".join(lines) + "\n"


def _offer_to_fix(report: Report) -> str | None:
    fixable = sum(diagnostic.finding.fixable for diagnostic in report.diagnostics)
    if any(diagnostic.finding in result.untried for result in report.files for diagnostic in result.diagnostics):
        if fixable:
            return "Some findings can be mended with --fix; --statistics counts them."
        return "--diff shows whether --fix would mend any of them."
    return f"{counted(fixable, 'finding')} can be mended with --fix." if fixable else None


def skipped_paths(report: Report) -> str:
    return "".join(f"skipped {one_line(path)}: {_SKIPS[reason]}\n" for path, reason in report.skips)


def statistics(report: Report, look: Look) -> str:
    findings = [diagnostic.finding for diagnostic in report.diagnostics]
    counts = Counter((finding.rule, finding.severity) for finding in findings)
    fixable = Counter((finding.rule, finding.severity) for finding in findings if finding.fixable)
    width = max((len(rule) for rule, _ in counts), default=0)
    rows = [
        f"{count:>6}  {one_line(rule):<{width}}  {look.paint(severity, SEVERITY_STYLES[severity])}"
        + (f" ({fixable[rule, severity]} fixable)" if fixable[rule, severity] else "")
        for (rule, severity), count in sorted(counts.items(), key=lambda row: (-row[1], row[0]))
    ]
    return "".join(f"{row}\n" for row in rows)
