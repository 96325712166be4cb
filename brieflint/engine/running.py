"""Run the rules over a file, and apply the policy: severity, then suppression."""

import os
from bisect import bisect_left
from collections.abc import Iterable
from operator import index
from typing import NamedTuple

from brieflint.config.settings import ActiveRule, Settings
from brieflint.engine.findings import Diagnostic, Excerpt, Finding
from brieflint.errors import BrieflintError
from brieflint.model.document import Document, IdleSuppression
from brieflint.model.rule import Problem, Rule, Severity
from brieflint.recognition.file import File
from brieflint.recognition.unread import lies_in
from brieflint.text import limits
from brieflint.text.source import Source, Span

_WEIGHT = {severity: weight for weight, severity in enumerate(Severity)}


class Raised(NamedTuple):
    """A problem, with the rule that raised it and its severity under the policy."""

    rule: Rule
    problem: Problem
    severity: Severity

    def diagnostic(self, source: Source, *, fix_is_sure: bool = False) -> Diagnostic:
        rule, problem, severity = self
        span, related = problem.span, problem.related
        start = source.position(span.start)
        finding = Finding(
            source.name,
            rule.name,
            severity,
            problem.message,
            problem.hint,
            problem.field,
            *start,
            *(source.position(span.end) if span.end > span.start else start),
            fix_is_sure and bool(problem.fix),
        )
        return Diagnostic(
            finding,
            Excerpt.of(source, span, problem.note) if span.end > span.start else None,
            Excerpt.of(*related) if related else None,
            rule.group_title,
            problem.shared,
        )


class Outcome(NamedTuple):
    file: File
    raised: list[Raised]
    crashes: list[str]

    def keeping_fixes(self, of: Iterable[Raised]) -> "Outcome":
        """The same problems, less the fixes of all but these."""
        kept = set(map(id, of))
        raised = [
            found
            if id(found) in kept or not found.problem.fix
            else found._replace(problem=found.problem._replace(fix=()))
            for found in self.raised
        ]
        return self._replace(raised=raised)


def run_rules(file: File, settings: Settings) -> Outcome:
    try:
        return _outcome(file, settings)
    except BrieflintError as error:  # too many findings
        return Outcome(file, [], [str(error)])


def _outcome(file: File, settings: Settings) -> Outcome:
    crashes: list[str] = []
    first = [active for active in settings.rules if not active.rule.runs_last]
    raised = _drop_repeats(_run(first, file.documents, settings, crashes))
    documents = file.documents
    if file.suppressions:
        raised, used = _suppress(raised, file)
        documents = [documents[0]._replace(idle_suppressions=_idle(file, used, settings)), *documents[1:]]
    last = [active for active in settings.rules if active.rule.runs_last]
    raised += _suppress(_run(last, documents, settings, crashes), file)[0]
    raised.sort(key=lambda found: found.problem.span.start)
    return Outcome(file, raised, crashes)


def _run(
    rules: list[ActiveRule], documents: Iterable[Document], settings: Settings, crashes: list[str]
) -> list[Raised]:
    raised = []
    for document in documents:
        kind = document.kind
        for active in rules:
            rule = active.rule
            if rule.kinds is not None and kind not in rule.kinds:
                continue
            try:
                for problem in rule.check(document, **active.options):
                    _check_problem(problem, document.source)
                    if document.unread and lies_in(document.unread, problem.span.start):
                        continue
                    if problem.fix and not document.contract.format.fixes:
                        problem = problem._replace(fix=())
                    severity = Severity(problem.severity) if problem.severity else None
                    raised.append(Raised(rule, problem, settings.severity(active, severity)))
                    if len(raised) > limits.FINDINGS.most:
                        break
            except (Exception, SystemExit) as error:
                crashes.append(_crash(rule, document, error))
            limits.FINDINGS.check(document.source.name, len(raised))
    return raised


