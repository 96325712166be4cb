"""Commands that describe: `rules`, `explain`, `parse` and `schema`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from brieflint.cli import options, streams
from brieflint.cli.parameters import Argument, Option
from brieflint.config.registry import pack
from brieflint.config.schema import config_schema
from brieflint.config.settings import Request, Settings
from brieflint.engine.linter import Linter
from brieflint.model.document import Facts, Kind
from brieflint.report.escaping import to_json
from brieflint.report.reference import explanation, rule_list
from brieflint.report.structure import structure, structure_text
from brieflint.text.source import Source


class SchemaName(StrEnum):
    SPECIFIED = "specified"
    CONTEXT = "context"
    ACCEPT_SPEC = "accept-spec"
    SNAPSHOT = "snapshot"
    CONFIG = "config"


def rules(
    config: options.ConfigOption = None,
    no_config: options.NoConfigOption = False,
    plugin: options.PluginOption = None,
    color: options.ColorOption = options.Color.AUTO,
) -> int:
    """List the rules, with their severity in this project."""
    settings = _settings(config, no_config, plugin)
    in_force = {active.rule.name: settings.severity(active) for active in settings.rules}
    listed = [(rule, in_force.get(name)) for name, rule in sorted(settings.registry.rules.items())]
    streams.write([rule_list(listed, streams.look(color))])
    return _exit_code(settings)


def explain(
    rule: Annotated[str, Argument(metavar="RULE", help="A name that `brieflint rules` lists.")],
    config: options.ConfigOption = None,
    no_config: options.NoConfigOption = False,
    plugin: options.PluginOption = None,
    color: options.ColorOption = options.Color.AUTO,
) -> int:
    """Show a rule's reason, options and examples."""
    settings = _settings(config, no_config, plugin)
    code = _exit_code(settings)
    streams.write([explanation(settings.registry.named(rule), streams.look(color))])
    return code


def parse(
    file: Annotated[str, Argument(metavar="FILE", help="A brief, or - for standard input.")],
    output_format: options.PlainFormatOption = options.PlainFormat.TEXT,
    why: Annotated[bool, Option("--why", help="Also show what decided each role and each vague term.")] = False,
    kind: options.KindOption = None,
    contract: options.ContractOption = None,
    job: options.JobOption = None,
    config: options.ConfigOption = None,
    no_config: options.NoConfigOption = False,
    plugin: options.PluginOption = None,
) -> int:
    """Show how a file was understood.

    Lists its kind and facts, then each heading or label with its role: the section of the contract that it counts as.
    """
    source = Source.read_argument(file)
    request = Request(kind=kind, contract=contract, facts=Facts(job=job), config=config, no_config=no_config)
    linter = Linter(request._replace(plugins=tuple(plugin or ())))
    settings = linter.settings(source)
    described = structure(linter.read(source), settings.rules if why else None)
    is_json = output_format is options.PlainFormat.JSON
    streams.write([to_json(described, indent=2) + "\n" if is_json else structure_text(described)])
    return _exit_code(settings)


def schema(
    kind: Annotated[
        SchemaName, Argument(metavar="KIND", case_sensitive=False, help=f"One of: {', '.join(SchemaName)}.")
    ],
    no_config: options.NoConfigOption = False,
    plugin: options.PluginOption = None,
) -> int:
    """Print the JSON Schema of a chain's file or the config."""
    if kind is not SchemaName.CONFIG:
        streams.write([to_json(pack().schema(Kind(kind)), indent=2), "\n"])
        return 0
    settings = _settings(None, no_config, plugin)
    streams.write([to_json(config_schema(settings.registry.rules.values()), indent=2), "\n"])
    return _exit_code(settings)


def _settings(config: Path | None, no_config: bool, plugins: list[Path] | None) -> Settings:
    return Linter(Request(config=config, no_config=no_config, plugins=tuple(plugins or ()))).settings()


def _exit_code(settings: Settings) -> int:
    for failure in settings.registry.failures:
        streams.complain(failure)
    return 2 if settings.registry.failures else 0
