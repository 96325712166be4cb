"""Where a framework keeps its briefs, and how to tell one."""

import re
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple


class Home(NamedTuple):
    folder: str
    """A glob for the end of the folder's path."""
    briefs: tuple[str, ...]
    """Globs from that folder."""
    marks: tuple[re.Pattern[str], ...]
    """A brief's text has one at least."""
    others: tuple[str, ...] = ()
    """Globs for the files that `briefs` matches, and that are no briefs unless they have a mark."""

    def is_marked(self, text: str) -> bool:
        return any(mark.search(text) for mark in self.marks)


def depths_of(folder: str, names: Sequence[str]) -> list[int]:
    """How many of a path's names lead to each folder that a `Home.folder` matches."""
    globs = folder.split("/")
    ends = range(len(globs), len(names) + 1)
    return [end for end in ends if all(map(_fits, names[end - len(globs) : end], globs))]


def matches_any(globs: Iterable[str], names: Sequence[str]) -> bool:
    return any(_matches(glob.split("/"), names) for glob in globs)


def is_wild(glob: str) -> bool:
    return "*" in glob or "[" in glob or "?" in glob


def _matches(globs: Sequence[str], names: Sequence[str]) -> bool:
    if not (globs and names):
        return not (globs or names)
    if globs[0] == "**":
        return any(_matches(globs[1:], names[skipped:]) for skipped in range(len(names) + 1))
    return _fits(names[0], globs[0]) and _matches(globs[1:], names[1:])


def _fits(name: str, glob: str) -> bool:
    """To compile a glob costs as much as all the rest of the search."""
    return fnmatchcase(name.lower(), glob.lower()) if is_wild(glob) else name.lower() == glob.lower()
