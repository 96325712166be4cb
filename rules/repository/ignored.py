"""What git ignores is built or kept on one machine, so its absence says nothing."""

import posixpath
from collections.abc import Callable

from brieflint import Project

from .folders import upwards


def is_ignored(project: Project, path: str) -> bool:
    return any(
        project.once(_matcher, folder)(path[len(folder) :].lstrip("/"))
        for folder in upwards(posixpath.dirname(path.rstrip("/")))
    )


def _matcher(project: Project, folder: str) -> Callable[[str], bool]:
    if not (text := project.text_of(posixpath.join(folder, ".gitignore"))):
        return lambda _: False
    from pathspec import GitIgnoreSpec

    try:
        return GitIgnoreSpec.from_lines(text.split("\n")).match_file
    except ValueError:  # a pattern that only git accepts: what it means is not known
        return lambda _: True
