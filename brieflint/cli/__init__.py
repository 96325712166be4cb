"""The command line: arguments in, exit code out."""

import gc
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NoReturn

from brieflint.cli import streams
from brieflint.cli.parameters import for_typer
from brieflint.cli.shortcuts import plain_call
from brieflint.errors import cause_of
from brieflint.version import VERSION

if TYPE_CHECKING:
    import typer

# Each command's module, in the order of the help. Only the one that runs is imported and built.
_COMMANDS = {
    "check": "check",
    "rules": "describe",
    "explain": "describe",
    "parse": "describe",
    "schema": "describe",
    "new": "scaffold",
    "init": "scaffold",
    "inject": "chain",
    "gate": "chain",
    "hook": "serve",
    "server": "serve",
}
_CALLED_MOST = ("check", "hook")
_INTERRUPTED = 130


def main() -> NoReturn:
    # A run makes few cycles, so collecting them often only costs time.
    gc.set_threshold(50_000)
    streams.configure()
    code = run(sys.argv[1:])
    gc.freeze()  # spares the interpreter a last collection
    sys.exit(code)


def run(arguments: Sequence[str]) -> int:
    command = _command(arguments)
    try:
        first = command if command in arguments[:1] else None
        if first in _CALLED_MOST and (values := plain_call(_load(first), arguments[1:])) is not None:
            return int(_load(first)(**values) or 0)
        app = _app(first)
        code = app(list(arguments or ["--help"]), prog_name="brieflint", standalone_mode=False)
        return int(code or 0) if arguments else 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        if command == "hook":  # exit 2 would block every dispatch
            from brieflint.cli.events import refuse_event

            return refuse_event(error)
        streams.complain(cause_of(error))
        return 2


def _command(arguments: Sequence[str]) -> str | None:
    """The first argument or, where options were put before it, the first that names a command."""
    candidates = arguments if arguments and arguments[0].startswith("-") else arguments[:1]
    return next((argument for argument in candidates if argument in _COMMANDS), None)


def _load(name: str) -> Any:
    return getattr(import_module(f"brieflint.cli.{_COMMANDS[name]}"), name)


def _app(only: str | None) -> "typer.Typer":
    import typer

    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )

    @app.callback(invoke_without_command=True)
    def brieflint(version: bool = typer.Option(False, "--version", help="Print the version.")) -> None:
        """Lint the briefs that orchestrators hand to worker agents."""
        if version:
            streams.write([f"brieflint {VERSION}\n"])
            raise typer.Exit

    for name in [only] if only else _COMMANDS:
        command = _load(name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(for_typer(command))
    return app
