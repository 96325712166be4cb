"""Lint one file, from its text to its result."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from brieflint.config.settings import Request, Settings, SettingsFinder
from brieflint.engine.discovery import Target
from brieflint.engine.findings import FileResult, Skip
from brieflint.engine.neighbourhood import Neighbourhood
from brieflint.engine.running import Outcome, companions_of, run_rules
from brieflint.errors import BrieflintError
from brieflint.model.document import NO_DATA, Document, Facts, Kind
from brieflint.model.project import Project
from brieflint.readers.yaml.kinds import has_mistyped_root_key
from brieflint.recognition.facts import is_filed_as_finished
from brieflint.recognition.file import File, read, skim
from brieflint.text.source import Source

_SURE_ROLES = 4


class Linter:
    """Remembers configs and neighbouring files, so make a new one for each run."""

    def __init__(self, request: Request, folder: str | None = None) -> None:
        """`folder` is where a source with no path stands. Without it, such a source has no neighbours."""
        self.request = request
        self.finder = SettingsFinder(request, folder or ".")
        self._absolute = cache(os.path.abspath)
        self._project = cache(Project)
        self._folder = os.path.abspath(folder or ".")
        self._neighbourhood = Neighbourhood(
            self._read_neighbour, self.finder, request.parallel, self._folder if folder else None
        )

    def run_together(self, names: Iterable[str]) -> None:
        """Say, before any is read, that the briefs in these files run at the same time."""
        self.request = self.request._replace(parallel=tuple(names))
        self._neighbourhood.parallel = self.request.parallel

    def settings(self, source: Source | None = None) -> Settings:
        settings = self.finder.in_folder(self._folder_of(source))
        return settings.for_file(source) if source else settings

    def _here(self, source: Source) -> Path | None:
        """With no config and no git root, the working folder stands for the project of the files in it."""
        is_inside = os.path.join(self._folder_of(source), "").startswith(os.path.join(self._folder, ""))
        return Path(self._folder) if is_inside else None

    def _folder_of(self, source: Source | None) -> str:
        return self._absolute(os.path.dirname(source.path)) if source and source.path else self._folder

    def read(self, source: Source) -> File:
        """The file as the rules see it: with the caller's facts, its project and its neighbours."""
        settings = self.settings(source)
        return self._placed(read(source, settings.contract, self.request.kind), settings, self.request.facts)

    def _read_neighbour(self, source: Source, in_full: bool) -> list[Document]:
        settings = self.settings(source)
        return self._placed((read if in_full else skim)(source, settings.contract), settings, Facts()).documents

    def _placed(self, file: File, settings: Settings, flags: Facts) -> File:
        source = file.source
        root = settings.root or self._here(source)
        if source.path and is_filed_as_finished(source.path, root):
            flags = flags._replace(finished=True)
        project = self._project(root) if root else None
        documents = [
            document._replace(facts=_overridden(document.facts, flags), project_root=root, project=project)
            for document in file.documents
        ]
        if settings.contract.asks_by_job:
            from brieflint.recognition.job import perhaps_stated, with_job

            documents = [
                found._replace(facts=with_job(found, self.request.agent), perhaps_stated=perhaps_stated(found))
                for found in documents
            ]
        return File(source, self._neighbourhood.surround(documents), file.suppressions if self.request.suppress else [])

    def check(self, source: Source) -> Outcome:
        return run_rules(self.read(source), self.settings(source))

    def lint(self, target: Target) -> FileResult:
        try:
            source = Source.read(target.name)
        except BrieflintError as error:
            return FileResult(target.name, failures=(str(error),))
        return self.lint_source(source, target, on_disk=True)

    def lint_source(self, source: Source, target: Target | None = None, *, on_disk: bool = False) -> FileResult:
        """`target` says how the source came to be checked. By default it was named."""
        target = target or Target(source.name)
        try:
            file, settings = self.read(source), self.settings(source)
        except BrieflintError as error:
            return FileResult(source.name, failures=(str(error),))
        except Exception as error:  # one file must not cost the report on the others
            return FileResult(source.name, failures=(f"{source.name}: could not be read: {error!r}",))
        if not (target.is_named or is_brief(file)):
            return FileResult(source.name, skip=Skip.NOT_A_BRIEF)
        outcome = run_rules(file, settings)
        fixed, output, failures = 0, "", [*settings.registry.failures, *outcome.crashes]
        if target.picked_by_name and not is_surely_a_brief(file):
            outcome = outcome.keeping_fixes(())
        if self.request.fix or self.request.diff:
            try:
                outcome, fixed, output = self._fix(outcome, on_disk=on_disk)
            except BrieflintError as error:
                failures.append(str(error))
            outcome = outcome.keeping_fixes(())  # whatever is left has been tried
        elif target.tries_fixes and any(raised.problem.fix for raised in outcome.raised):
            outcome = self.with_sure_fixes(outcome, on_disk=on_disk)
        final, is_sure = outcome.file.source, target.tries_fixes
        diagnostics = tuple([raised.diagnostic(final, fix_is_sure=is_sure) for raised in outcome.raised])
        pairs = zip(diagnostics, outcome.raised, strict=True)
        untried = frozenset(found.finding for found, raised in pairs if raised.problem.fix and not is_sure)
        kinds = tuple([document.kind for document in outcome.file.documents])
        companions = companions_of(file, settings, failures) if on_disk else ()
        return FileResult(
            source.name,
            kinds,
            diagnostics,
            tuple(failures),
            fixed,
            output,
            companions,
            untried=untried,
            contract=settings.contract.name if Kind.DISPATCH in kinds else None,
            is_recognised=settings.is_recognised,
        )

    def with_sure_fixes(self, outcome: Outcome, *, on_disk: bool = False) -> Outcome:
        """The outcome with only the fixes that `--fix` would make."""
        from brieflint.engine.fixing import rules_that_judge, would_mend
        from brieflint.engine.writing import is_writable

        path = outcome.file.source.path
        is_stuck = on_disk and path and not is_writable(path)

        def trial(source: Source) -> Outcome:
            settings = self.settings(source)
            return run_rules(self.read(source), settings._replace(rules=rules_that_judge(outcome, settings)))

        return outcome.keeping_fixes(() if is_stuck else would_mend(outcome, trial))

    def _fix(self, outcome: Outcome, *, on_disk: bool) -> tuple[Outcome, int, str]:
        from brieflint.engine.fixing import fix, unified_diff
        from brieflint.engine.writing import write_atomically

        before = outcome.file.source
        outcome, fixed = fix(outcome, self.check)
        after = outcome.file.source
        if self.request.diff:
            return outcome, fixed, unified_diff(before, after) if fixed else ""
        if on_disk and fixed and before.path:
            write_atomically(before.path, after.bom + after.text, replacing=before.bom + before.text)
        return outcome, fixed, "" if on_disk else after.bom + after.text


