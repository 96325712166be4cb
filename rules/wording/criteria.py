"""A criterion can be checked by the worker that has to meet it."""

from collections.abc import Iterator
from functools import lru_cache

from brieflint import QUOTED, Block, BlockKind, Document, Example, Kind, Problem, Section, Words, pattern, rule, words

from ..reading.evidence import (
    details_of,
    expected_results,
    has_check_box,
    has_command,
    has_number,
    is_concrete,
    paths_in,
)
from ..reading.filled import says_nothing, written
from ..reading.opinions import generic_words, is_opinion
from ..reading.slots import holds_slot
from .cues import CUES

_TESTS_PASS = pattern(
    r"(?i)\b(?:tests?|specs|(?:test\s+)?suites?)[*_]*\s+"
    r"(?:(?:must|should|still|all|are|is|continues?|to|now|be|stays?|remains?)\s+){0,3}"
    r"[*_]*(?:pass(?:es|ing|ed)?|green|succeeds?)\b"
    r"|\bno\s+(?:failing\s+tests|test\s+failures|tests\s+(?:are\s+)?fail(?:ing)?)\b"
)
_RUN_THE_TESTS = pattern(
    r"(?i)\W*+(?:re-?)?(?:run|execute) (?:[a-z0-9'-]++ ){0,4}?(?:tests|test suites?|specs|suite)\b"
)
_SCORE = pattern(
    r"(?i)\b(?:scor(?:e[sd]?|ing)|rat(?:ed|es|ings?)|grade[sd]?)\b[^.\d(]{0,40}+\d++(?![\d.]*+ ?(?:-|–|to) ?\d)"
    r"|\d ?(?:/|out of) ?(?:5|10|100)\b(?! ?[%a-z])"
)
_TEST_NAME = pattern(r"(?i)test|spec")
_GIVE_THE_COMMAND = "give the command that runs them, such as `pytest tests/billing`"
_LONGEST_CLAIM = 20
_LONGEST_OPINION = 10  # a longer one also says what to look at
# Code, a link, a question, a thing to report, a mapping, a gloss, a run that ends, or named requirements.
_IS_NO_BARE_CLAIM = pattern(r"`|\]\(|\?\W*$|^What |→|->|—|completes? successfully|\b[A-Z]{2,}-\d++ (?![(:])")
_RESULT = pattern(r"(?i)\b(?:tests|\d++) passed|(?<![\d.])(\d++)/\1\b|[✅✓✔]\W*+$|^\W*+status\W*:")
# Beside other criteria, these sum them up, or name a step that is seen to happen or not.
_SUMS_UP = pattern(r"(?i)\b(?:criteria|acs|requirements|phase \d++|review)\b|^no [\w ]{0,40}changes\W*$")
_CLAUSE_BREAK = pattern(r"[.,;:()]")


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
    if not done or (done.main.is_a_guess and _has_test_command(brief)):
        return
    results, criteria = expected_results(done.blocks), list(_criteria(done))
    for block, details in criteria:
        if block in results or _is_a_record(brief, block) or holds_slot(brief, block.span):
            continue
        if _says_only_that_tests_pass(block):
            if not _names_tests(brief):
                yield Problem(block.span, "no command or test name goes with this", _GIVE_THE_COMMAND, "done")
        elif not details and _says_only_to_run_tests(block):
            if not _names_tests(brief) and not _has_test_command(brief):
                yield Problem(block.span, "the brief never says how to run these tests", _GIVE_THE_COMMAND, "done")
        elif not details and _asks_for_a_judged_score(block):
            if not _has_rubric(brief):
                hint = "say who or what gives the score, and what earns each point"
                yield Problem(block.span, "this score has no rubric", hint, "done")
        elif not details and _is_only_a_claim(block) and not (len(criteria) > 1 and _SUMS_UP.search(block.prose)):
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


def _is_a_record(brief: Document, criterion: Block) -> bool:
    """Ticked off, or told as a result: the work is over."""
    return has_check_box(brief, criterion, "xX") or bool(_RESULT.search(criterion.prose))


