"""Whether a brief's text says that its worker has a worktree of its own."""

import re
from collections.abc import Iterable

from brieflint.model.document import Block, BlockKind
from brieflint.model.node import key_name
from brieflint.text.patterns import pattern
from brieflint.text.phrases import Phrases
from brieflint.text.words import Words, sentences, words

WORKTREE = "worktree"

_CLAUSE_BREAK = pattern(r"[;,(—]|: ")
_STATED = pattern(r"(?i)(?<![\w-])isolation[\"'`*_]{0,3} ?[:=][\s\"'`*_]{0,6}worktree(?![-/\w]|\.\w)")
_A_WORKTREE = (
    r"(?:(?:a|an|the|this|your|its|their)\s+)?(?:(?:own|isolated|dedicated|separate|fresh|new|private|assigned"
    r"|temporary|throwaway|linked),?\s+){0,3}(?:git\s+)?worktree"
)
_A_VALUE = pattern(rf"{_A_WORKTREE}(?: \(.*)?")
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
_NEGATES = Phrases(
    "no, not, never, without, don't, doesn't, isn't, aren't, won't, unlike, instead of, rather than, if, unless,"
    "whether, avoid, omit, drop, remove, ruled out, rejected"
)
# After one of these the setting may be what the task is about, and not how it is run.
_MAKES_A_TOPIC = Phrases("support, add, parse, accept+, document, drops, ignores, lacks, who, bug")
_RUNS_UNDER = Phrases("under, using, via")
_MAY_RUN_UNDER = Phrases("with, in")
# All that can stand between a negation and the setting that it denies.
_ABOUT_RUNNING = Phrases(
    "use+, run+, running, set, pass+, need+, dispatch+, spawn+, launch+, work+, be, is, are, do, to, you, it, this,"
    "the, a, an, task, worker, agent, under, via, with, in"
)
_DENIES_AFTER = Phrases("is not, isn't, was not, does not, doesn't, is off, is disabled, not used, is unset")


def isolation_of(value: str) -> str | None:
    """A key's or an event's value, in one spelling. A word that is not ours stays, for a rule to report."""
    name = key_name(value)
    return WORKTREE if _A_VALUE.fullmatch(name.replace("_", " ")) else name or None


def isolation_in_text(blocks: Iterable[Block]) -> tuple[str | None, bool]:
    """The isolation, and whether it is only inferred."""
    inferred = False
    for block in blocks:
        if "worktree" not in block.text.lower() or block.kind is BlockKind.CODE:
            continue
        for start, end in sentences(block.prose):
            for stated in _STATED.finditer(block.text[start:end]):
                is_meant = _is_meant(stated)
                if is_meant:
                    return WORKTREE, False
                inferred |= is_meant is None
            runs = _RUNS_IN_WORKTREE.search(block.prose[start:end].replace("*", " "))
            if runs and not _is_denied_after(runs):
                lead = _lead(runs)
                inferred |= not (_NEGATES.found_in(lead) or _MAKES_A_TOPIC.found_in(lead))
    return (WORKTREE, True) if inferred else (None, False)


def _is_meant(setting: re.Match[str]) -> bool | None:
    """Whether the setting is this dispatch's own. None where the sentence can be read both ways."""
    lead = _lead(setting)
    negations = _NEGATES.places(lead)
    if _is_denied_after(setting) or any(all(word in _ABOUT_RUNNING for word in lead[end:]) for _, end in negations):
        return False
    if not negations and (_RUNS_UNDER.found_in(lead[-1:]) or not _MAKES_A_TOPIC.found_in(lead)):
        return True
    return None if _RUNS_UNDER.found_in(lead[-1:]) or _MAY_RUN_UNDER.found_in(lead[-1:]) else False


def _lead(found: re.Match[str]) -> Words:
    """The last words before a match, within its clause."""
    return words(_CLAUSE_BREAK.split(found.string[max(0, found.start() - 200) : found.start()])[-1])[-6:]


def _is_denied_after(found: re.Match[str]) -> bool:
    return _DENIES_AFTER.opens(words(found.string[found.end() : found.end() + 40]))
