"""A dispatch brief has the contract's sections, under its headings, in its order."""

from collections.abc import Iterator

from brieflint import (
    Document,
    Example,
    Kind,
    Option,
    Part,
    Problem,
    SectionSpec,
    Severity,
    Style,
    excerpt,
    pattern,
    rule,
    words,
)

from ..reading.filled import is_empty
from ..worktree.wording import clauses_for
from . import edits
from .markup import unclosed_fence
from .substance import lacking_for_job

_DISPATCH = [Kind.DISPATCH]
_FEW_WORDS = 100
_HEADING_LINE = pattern(r"\n[ \t>]*+(##++)[ \t]*+(\S[^\n]{0,80})")
_ALL_HEADINGS = "".join(
    f"## {name}\n…\n"
    for name in (
        "Goal",
        "Trace",
        "Context",
        "Tools and sources",
        "Boundaries",
        "Output format",
        "Done when",
        "Escalation rule",
    )
)


@rule(
    "missing-title",
    "neither a # heading nor a title key names the task",
    kinds=_DISPATCH,
    severity=Severity.ERROR,
    lenient=True,
    example=Example(
        "## Goal\nRefunds post within a minute.\n", "# Faster refunds\n\n## Goal\nRefunds post within a minute.\n"
    ),
)
def missing_title(brief: Document) -> Iterator[Problem]:
    """The title is how the task is told apart from others in a queue, a log or a report."""
    may_be_unread = brief.has_unread_keys and brief.source.mentions("\ntitle:")
    if not brief.facts.title and not may_be_unread:
        line = 'start the brief with "# " and' if brief.is_markdown else 'add "title:" with'
        yield Problem(brief.start, "the brief has no title", f"{line} the task's name")


@rule(
    "missing-section",
    "no part of the brief fills a role of the contract",
    kinds=_DISPATCH,
    severity=Severity.ERROR,
    fixable=True,
    yields_to=["syntax-error"],
    group_title="{count} sections are missing",
    baseline_group="own-heading",
    example=Example(_ALL_HEADINGS.replace("## Boundaries\n…\n", ""), _ALL_HEADINGS),
)
def missing_section(brief: Document) -> Iterator[Problem]:
    """Each missing section is a question that a detached worker cannot ask, and so answers alone."""
    problems = list(_missing_sections(brief))
    # Where the fence's finding may be suppressed, the sections must still be asked for.
    fences = unclosed_fence(brief) if problems and "syntax-error" not in brief.source.plain else ()
    fence = next((found.span for found in fences if not found.severity), None)
    if not fence:
        yield from problems
        return
    hidden, (line, _) = _hidden_headings(brief), brief.source.position(fence.start)
    for problem in problems:
        # At the fence that hides its heading, it gives way to the finding about that fence.
        is_swallowed = hidden.get(problem.field or "", 0) > line
        # A section that a fix added might be swallowed too.
        yield problem._replace(span=fence if is_swallowed else problem.span, fix=())


def _missing_sections(brief: Document) -> Iterator[Problem]:
    if brief.contract.asks_by_job:
        yield from lacking_for_job(brief)
    missing = [spec for spec in brief.contract.sections.values() if spec.is_lacking(brief.sections, None)]
    hidden = _hidden_headings(brief) if missing else {}
    severity = Severity.WARNING if missing and _has_left_the_format(brief) else None
    for spec in missing:
        hint = f'add "{edits.opener(brief, spec)}" and say {_demands(brief, spec)}'
        if spec.role in hidden:
            hint += f" (the heading on line {hidden[spec.role]} is in a code fence, a quote or a comment)"
        fix = (
            edits.add_section(brief, spec, edits.DEFAULT_ESCALATION)
            if spec.role == "escalation" and spec.role not in hidden
            else []
        )
        yield Problem(brief.start, _absence_of(spec), hint, spec.role, severity=severity, fix=fix)


