"""From the paths that a user names to the files to check."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from brieflint.config.selection import Selection
from brieflint.config.settings import SettingsFinder
from brieflint.engine.findings import Skip, Skipped
from brieflint.engine.walking import Listing
from brieflint.errors import BrieflintError


class Target(NamedTuple):
    name: str
    is_named: bool = True
    """False for a file found in a folder, which is checked only if it turns out to be a brief."""
    picked_by_name: bool = False
    """Nothing but the word in its name says that it is a brief."""
    tries_fixes: bool = True
    """Whether to learn which findings are fixable, which takes linting it again."""


class Discovery:
    """The files under some paths, each once. With no path, the working folder's included files."""

    def __init__(self, finder: SettingsFinder, *, force_exclude: bool) -> None:
        self._finder, self._force_exclude = finder, force_exclude
        self._real_folder = cache(os.path.realpath)
        self._targets: dict[str, Target] = {}
        self._skipped: dict[str, Skipped] = {}
        self.failures: list[str] = []
        self.folders: dict[str, list[str]] = {}
        """The names of the files taken from each folder that was walked."""
        self.excluded_folders: set[str] = set()
        """Those of them in which `exclude` matched a file."""

    @property
    def targets(self) -> list[Target]:
        return sorted(self._targets.values())

    @property
    def skipped(self) -> list[Skipped]:
        return [skipped for identity, skipped in self._skipped.items() if identity not in self._targets]

    def add_paths(self, paths: Sequence[str]) -> None:
        for path in paths or ["."]:
            try:
                if os.path.isdir(path):
                    self.add_folder(path, only_included=self._is_project_root(path) or not paths)
                else:
                    self._add_file(path)
            except BrieflintError as error:
                self.failures.append(str(error))

    def _add_file(self, name: str) -> None:
        absolute = os.path.abspath(name)
        selection = self._selection(absolute)
        if self._force_exclude and os.path.exists(name):
            # A hook named it by a pattern, so it stands as if it had been found in a folder.
            target = Target(_tidy(name), is_named=False, picked_by_name=selection.picks_only_by_name(absolute))
            self._take(target, absolute, self._why_skipped(absolute, only_included=False))
        else:
            self._take(Target(_tidy(name)), absolute, None)

    def add_companion(self, name: str) -> Target | None:
        """A file that is checked because another one is, unless it is excluded or taken already."""
        absolute = os.path.abspath(name)
        if self._identity(absolute) in self._targets:
            return None
        return self._take(Target(_tidy(name)), absolute, self._why_skipped(absolute, only_included=False))

    def add_folder(self, folder: str, *, only_included: bool) -> None:
        top = os.path.abspath(folder)
        prefix = "" if _tidy(folder) == "." else os.path.join(_tidy(folder), "")
        taken = self.folders.setdefault(folder, [])
        listing = Listing(top)

        def name_of(absolute: str) -> str:
            return prefix + absolute[len(top) :].lstrip(os.sep) or folder

        for absolute in listing.passed_over.keys() - listing.files:
            identity = absolute if absolute.endswith(os.sep) else self._identity(absolute)
            self._skipped[identity] = Skipped(name_of(absolute), listing.passed_over[absolute])
        for absolute in sorted([*listing.files, *listing.faults]):
            try:
                skip = self._why_skipped(absolute, only_included=only_included)
                by_name = only_included and not skip and self._selection(absolute).picks_only_by_name(absolute)
            except BrieflintError as error:
                self.failures.append(str(error))
                continue
            if skip is Skip.EXCLUDED:
                self.excluded_folders.add(folder)
            if absolute in listing.faults:
                self.failures += [] if skip else [f"{name_of(absolute)}: {listing.faults[absolute]}"]
            elif target := self._take(Target(name_of(absolute), False, by_name), absolute, skip):
                taken.append(target.name)

    def _why_skipped(self, absolute: str, *, only_included: bool) -> Skip | None:
        selection = self._selection(absolute)
        if absolute.endswith(os.sep):  # a folder may hold a brief of any name
            return Skip.EXCLUDED if selection.excludes(f"{absolute}brief.md") else None
        if selection.excludes(absolute):
            return Skip.EXCLUDED
        if only_included and not selection.includes(absolute):
            return Skip.NOT_INCLUDED
        is_beside = self._finder.in_folder(os.path.dirname(absolute)).is_beside_briefs(absolute)
        return Skip.BESIDE_BRIEFS if is_beside else None

    def frameworks_seen(self) -> dict[str, str]:
        """Each framework's folder among the paths that were passed over, with its contract's name."""
        seen = {}
        for path, reason in self.skipped:
            if reason in (Skip.NOT_INCLUDED, Skip.IGNORED):
                absolute = os.path.abspath(path) + os.sep * path.endswith(os.sep)
                for site in self._finder.in_folder(os.path.dirname(absolute)).frameworks.in_use_around(absolute):
                    # What git ignores is checked when its folder is named, but not when one above it is.
                    if reason is Skip.NOT_INCLUDED or os.path.join(site.top, "") == absolute:
                        seen[os.path.relpath(site.top)] = site.contract
        return dict(sorted(seen.items()))

    def _selection(self, absolute: str) -> Selection:
        return self._finder.in_folder(os.path.dirname(absolute)).selection

    def _is_project_root(self, folder: str) -> bool:
        root = self._finder.in_folder(os.path.abspath(folder)).root
        return root is not None and os.path.samefile(folder, root)

    def _take(self, target: Target, absolute: str, skip: Skip | None) -> Target | None:
        identity = self._identity(absolute)
        if skip:
            self._skipped[identity] = Skipped(target.name, skip)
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