def is_brief(file: File) -> bool:
    """Whether a file that nobody named is ours to check: any Markdown is, but most YAML is something else."""
    return not file.source.is_yaml or any(map(_looks_like_brief, file.documents))


def is_surely_a_brief(file: File) -> bool:
    """Whether to rewrite a file that only its name marks as a brief, as it does a product brief."""
    return any(
        len({role for part in found.parts for role in part.roles}) >= min(_SURE_ROLES, len(found.contract.sections))
        for found in file.documents
    )


def _looks_like_brief(document: Document) -> bool:
    if document.kind is None:
        return document.root is NO_DATA  # it does not parse, as opposed to being a list
    filling_keys = [part for part in document.parts if part.depth == 0 and part.roles]
    fills_two = len({role for part in filling_keys for role in part.roles}) >= 2
    is_sure = any(not part.is_a_guess for part in filling_keys)  # not "description" and "dependencies" alone
    return document.kind is not Kind.DISPATCH or (fills_two and is_sure) or has_mistyped_root_key(document.root)


def _overridden(facts: Facts, flags: Facts) -> Facts:
    stated: dict[str, Any] = {name: value for name, value in zip(Facts._fields, flags, strict=True) if value}
    if flags.isolation:
        stated["isolation_inferred"] = False
    return facts._replace(**stated) if stated else facts
