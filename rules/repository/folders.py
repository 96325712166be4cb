"""The folders from which a brief's paths and commands may start. Nothing here walks the tree."""

import os
import posixpath
from collections.abc import Iterator
from itertools import islice

from brieflint import Document, Project

_MOST_NAMES = 200
_MOST_FOLDERS = 500


def joined(folder: str, path: str) -> str | None:
    """A path from the project's root; None if it leads out of the project."""
    whole = posixpath.normpath(posixpath.join(folder, path))
    if whole.startswith(("/", "../", "~")) or whole == "..":
        return None
    return "" if whole == "." else whole


def upwards(folder: str) -> Iterator[str]:
    """A folder, and each one above it up to the root."""
    while folder:
        yield folder
        folder = folder.rpartition("/")[0]
    yield ""


def home_of(brief: Document, project: Project) -> str:
    """The folder in which the brief lies."""
    path = brief.source.path
    return (joined("", os.path.relpath(path.parent, project.root).replace(os.sep, "/")) if path else None) or ""


def folders_in(project: Project, folder: str) -> list[str]:
    names = (name for name in project.names_in(folder) if not name.startswith(".") and name != "node_modules")
    return list(filter(project.has_folder, (posixpath.join(folder, name) for name in islice(names, _MOST_NAMES))))


def shallow_folders(project: Project, folder: str) -> list[str]:
    """Those one and two levels down, where the packages of a repository lie."""
    children = folders_in(project, folder)
    grandchildren = (inner for child in children for inner in folders_in(project, child))
    return [*children, *islice(grandchildren, _MOST_FOLDERS)]
