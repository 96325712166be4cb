"""Each section of a dispatch brief does its job."""

from collections.abc import Iterator
from itertools import pairwise

from brieflint import BlockKind, Document, Example, Kind, Problem, Section, Severity, Words, rule, sentences, words

from ..reading.evidence import has_limit, has_number, is_concrete, is_file, paths_in
from ..reading.filled import is_in_prose, statements, statements_of, written
from ..reading.slots import holds_slot
from .cues import CUES

_DISPATCH = [Kind.DISPATCH]
_STEM = 5
_FEW_BLOCKS = 15
_BARE_ORDER_WORDS = 20


@rule(
    "goal-not-outcome",
    "the goal says what to do, not what it should achieve",
    kinds=_DISPATCH,
    severity=Severity.INFO,
    example=Example("## Goal\nImplement CSV export.\n", "## Goal\nAn admin can download any month's orders as CSV.\n"),
)
def goal_not_outcome(brief: Document) -> Iterator[Problem]:
    """An activity can be carried out and achieve nothing; a result tells the worker when to stop."""
    goal = written(brief, "goal")
    content = goal.content if goal else []
    if not goal or len(content) != 1:
        return
    said = content[0].words
    said = said[max((last for first, last in CUES["leads-to-an-order"].places(said[:6]) if first == 0), default=0) :]
    if CUES["activities"].opens(said) and not _states_a_result(said, content[0].prose):
        hint = 'say what is true afterwards, such as "a user can … when …"'
        yield Problem(goal.span, f'the goal says to "{said[0]}", but not with what result', hint, "goal")


def _states_a_result(said: Words, prose: str) -> bool:
    if len(said) > _BARE_ORDER_WORDS or len(sentences(prose)) > 1 or has_limit(prose):
        return True
    has_purpose = any(word == "to" and after in CUES["purposes"] for word, after in pairwise(said))
    # "Build times drop…" opens with a noun that only looks like an order.
    is_statement = len(said) > 2 and said[1] not in CUES["opens-an-object"] and CUES["states"].found_in(said[2:4])
    return has_purpose or is_statement or CUES["results"].found_in(said)


def trace_fault(brief: Document) -> str | None:
    trace, goal = written(brief, "trace"), written(brief, "goal")
    # In a long brief, the statements that the model picks out are seldom all of the reasoning.
    if not trace or (is_in_prose(trace) and len(brief.blocks) > _FEW_BLOCKS):
        return None
    blocks = [block for part in trace.parts for block in statements(part.blocks)]
    if len(blocks) < 2 and sum(len(sentences(block.prose)) for block in blocks) < 2:
        return "the Trace is a single sentence"
    if goal and len(blocks) < 5 and set(goal.blocks).isdisjoint(trace.blocks):
        goal_text = " ".join(block.text for part in goal.parts for block in statements_of(brief, part))
        own_words = _stems(words(trace.text))
        if len(own_words - _stems(words(goal_text))) <= len(own_words) // 4:
            return "the Trace only repeats the goal"
    return None


def _stems(said: Words) -> set[str]:
    return {word.removesuffix("s")[:_STEM] for word in said if word not in CUES["small-words"]}


@rule(
    "thin-trace",
    "the Trace has one sentence, or adds nothing to the goal",
    kinds=_DISPATCH,
    yields_to=["filler"],
    example=Example(
        "## Trace\nExports time out.\n",
        "## Trace\nExports time out on large accounts. A longer timeout was ruled out, since the proxy caps it.\n",
    ),
)
def thin_trace(brief: Document) -> Iterator[Problem]:
    """Without the reasoning, a worker makes choices that fit its task and clash with everyone else's."""
    if fault := trace_fault(brief):
        hint = "in three to six sentences, say what prompted the task, what is decided and what was ruled out"
        yield Problem(brief.sections["trace"].span, fault, hint, "trace")


@rule(
    "open-boundaries",
    "Boundaries draws no line of any kind",
    kinds=_DISPATCH,
    example=Example(
        "## Boundaries\nDo what it takes.\n", "## Boundaries\nChange only `billing/`; leave the schema alone.\n"
    ),
)
def open_boundaries(brief: Document) -> Iterator[Problem]:
    """Where nothing is excluded, the work spreads and the worker has crossed no line."""
    boundaries = written(brief, "boundaries")
    if boundaries and not _sets_a_limit(boundaries):
        hint = "name what must not be touched, and which decisions are to come back to you"
        yield Problem(boundaries.span, "Boundaries rules nothing out", hint, "boundaries")


