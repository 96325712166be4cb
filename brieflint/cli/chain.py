"""Commands for a chain: `inject` and the gates."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Typer

from brieflint.cli import options, streams
from brieflint.cli.parameters import Argument, Option, for_typer
from brieflint.config.settings import Request
from brieflint.engine.linter import Linter
from brieflint.gates.accept import gate_accept
from brieflint.gates.freeze import gate_freeze
from brieflint.gates.inject import agents_of, render_context, write_contexts
from brieflint.gates.specify import gate_specify
from brieflint.gates.verdict import Verdict, read_checked
from brieflint.model.document import Kind
from brieflint.report.escaping import many_lines, one_line, to_json
from brieflint.report.text import render_diagnostics

BriefArgument = Annotated[str, Argument(metavar="BRIEF", help="The brief's file, or - for standard input.")]
gate = Typer(help="Decide whether a chain's work may go on.", rich_markup_mode=None)


def inject(
    brief: BriefArgument,
    agent: Annotated[str | None, Option(metavar="NAME", help="Only this agent.")] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="Write a file for each agent here.")] = None,
    config: options.ConfigOption = None,
    no_config: options.NoConfigOption = False,
) -> int:
    """Copy a chain's brief for each of its agents.

    BRIEF holds a SPECIFIED_BRIEF. Each copy, or context, is printed unless --out is given.
    """
    checked = read_checked(Linter(Request(config=config, no_config=no_config)), brief, (Kind.SPECIFIED,))
    if checked.errors:
        streams.write(render_diagnostics(checked.errors, streams.look(stream=sys.stderr)), sys.stderr)
        streams.complain(f"{brief}: the brief has errors, so no context was written")
        return 1
    agents = agents_of(checked.document, agent)
    if out:
        streams.write(f"Wrote {one_line(str(path))}\n" for path in write_contexts(checked.document, agents, out))
    else:
        streams.write(f"---\n{render_context(checked.document, name)}" for name in agents)
    return 0


@gate.command()
@for_typer
def specify(
    brief: BriefArgument,
    agents: Annotated[int | None, Option(min=1, metavar="N", help="The number of agents in the chain.")] = None,
    recipe: Annotated[str, Option(metavar="NAME", help="The orchestrator's workflow, such as loop.")] = "",
    rework: Annotated[bool, Option("--rework", help="An earlier step sent the work back.")] = False,
    output_format: options.PlainFormatOption = options.PlainFormat.TEXT,
    config: options.ConfigOption = None,
    no_config: options.NoConfigOption = False,
) -> int:
    """Say whether a request needs specifying first.

    To specify is to spend one more agent on writing a SPECIFIED_BRIEF. Prints "applied" or "skipped", and why.
    """
    verdict = gate_specify(brief, agents=agents, recipe=recipe, rework=rework, config=config, no_config=no_config)
    return _announce(verdict, output_format)


@gate.command()
@for_typer
def accept(
    spec: Annotated[str, Argument(metavar="SPEC", help="An AcceptSpec: a threshold for each criterion.")],
    result: Annotated[str, Argument(metavar="RESULT", help="YAML or JSON with each criterion's score.")],
    output_format: options.PlainFormatOption = options.PlainFormat.TEXT,
) -> int:
    """Check that every score meets its threshold.

    Prints Solution if so, and otherwise FrameError, with exit 1.
    """
    return _announce(gate_accept(spec, result), output_format)


@gate.command()
@for_typer
def freeze(
    snapshot: Annotated[str, Argument(metavar="SNAPSHOT", help="A SNAPSHOT: observed facts and open gaps.")],
    output_format: options.PlainFormatOption = options.PlainFormat.TEXT,
) -> int:
    """Check that a snapshot is complete, with no guesses.

    Prints PASSES if so, and otherwise FAILS, with exit 1.
    """
    return _announce(gate_freeze(snapshot), output_format)


def _announce(verdict: Verdict, output_format: options.PlainFormat) -> int:
    if output_format is options.PlainFormat.JSON:
        streams.write([to_json(verdict.details, indent=2), "\n"])
    else:
        streams.write(many_lines(f"{one_line(line)}\n") for line in verdict.lines)
    return 0 if verdict.passed else 1