def _says_only_that_tests_pass(criterion: Block) -> bool:
    said = criterion.words
    if {"test", "tests", "specs", "suite", "suites"}.isdisjoint(said) or len(said) > _LONGEST_CLAIM:
        return False
    claim = _TESTS_PASS.search(criterion.prose)
    if not claim:
        return False
    before = _CLAUSE_BREAK.split(criterion.prose[: claim.start()])[-1].rpartition(" and ")[2]
    is_narrowed = "`" in before or criterion.prose[claim.end() :].lstrip().startswith(
        ("for ", "covering ", ":", "per ")
    )
    return not is_narrowed and all(word in CUES["kinds-of-test"] for word in words(before))


def _says_only_to_run_tests(criterion: Block) -> bool:
    order = _RUN_THE_TESTS.match(criterion.text)
    rest = words(criterion.text[order.end() :]) if order else ()
    return bool(order) and all(word in CUES["confirms-a-run"] or word in CUES["small-words"] for word in rest)


@lru_cache(maxsize=1)
def _has_test_command(brief: Document) -> bool:
    code = (
        piece
        for block in brief.blocks
        for piece in (block.text.split("\n") if block.kind is BlockKind.CODE else block.text.split("`")[1::2])
    )
    return any(_TEST_NAME.search(piece) and has_command(f"`{piece}`") for piece in code) or any(
        CUES["runners"].found_in(words(block.text)) for block in brief.blocks
    )


def _asks_for_a_judged_score(criterion: Block) -> bool:
    """A score that code computes, such as a confidence or an F1, needs no rubric."""
    said = criterion.words
    if len(said) > _LONGEST_CLAIM or "`" in criterion.text or not _SCORE.search(criterion.text):
        return False
    if CUES["shows-a-value"].found_in(tuple(word for word in said if word not in CUES["scoring-words"])):
        return False
    subject = [word for word in said if not word.isdigit() and word not in CUES["scoring-words"]]
    is_judged = CUES["judged-qualities"].found_in(said) or generic_words().issuperset(subject)
    return is_judged and not paths_in(criterion.text)


@lru_cache(maxsize=1)
def _has_rubric(brief: Document) -> bool:
    return any(CUES["gives-a-rubric"].found_in(words(block.text)) for block in brief.blocks)


@lru_cache(maxsize=1)
def _names_tests(brief: Document) -> bool:
    for block in brief.sections["done"].content:
        names = [*block.text.split("`")[1::2], *(path for _, path in paths_in(block.text))]
        names += [word for word in block.words if "_" in word]
        if block.kind is BlockKind.CODE or has_command(block.text) or any(map(_TEST_NAME.search, names)):
            return True
    return False


def _is_only_a_claim(criterion: Block) -> bool:
    """Only wording that is known to be empty counts: an unfamiliar verb may well name a behaviour."""
    said = criterion.words
    if not said or len(said) > _LONGEST_CLAIM or _IS_NO_BARE_CLAIM.search(criterion.text):
        return False
    if not _ends_on_a_claim(said) or CUES["artifacts"].found_in(said) or CUES["conditions"].found_in(said):
        return 2 < len(said) <= _LONGEST_OPINION and is_opinion(QUOTED.sub("a title", criterion.text))
    return _names_no_behaviour(said) and not is_concrete(criterion.text)


def _names_no_behaviour(said: Words) -> bool:
    """ "Logout works" can be tried. "Logout is done", or a stress on "correctly", leaves open how."""
    particular = [
        word for word in said if word.isalpha() and word not in generic_words() and word not in CUES["broad-subjects"]
    ]
    if CUES["fillers"].found_in(said[-2:]):
        return len(particular) <= 2
    # A last "functions" is the noun.
    return said[-1] != "functions" and len(particular) <= (not said[-1].startswith(("work", "function")))


def _ends_on_a_claim(said: Words) -> bool:
    end = len(said)
    for first, last in reversed(CUES["fillers"].places(said)):
        end = first if last == end else end
    return end <= 7 and any(last == end for _, last in CUES["empty-claims"].places(said))
