"""How a command declares its parameters: as for Typer, but without the wait for Typer to load."""

from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, get_args

Command = Callable[..., int | None]


class Parameter:
    def __init__(self, *names: str, **settings: Any) -> None:
        self.names, self.settings = names, settings


class Option(Parameter):
    """Takes what `typer.Option` takes."""


class Argument(Parameter):
    """Takes what `typer.Argument` takes."""


def parameters_of(command: Command) -> dict[str, tuple[Any, Parameter]]:
    """The type and the declaration of each parameter, by name."""
    return {name: get_args(hint) for name, hint in command.__annotations__.items() if name != "return"}


def for_typer(command: Command) -> Command:
    """The same command, declared in Typer's own terms."""
    import inspect

    import typer

    @wraps(command)
    def translated(**values: Any) -> int | None:
        return command(**values)

    hints: dict[str, Any] = {}
    for name, (kind, declared) in parameters_of(command).items():
        declare: Any = typer.Option if isinstance(declared, Option) else typer.Argument
        hints[name] = Annotated[kind, declare(*declared.names, **declared.settings)]
    parameters = inspect.signature(command).parameters.values()
    signature = inspect.Signature([found.replace(annotation=hints[found.name]) for found in parameters])
    translated.__annotations__, vars(translated)["__signature__"] = hints, signature
    return translated
