"""Start a project: read its briefs and write its first config."""

import os
from pathlib import Path
from typing import NamedTuple

from brieflint.config.files import CONFIG_NAMES, config_in, display_name
from brieflint.config.settings import Request
from brieflint.config.starter import pre_commit_entry, starter_config, usual_headings
from brieflint.engine.discovery import Discovery
from brieflint.engine.linter import Linter, is_brief
from brieflint.engine.writing import write_new
from brieflint.errors import BrieflintError
from brieflint.model.document import Document, Kind
from brieflint.text.source import Source


class Adoption(NamedTuple):
    briefs: int
    headings: dict[str, list[str]]
    """The team's own headings for each role that has any."""
    lacking: dict[str, int]
    """For each role, how many of the briefs do not fill it."""
    failures: list[str]
    pre_commit_entry: str


def adopt(folder: Path | None) -> Adoption:
    if existing := config_in(os.getcwd()):
        raise BrieflintError(f"{display_name(existing[0])}: a config exists already")
    linter = Linter(Request(no_config=True))
    contract = linter.settings().contract
    prefix = _prefix(folder) if folder else None
    briefs, failures = _read_briefs(linter, folder) if folder else ([], [])
    dispatches = [brief for brief in briefs if brief.kind is Kind.DISPATCH]
    usual = {role: usual_headings(dispatches, section, contract) for role, section in contract.sections.items()}
    headings = {role: found for role, found in usual.items() if found != [contract.sections[role].heading]}
    write_new(Path(CONFIG_NAMES[0]), starter_config(prefix, headings))
    lacking = {role: sum(role not in brief.sections for brief in dispatches) for role in usual}
    return Adoption(len(briefs), headings, lacking, failures, pre_commit_entry(prefix))


def _prefix(folder: Path) -> str:
    if not folder.is_dir():
        raise BrieflintError(f"{folder}: no such folder")
    if not folder.resolve().is_relative_to(Path.cwd()):
        raise BrieflintError(f"{folder}: lies outside the working folder; run init in a folder above it")
    return "".join(f"{name}/" for name in folder.resolve().relative_to(Path.cwd()).parts)


def _read_briefs(linter: Linter, folder: Path) -> tuple[list[Document], list[str]]:
    discovery = Discovery(linter.finder, force_exclude=False)
    discovery.add_folder(str(folder), only_included=False)
    briefs, failures = [], discovery.failures
    for target in discovery.targets:
        try:
            file = linter.read(Source.read(target.name))
        except BrieflintError as error:
            failures.append(str(error))
            continue
        briefs += [document for document in file.documents if document.kind] if is_brief(file) else []
    if not briefs:
        raise BrieflintError(f"{folder}: no brief to learn from in this folder")
    return briefs, failures
