"""Commands that another program drives: `hook` and `server`."""

from typing import Annotated

from brieflint.cli import options
from brieflint.cli.events import answer_event
from brieflint.cli.parameters import Option
from brieflint.config.settings import Request
from brieflint.errors import BrieflintError
from brieflint.model.document import Facts


def hook(
    select: options.SelectOption = None,
    ignore: options.IgnoreOption = None,
    bar: options.BarOption = None,
    contract: options.ContractOption = None,
    job: options.JobOption = None,
    config: options.ConfigOption = None,
    no_config: options.NoConfigOption = False,
    plugin: options.PluginOption = None,
) -> None:
    """Check a prompt as an agent hands it to a sub-agent.

    A host such as Claude Code runs this, with its JSON event on standard input. To try a prompt yourself, pipe it to
    `brieflint check --contract essentials -`.
    """
    request = Request(
        select=options.rule_names(select),
        ignore=options.rule_names(ignore),
        config=config,
        no_config=no_config,
        bar=bar,
        contract=contract,
        facts=Facts(job=job),
        plugins=tuple(plugin or ()),
    )
    answer_event(request)


def server(
    config: options.ConfigOption = None,
    plugin: options.PluginOption = None,
    no_baseline: options.NoBaselineOption = False,
    stdio: Annotated[bool, Option("--stdio", hidden=True)] = True,  # some editors always pass it
) -> None:
    """Run the language server on standard input and output."""
    from importlib.util import find_spec

    if find_spec("pygls") is None:
        raise BrieflintError('the server needs the extra brieflint[lsp]: in a clone, run pip install ".[lsp]"')
    from brieflint.integrations.server import serve

    serve(Request(config=config, no_baseline=no_baseline, plugins=tuple(plugin or ())))
