"""Run a check, and send each part of its report to the right stream."""

import sys
from collections.abc import Iterable, Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, TextIO

from brieflint.cli import streams
from brieflint.cli.progress import show_progress
from brieflint.config.settings import Request
from brieflint.engine.batch import run
from brieflint.engine.findings import Report
from brieflint.engine.linter import Linter
from brieflint.report.escaping import many_lines
from brieflint.report.look import Look
from brieflint.report.summary import skipped_paths, statistics, summary
from brieflint.text.source import Source

# To try a file's fixes costs more than to lint it, so a report that only mentions them in its summary tries a few.
_FIX_TRIALS = 20


class Format(StrEnum):
    TEXT = "text"
    CONCISE = "concise"
    JSON = "json"
    SARIF = "sarif"
    GITHUB = "github"
    GITLAB = "gitlab"


class CheckJob(NamedTuple):
    paths: Sequence[str]
    request: Request = Request()
    output_format: Format = Format.TEXT
    color: str = "auto"
    statistics: bool = False
    update_baseline: bool = False
    stdin_filename: str | None = None
    show_skipped: bool = False
    parallel: bool = False


def run_check(job: CheckJob) -> int:
    request = job.request
    reads_stdin = "-" in job.paths or (job.stdin_filename and not job.paths)
    stdin = _standard_input(job.stdin_filename) if reads_stdin else None
    linter = Linter(request)
    trials = None if job.statistics or job.output_format is Format.JSON else _FIX_TRIALS
    report = run(
        linter,
        [path for path in job.paths if path != "-"],
        stdin=stdin,
        together=job.parallel,
        on_all_cores=True,
        try_fixes_in=trials,
        update_baseline=job.update_baseline,
        watch=show_progress,
    )
    report.drop_echoes()

    # A diff, or the fixed text of standard input, has standard output to itself.
    if request.diff:
        streams.write(many_lines(result.output) for result in report.files)
    elif request.fix and stdin:
        streams.write([result.output for result in report.files] or [stdin.bom + stdin.text])
    _print_report(job, report, linter, sys.stderr if request.diff or (request.fix and stdin) else sys.stdout)
    for failure in report.failures:
        streams.complain(failure)
    return report.exit_code or int(request.diff and any(result.fixed for result in report.files))


def _print_report(job: CheckJob, report: Report, linter: Linter, stream: TextIO) -> None:
    """Counts and the summary go to standard error where a program reads the report."""
    is_for_people = job.output_format in (Format.TEXT, Format.CONCISE)
    if not (job.statistics and is_for_people):
        streams.write(_render(job, report, streams.look(job.color, stream), linter), stream)
    if job.show_skipped and job.output_format is not Format.JSON:
        streams.write([skipped_paths(report)], stream if job.output_format is Format.TEXT else sys.stderr)
    if job.statistics:
        target = stream if is_for_people else sys.stderr
        streams.write([statistics(report, streams.look(job.color, target))], target)
    if is_for_people or job.output_format is Format.GITHUB:
        target = stream if job.output_format is Format.TEXT else sys.stderr
        streams.write(
            [summary(report, streams.look(job.color, target), fixes_are_written=not job.request.diff)], target
        )


def _standard_input(name: str | None) -> Source:
    return Source.from_stream(sys.stdin.buffer, name or "<stdin>", Path(name) if name else None)


def _render(job: CheckJob, report: Report, look: Look, linter: Linter) -> Iterable[str]:
    """Each format is imported only when it is asked for."""
    match job.output_format:
        case Format.TEXT:
            from brieflint.report import text

            return text.render(report, look)
        case Format.CONCISE:
            from brieflint.report import concise

            return concise.render(report, look)
        case Format.JSON:
            from brieflint.report import json_report

            return json_report.render(report, show_skipped=job.show_skipped)
        case Format.SARIF:
            from brieflint.report import sarif

            return sarif.render(report, linter.finder.known_rules)
        case Format.GITHUB:
            from brieflint.report import github

            return github.render(report)
        case Format.GITLAB:
            from brieflint.report import gitlab

            return gitlab.render(report)
