"""A criterion can be checked by the worker that has to meet it."""

from collections.abc import Iterator

from brieflint import Block, BlockKind, Document, Example, Kind, Problem, Section, Words, pattern, rule, words

from ..reading.evidence import details_of, has_command, has_number, is_concrete, paths_in
from ..reading.filled import says_nothing, written
from ..reading.opinions import is_opinion
from ..reading.slots import holds_slot
from .cues import CUES

_TESTS_PASS = pattern(
    r"(?i)\b(?:tests?|specs|(?:test\s+)?suites?)[*_]*\s+"
    r"(?:(?:must|should|still|all|are|is|continues?|to|now|be|stays?|remains?)\s+){0,3}"
    r"[*_]*(?:pass(?:es|ing|ed)?|green|succeeds?)\b"
    r"|\bno\s+(?:failing\s+tests|test\s+failures|tests\s+(?:are\s+)?fail(?:ing)?)\b"
)
_TEST_NAME = pattern(r"(?i)test|spec")
_LONGEST_CLAIM = 20
_CLAUSE_BREAK = pattern(r"[.,;:()]")


@rule(
    "unverifiable-criterion",
    "a criterion gives the worker nothing to run, measure or look at",
    kinds=[Kind.DISPATCH, Kind.SPECIFIED],
    yields_to=["vague-term"],
    example=Example("## Done when\n- Tests pass.\n", "## Done when\n- `pytest tests/billing` passes.\n"),
)
def unverifiable_criterion(brief: Document) -> Iterator[Problem]:
    """A worker that cannot check a criterion will judge that it has met it."""
    done = written(brief, "done")
    if not done:
        return
    names_tests: bool | None = None
    for block, details in _criteria(done):
        if holds_slot(brief, block.span):
            continue
        if _says_only_that_tests_pass(block):
            names_tests = _names_tests(done) if names_tests is None else names_tests
            if not names_tests:
                hint = "give the command that runs them, such as `pytest tests/billing`"
                yield Problem(block.span, "no command or test name goes with this", hint, "done")
        elif not details and _is_only_a_claim(block):
            hint = "say what to run or look at, and what it must show"
            yield Problem(block.span, "this criterion gives nothing to check", hint, "done")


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


def _says_only_that_tests_pass(criterion: Block) -> bool:
    said = criterion.words
    if {"test", "tests", "specs", "suite", "suites"}.isdisjoint(said):
        return False
    claim = _TESTS_PASS.search(criterion.prose)
    if not claim:
        return False
    before = _CLAUSE_BREAK.split(criterion.prose[: claim.start()])[-1].rpartition(" and ")[2]
    is_narrowed = "`" in before or criterion.prose[claim.end() :].lstrip().startswith(("for ", "covering "))
    return not is_narrowed and all(word in CUES["kinds-of-test"] for word in words(before))


def _names_tests(done: Section) -> bool:
    for block in done.content:
        names = [*block.text.split("`")[1::2], *(path for _, path in paths_in(block.text))]
        names += [word for word in block.words if "_" in word]
        if block.kind is BlockKind.CODE or has_command(block.text) or any(map(_TEST_NAME.search, names)):
            return True
    return False


def _is_only_a_claim(criterion: Block) -> bool:
    """Only wording that is known to be empty counts: an unfamiliar verb may well name a behaviour."""
    said = criterion.words
    if not said or len(said) > _LONGEST_CLAIM or "`" in criterion.text:
        return False
    if not _ends_on_a_claim(said) or CUES["artifacts"].found_in(said) or CUES["conditions"].found_in(said):
        return is_opinion(criterion.text)
    return not is_concrete(criterion.text)


def _ends_on_a_claim(said: Words) -> bool:
    end = len(said)
    for first, last in reversed(CUES["fillers"].places(said)):
        end = first if last == end else end
    return end <= 7 and any(last == end for _, last in CUES["empty-claims"].places(said))
