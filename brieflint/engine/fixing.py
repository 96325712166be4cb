"""Apply fixes, and keep only a result that the rules find no worse."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from brieflint.config.settings import ActiveRule, Settings
from brieflint.engine.running import Outcome, Raised
from brieflint.errors import BrieflintError
from brieflint.model.rule import Edit, Severity
from brieflint.text.source import Source, splice

_MOST_ATTEMPTS = 64
Tally = Counter[tuple[str, str | None]]


def _apply(text: str, edits: Sequence[Edit]) -> str | None:
    """None where edits overlap, since one would undo the other."""
    edits = sorted(edits)
    overlap = any(later.span.start < earlier.span.end for earlier, later in pairwise(edits))
    return None if overlap else splice(text, edits)


def fix(outcome: Outcome, lint: Callable[[Source], Outcome], only: Raised | None = None) -> tuple[Outcome, int]:
    """The outcome for the fixed text, and how many findings that mends. `only` picks a single fix.

    Each attempt is judged by linting again. One fix may uncover an error that another then mends, as a renamed
    heading may be out of order, so the result is the last text with no error that is new.
    """
    original_errors = _errors(outcome.raised)
    best, mended = (outcome, 0), 0
    tried = {outcome.file.source.text}
    if only:
        return _improve(outcome, [only], lint, tried) or best
    while improved := _improve(outcome, [found for found in outcome.raised if found.problem.fix], lint, tried):
        outcome, mended = improved[0], mended + improved[1]
        if not _errors(outcome.raised) - original_errors:
            best = (outcome, mended)
    return best


def would_mend(outcome: Outcome, lint: Callable[[Source], Outcome]) -> list[Raised]:
    """The problems that `fix` does away with. Of several alike, it must be all, or none can be told for sure."""
    fixable = [found for found in outcome.raised if found.problem.fix]
    gone = _tally(outcome.raised) - _tally(fix(outcome, lint)[0].raised)
    lasting = _tally(fixable) - gone
    return [found for found in fixable if _key(found) not in lasting]


def rules_that_judge(outcome: Outcome, settings: Settings) -> tuple[ActiveRule, ...]:
    """Only errors and other fixes decide whether a fix is kept, so a trial leaves out the rules that give neither."""
    if outcome.file.suppressions or outcome.crashes:
        return settings.rules
    rules = [
        active.rule for active in settings.rules if active.rule.fixable or settings.severity(active) is Severity.ERROR
    ]
    rules += [found.rule for found in outcome.raised if found.problem.fix or found.severity is Severity.ERROR]
    names = {name for rule in rules for name in (rule.name, *rule.yields_to)}
    return tuple(active for active in settings.rules if active.rule.name in names)


def _improve(
    outcome: Outcome, fixable: list[Raised], lint: Callable[[Source], Outcome], tried: set[str]
) -> tuple[Outcome, int] | None:
    """Try the fixes together, which mostly works, and then each alone."""
    source, errors = outcome.file.source, _errors(outcome.raised)
    for attempt in (_compatible(fixable), *([found] for found in fixable)):
        if len(tried) > _MOST_ATTEMPTS:
            break
        text = _apply(source.text, [edit for found in attempt for edit in found.problem.fix])
        if text is None or text in tried:
            continue
        tried.add(text)
        try:
            after = lint(source.with_text(text))
        except BrieflintError:  # the fix would take the file past a limit
            continue
        mended = _tally(fixable) & (_tally(outcome.raised) - _tally(after.raised))
        lasting = _errors([found for found in after.raised if not found.problem.fix])
        if all(_key(found) in mended for found in attempt) and not after.crashes and not lasting - errors:
            return after, mended.total()
    return None


def _compatible(fixable: list[Raised]) -> list[Raised]:
    """Fixes whose edits, from their first to their last, do not touch one another's."""
    chosen, reached = [], -1
    for found in sorted(fixable, key=lambda found: min(found.problem.fix)):
        if min(found.problem.fix).span.start > reached:
            chosen.append(found)
            reached = max(edit.span.end for edit in found.problem.fix)
    return chosen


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
