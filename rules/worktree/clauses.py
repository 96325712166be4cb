"""Recognise the worktree bolt-on's two clauses by what they demand, in whatever words."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from brieflint import Block, Words, pattern, sentences, words

from .cues import CUES

_WORKTREE = ("worktree", "worktrees", "worktree's", "worktree_root")
_PATHS = frozenset({"absolute", "path", "paths"})
_OTHER_NAMES = (
    (pattern(r"(?i)work[- ]tree|(?:isolated|own) (?:checkout|working tree)"), "worktree"),
    (pattern(r"(?i)fully[- ]qualified|full (?=(?:file )?path)"), "absolute "),
)


class Passage(NamedTuple):
    """A sentence, with the neighbours that it may lean on for the rest of its demands."""

    before: Words
    sentence: Words
    after: Words


def find_clause(blocks: Iterable[Block], states_it: Callable[[Passage], bool]) -> Block | None:
    said = [(block, _words(block.text[start:end])) for block in blocks for start, end in sentences(block.prose)]
    for index, (block, sentence) in enumerate(said):
        before = tuple(word for _, other in said[max(0, index - 2) : index] for word in other)
        after = tuple(word for _, other in said[index + 1 : index + 3] for word in other)
        if states_it(Passage(before, sentence, after)):
            return block
    return None


def _words(sentence: str) -> Words:
    for other_name, name in _OTHER_NAMES:
        sentence = other_name.sub(name, sentence)
    return words(sentence)


def checks_the_working_folder(passage: Passage) -> bool:
    """Look at the working folder, hold it against the worktree, and do so before any write."""
    before, sentence, after = passage
    if not CUES["working-folder"].found_in(sentence) or _is_no_order(sentence):
        return False
    # What follows belongs to this clause until the other one starts.
    whole = sentence + after[: next((at for at, word in enumerate(after) if word in _PATHS), len(after))]
    if CUES["undoes-the-check"].found_in(whole) or CUES["checks-something-else"].found_in(sentence):
        return False
    place = sentence if CUES["main-checkout"].found_in(sentence) else whole
    is_verified = CUES["checks"].found_in(whole) or "cd" in whole
    return _names_own_worktree(place) and is_verified and _comes_before_writes(before[-8:], sentence, whole)


def _comes_before_writes(lead: Words, sentence: Words, whole: Words) -> bool:
    if "before" not in sentence and "prior" not in sentence:
        return CUES["beforehand"].found_in(lead + whole) and not CUES["afterwards"].opens(sentence)
    at = sentence.index("before" if "before" in sentence else "prior")
    occasion = sentence[at + 1 : at + 9]
    if CUES["writes"].found_in(occasion) or CUES["beforehand"].found_in(sentence[:at]):
        return True
    return CUES["any-work"].found_in(occasion[:4]) and "git" not in occasion[:4]


def confines_written_paths(passage: Passage) -> bool:
    """Paths, when they are written to, must lie under the worktree."""
    before, sentence, after = passage
    if _is_no_order(sentence) or CUES["about-the-report"].found_in(sentence):
        return False
    # Its subject may stand in a neighbour: "Absolute paths bypass cwd. So each must start with…".
    leans = _PATHS.isdisjoint(sentence) and not CUES["working-folder"].found_in(sentence)
    is_absolute = "absolute" in sentence or (leans and "absolute" in before + after[:8])
    if not (is_absolute or not _PATHS.isdisjoint(sentence)):
        return False
    if not is_absolute and ("relative" in sentence or CUES["working-folder"].found_in(sentence)):
        return False
    is_about_writing = CUES["writes"].found_in(sentence)
    if not is_about_writing and CUES["reads"].found_in(sentence):
        return False
    if not _names_own_worktree(sentence):
        return (
            is_absolute
            and is_about_writing
            and all(CUES[name].found_in(sentence) for name in ("main-checkout", "forbids"))
        )
    return (is_absolute or CUES["writes"].found_in(before + sentence + after)) and _keeps_inside(sentence)


def _keeps_inside(sentence: Words) -> bool:
    """Both "never outside" and "always inside" do; "never inside" and "outside is fine" do not."""
    up_to_worktree = sentence[: next(at for at, word in enumerate(sentence) if word in _WORKTREE)]
    if CUES["outside"].found_in(up_to_worktree):
        return CUES["forbids"].found_in(sentence)
    is_mere_leave = CUES["permits"].found_in(sentence) and not CUES["requires"].found_in(sentence)
    is_reversed = CUES["forbids"].opens(sentence) and not CUES["main-checkout"].found_in(sentence)
    return CUES["contains"].found_in(sentence) and not (is_mere_leave or is_reversed)


def _is_no_order(sentence: Words) -> bool:
    """It waives the demand, turns it around, or tells of someone else."""
    return CUES["waives"].found_in(sentence) or CUES["tells-of-others"].opens(sentence)


def _names_own_worktree(said: Words) -> bool:
    return any(word in _WORKTREE and said[at - 1 : at] != ("main",) for at, word in enumerate(said))
