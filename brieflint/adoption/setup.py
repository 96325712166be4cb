"""Start a project: find its briefs, and write its first config and baseline."""

import os
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from brieflint.adoption.bystanders import what_else
from brieflint.adoption.fitting import fit
from brieflint.adoption.places import Place, anchored, folders_of_briefs, lies_in_a_likely_place, likely_places
from brieflint.adoption.starter import Draft, config_text
from brieflint.adoption.survey import Survey, settings_at, survey
from brieflint.adoption.trials import CONFIG, checked, linter_for
from brieflint.config.files import config_in, display_name
from brieflint.engine.discovery import Discovery
from brieflint.engine.findings import Diagnostic, Finding
from brieflint.engine.writing import write_new
from brieflint.errors import BrieflintError
from brieflint.model.document import Document
from brieflint.text.source import MARKDOWN_SUFFIXES


class Adoption(NamedTuple):
    draft: Draft
    briefs: list[Document]
    """As they are read under the new config."""
    accepted: list[Finding]
    """The findings that the baseline hides."""
    other_projects: list[str]


def adopt(folder: Path | None) -> Adoption:
    if existing := config_in(os.getcwd()):
        raise BrieflintError(f"{display_name(existing[0])}: a config exists already")
    places, (candidates, others) = _given(folder) if folder else _searched()
    included = [found for found in candidates if any(place.holds(found.path) for place in places)]
    bystanders = {found.path: what for found in included if (what := what_else(found))}
    briefs = [found for found in included if found.path not in bystanders]
    if folder and not briefs:
        cause = f"{others[0]} has a config of its own" if others else "no brief to learn from in this folder"
        raise BrieflintError(f"{folder}: {cause}")
    draft = Draft(places, {anchored(path): what for path, what in bystanders.items()})
    names = _checked_by(draft)
    if briefs and not names:
        raise BrieflintError(f"{folder}: git ignores it, so `brieflint check` would not see it; nothing was written")
    draft = fit(draft, briefs, names)._replace(has_baseline=True) if names else draft
    linter = linter_for(draft)
    documents = [linter.read(found.document.source).documents[0] for found in briefs]
    # The baseline holds what an eased rule would find too, so only then does the count take a check of its own.
    shown = checked(linter, names).diagnostics if draft.eased else []
    recorded = _write(draft, names)
    return Adoption(draft, documents, [found.finding for found in (shown if draft.eased else recorded)], others)


def _given(folder: Path) -> tuple[list[Place], Survey]:
    if not folder.is_dir():
        raise BrieflintError(f"{folder}: no such folder")
    if not folder.resolve().is_relative_to(Path.cwd()):
        raise BrieflintError(f"{folder}: lies outside the working folder; run init in a folder above it")
    place = Place(PurePosixPath(folder.resolve().relative_to(Path.cwd()).as_posix()))
    return [place], survey(linter_for(Draft()), str(place.folder), lambda path, settings: True)


def _searched() -> tuple[list[Place], Survey]:
    """A project's other Markdown is read only if the likely places hold no brief."""
    linter = linter_for(Draft())
    likely = survey(linter, ".", lies_in_a_likely_place)
    if places := likely_places(likely.candidates):
        return places, likely
    markdown = survey(linter, ".", lambda path, settings: path.suffix.lower() in MARKDOWN_SUFFIXES)
    return folders_of_briefs(markdown.candidates), markdown


def _checked_by(draft: Draft) -> list[str]:
    """The files of this project that a bare `check` takes."""
    linter = linter_for(draft)
    discovery = Discovery(linter.finder, force_exclude=False)
    discovery.add_paths([])
    if discovery.failures:
        raise BrieflintError(f"{'; '.join(discovery.failures)}; nothing was written")
    return [target.name for target in discovery.targets if settings_at(linter, target.name).root == Path.cwd()]


def _write(draft: Draft, names: Sequence[str]) -> list[Diagnostic]:
    """The baseline comes last and is written whole, so to undo a failure is to remove the config."""
    write_new(CONFIG, config_text(draft))
    try:
        # What an eased rule would find is recorded too. Else an edit that tips the model's reading of some prose
        # would bring up a missing section in an old brief.
        linter = linter_for(draft._replace(eased={}), no_baseline=False)
        return checked(linter, names, update_baseline=True).before_baseline if names else []
    except BaseException:
        CONFIG.unlink()
        raise
