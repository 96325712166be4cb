"""Linting from Python."""

import os
from collections.abc import Iterable
from pathlib import Path

from brieflint.config.settings import Bar, Request
from brieflint.engine.batch import run
from brieflint.engine.findings import Finding, Report
from brieflint.engine.linter import Linter
from brieflint.errors import BrieflintError
from brieflint.model.document import Kind
from brieflint.text.source import Source

StrPath = str | os.PathLike[str]


def lint_text(
    text: str,
    filename: str = "<text>",
    *,
    kind: Kind | str | None = None,
    bar: Bar | str | None = None,
    select: Iterable[str] = (),
    ignore: Iterable[str] = (),
    config: StrPath | None = None,
    contract: str | None = None,
) -> list[Finding]:
    """Lint a brief held in memory. `filename` tells YAML from Markdown. No config is read unless one is named."""
    request = _request(kind, bar, select, ignore, config, contract)._replace(no_config=config is None)
    return _findings(Report([Linter(request).lint_source(Source(text, filename))], []))


def lint_paths(
    paths: StrPath | Iterable[StrPath],
    *,
    kind: Kind | str | None = None,
    bar: Bar | str | None = None,
    select: Iterable[str] = (),
    ignore: Iterable[str] = (),
    config: StrPath | None = None,
    contract: str | None = None,
    no_baseline: bool = False,
) -> list[Finding]:
    """Lint files and folders as `brieflint check` does. Raises `BrieflintError` where that exits with 2."""
    names = [os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    request = _request(kind, bar, select, ignore, config, contract)._replace(no_baseline=no_baseline)
    return _findings(run(Linter(request), names))


def _request(
    kind: str | None,
    bar: str | None,
    select: Iterable[str],
    ignore: Iterable[str],
    config: StrPath | None,
    contract: str | None,
) -> Request:
    return Request(
        select=tuple(select),
        ignore=tuple(ignore),
        config=Path(config) if config else None,
        kind=Kind(kind) if kind else None,
        contract=contract,
        bar=Bar(bar) if bar else None,
    )


def _findings(report: Report) -> list[Finding]:
    if report.failures:
        raise BrieflintError("; ".join(report.failures))
    return [diagnostic.finding for diagnostic in report.drop_echoes().diagnostics]
