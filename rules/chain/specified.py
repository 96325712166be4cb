"""The fields of a specified brief that decide whether its chain may start."""

from collections.abc import Iterator

from brieflint import (
    BlockKind,
    Document,
    Example,
    Kind,
    Problem,
    Severity,
    Span,
    closest,
    excerpt,
    key_name,
    pattern,
    rule,
    words,
)

from ..reading.evidence import is_concrete
from ..reading.filled import is_blank, says_nothing, statements, text_of
from ..reading.origins import brief_of
from ..reading.slots import holds_slot
from .cues import CUES

# A context that has no brief to be compared with is held to the brief's own rules.
_SPECIFIED = [Kind.SPECIFIED, Kind.CONTEXT]
_CAVEAT = pattern(r"[;(:]|, | [-—] | until | unless | for now")
_RECORD = pattern(r"(?is)(?:applied\s*\(\s*trigger|skipped\s*\(\s*reason)\s*:\s*[^\s)].*\)\.?")
_RECORD_LINE = pattern(r"(?im)^[ \t>*_]*+specify[*_]*+:[*_]*+[ \t]*+([^\n]*+)")
_DELEGATED = "  delegated:\n    - decision: how to split the modules\n      owner: {}\n      reason: reversible\n"
_PARAMETER = "  unresolved_parameters:\n    - name: PAGE_SIZE\n      assumption: {}\n      surfaces_as: DEC-1\n"


def _example(bad: str, good: str) -> Example:
    return Example(f"SPECIFIED_BRIEF:\n{bad}", f"SPECIFIED_BRIEF:\n{good}", "brief.yaml")


@rule(
    "empty-delegated",
    "a multi-agent chain delegates no decision",
    kinds=[Kind.SPECIFIED, Kind.DISPATCH],
    severity=Severity.ERROR,
    example=_example("  delegated: []\n", _DELEGATED.format("builder")),
)
def empty_delegated(brief: Document) -> Iterator[Problem]:
    """If everything is decided already, the specialists only transcribe, and the chain should be shorter."""
    agents = brief.facts.agents
    if agents == 1 or (agents is None and brief.kind is Kind.DISPATCH) or not is_blank(brief.field("delegated")):
        return
    parts = [part for part in brief.parts if "delegated" in part.topics]
    if not any(True for part in parts for _ in statements(part.blocks)):
        place = 'a "## Delegated" section' if brief.is_markdown else '"delegated"'
        hint = f"in {place}, list a decision that stays open (approach, naming, ordering) with its owner and reason"
        chain = f"a chain of {agents} agents" if agents else "a multi-agent chain"
        yield Problem(
            parts[0].span if parts else brief.span_of("delegated"),
            f"nothing is delegated on {chain}",
            hint,
            "delegated",
        )


@rule(
    "empty-non-goals",
    'non_goals is absent, empty or only "none"',
    kinds=_SPECIFIED,
    severity=Severity.ERROR,
    example=_example("  non_goals: []\n", "  non_goals:\n    - Changing the order schema\n"),
)
def empty_non_goals(brief: Document) -> Iterator[Problem]:
    """A scope with no stated edge grows during the run, and afterwards nobody can say that it did."""
    non_goals = brief.data.get("non_goals")
    denials = [words(item.text) for item in non_goals.items or (non_goals,)]
    says_none = all(CUES["excludes-nothing"].opens(said) and said[:2] != ("none", "of") for said in denials)
    if not brief_of(brief) and (is_blank(non_goals) or says_none):
        hint = "list work that a reader might expect, and that this run will leave undone"
        yield Problem(brief.span_of("non_goals"), "the brief has no non-goals", hint, "non_goals")


@rule(
    "non-goal-overlap",
    "a prohibited outcome repeats a non-goal",
    kinds=[Kind.SPECIFIED],
    example=_example(
        "  non_goals: [Changing the schema]\n  prohibited_outcomes: [Changing the schema]\n",
        "  non_goals: [Changing the schema]\n  prohibited_outcomes: [An order is billed twice]\n",
    ),
)
def non_goal_overlap(brief: Document) -> Iterator[Problem]:
    """Work left undone and a state to prevent are checked in different ways, so an item is one or the other."""
    non_goals = {words(text_of(brief, item)) for item in brief.data.get("non_goals").items}
    for item in brief.data.get("prohibited_outcomes").items:
        if words(item.text) in non_goals and not says_nothing(item.text):
            hint = "keep it as a non-goal if it is work left undone, or here if it is a state to prevent"
            yield Problem(item.span, f'"{excerpt(item.text)}" is a non-goal too', hint, "prohibited_outcomes")


