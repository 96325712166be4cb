"""Commands that write a first file: `new` and `init`."""

from pathlib import Path
from typing import Annotated

from brieflint.cli import options, streams
from brieflint.cli.parameters import Argument
from brieflint.config.registry import pack
from brieflint.config.settings import Request
from brieflint.engine.linter import Linter
from brieflint.engine.writing import write_new
from brieflint.errors import BrieflintError
from brieflint.model.document import Kind
from brieflint.report.escaping import many_lines
from brieflint.text.source import Source


def new(
    path: Annotated[
        Path | None, Argument(metavar="[PATH]", help="Where to write it; standard output by default.")
    ] = None,
    kind: options.KindOption = None,
    isolation: options.IsolationOption = None,
    contract: options.ContractOption = None,
    plugin: options.PluginOption = None,
    config: options.ConfigOption = None,
    no_config: options.NoConfigOption = False,
) -> None:
    """Write a skeleton of a brief, to fill in."""
    if kind is Kind.CONTEXT:
        raise BrieflintError("a context is copied from its brief, not written: use `brieflint inject`")
    path = None if path == Path("-") else path
    if path and path.suffix.lower() == ".json":
        raise BrieflintError(f"{path}: skeletons are Markdown or YAML; name it .md or .yaml")
    source = Source("", str(path), path)
    request = Request(config=config, no_config=no_config, contract=contract, plugins=tuple(plugin or ()))
    in_force = Linter(request).settings(source).contract
    worktree = isolation is options.Isolation.WORKTREE
    kind = kind or Kind.DISPATCH
    as_yaml = source.is_yaml if path else kind is not Kind.DISPATCH
    text = pack().skeleton(kind, in_force, worktree=worktree, as_yaml=as_yaml)
    if path is None:
        streams.write([text])
        return
    write_new(path, text)
    streams.write([many_lines(f"Wrote {path}. Fill in each <placeholder>, then check it.\n")])


def init(
    folder: Annotated[
        Path | None, Argument(metavar="[DIR]", help="Where your briefs are; by default they are looked for.")
    ] = None,
) -> None:
    """Set up a project that already has briefs.

    Writes two files in the working folder: a config that fits your headings, and a baseline that accepts today's
    findings, so that only new ones are reported.
    """
    from brieflint.adoption.account import account
    from brieflint.adoption.setup import adopt

    streams.write([account(adopt(folder))])
