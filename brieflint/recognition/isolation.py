"""Whether a brief's text says that its worker has a worktree of its own."""

from collections.abc import Iterable

from brieflint.model.document import Block, BlockKind
from brieflint.text.patterns import pattern
from brieflint.text.phrases import Phrases
from brieflint.text.words import sentences, words

WORKTREE = "worktree"

_CLAUSE_BREAK = pattern(r"[;,]|: ")
_STATED = pattern(r"(?i)(?<![\w-])isolation[\"'`*_]{0,3} ?[:=][\s\"'`*_]{0,6}worktree(?![-/\w]|\.\w)")
_A_WORKTREE = (
    r"(?:(?:a|an|the|this|your|its|their)\s+)?(?:(?:own|isolated|dedicated|separate|fresh|new|private|assigned"
    r"|temporary|throwaway|linked),?\s+){0,3}(?:git\s+)?worktree"
)
_THE_WORKER = (
    r"(?:you(?:'re|'ll|'ve)?|"
    r"(?:this|the|each(?!\s+(?:task|job|session)))\s+(?:worker|agent|subagent|task|job|dispatch|session|work))"
)
_NOT_A_NAME = r"(?![-/\w]|\.\w|\s+(?:feature|support|command|module|manager|cleanup|list|tests?|code|logic|helper)\b)"
_RUNS_IN_WORKTREE = pattern(
    rf"(?i)(?:(?:\b{_THE_WORKER}\s+(?:(?:will|must|should|are|is|be|been|have|has|now|already|currently|all)\s+){{0,3}}"
    r"(?:(?:run|work|operat|execut|start|dispatch|spawn|launch|isolat|plac|happen|liv)\w*\s+(?:\w+ly\s+)?)?"
    r"|^\W*(?:work|stay|operate|do\s+(?:all|this|the|your)\s[\w ]{0,12})\s*(?:only\s+)?)"
    rf"(?:in|inside|within|from|into)\s+{_A_WORKTREE}"
    rf"|\b{_THE_WORKER}\s+(?:will\s+)?(?:have|has|gets?|(?:have\s+been|are|is)\s+given)\s+{_A_WORKTREE}"
    rf"|\byour\s+checkout\s+is\s+{_A_WORKTREE}|\b{_THE_WORKER}\s+(?:is|are)\s+worktree[- ]isolated"
    r"|\bthis\s+is\s+a\s+worktree[- ]isolated"
    rf"|\bworktree\s+(?:\w+\s+){{0,3}}(?:created|prepared|made|set\s+up|assigned)\s+(?:for|to)\s+you\b"
    rf"|\byour\s+(?:own\s+|isolated\s+|assigned\s+)?(?:git\s+)?worktree){_NOT_A_NAME}"
)
_DENIES_BEFORE = Phrases(
    "no, not, never, without, don't, doesn't, isn't, aren't, won't, unlike, instead of, rather than, if, unless,"
    "whether, avoid, omit, drop, remove, support, add, parse, accept+, document, ruled out, rejected,"
    "drops, ignores, lacks, who, bug"
)
_DENIES_AFTER = Phrases("is not, isn't, was not, does not, doesn't, is off, is disabled, not used, is unset")


def isolation_in_text(blocks: Iterable[Block]) -> tuple[str | None, bool]:
    """The isolation, and whether it is only inferred."""
    inferred = False
    for block in blocks:
        if "worktree" not in block.text.lower() or block.kind is BlockKind.CODE:
            continue
        for start, end in sentences(block.prose):
            stated = _STATED.search(block.text[start:end])
            if stated and not _is_denied(stated.string, *stated.span()):
                return WORKTREE, False
            runs = _RUNS_IN_WORKTREE.search(block.prose[start:end].replace("*", " "))
            if runs and not _is_denied(runs.string, *runs.span()):
                inferred = True
    return (WORKTREE, True) if inferred else (None, False)


def _is_denied(sentence: str, start: int, end: int) -> bool:
    clause = _CLAUSE_BREAK.split(sentence[max(0, start - 200) : start])[-1]
    return _DENIES_BEFORE.found_in(words(clause)[-6:]) or _DENIES_AFTER.opens(words(sentence[end : end + 40]))
