"""The paths that a brief names, and which of them are the worker's worktree and the main checkout."""

import os
import posixpath
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from brieflint import Block, Document, Span, pattern

from ..reading.evidence import is_file

_PATH = pattern(
    r"""(?<![\w/\\.:~}>)*-])(?:~|\$HOME|\.\.?|[A-Za-z]:|\.[\w-]+|worktrees)?[/\\][^\s`"'()\[\],;|&*]{1,400}+"""
)
_ABSOLUTE = pattern(r"/|[A-Za-z]:/")
_HOME = pattern(r"^(?:~|\$HOME)(?=/)")
_QUOTES = r"""[\s`"'*]*+"""
_IS = rf"(?:{_QUOTES}(?:[:=(,—–-]|(?:root|path|dir|directory|folder|is|lives|located|at|in|under)\b)){{0,5}}{_QUOTES}"
_MAIN = r"(?:main|primary|original|parent)[ _-](?:checkout|repo|repository|clone|(?:work ?|working )?tree)"
_APPOSED = rf"{_QUOTES}(?:[(,—–-]|is\b)\s*(?:(?:the|your|an?|own|git|isolated)\s+){{0,3}}"
_BEFORE_MAIN = pattern(rf"(?i)\b{_MAIN}{_IS}$")
_AFTER_MAIN = pattern(rf"(?i){_APPOSED}{_MAIN}\b")
_BEFORE_WORKTREE = pattern(rf"(?i)(?:\bworktree{_IS}|\bworktree add\s+(?:-[bB]\s+\S+\s+|-\S+\s+){{0,4}}{_QUOTES})$")
_AFTER_WORKTREE = pattern(rf"(?i){_APPOSED}worktree\b")
_WORKTREES_FOLDER = pattern(r"(?i)/(?:[\w.-]{0,40}worktrees?|\.?wt|\.trees)(?:/|$)")
_NESTED_WORKTREE = pattern(r"/(?:\.claude/|\.)worktrees/")
# These hold much that is no part of any checkout.
_HOLDS_MORE = pattern(r"/?|/tmp|/root|(?:[A-Za-z]:)?/(?:home|Users)/[^/]+")
_REACH = 200
_NAME_REACH = 60


class Place(NamedTuple):
    block: Block
    span: Span
    path: str
    """With forward slashes, the home folder spelled out, and no slash at the end."""
    lead: str
    """The text just before it, which may hold the label above its block."""
    tail: str

    @property
    def is_absolute(self) -> bool:
        return bool(_ABSOLUTE.match(self.path))

    @property
    def is_called_main(self) -> bool:
        return bool(_BEFORE_MAIN.search(self.lead[-_NAME_REACH:]) or _AFTER_MAIN.match(self.tail))

    @property
    def is_called_worktree(self) -> bool:
        is_called = ("tree" in self.lead.lower() and _BEFORE_WORKTREE.search(self.lead)) or _AFTER_WORKTREE.match(
            self.tail
        )
        return bool(is_called) and not self.is_called_main and not is_file(self.path)


@lru_cache(maxsize=2)
def places(brief: Document) -> list[Place]:
    found = []
    for block in brief.blocks:
        for match in _PATH.finditer(block.text) if "/" in block.text or "\\" in block.text else ():
            written = match[0].rstrip(".:!?")
            path = _HOME.sub(lambda _: os.path.expanduser("~"), written.replace("\\", "/"))
            end = match.start() + len(written)
            span = block.span_at(match.start(), end)
            lead = brief.source.plain[max(0, span.start - _REACH) : span.start]
            found.append(Place(block, span, _normal(path), lead, block.text[end : end + _REACH]))
    return found


def _normal(path: str) -> str:
    return posixpath.normpath(path.replace("\\", "/"))


@lru_cache(maxsize=2)
def named_worktrees(brief: Document) -> set[str]:
    return {place.path for place in places(brief) if place.is_called_worktree}


def has_its_own_worktree(brief: Document) -> bool:
    """It makes a worktree, or names one, other than that which Claude Code gives a worker."""
    return brief.source.mentions("worktree add") or any(
        ".claude/worktrees" not in path for path in named_worktrees(brief)
    )


def main_checkouts(brief: Document) -> set[str]:
    """Known by the brief's word, by a worktree that lies within, or from the project."""
    absolute = [place for place in places(brief) if place.is_absolute]
    roots = {_normal(str(root)) for root in _projects_checkouts(brief)} if absolute or brief.facts.writes else set()
    paths = (*roots, *(place.path for place in absolute))
    roots.update(path[: inner.start()] for path in paths if (inner := _NESTED_WORKTREE.search(path)))
    roots.update(place.path for place in absolute if place.is_called_main)
    return {root for root in roots if not _HOLDS_MORE.fullmatch(root)}


def _projects_checkouts(brief: Document) -> Iterator[Path]:
    if brief.project_root is None:
        return
    root = brief.project_root
    top = next((folder for folder in (root, *root.parents) if os.path.exists(folder / ".git")), root)
    # A project that is itself a worktree may be the worker's, unless a host is about to make a new one.
    is_dispatched_anew = brief.facts.isolation and not brief.facts.isolation_inferred and not brief.source.path
    if os.path.isdir(top / ".git") or is_dispatched_anew:
        yield top


def checkout_of(path: str, checkouts: set[str], worktrees: set[str]) -> str | None:
    """The main checkout in which a path lies, unless it lies in a worktree there."""
    folder = path
    while folder.count("/") and folder not in worktrees:
        if folder in checkouts:
            inner = path[len(folder) :]
            steps = inner.strip("/").split("/", 8)
            in_worktree = any("/".join(steps[:depth]) in worktrees for depth in range(1, len(steps) + 1))
            return None if in_worktree or _WORKTREES_FOLDER.search(inner) else folder
        folder = folder.rpartition("/")[0]
    return None
