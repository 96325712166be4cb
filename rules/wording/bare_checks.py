"""A criterion that calls for the tests, the build or the linter, and whether the brief says how to run them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from brieflint import Block, BlockKind, Document, Words, pattern, words

from ..reading.evidence import has_command, paths_in
from .cues import CUES

_LABEL = pattern(r"^[*_]*+[\w ]{1,30}+[*_]*+:[*_]*+ ")
_CLAUSE_END = pattern(r"[.;] | and ")
_RUN_THE_TESTS = pattern(
    r"(?i)\W*+(?:re-?)?(?:run|execute) (?P<which>(?:[a-z0-9'-]++ ){0,4}?)(?:tests|test suites?|specs|suite)\b"
)
_TEST_NAME = pattern(r"(?i)test|[._]spec\b|\bspec/")
_CHECK_NAME = pattern(r"(?i)test|spec|check|verif|valid|build|compile|lint|gate|\bci\b")


def said_to_pass(criterion: Block) -> Words:
    """The words of "All existing tests pass" or "The build succeeds", if that is all of it or its first clause."""
    if "`" in criterion.text or not CUES["checks"].found_in(criterion.words):
        return ()
    text = _LABEL.sub("", criterion.prose)
    for said in map(words, (text, _CLAUSE_END.split(text)[0])):
        if said and said[-1] in CUES["checks"] and said != words(text):
            continue  # the verb is yet to come, as in "Pass if the tests and the import succeed"
        is_a_claim = CUES["checks"].found_in(said) and CUES["passes"].found_in(said)
        if is_a_claim and all(any(word in CUES[name] for name in ("checks", "passes", "any-check")) for word in said):
            return said
    return ()


def only_runs_tests(criterion: Block, *, even_named: bool) -> bool:
    """Named tests, as in "Run the parser tests", can mostly be found without a command."""
    order = _RUN_THE_TESTS.match(criterion.text)
    if not order or not (even_named or all(word in CUES["any-check"] for word in words(order["which"]))):
        return False
    return all(
        word in CUES["confirms-a-run"] or word in CUES["small-words"] for word in words(criterion.text[order.end() :])
    )


@lru_cache(maxsize=1)
def section_says_how(brief: Document) -> bool:
    """The criteria hold code, a command or the name of a test."""
    blocks = brief.sections["done"].content
    return any(block.kind is BlockKind.CODE or has_command(block.text) for block in blocks) or _names_a_test(blocks)


@lru_cache(maxsize=1)
def has_check_command(brief: Document) -> bool:
    said = words(brief.source.plain[slice(*brief.span)])
    if CUES["runners"].found_in(said) or CUES["other-runners"].found_in(said):
        return True
    return any(_CHECK_NAME.search(piece) and has_command(f"`{piece}`") for piece in code_in(brief.blocks))


@lru_cache(maxsize=1)
def names_a_test(brief: Document) -> bool:
    return _names_a_test(brief.blocks)


def _names_a_test(blocks: Iterable[Block]) -> bool:
    for block in blocks:
        if _TEST_NAME.search(block.text):
            names = [*code_in([block]), *(path for _, path in paths_in(block.text))]
            if any(map(_TEST_NAME.search, [*names, *(word for word in block.words if "_" in word)])):
                return True
    return False


def code_in(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        yield from block.text.split("\n") if block.kind is BlockKind.CODE else block.text.split("`")[1::2]
