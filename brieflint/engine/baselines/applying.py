"""Hold a report against the baselines of its files, and bring those up to date."""

import os
from collections.abc import Container, Iterable
from functools import cache
from pathlib import Path

from brieflint.engine.baselines import storage
from brieflint.engine.baselines.entries import Entry, match
from brieflint.engine.baselines.following import follow
from brieflint.engine.baselines.likeness import Brief
from brieflint.engine.baselines.storage import Record
from brieflint.engine.discovery import Discovery
from brieflint.engine.findings import FileResult, Report
from brieflint.engine.linter import Linter
from brieflint.errors import BrieflintError
from brieflint.text.source import Source


def apply_baselines(report: Report, linter: Linter, unsaved: Source | None = None, *, update: bool = False) -> None:
    """Take the known findings out of a report. `unsaved` is a text that was checked in place of a file."""
    served: dict[Path, list[FileResult]] = {path: [] for path in linter.finder.known_baselines if update}
    for result in report.files:
        if path := linter.finder.in_folder(os.path.dirname(os.path.abspath(result.path))).baseline:
            served.setdefault(path, []).append(result)
    remaining: dict[str, FileResult] = {}
    for path, results in served.items():
        baseline = _Baseline(path, linter, unsaved)
        try:
            if update and (results or path.exists()):
                baseline.update(results)
            remaining |= {result.path: result for result in baseline.hide_known(results)} if results else {}
        except BrieflintError as error:
            report.failures.append(str(error))
    report.before_baseline = report.diagnostics
    report.files = [remaining.get(result.path, result) for result in report.files]
    report.baselined = len(report.before_baseline) - len(report.diagnostics)


class _Baseline:
    def __init__(self, path: Path, linter: Linter, unsaved: Source | None) -> None:
        self._path, self._linter, self._unsaved = path, linter, unsaved
        self._folder = os.path.realpath(path.parent)
        self._key = cache(self._key_of)
        self._brief_at = cache(self._read_brief)
        rules = linter.finder.known_rules.values()
        self._groups = {rule.name: rule.baseline_group for rule in rules if rule.baseline_group}

    def hide_known(self, results: list[FileResult]) -> Iterable[FileResult]:
        records = storage.load(self._path)
        found = follow([self._key(result.path) for result in results if result.diagnostics], records, self._brief_at)
        for result in results:
            if old := found.get(self._key(result.path)):
                yield result._replace(diagnostics=match(result.diagnostics, records[old].entries, self._groups).new)

    def update(self, results: list[FileResult]) -> None:
        """Replace what this run has judged, drop what is gone, and keep the entries of other files and rules."""
        with storage.locked(Path(os.path.realpath(self._path))):
            records = storage.load(self._path, may_be_new=True)
            found = follow([self._key(result.path) for result in results], records, self._brief_at)
            moved = {old for key, old in found.items() if old != key}
            kept = {key: record for key, record in records.items() if key not in moved and not self._is_gone(key)}
            for result in results:
                key = self._key(result.path)
                old = records[found[key]] if key in found else Record([])
                kept[key] = old if result.failures else self._renewed(old, result)
            gone = {key: record for key, record in records.items() if key not in moved and key not in kept}
            storage.save(self._path, kept | self._found_elsewhere(gone, kept))

    def _found_elsewhere(self, gone: dict[str, Record], taken: Container[str]) -> dict[str, Record]:
        """A brief may have moved to a path that this run did not check."""
        root = self._linter.finder.in_folder(self._folder).root
        if not (gone and root):
            return {}
        project = Discovery(self._linter.finder, force_exclude=False)
        project.add_paths([str(root)])
        keys = [key for target in project.targets if (key := self._key(target.name)) not in taken]
        found = follow(list(filter(self._is_readable, keys)), gone, self._brief_at)
        return {key: gone[old] for key, old in found.items()}

    def _is_readable(self, key: str) -> bool:
        try:
            return self._brief_at(key) is not None
        except BrieflintError:
            return False

    def _renewed(self, old: Record, result: FileResult) -> Record:
        unclaimed = match(result.diagnostics, old.entries, self._groups).unclaimed
        entries = [*(entry for entry in unclaimed if not self._was_judged(entry)), *map(Entry.of, result.diagnostics)]
        brief = self._brief_at(self._key(result.path)) if entries else None
        return Record(entries, brief.likeness() if brief else None)

    def _was_judged(self, entry: Entry) -> bool:
        """Whether every rule that could claim an entry has run."""
        group = self._groups.get(entry.rule)
        rules = [entry.rule, *(rule for rule, other in self._groups.items() if other == group)]
        return not any(map(self._linter.request.leaves_out, rules))

    def _is_gone(self, key: str) -> bool:
        try:
            os.stat(os.path.join(self._folder, key))
        except OSError as error:
            return not isinstance(error, PermissionError)
        return False

    def _key_of(self, name: str) -> str:
        return os.path.relpath(os.path.realpath(name), self._folder).replace(os.sep, "/")

    def _read_brief(self, key: str) -> Brief | None:
        path = os.path.normpath(os.path.join(self._folder, key))
        if self._unsaved and key == self._key(self._unsaved.name):
            source = self._unsaved
        elif os.path.isfile(path):
            source = Source.read(path)
        else:
            return None
        return Brief(source, lambda text: self._linter.read(text).documents)
