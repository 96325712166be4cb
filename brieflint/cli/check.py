"""The options of `brieflint check`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from brieflint.cli import options
from brieflint.cli.job import CheckJob, Format, run_check
from brieflint.cli.parameters import Argument, Option
from brieflint.config.settings import Request
from brieflint.errors import BrieflintError
from brieflint.model.document import Facts


class Dispatch(StrEnum):
    DETACHED = "detached"
    INLINE = "inline"


def check(
    paths: Annotated[
        list[str] | None,
        Argument(metavar="[PATH]...", help="Files, folders, or - for standard input. Default: the briefs here."),
    ] = None,
    output_format: Annotated[Format, Option("--format", help="How to print the findings.")] = Format.TEXT,
    select: options.SelectOption = None,
    ignore: options.IgnoreOption = None,
    bar: options.BarOption = None,
    config: options.ConfigOption = None,
    no_config: options.NoConfigOption = False,
    force_exclude: Annotated[
        bool, Option("--force-exclude", help="Skip excluded files and non-briefs even when named.")
    ] = False,
    show_skipped: Annotated[bool, Option("--show-skipped", help="List what was not checked, and why.")] = False,
    fix: Annotated[bool, Option("--fix", help="Rename and reorder headings, and add standard clauses.")] = False,
    diff: Annotated[bool, Option("--diff", help="Print the fixes as a diff, and write nothing.")] = False,
    baseline: Annotated[
        Path | None, Option(metavar="FILE", help="Hide the accepted findings that this file lists.")
    ] = None,
    no_baseline: options.NoBaselineOption = False,
    update_baseline: Annotated[
        bool, Option("--update-baseline", help="Record today's findings in the baseline.")
    ] = False,
    statistics: Annotated[bool, Option("--statistics", help="Count the findings by rule.")] = False,
    plugin: options.PluginOption = None,
    contract: options.ContractOption = None,
    kind: options.KindOption = None,
    job: options.JobOption = None,
    isolation: options.IsolationOption = None,
    dispatch: Annotated[
        Dispatch | None, Option(help="In the background (detached), or while its caller waits.")
    ] = None,
    workers: Annotated[int | None, Option(min=1, metavar="N", help="How many workers share the job.")] = None,
    parallel: Annotated[bool, Option("--parallel", help="The briefs checked run at the same time.")] = False,
    agents: Annotated[int | None, Option(min=1, metavar="N", help="How many agents work one after another.")] = None,
    stdin_filename: Annotated[
        str | None, Option(metavar="NAME", help="Check standard input as if it were this file.")
    ] = None,
    color: options.ColorOption = options.Color.AUTO,
) -> int:
    """Lint briefs. Exits with 1 on errors, and with 2 when something went unchecked."""
    if update_baseline and (no_baseline or diff):
        raise BrieflintError("--update-baseline does not go with --no-baseline or --diff")
    request = Request(
        select=options.rule_names(select),
        ignore=options.rule_names(ignore),
        config=config,
        no_config=no_config,
        kind=kind,
        bar=bar,
        facts=Facts(isolation=isolation, dispatch=dispatch, workers=workers, agents=agents, job=job),
        contract=contract,
        plugins=tuple(plugin or ()),
        force_exclude=force_exclude,
        fix=fix,
        diff=diff,
        baseline=baseline,
        no_baseline=no_baseline,
    )
    check_job = CheckJob(
        paths or (),
        request,
        output_format,
        color,
        statistics=statistics,
        update_baseline=update_baseline,
        stdin_filename=stdin_filename,
        show_skipped=show_skipped,
        parallel=parallel,
    )
    return run_check(check_job)