@rule(
    "weak-falsifier",
    "the falsifier names nothing that anyone could observe",
    kinds=_SPECIFIED,
    severity=Severity.ERROR,
    example=_example(
        "  falsifier: The team is unhappy with it\n", "  falsifier: An exported total differs from the ledger's\n"
    ),
)
def weak_falsifier(brief: Document) -> Iterator[Problem]:
    """A falsifier that nobody can observe never fires, so a result can meet every criterion and still be wrong."""
    from ..reading.opinions import is_opinion

    falsifier = brief.data.get("falsifier")
    text = "" if brief_of(brief) else text_of(brief, falsifier)
    said = words(text)
    if text and (says_nothing(text) or (CUES["unfalsifiable"].found_in(said[:8]) and not is_concrete(text))):
        message = "the falsifier says that nothing could prove the result wrong"
    elif text and is_opinion(text):
        message = "the falsifier is an opinion, not an observation"
    else:
        return
    hint = "name something to look at that would show the result to be wrong, such as a response that changed shape"
    yield Problem(falsifier.span, message, hint, "falsifier")


@rule(
    "open-question",
    "a parameter is left open, with no value to go ahead on",
    kinds=_SPECIFIED,
    severity=Severity.ERROR,
    example=_example(_PARAMETER.format("Decide later"), _PARAMETER.format("50 rows a page")),
)
def open_question(brief: Document) -> Iterator[Problem]:
    """A run can start on an assumption, but a question left for later is answered differently by each agent."""
    for parameter in () if brief_of(brief) else brief.data.get("unresolved_parameters").items:
        assumption, name = (parameter.get("assumption"), excerpt(parameter.get("name").text) or "this parameter")
        said = words(assumption.text)
        hint = "state the value that the run goes ahead with, or settle the question before dispatch"
        if parameter.entries and (assumption.is_empty or (says_nothing(assumption.text) and said != ("no",))):
            yield Problem(parameter.span_of("assumption"), f"{name} has no assumption", hint, "assumption")
        elif _defers(assumption.text) and not (holds_slot(brief, assumption.span) and assumption.text[0] in "<[{"):
            yield Problem(assumption.span, f"the assumption for {name} puts the decision off", hint, "assumption")


def _defers(assumption: str) -> bool:
    """A stated value may come with a caveat, so only the first clause counts."""
    said = words(_CAVEAT.split(assumption)[0])
    if assumption.rstrip().endswith("?") or CUES["defers"].found_in(said):
        return True
    # "Undecided" defers, where "Undecided voters are excluded" decides.
    ends = [last for first, last in CUES["defers-alone"].places(said) if first == 0]
    return any(end == len(said) or said[end] in CUES["small-words"] or said[-1] in CUES["awaited"] for end in ends)


@rule(
    "unknown-owner",
    "a decision is handed to an agent outside the chain",
    kinds=[Kind.SPECIFIED, Kind.DISPATCH],
    severity=Severity.ERROR,
    example=_example(*("  chain: [scout, builder]\n" + _DELEGATED.format(owner) for owner in ("designer", "builder"))),
)
def unknown_owner(brief: Document) -> Iterator[Problem]:
    """Each agent is shown only the decisions that it owns, so this one would reach nobody."""
    chain = brief.facts.chain
    agents = {key_name(agent) for agent in chain}
    for item in brief.field("delegated").items if chain else ():
        owner = text_of(brief, item.get("owner"))
        if owner and key_name(owner) not in agents:
            guess = closest(owner, chain[:50])
            hint = f'did you mean "{guess}"?' if guess else f"name one of {excerpt(', '.join(chain[:50]), 120)}"
            yield Problem(item.get("owner").span, f'"{excerpt(owner)}" is not in the chain', hint, "owner")


@rule(
    "specify-record",
    "a Specify record is neither applied (trigger: …) nor skipped (reason: …)",
    example=Example("Specify: skipped\n", "Specify: skipped (reason: single agent)\n"),
)
def specify_record(document: Document) -> Iterator[Problem]:
    """A skip with no reason looks the same as a step that was forgotten."""
    for span, record in _records(document):
        if not _RECORD.fullmatch(record.strip("`*_\"' \n")) and not holds_slot(document, span):
            quote = "" if document.is_markdown else '"'
            hint = f"write {quote}applied (trigger: …){quote} or {quote}skipped (reason: …){quote}"
            yield Problem(span, "the Specify record gives no trigger or reason", hint, "specify")


def _records(document: Document) -> Iterator[tuple[Span, str]]:
    if document.data.has("specify") or document.root.has("specify"):
        yield document.field("specify").span, document.field("specify").text
    if not document.is_markdown or not document.source.mentions("specify"):
        return
    for block in document.blocks:
        for line in _RECORD_LINE.finditer(block.prose) if block.kind is not BlockKind.LABEL else ():
            start, end = line.span(1)
            if block.text.count("(", start, end) > block.text.count(")", start, end):  # the record wraps
                end = block.text.find(")", end, end + 400) + 1 or end
            is_wrapped_prose = line.start() > 0 and line[0].lstrip(" \t>*_").startswith("s")
            if not is_wrapped_prose:
                yield block.span_at(line.start(), end), block.text[start:end]
