"""Read a plainly written call without Typer, which takes longer to load than a brief takes to check."""

from collections.abc import Sequence
from types import UnionType
from typing import Any, get_args, get_origin

from brieflint.cli.parameters import Command, Option, Parameter, parameters_of


def plain_call(command: Command, arguments: Sequence[str]) -> dict[str, Any] | None:
    """The values to call the command with. None leaves the call to Typer, which gives all help and usage errors."""
    parameters = parameters_of(command)
    by_flag = {_flag(name, declared): name for name, (_, declared) in parameters.items()}
    values: dict[str, Any] = {}
    rest = iter(arguments)
    try:
        for argument in rest:
            is_option = argument.startswith("-") and argument != "-"
            flag, is_joined, text = argument.partition("=") if is_option else (None, "=", argument)
            name = by_flag[flag]
            kind, declared = parameters[name]
            kind = get_args(kind)[0] if isinstance(kind, UnionType) else kind
            if kind is bool and not is_joined:
                values[name] = True
            elif get_origin(kind) is list:
                values.setdefault(name, []).append(get_args(kind)[0](text if is_joined else next(rest)))
            else:
                values[name] = _value(kind, declared, text if is_joined else next(rest))
    except (KeyError, ValueError, StopIteration):
        return None
    return values


def _flag(name: str, declared: Parameter) -> str | None:
    if not isinstance(declared, Option):
        return None
    return declared.names[0] if declared.names else "--" + name.replace("_", "-")


def _value(kind: Any, declared: Parameter, text: str) -> Any:
    value = kind(text)
    if kind is bool or value < declared.settings.get("min", value):
        raise ValueError(text)
    return value