def companions_of(file: File, settings: Settings, crashes: list[str]) -> tuple[str, ...]:
    """The files that some rule wants checked whenever this one is. They are absolute if its name is."""
    sources: list[Source] = []
    for active in settings.rules:
        if also_checks := active.rule.also_checks:
            for document in file.documents:
                try:
                    sources += [other.source for other in also_checks(document)]
                except (Exception, SystemExit) as error:
                    crashes.append(_crash(active.rule, document, error))
    names = dict.fromkeys(source.name for source in sources)
    return tuple(map(os.path.abspath, names) if names and os.path.isabs(file.source.name) else names)


def _crash(rule: Rule, document: Document, error: BaseException) -> str:
    origin = getattr(rule.check, "__code__", None)
    where = f" (in {origin.co_filename})" if origin else ""
    return f"{document.source.name}: the rule {rule.name} crashed: {type(error).__name__}: {error}{where}"


def _check_problem(problem: Problem, source: Source) -> None:
    """Whatever a report or a fix would trip over is laid at the rule's door."""
    _check_place(source, problem.span, problem.note)
    for edit in problem.fix:
        _check_place(source, edit.span, edit.text)
    if problem.related:
        _check_place(*problem.related)
    if not isinstance(problem.field, str | None):
        raise ValueError("a problem's field must be text")
    if not (isinstance(problem.message, str) and isinstance(problem.hint, str) and problem.hint):
        raise ValueError("a problem needs a message and a hint")


def _check_place(source: Source, span: Span, text: str) -> None:
    if not 0 <= index(span.start) <= index(span.end) <= len(source.text):
        raise ValueError(f"{span} lies outside the file")
    if not isinstance(text, str):
        raise ValueError("a note or an edit must be text")


def _drop_repeats(raised: list[Raised]) -> list[Raised]:
    """One defect gives one finding, whether aliases lead to it twice or two rules describe it."""
    unique = list({(found.rule.name, found.problem.span, found.problem.message): found for found in raised}.values())
    preferred = {name for found in unique for name in found.rule.yields_to}
    places: dict[str, list[tuple[Span, int]]] = {name: [] for name in preferred}
    for found in sorted(
        (found for found in unique if found.rule.name in preferred), key=lambda found: found.problem.span
    ):
        places[found.rule.name].append((found.problem.span, _WEIGHT[found.severity]))

    def is_said_better(found: Raised, others: list[tuple[Span, int]]) -> bool:
        span = found.problem.span
        nearest = bisect_left(others, ((span.start, 0), 0))
        return any(
            (span.holds(place) or place.holds(span)) and weight >= _WEIGHT[found.severity]
            for place, weight in others[max(0, nearest - 1) : nearest + 1]
        )

    return [found for found in unique if not any(is_said_better(found, places[name]) for name in found.rule.yields_to)]


def _suppress(raised: list[Raised], file: File) -> tuple[list[Raised], set[tuple[str, int | None]]]:
    """The problems that stand, and each rule and line at which one was silenced. Line None is the whole file."""
    covered = {(name, line) for found in file.suppressions for name in found.rules for line in found.lines or (None,)}
    kept, used = [], set()
    for found in raised:
        line, _ = file.source.position(found.problem.span.start)
        silencers = covered & {(found.rule.name, line), (found.rule.name, None)}
        used |= silencers
        if not silencers:
            kept.append(found)
    return kept, used


def _idle(file: File, used: set[tuple[str, int | None]], settings: Settings) -> tuple[IdleSuppression, ...]:
    if any(document.kind is None and document.faults for document in file.documents):
        return ()  # the rules have not seen what does not parse
    known = tuple(settings.registry.rules)
    # Of a rule that did not run, or did not load, nothing can be said.
    judged = {active.rule.name for active in settings.rules if not active.rule.runs_last}
    return tuple(
        IdleSuppression(found.span, name, known)
        for found in file.suppressions
        for name in found.rules or (None,)
        if name in judged or (name not in known and not settings.registry.failures)
        if not any((name, line) in used for line in found.lines or (None,))
    )