def _has_left_the_format(brief: Document) -> bool:
    """It is in a framework's folder, but written freely and at length, so it may state a role in words of its own."""
    if not brief.contract.format.exact or any(part.own and part.style is not Style.KEY for part in brief.parts):
        return False
    return sum(len(block.words) for block in brief.blocks) > _FEW_WORDS


def _absence_of(spec: SectionSpec) -> str:
    if not spec.is_label or spec.heading.isupper():
        return f"the {_name(spec)} section is missing"
    if spec.heading.startswith("<"):
        return f"the {spec.heading} tag is missing"
    labels = spec.per_task if spec.heading in spec.per_task else [spec.heading]
    quoted = " or ".join(f'"{label.replace("*", "")}"' for label in labels)
    return f"the brief has no {quoted} line"


def _hidden_headings(brief: Document) -> dict[str, int]:
    """The line of each contract heading that was written, but where it is no heading."""
    text = brief.source.plain
    if not brief.is_markdown or not ("```" in text or "~~~" in text or "<!--" in text or ">" in text):
        return {}
    seen = {part.span.start for part in brief.parts}
    return {
        role: brief.source.position(line.start(1))[0]
        for line in _HEADING_LINE.finditer(text)
        if line.start(1) not in seen
        for role in brief.contract.vocabulary.meaning(line[2]).topics
    }


def _demands(brief: Document, spec: SectionSpec) -> str:
    """What belongs in a section, with what the other rules would ask of it next."""
    demands = [spec.purpose]
    if spec.role == "boundaries" and brief.facts.isolation == "worktree":
        demands.append(f'for the worktree add "{" ".join(clauses_for(brief).values())}"')
    for bolt_on in brief.contract.bolt_ons:
        if bolt_on.section == spec.role:
            condition = f"if the brief mentions {' or '.join(bolt_on.when_mentions)}, " * bool(bolt_on.when_mentions)
            demands.append(f"{condition}it must mention {' and '.join(bolt_on.requires)}")
    return "; ".join(demands)


def _name(spec: SectionSpec) -> str:
    return spec.short_heading.strip("*:<>")


@rule(
    "empty-section",
    'a section is blank, or just says "N/A"',
    kinds=_DISPATCH,
    severity=Severity.ERROR,
    baseline_group="own-heading",
    example=Example("## Boundaries\nN/A\n", "## Boundaries\nChange only `billing/`.\n"),
)
def empty_section(brief: Document) -> Iterator[Problem]:
    """A heading with nothing under it tells the worker no more than a missing one."""
    for role, section in brief.sections.items():
        spec = brief.contract.sections[role]
        if is_empty(section) and spec.required:
            message, hint = f"the {_name(spec)} section says nothing", f"say {_demands(brief, spec)}"
            if role not in section.main.own:
                message = (
                    f'"{excerpt(section.main.name, 40)}" is all that stands for {_name(spec)}, and it says nothing'
                )
                hint = f'under "{edits.opener(brief, spec)}", {hint}'
            yield Problem(section.span, message, hint, role)