def _sets_a_limit(boundaries: Section) -> bool:
    is_named_as_limit = any(not part.own for part in boundaries.parts)  # a list under "Constraints" or "Scope"
    for block in boundaries.blocks:
        for start, end in sentences(block.prose):
            sentence = block.text[start:end]
            said = words(sentence.replace("_", " "))
            if CUES["bolt-on-words"].found_in(said):
                continue
            opening = {at for first, last in CUES["open-hands"].places(said) for at in range(first, last)}
            if any(first not in opening for first, _ in CUES["limits"].places(said)):
                return True
            if block.kind is not BlockKind.LABEL and not opening and (is_named_as_limit or is_concrete(sentence)):
                return True
    return False


@rule(
    "unspecified-output",
    "Output format leaves the place, shape and size of the result open",
    kinds=_DISPATCH,
    example=Example(
        "## Output format\nTell me what you find.\n", "## Output format\nA table of findings in `reports/audit.md`.\n"
    ),
)
def unspecified_output(brief: Document) -> Iterator[Problem]:
    """The orchestrator has to take apart whatever comes back, unless it has said what shape to expect."""
    output = written(brief, "output")
    if not output:
        return
    text = output.text
    is_laid_out = any(block.kind in (BlockKind.CODE, BlockKind.ROW) for block in output.blocks)
    is_laid_out = is_laid_out or any(word.isupper() and len(word) > 2 for word in text.split())  # exact replies
    names_its_parts = sum(bool(block.depth) for block in output.blocks) > 1 or text.count(",") > 1 or ": " in text
    if not (
        is_laid_out or names_its_parts or CUES["formats"].found_in(words(text)) or is_concrete(text) or has_number(text)
    ):
        hint = "give a file path, the sections or fields, and a length"
        yield Problem(output.span, "Output format does not say what comes back", hint, "output")


@rule(
    "missing-report-path",
    "the dispatch is detached, and Output format names no file",
    kinds=_DISPATCH,
    example=Example(
        "---\ndispatch: detached\n---\n## Output format\nA table of findings.\n",
        "---\ndispatch: detached\n---\n## Output format\nA table of findings in `reports/audit.md`.\n",
    ),
)
def missing_report_path(brief: Document) -> Iterator[Problem]:
    """Nobody reads a detached worker's conversation, so a report with no known path is lost."""
    output = written(brief, "output") if brief.facts.dispatch == "detached" else None
    if output and not _names_a_file(output.text) and not _is_unfinished(brief, output):
        hint = "name the file that the worker writes its report to, such as `reports/task.md`"
        yield Problem(output.span, "a detached worker has no file to report to", hint, "output")


def _names_a_file(text: str) -> bool:
    files = (at for at, path in paths_in(text) if is_file(path) or ("/" in path and not path.endswith("/")))
    return any(not CUES["forbids"].found_in(words(text[max(0, at - 40) : at].rpartition(". ")[2])[-3:]) for at in files)


def _is_unfinished(brief: Document, section: Section) -> bool:
    """A placeholder may stand where the path will go."""
    return any(holds_slot(brief, block.span) for block in section.blocks)


@rule(
    "missing-context-store",
    "a task group's Escalation rule names no shared context store",
    kinds=_DISPATCH,
    example=Example(
        "---\nworkers: 3\n---\n## Escalation rule\nStop and report if blocked.\n",
        "---\nworkers: 3\n---\n## Escalation rule\nStop if blocked. Coordinate only through `notes/context.md`.\n",
    ),
)
def missing_context_store(brief: Document) -> Iterator[Problem]:
    """Workers who share no record of their decisions make ones that do not fit together."""
    escalation = written(brief, "escalation") if (brief.facts.workers or 0) >= 2 else None
    if (
        escalation
        and not _is_unfinished(brief, escalation)
        and not (paths_in(escalation.text) and CUES["shares"].found_in(words(escalation.text.replace("_", " "))))
    ):
        message = f"{brief.facts.workers} workers have no shared context store"
        yield Problem(
            escalation.span, message, "give the path of the store through which the workers coordinate", "escalation"
        )
