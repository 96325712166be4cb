"""`brieflint check`."""

import sys
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from brieflint.cli import options, streams
from brieflint.cli.progress import show_progress
from brieflint.config.settings import Request
from brieflint.document.model import Facts
from brieflint.document.source import Source
from brieflint.engine.batch import run
from brieflint.engine.findings import Report
from brieflint.engine.linter import Linter
from brieflint.errors import BrieflintError
from brieflint.report.escaping import many_lines
from brieflint.report.look import Look
from brieflint.report.summary import statistics as rule_counts
from brieflint.report.summary import summary


class Format(StrEnum):
    TEXT = "text"
    CONCISE = "concise"
    JSON = "json"
    SARIF = "sarif"
    GITHUB = "github"
    GITLAB = "gitlab"


class Dispatch(StrEnum):
    DETACHED = "detached"
    INLINE = "inline"


def check(
    paths: Annotated[
        list[str] | None, Argument(metavar="[PATH]...", help="Files, folders, or - for standard input.")
    ] = None,
    output_format: Annotated[Format, Option("--format", help="How to print the findings.")] = Format.TEXT,
    select: options.SelectOption = None,
    ignore: options.IgnoreOption = None,
    bar: options.BarOption = None,
    config: options.ConfigOption = None,
    no_config: options.NoConfigOption = False,
    force_exclude: Annotated[bool, Option("--force-exclude", help="Skip excluded files even when named.")] = False,
    fix: Annotated[bool, Option("--fix", help="Apply the fixes.")] = False,
    diff: Annotated[bool, Option("--diff", help="Print the fixes as a diff, and write nothing.")] = False,
    baseline: Annotated[Path | None, Option(metavar="FILE", help="Report only findings not in this file.")] = None,
    update_baseline: Annotated[
        bool, Option("--update-baseline", help="Record today's findings in the baseline.")
    ] = False,
    statistics: Annotated[bool, Option("--statistics", help="Count the findings by rule.")] = False,
    plugin: options.PluginOption = None,
    kind: options.KindOption = None,
    isolation: options.IsolationOption = None,
    dispatch: Annotated[Dispatch | None, Option(help="How the worker runs.")] = None,
    workers: Annotated[int | None, Option(min=1, metavar="N", help="The size of the task group.")] = None,
    agents: Annotated[int | None, Option(min=1, metavar="N", help="The number of agents in the chain.")] = None,
    stdin_filename: Annotated[str | None, Option(metavar="NAME", help="The name of standard input.")] = None,
    color: options.ColorOption = options.Color.AUTO,
) -> int:
    """Lint briefs. Exits with 1 on errors, and with 2 when the job could not be done."""
    if update_baseline and (not baseline or diff):
        raise BrieflintError("--update-baseline needs --baseline FILE, and does not go with --diff")
    request = Request(
        select=options.rule_names(select),
        ignore=options.rule_names(ignore),
        config=config,
        no_config=no_config,
        kind=kind,
        bar=bar,
        facts=Facts(isolation=isolation, dispatch=dispatch, workers=workers, agents=agents),
        plugins=tuple(plugin or ()),
        force_exclude=force_exclude,
        fix=fix,
        diff=diff,
    )
    known = None
    if baseline:
        from brieflint.engine.baseline import Baseline

        known = Baseline(baseline, must_exist=not update_baseline)
    named = [path for path in paths or () if path != "-"]
    stdin = _standard_input(stdin_filename) if "-" in (paths or ()) or (stdin_filename and not paths) else None
    linter = Linter(request)
    report = run(linter, named, stdin=stdin, parallel=True, watch=show_progress)
    if known:
        if update_baseline and report.files:
            known.update(report, request)
        known.hide_known(report)

    # A diff, or the fixed text of standard input, has standard output to itself.
    if diff:
        streams.write(many_lines(result.output) for result in report.files)
    elif fix and stdin:
        streams.write([result.output for result in report.files] or [stdin.bom + stdin.text])
    stream = sys.stderr if diff or (fix and stdin) else sys.stdout
    look, aside_look = streams.look(color, stream), streams.look(color, sys.stderr)
    is_for_people = output_format in (Format.TEXT, Format.CONCISE)
    if statistics:
        streams.write(
            [rule_counts(report, look if is_for_people else aside_look)],
            stream if is_for_people else sys.stderr,
        )
    if not (statistics and is_for_people):
        streams.write(_render(output_format, report, look, linter), stream)
    if output_format is Format.TEXT:
        streams.write([summary(report, look, fixes_are_written=not diff)], stream)
    elif output_format in (Format.CONCISE, Format.GITHUB):
        streams.write([summary(report, aside_look, fixes_are_written=not diff)], sys.stderr)
    for failure in report.failures:
        streams.complain(failure)
    return report.exit_code or int(diff and any(result.fixed for result in report.files))


def _standard_input(name: str | None) -> Source:
    return Source.from_stream(sys.stdin.buffer, name or "<stdin>", Path(name) if name else None)


def _render(output_format: Format, report: Report, look: Look, linter: Linter) -> Iterable[str]:
    """Each format is imported only when it is asked for."""
    match output_format:
        case Format.TEXT:
            from brieflint.report import text

            return text.render(report, look)
        case Format.CONCISE:
            from brieflint.report import concise

            return concise.render(report, look)
        case Format.JSON:
            from brieflint.report import json_report

            return json_report.render(report)
        case Format.SARIF:
            from brieflint.report import sarif

            return sarif.render(report, linter.finder.known_rules)
        case Format.GITHUB:
            from brieflint.report import github

            return github.render(report)
        case Format.GITLAB:
            from brieflint.report import gitlab

            return gitlab.render(report)
