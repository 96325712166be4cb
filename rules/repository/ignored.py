"""What git ignores is built or kept on one machine, so its absence says nothing."""

import posixpath
from collections.abc import Callable

from brieflint import Project, glob_matcher

from .folders import upwards


def is_ignored(project: Project, path: str) -> bool:
    try:
        return any(
            project.once(_matcher, folder)(path[len(folder) :].lstrip("/"))
            for folder in upwards(posixpath.dirname(path.rstrip("/")))
        )
    except ValueError:  # a pattern that only git accepts: what it means is not known
        return True


def _matcher(project: Project, folder: str) -> Callable[[str], bool]:
    return glob_matcher((project.text_of(posixpath.join(folder, ".gitignore")) or "").split("\n"))
