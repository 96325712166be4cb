"""Recognise the worktree bolt-on's two clauses by what they demand, in whatever words."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from brieflint import Block, Words, sentences, words

from .cues import CUES

_WORKTREE = ("worktree", "worktrees", "worktree's", "worktree_root")


class Passage(NamedTuple):
    """A sentence, with the neighbours that it may lean on for the rest of its demands."""

    before: Words
    sentence: Words
    after: Words


def find_clause(blocks: Iterable[Block], states_it: Callable[[Passage], bool]) -> Block | None:
    said = [(block, words(block.text[start:end])) for block in blocks for start, end in sentences(block.prose)]
    for index, (block, sentence) in enumerate(said):
        after = tuple(word for _, other in said[index + 1 : index + 3] for word in other)
        if states_it(Passage(said[index - 1][1] if index else (), sentence, after)):
            return block
    return None


def checks_the_working_folder(passage: Passage) -> bool:
    """Look at the working folder, hold it against the worktree, and do so before any write."""
    before, sentence, after = passage
    if not CUES["working-folder"].found_in(sentence):
        return False
    # What follows belongs to this clause until the other one starts.
    other_clause = next((at for at, word in enumerate(after) if word in ("absolute", "path", "paths")), len(after))
    whole = sentence + after[:other_clause]
    if CUES["waives"].found_in(sentence) or CUES["undoes-the-check"].found_in(whole) or not _names_own_worktree(whole):
        return False
    if CUES["main-checkout"].found_in(sentence) and not _names_own_worktree(sentence):
        return False
    is_afterwards = CUES["afterwards"].opens(sentence) and "before" not in sentence
    is_in_time = CUES["beforehand"].found_in(before[-8:] + whole) and not is_afterwards
    is_for_git_alone = "git" in sentence[:8] and sentence[0] == "before" and not CUES["writes"].found_in(whole)
    return is_in_time and not is_for_git_alone and (CUES["checks"].found_in(whole) or "cd" in whole)


def confines_written_paths(passage: Passage) -> bool:
    """Paths, when they are written to, must lie under the worktree."""
    before, sentence, after = passage
    if sentence[:1] in (("they",), ("these",), ("each",), ("it",), ("all",)) and not {"path", "paths"}.isdisjoint(
        before
    ):
        sentence = before + sentence
    is_absolute = "absolute" in sentence
    if not (is_absolute or "path" in sentence or "paths" in sentence) or not _names_own_worktree(sentence):
        return False
    if CUES["waives"].found_in(sentence):
        return False
    if not is_absolute and ("relative" in sentence or CUES["working-folder"].found_in(sentence)):
        return False
    is_about_reading = CUES["reads"].found_in(sentence) and not CUES["writes"].found_in(sentence)
    if is_about_reading or not (is_absolute or CUES["writes"].found_in(before + sentence + after)):
        return False
    # "Never outside" and "always inside" say the same; "never inside" and "outside is fine" do not.
    up_to_worktree = sentence[: next(at for at, word in enumerate(sentence) if word in _WORKTREE)]
    is_outside = CUES["outside"].found_in(up_to_worktree)
    if is_outside:
        return CUES["forbids"].found_in(sentence)
    is_mere_leave = CUES["permits"].found_in(sentence) and not CUES["requires"].found_in(sentence)
    is_reversed = CUES["forbids"].opens(sentence) and not CUES["main-checkout"].found_in(sentence)
    return CUES["contains"].found_in(sentence) and not (is_mere_leave or is_reversed)


def _names_own_worktree(said: Words) -> bool:
    return any(word in _WORKTREE and said[at - 1 : at] != ("main",) for at, word in enumerate(said))