@rule(
    "section-name",
    "a role is filled, but not under the contract's own heading",
    kinds=_DISPATCH,
    severity=Severity.ERROR,
    lenient=True,
    fixable=True,
    group_title="{count} sections lack the contract's heading",
    baseline_group="own-heading",
    options={"listed-only": Option(False, "Report only a name that the contract lists, not prose or other labels.")},
    example=Example("## Acceptance criteria\n- `make test` passes.\n", "## Done when\n- `make test` passes.\n"),
)
def section_name(brief: Document, listed_only: bool) -> Iterator[Problem]:
    """Fixed headings let a worker, a reviewer or a script find each field without reading the rest."""
    for role, section in brief.sections.items():
        part, spec = section.main, brief.contract.sections[role]
        if listed_only and part.is_a_guess:
            continue
        # To rename an empty "Dependencies" would mend nothing: empty-section says what is wanted.
        if role in part.own or (not part.synonym and is_empty(section)):
            continue
        heading = edits.opener(brief, spec)
        if part.style is Style.PROSE:
            message = f"{_name(spec)} is stated in prose, and has no heading of its own"
            yield Problem(part.span, message, f'add "{heading}" for this, and say {spec.purpose}', role)
            continue
        if len(part.roles) > 1:
            hint = f'move the {role} part under "{heading}"'
        elif len(section.parts) == 1 and (part.synonym or part.style is not Style.HEADING):
            hint = f'write "{heading}"'
        else:
            others = [other for other in section.parts if other is not part]
            also = "".join(f' and "{excerpt(other.name, 24)}"' for other in others[:2])
            hint = f'put it{also}{" and the rest" * (len(others) > 2)} under "{heading}"'
        message = f'"{excerpt(part.name, 40)}" stands in for the contract\'s heading "{spec.heading}"'
        if len(part.roles) > 1:
            message = f'"{excerpt(part.name, 40)}" also serves as {_name(spec)}, which has no heading of its own'
        elif words(part.name) == words(spec.heading):
            message = f'"{spec.heading}" is a label here, and the contract asks for a heading'
        yield Problem(part.span, message, hint, role, fix=edits.use_own_heading(brief, section))


@rule(
    "section-order",
    "the contract's headings are out of order",
    kinds=_DISPATCH,
    severity=Severity.ERROR,
    lenient=True,
    fixable=True,
    example=Example("## Context\n…\n\n## Goal\n…\n", "## Goal\n…\n\n## Context\n…\n"),
)
def section_order(brief: Document) -> Iterator[Problem]:
    """The order puts the goal and its reasons ahead of the details that depend on them."""
    rank = {role: index for index, role in enumerate(brief.contract.sections)}
    owners = [part for part in brief.parts if part.own] if brief.is_markdown else []
    firsts = list({part.own[0]: part for part in reversed(owners)}.values())
    firsts.sort(key=lambda part: part.span)
    wanted = sorted(firsts, key=lambda part: rank[part.own[0]])
    if firsts == wanted:
        return
    staying = _longest_ordered([rank[part.own[0]] for part in firsts])
    fix = edits.reorder(brief, owners, sorted(owners, key=lambda part: rank[part.own[0]]))
    for place, part in enumerate(wanted):
        if rank[part.own[0]] not in staying:
            name, neighbour = (_name(brief.contract.sections[other.own[0]]) for other in (part, wanted[abs(place - 1)]))
            where = f"{'after' if place else 'before'} {neighbour}"
            yield Problem(
                part.span,
                f"{name} is out of order: it belongs {where}",
                f"move the section to just {where}",
                part.own[0],
                fix=fix,
            )


def _longest_ordered(ranks: list[int]) -> list[int]:
    """The most sections that can stay where they are."""
    best: list[list[int]] = []
    for rank in ranks:
        best.append([*max((run for run in best if run[-1] < rank), key=len, default=[]), rank])
    return max(best, key=len)


@rule(
    "duplicate-section",
    "the same contract heading stands twice",
    kinds=_DISPATCH,
    example=Example(
        "## Context\nThe job is `etl.py`.\n\n## Context\nIt runs nightly.\n",
        "## Context\nThe job is `etl.py`. It runs nightly.\n",
    ),
)
def duplicate_section(brief: Document) -> Iterator[Problem]:
    """A reader who finds the first stops looking, and misses the second."""
    first: dict[str, Part] = {}
    for part in brief.parts:
        for role in part.own[:1]:
            is_other_heading = (
                brief.contract.sections[role].also and role in first and words(first[role].name) != words(part.name)
            )
            if first.setdefault(role, part) is not part and not is_other_heading:
                line, _ = brief.source.position(first[role].span.start)
                name = _name(brief.contract.sections[role])
                yield Problem(part.span, f"a second {name} section", f"merge it into the one on line {line}", role)
