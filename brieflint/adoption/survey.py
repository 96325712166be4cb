"""Read the files that may be a project's briefs."""

import os
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from brieflint.config.settings import Settings
from brieflint.engine.discovery import Discovery
from brieflint.engine.linter import Linter, is_brief
from brieflint.errors import BrieflintError
from brieflint.model.document import Document, Kind
from brieflint.text.source import Source


class Candidate(NamedTuple):
    path: PurePosixPath
    """From the project root."""
    document: Document
    """The file's first."""
    settings: Settings

    @property
    def is_a_frameworks(self) -> bool:
        return bool(self.document.contract.format.homes)

    @property
    def is_free_form(self) -> bool:
        """Whether its headings are the team's to choose."""
        return self.document.kind is Kind.DISPATCH and not self.is_a_frameworks

    @property
    def listed_roles(self) -> set[str]:
        """The roles that it surely fills."""
        return {role for part in self.document.parts if not part.is_a_guess for role in part.roles}


class Survey(NamedTuple):
    candidates: list[Candidate]
    other_projects: list[str]
    """The folders that have a config of their own."""


def survey(linter: Linter, folder: str, is_wanted: Callable[[PurePosixPath, Settings], bool]) -> Survey:
    """The working folder is the project root."""
    discovery = Discovery(linter.finder, force_exclude=False)
    discovery.add_folder(folder, only_included=False)
    candidates, others = [], set()
    for target in discovery.targets:
        path = PurePosixPath(Path(target.name).as_posix())
        settings = settings_at(linter, target.name)
        if settings.root != Path.cwd():
            others.add(os.path.relpath(str(settings.root)))
        elif is_wanted(path, settings):
            try:
                file = linter.read(Source.read(target.name))
            except BrieflintError:
                continue  # if it lies among the briefs, the trial run names it
            if is_brief(file):
                candidates.append(Candidate(path, file.documents[0], settings))
    return Survey(candidates, sorted(others))


def settings_at(linter: Linter, name: str) -> Settings:
    return linter.finder.in_folder(os.path.dirname(os.path.abspath(name)))
