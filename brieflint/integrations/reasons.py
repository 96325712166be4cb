"""A dispatch's findings, as text that an orchestrator can act on."""

from brieflint.engine.findings import Finding
from brieflint.model.contract import Contract
from brieflint.report.escaping import one_line, to_json

MAX_REPLY = 10_000
_DENIED = "brieflint stopped this dispatch. Mend these errors in the prompt, then dispatch it again."
_ALSO = "Warnings, which do not block:"
_WARNED = "brieflint has these warnings about the brief that was just dispatched:"


def denial(errors: list[Finding], warnings: list[Finding], contract: Contract) -> str:
    also = [_ALSO, *_listed(warnings)] if warnings else []
    return _within_cap([_DENIED, *_order(contract, errors), *_listed(errors), *also])


def advice(warnings: list[Finding]) -> str:
    return _within_cap([_WARNED, *_listed(warnings)])


def _order(contract: Contract, errors: list[Finding]) -> list[str]:
    """Sections that are added or renamed must land in their places, or the next try is denied for that."""
    if contract.asks_by_job or not any(error.field in contract.sections for error in errors):
        return []
    headings = dict.fromkeys(f'"{section.markdown()}"' for section in contract.sections.values())
    return [one_line(f"The sections go in this order: {', '.join(headings)}.")]


def _listed(findings: list[Finding]) -> list[str]:
    """A line for each defect. The first of each sort leads, so that no flood of one pushes another out."""
    places: dict[tuple[str, str | None, str, str], list[int]] = {}
    for found in findings:
        lines = places.setdefault((found.rule, found.field, found.message, found.hint), [])
        lines += [found.line] * ((found.line, found.column) != (found.end_line, found.end_column))
    leading, following, seen = list[str](), list[str](), set()
    for (rule, field, message, hint), lines in places.items():
        where = f"line {', '.join(map(str, lines[:8]))}{', ...' * (len(lines) > 8)}: " if lines else ""
        (following if (rule, field) in seen else leading).append(
            one_line(f"- {where}{message} [{rule}]: {hint}")[:1200]
        )
        seen.add((rule, field))
    return leading + following


def _within_cap(lines: list[str]) -> str:
    kept: list[str] = []
    room = MAX_REPLY - 250  # for the reply around the text
    for line in lines:
        room -= len(to_json(line))
        if room < 0:
            kept.append(f"... and {len(lines) - len(kept)} more.")
            break
        kept.append(line)
    return "\n".join(kept)
