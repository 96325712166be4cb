"""From the paths that a user names to the files to check."""

import os
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from brieflint.config.settings import SettingsFinder
from brieflint.errors import BrieflintError
from brieflint.text.source import MARKDOWN_SUFFIXES, YAML_SUFFIXES

SUFFIXES = MARKDOWN_SUFFIXES + YAML_SUFFIXES


class Target(NamedTuple):
    name: str
    is_named: bool = True
    """False for a file found in a folder, which is checked only if it turns out to be a brief."""


class Discovery:
    """The files under some paths, each once. With no path, the working folder's included files."""

    def __init__(self, finder: SettingsFinder, *, force_exclude: bool) -> None:
        self._finder, self._force_exclude = finder, force_exclude
        self._real_folder = cache(os.path.realpath)
        self._targets: dict[str, Target] = {}
        self._skipped: set[str] = set()
        self.failures: list[str] = []
        self.folders: dict[str, list[str]] = {}
        """The names of the files taken from each folder that was walked."""
        self.excluded_folders: set[str] = set()
        """Those of them in which `exclude` matched a file."""

    @property
    def targets(self) -> list[Target]:
        return sorted(self._targets.values())

    @property
    def skipped(self) -> int:
        return len(self._skipped - self._targets.keys())

    def add_paths(self, paths: Sequence[str]) -> None:
        for path in paths or ["."]:
            try:
                if os.path.isdir(path):
                    self.add_folder(path, only_included=not paths or self._is_project_root(path))
                else:
                    self._add_file(path)
            except BrieflintError as error:
                self.failures.append(str(error))

    def _add_file(self, name: str) -> None:
        absolute = os.path.abspath(name)
        selection = self._finder.in_folder(os.path.dirname(absolute)).selection
        is_skipped = self._force_exclude and selection.excludes(absolute) and os.path.exists(name)
        self._take(Target(_tidy(name)), absolute, is_skipped=is_skipped)

    def add_companion(self, name: str) -> Target | None:
        """A file that is checked because another one is, unless it is excluded or taken already."""
        absolute = os.path.abspath(name)
        if self._identity(absolute) in self._targets:
            return None
        is_skipped = self._finder.in_folder(os.path.dirname(absolute)).selection.excludes(absolute)
        return self._take(Target(_tidy(name)), absolute, is_skipped=is_skipped)

    def add_folder(self, folder: str, *, only_included: bool) -> None:
        top = os.path.abspath(folder)
        prefix = "" if _tidy(folder) == "." else os.path.join(_tidy(folder), "")
        taken = self.folders.setdefault(folder, [])
        for absolute in sorted(self._walk(top)):
            try:
                selection = self._finder.in_folder(os.path.dirname(absolute)).selection
                if is_skipped := selection.excludes(absolute):
                    self.excluded_folders.add(folder)
                is_skipped = is_skipped or (only_included and not selection.includes(absolute))
            except BrieflintError as error:
                self.failures.append(str(error))
                continue
            name = prefix + absolute[len(top) :].lstrip(os.sep)
            if target := self._take(Target(name, is_named=False), absolute, is_skipped=is_skipped):
                taken.append(target.name)

    def _is_project_root(self, folder: str) -> bool:
        root = self._finder.in_folder(os.path.abspath(folder)).root
        return root is not None and os.path.samefile(folder, root)

    def _walk(self, top: str) -> Iterator[str]:
        from rignore import Walker

        walker = Walker(
            Path(top), ignore_hidden=False, read_ignore_files=False, overrides=["!.git"], follow_links=False
        )
        while True:
            try:
                path = str(next(walker))
            except StopIteration:
                return
            except OSError as error:  # an unreadable folder does not end the walk
                self.failures.append(str(error))
                continue
            if path.lower().endswith(SUFFIXES) and os.path.isfile(path):
                yield path

    def _take(self, target: Target, absolute: str, *, is_skipped: bool) -> Target | None:
        identity = self._identity(absolute)
        if is_skipped:
            self._skipped.add(identity)
            return None
        if target.is_named or identity not in self._targets:
            self._targets[identity] = target
        return self._targets[identity]

    def _identity(self, absolute: str) -> str:
        if os.path.islink(absolute):
            return os.path.realpath(absolute)
        folder, name = os.path.split(absolute)
        return os.path.join(self._real_folder(folder), name)


def _tidy(name: str) -> str:
    """`./a//b/` as `a/b`. A `..` stays, since it may follow a link."""
    return str(Path(name))
