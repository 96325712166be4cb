"""Apply fixes, and keep only a result that the rules find no worse."""

from collections import Counter
from collections.abc import Callable, Sequence

from brieflint.document.source import Source
from brieflint.engine.running import Outcome, Raised
from brieflint.rules_api import Edit, Severity

_MOST_ATTEMPTS = 64
Tally = Counter[tuple[str, str | None]]


def apply_edits(text: str, edits: Sequence[Edit]) -> str:
    for span, replacement in sorted(edits, reverse=True):
        text = text[: span.start] + replacement + text[span.end :]
    return text


def fix(outcome: Outcome, lint: Callable[[Source], Outcome], only: Raised | None = None) -> tuple[Outcome, int]:
    """The outcome for the fixed text, and how many fixes it took. `only` picks a single fix.

    Each fix is tried alone and judged by linting again. One may uncover an error that another then mends,
    as a renamed heading may be out of order, so the result is the last text with no error that is new.
    """
    original_errors = _errors(outcome.raised)
    best, applied = (outcome, 0), 0
    tried = {outcome.file.source.text}
    if only:
        improved = _improve(outcome, [only], lint, tried)
        return (improved, 1) if improved else best
    while improved := _improve(outcome, outcome.raised, lint, tried):
        outcome, applied = improved, applied + 1
        if not _errors(outcome.raised) - original_errors:
            best = (outcome, applied)
    return best


def _improve(
    outcome: Outcome, candidates: list[Raised], lint: Callable[[Source], Outcome], tried: set[str]
) -> Outcome | None:
    source = outcome.file.source
    for found in candidates:
        if not found.problem.fix or len(tried) > _MOST_ATTEMPTS:
            continue
        text = apply_edits(source.text, found.problem.fix)
        if text in tried:
            continue
        tried.add(text)
        after = lint(source.with_text(text))
        is_mended = _key(found) in _tally(outcome.raised) - _tally(after.raised)
        lasting = _errors([other for other in after.raised if not other.problem.fix])
        if is_mended and not after.crashes and not lasting - _errors(outcome.raised):
            return after
    return None


def _key(found: Raised) -> tuple[str, str | None]:
    return found.rule.name, found.problem.field


def _tally(raised: list[Raised]) -> Tally:
    return Counter(map(_key, raised))


def _errors(raised: list[Raised]) -> Tally:
    return _tally([found for found in raised if found.severity is Severity.ERROR])


def unified_diff(before: Source, after: Source) -> str:
    from difflib import unified_diff as diff_lines
    from io import StringIO

    old, new = (StringIO(source.bom + source.text, newline="\n").readlines() for source in (before, after))
    name = before.name + "\t" * (" " in before.name)  # `patch` ends a name at a tab, or else at a space
    lines = diff_lines(old, new, name, name)
    return "".join(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines)
