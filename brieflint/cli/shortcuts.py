"""The two calls that are made most often, which have no option to parse and so need not wait for Typer."""

from collections.abc import Sequence

from brieflint.config.settings import Request


def shortcut(arguments: Sequence[str]) -> int | None:
    """The exit code of a bare `check PATH…` or `hook`; None for any other call."""
    match arguments:
        case ["check", *paths] if not any(path.startswith("-") for path in paths):
            from brieflint.cli.job import CheckJob, run_check

            return run_check(CheckJob(paths))
        case ["hook"]:
            from brieflint.cli.events import answer_event

            return answer_event(Request())
    return None
