"""Start a project: find its briefs, and write its first config and baseline."""

import os
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from brieflint.adoption.bystanders import what_else
from brieflint.adoption.fitting import fit
from brieflint.adoption.places import Place, anchored, find_places, is_worth_reading
from brieflint.adoption.starter import Draft, config_text
from brieflint.adoption.survey import settings_at, survey
from brieflint.adoption.trials import CONFIG, checked, linter_for
from brieflint.config.files import config_in, display_name
from brieflint.config.settings import Request
from brieflint.engine.discovery import Discovery
from brieflint.engine.linter import Linter
from brieflint.engine.writing import write_new
from brieflint.errors import BrieflintError
from brieflint.model.document import Document


class Adoption(NamedTuple):
    draft: Draft
    briefs: list[Document]
    """As they are read under the new config."""
    accepted: int
    """The findings in the baseline."""
    other_projects: list[str]


def adopt(folder: Path | None) -> Adoption:
    if existing := config_in(os.getcwd()):
        raise BrieflintError(f"{display_name(existing[0])}: a config exists already")
    if folder:
        places = [Place(_from_root(folder))]
        candidates, others = survey(linter_for(Draft()), str(places[0].folder), lambda path: True)
    else:
        candidates, others = survey(linter_for(Draft()), ".", is_worth_reading)
        places = find_places(candidates)
    included = [found for found in candidates if any(place.holds(found.path) for place in places)]
    bystanders = {found.path: what for found in included if (what := what_else(found))}
    briefs = [found for found in included if found.path not in bystanders]
    if folder and not briefs:
        cause = f"{others[0]} has a config of its own" if others else "no brief to learn from in this folder"
        raise BrieflintError(f"{folder}: {cause}")
    draft = Draft(places, {anchored(path): what for path, what in bystanders.items()})
    draft = fit(draft, briefs) if briefs else draft
    names = _checked_by(draft)
    if briefs and not names:
        raise BrieflintError(f"{folder}: git ignores it, so `brieflint check` would not see it; nothing was written")
    draft = draft._replace(has_baseline=bool(names))
    linter = linter_for(draft)
    documents = [linter.read(found.document.source).documents[0] for found in briefs]
    return Adoption(draft, documents, _write(draft, names), others)


def _from_root(folder: Path) -> PurePosixPath:
    if not folder.is_dir():
        raise BrieflintError(f"{folder}: no such folder")
    if not folder.resolve().is_relative_to(Path.cwd()):
        raise BrieflintError(f"{folder}: lies outside the working folder; run init in a folder above it")
    return PurePosixPath(folder.resolve().relative_to(Path.cwd()).as_posix())


def _checked_by(draft: Draft) -> list[str]:
    """The files of this project that a bare `check` takes."""
    linter = linter_for(draft)
    discovery = Discovery(linter.finder, force_exclude=False)
    discovery.add_paths([])
    if discovery.failures:
        raise BrieflintError(f"{'; '.join(discovery.failures)}; nothing was written")
    return [target.name for target in discovery.targets if settings_at(linter, target.name).root == Path.cwd()]


def _write(draft: Draft, names: Sequence[str]) -> int:
    """The baseline comes last and is written whole, so to undo a failure is to remove the config."""
    if names:  # an update would record the files that it can read, and then fail
        checked(linter_for(draft), names)
    write_new(CONFIG, config_text(draft))
    try:
        linter = Linter(Request(config=CONFIG, force_exclude=True))
        return checked(linter, names, update_baseline=True).baselined if names else 0
    except BaseException:
        CONFIG.unlink()
        raise
