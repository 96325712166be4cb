"""The bolt-on that keeps an isolated worker's writes inside its worktree."""

from collections.abc import Callable, Iterable, Iterator

from brieflint import Block, Document, Example, Kind, Problem, Severity, Words, rule, sentences, words

from . import edits
from .contract import WORKTREE_CLAUSES
from .cues import CUES
from .filled import written

_ISOLATED = "---\nisolation: worktree\n---\n## Boundaries\nChange only `billing/`.\n"
_WORKTREE = ("worktree", "worktrees", "worktree's", "worktree_root")
_SENTENCES_IN_A_CLAUSE = 3


@rule(
    "worktree-bolt-on",
    "the worker has its own worktree, and Boundaries lacks a clause of the bolt-on",
    kinds=[Kind.DISPATCH],
    severity=Severity.ERROR,
    fixable=True,
    example=Example(
        _ISOLATED,
        _ISOLATED
        + "Before any write, run `pwd` and check that it is inside your worktree; if not, `cd` there.\n"
        + "Every absolute path that you write to must start with the worktree root.\n",
    ),
)
def worktree_bolt_on(brief: Document) -> Iterator[Problem]:
    """A shell can drift out of the worktree, and an absolute path ignores the shell altogether. Either way the
    edits land in the main checkout, so each needs its own clause."""
    boundaries = written(brief, "boundaries") if brief.facts.isolation == "worktree" else None
    if not boundaries:
        return
    inferred = brief.facts.isolation_inferred
    inside = _sentences(boundaries.blocks)
    for field, name, states_it in _CLAUSES:
        if _find(inside, states_it):
            continue
        message = f"Boundaries lacks the worktree's {name}"
        hint = f'add "{WORKTREE_CLAUSES[field]}"'
        if elsewhere := _find(_sentences(brief.blocks), states_it):
            line, _ = brief.source.position(elsewhere.start)
            holder = next((part for part in brief.parts if part.roles and part.extent.holds(elsewhere.span)), None)
            section = f" ({holder.name})" if holder else ""
            message = f"the worktree's {name} is in another section{section}, not in Boundaries"
            hint = f"move the clause from line {line} into Boundaries"
        if inferred:
            message += " (the text suggests that the worker runs in a worktree)"
        fix = [] if inferred else edits.append_paragraph(brief, boundaries.main, WORKTREE_CLAUSES[field])
        yield Problem(boundaries.span, message, hint, field, fix=fix, severity=Severity.WARNING if inferred else None)


def _sentences(blocks: Iterable[Block]) -> list[tuple[Block, Words]]:
    return [(block, words(block.text[start:end])) for block in blocks for start, end in sentences(block.prose)]


def _find(said: list[tuple[Block, Words]], states_it: Callable[[Words, Words], bool]) -> Block | None:
    """The block in which a clause stands. Its sentence may lean on its neighbours for the rest."""
    for index, (block, sentence) in enumerate(said):
        around = said[max(0, index - 1) : index + _SENTENCES_IN_A_CLAUSE - 1]
        if states_it(sentence, tuple(word for _, other in around for word in other)):
            return block
    return None


def _checks_the_working_folder(sentence: Words, around: Words) -> bool:
    """Three demands: look at the working folder, hold it against the worktree, and do so before writing."""
    if not CUES["working-folder"].found_in(sentence) or CUES["waives"].found_in(sentence):
        return False
    if not _names_own_worktree(sentence):
        following = around[_index(around, sentence) + len(sentence) :]
        is_other_clause = "absolute" in following or "paths" in following
        if CUES["main-checkout"].found_in(sentence) or is_other_clause or not _names_own_worktree(following):
            return False
    is_afterwards = (
        not {"after", "afterwards", "finish", "finished", "end"}.isdisjoint(sentence[:6])
        and "before" not in sentence
        and "only" not in sentence
    )
    is_verified = CUES["checks"].found_in(around) or "cd" in around
    return (
        is_verified
        and not is_afterwards
        and (
            CUES["beforehand"].found_in(sentence)
            or CUES["beforehand"].found_in(around[: _index(around, sentence)])
            or "before" in around
        )
    )


def _confines_written_paths(sentence: Words, around: Words) -> bool:
    """Three demands: paths, when written to, must lie under the worktree."""
    if {"path", "paths", "file_path"}.isdisjoint(sentence) or not _names_own_worktree(sentence):
        return False
    if CUES["waives"].found_in(sentence) or (CUES["working-folder"].found_in(sentence) and "absolute" not in sentence):
        return False
    if "relative" in sentence and "absolute" not in sentence:
        return False
    is_about_reading = CUES["reads"].found_in(sentence) and not CUES["writes"].found_in(sentence)
    if is_about_reading or not (CUES["writes"].found_in(around) or "absolute" in sentence):
        return False
    is_forbidden = CUES["negations"].found_in(sentence) or not {
        "forbidden",
        "prohibited",
        "banned",
        "limits",
    }.isdisjoint(sentence)
    if "outside" in sentence and is_forbidden:
        return True
    is_mere_leave = CUES["permits"].found_in(sentence) and not CUES["requires"].found_in(sentence)
    return CUES["contains"].found_in(sentence) and not is_mere_leave and "outside" not in sentence[:12]


def _names_own_worktree(said: Words) -> bool:
    return any(word in _WORKTREE and said[at - 1 : at] != ("main",) for at, word in enumerate(said))


def _index(around: Words, sentence: Words) -> int:
    return next(
        at for at in range(len(around)) if around[at] == sentence[0] and around[at : at + len(sentence)] == sentence
    )


_CLAUSES = (
    ("cwd-check", "check of the working directory", _checks_the_working_folder),
    ("absolute-path", "rule for absolute paths", _confines_written_paths),
)
