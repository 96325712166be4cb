"""A criterion can be checked by the worker that has to meet it."""

from collections.abc import Iterator

from brieflint import Block, BlockKind, Document, Example, Kind, Problem, Section, Severity, pattern, rule

from ..reading.evidence import details_of, expected_results, has_check_box, has_command, has_number
from ..reading.filled import says_nothing, written
from ..reading.slots import holds_slot
from .bare_checks import has_check_command, names_a_test, only_runs_tests, said_to_pass, section_says_how
from .claims import asks_for_a_judged_score, has_rubric, is_empty_anywhere, is_only_a_claim
from .cues import CUES

_GIVE_THE_COMMAND = "give the command that runs them, such as `pytest tests/billing`"
_GIVE_ONE = "give its command, such as `npm run build`"
_FEW = 3
_TICK = pattern(r"[✅✓✔]")


@rule(
    "unverifiable-criterion",
    "a criterion gives the worker nothing to run, measure or look at",
    kinds=[Kind.DISPATCH, Kind.SPECIFIED],
    yields_to=["vague-term", "vacuous-criterion"],
    example=Example("## Done when\n- Tests pass.\n", "## Done when\n- `pytest tests/billing` passes.\n"),
)
def unverifiable_criterion(brief: Document) -> Iterator[Problem]:
    """A worker that cannot check a criterion will judge that it has met it."""
    done = written(brief, "done")
    # Where the section is a guess, so are its edges: a command anywhere may be the check.
    if not done or (done.main.is_a_guess and has_check_command(brief)):
        return
    results, criteria = expected_results(done.blocks), list(_criteria(done))
    is_strict = _is_held_to_the_contract(brief) or all(
        said_to_pass(block) or is_only_a_claim(block) for block, _ in criteria
    )
    # Among many sound criteria, one weak one seldom costs a run.
    severity = Severity.INFO if not is_strict and len(criteria) > _FEW else None
    for block, details in criteria:
        if details or block in results or _is_a_record(brief, block) or holds_slot(brief, block.span):
            continue
        if fault := _fault(brief, block, is_strict=is_strict, is_alone=len(criteria) == 1):
            yield Problem(block.span, fault[0], fault[1], "done", severity=severity)


def _is_held_to_the_contract(brief: Document) -> bool:
    """It asks each criterion to stand by itself. Elsewhere, a weak one among sound ones may lean on the rest."""
    is_the_contract = brief.knows_the_contract and brief.contract.sections["done"].heading == "Done when"
    return is_the_contract or brief.kind is Kind.SPECIFIED


def _fault(brief: Document, criterion: Block, *, is_strict: bool, is_alone: bool) -> tuple[str, str] | None:
    """The message and the hint."""
    if only_runs_tests(criterion, even_named=is_strict or is_alone) and not (
        section_says_how(brief) or has_check_command(brief)
    ):
        return "the brief never says how to run these tests", _GIVE_THE_COMMAND
    if asks_for_a_judged_score(criterion) and not has_rubric(brief):
        return "this score has no rubric", "say who or what gives the score, and what earns each point"
    if not is_strict and _is_perhaps_a_step(brief, criterion):
        return None
    if said := said_to_pass(criterion):
        if section_says_how(brief):
            return None
        if not CUES["tests"].found_in(said):
            return None if has_check_command(brief) else ("the brief never says how to run this check", _GIVE_ONE)
        if is_strict or not (CUES["whole-suite"].found_in(said) or has_check_command(brief) or names_a_test(brief)):
            return "no command or test name goes with this", _GIVE_THE_COMMAND
    is_a_claim = is_only_a_claim(criterion) and (is_alone or not CUES["sums-up"].found_in(criterion.words))
    if is_a_claim and (is_strict or is_empty_anywhere(brief, criterion)):
        return "this criterion gives nothing to check", "say what to run or look at, and what it must show"
    return None


def _is_perhaps_a_step(brief: Document, criterion: Block) -> bool:
    return any(part.is_a_guess and part.extent.holds(criterion.span) for part in brief.sections["done"].parts)


def criteria_are_measurable(brief: Document) -> bool:
    """Whether there are criteria, and each carries a bound or a command."""
    done = written(brief, "done")
    criteria = [(block, *details) for block, details in _criteria(done)] if done else []
    return bool(criteria) and all(
        any(has_number(part.text) or has_command(part.text) or part.kind is BlockKind.CODE for part in criterion)
        for criterion in criteria
    )


def _criteria(done: Section) -> Iterator[tuple[Block, list[Block]]]:
    """Each outermost item with its details. Paragraphs are the criteria only where there is no list."""
    blocks = done.blocks
    has_list = any(block.kind is BlockKind.ITEM for block in blocks)
    skip_to = 0
    for index, block in enumerate(blocks):
        is_criterion = block.kind is (BlockKind.ITEM if has_list else BlockKind.PARAGRAPH)
        if index >= skip_to and is_criterion and not block.leads_in and not says_nothing(block.text):
            details = details_of(blocks, index)
            skip_to = index + 1 + len(details)
            yield block, details


def _is_a_record(brief: Document, criterion: Block) -> bool:
    """Ticked off: the work is over."""
    return has_check_box(brief, criterion, "xX") or bool(_TICK.search(criterion.text))
