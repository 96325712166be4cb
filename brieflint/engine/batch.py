"""Lint everything under some paths."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence

from brieflint.engine.discovery import Discovery, Target
from brieflint.engine.findings import FileResult, Report, Skip
from brieflint.engine.linter import Linter
from brieflint.text.source import Source

Watcher = Callable[[Iterator[FileResult], int], Iterable[FileResult]]
"""Passes the results on as they come, knowing their number: the place for a progress bar."""

# Starting workers takes about as long as linting this many files.
_WORTH_WORKERS = 64


def run(
    linter: Linter,
    paths: Sequence[str],
    *,
    stdin: Source | None = None,
    together: bool = False,
    on_all_cores: bool = False,
    try_fixes_in: int | None = None,
    update_baseline: bool = False,
    watch: Watcher = lambda results, total: results,
) -> Report:
    """`together` says that the briefs under the paths run at the same time. `try_fixes_in` limits the number of files
    in which to learn what is fixable."""
    discovery = Discovery(linter.finder, force_exclude=linter.request.force_exclude)
    if paths or not stdin:
        discovery.add_paths(paths)
    targets = discovery.targets
    if try_fixes_in is not None:
        targets[try_fixes_in:] = [target._replace(tries_fixes=False) for target in targets[try_fixes_in:]]
    if together:
        linter.run_together([target.name for target in targets] + ([stdin.name] if stdin and stdin.path else []))
    results = list(watch(_lint_all(linter, targets, on_all_cores=on_all_cores), len(targets)))
    companions = [discovery.add_companion(name) for result in results for name in result.companions]
    results += [linter.lint(target) for target in companions if target]

    seen = {result.path for result in results if result.kinds or result.failures}
    failures = discovery.failures or [
        _nothing_to_check(folder, discovery, is_named=bool(paths))
        for folder, names in discovery.folders.items()
        if seen.isdisjoint(names)
        and not (linter.request.force_exclude and paths and folder in discovery.excluded_folders)
    ]
    if stdin:
        results.append(_lint_stdin(linter, stdin))
    report = Report(results, failures, discovery.skipped)
    if linter.finder.known_baselines:
        from brieflint.engine.baselines.applying import apply_baselines

        apply_baselines(report, linter, stdin, update=update_baseline)
    elif update_baseline and not report.failures:
        report.failures.append('--update-baseline needs --baseline FILE, or "baseline" in the config')
    return report


def _lint_all(linter: Linter, targets: list[Target], *, on_all_cores: bool) -> Iterator[FileResult]:
    if on_all_cores and len(targets) >= _WORTH_WORKERS:
        from brieflint.engine.workers import core_count, lint_in_workers

        if core_count() > 1:
            return lint_in_workers(linter.request, targets)
    return map(linter.lint, targets)


def _lint_stdin(linter: Linter, source: Source) -> FileResult:
    if not (linter.request.force_exclude and source.path):
        return linter.lint_source(source)
    settings = linter.settings(source)
    selection, absolute = settings.selection, os.path.abspath(source.path)
    if selection.excludes(absolute):
        return FileResult(source.name, skip=Skip.EXCLUDED)
    if settings.is_beside_briefs(absolute):
        return FileResult(source.name, skip=Skip.BESIDE_BRIEFS)
    return linter.lint_source(source, Target(source.name, False, selection.picks_only_by_name(absolute)))


def _nothing_to_check(folder: str, discovery: Discovery, *, is_named: bool) -> str:
    if is_named and folder != ".":
        return f"{folder}: no brief to check in this folder; --show-skipped lists what was passed over"
    if seen := discovery.frameworks_seen():
        from shlex import join

        where = ", ".join(f"{path} ({contract})" for path, contract in seen.items())
        return f'nothing matches "include", but there are briefs in {where}; run: brieflint check {join(seen)}'
    return 'no brief to check here; name a file or folder, or list yours under "include" in brieflint.toml'
