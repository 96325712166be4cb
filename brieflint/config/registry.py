"""Load rules and contracts from the built-in pack and from plugins."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple, Protocol, cast

from brieflint.errors import BrieflintError, did_you_mean
from brieflint.model.contract import Contract
from brieflint.model.document import Document, Kind
from brieflint.model.rule import Rule

ENTRY_POINT_GROUP = "brieflint.rules"
STANDARD = "briefing"
"""The default contract, which also defines the built-in roles."""


class Pack(Protocol):
    """What the built-in pack has besides its rules."""

    CONTRACTS: Path
    FAMILIES: Sequence[ModuleType]

    def brief_of(self, context: Document) -> Document | None: ...

    def criteria_are_measurable(self, brief: Document) -> bool: ...

    def schema(self, kind: Kind) -> dict[str, Any]: ...

    def skeleton(self, kind: Kind, contract: Contract, *, worktree: bool, as_yaml: bool) -> str: ...


class Registry(NamedTuple):
    rules: dict[str, Rule]
    contracts: dict[str, Path]
    """The file of each named contract."""
    failures: tuple[str, ...]
    """A line for each plugin that did not load."""

    def named(self, name: str) -> Rule:
        if name not in self.rules:
            raise BrieflintError(f'unknown rule "{name}"{did_you_mean(name, self.rules)}')
        return self.rules[name]


def pack() -> Pack:
    return cast(Pack, import_module("brieflint_rules"))


def load_registry(installed: Sequence[str] = (), files: Iterable[Path] = ()) -> Registry:
    """The built-in rules, with those of the named entry points and of the given files."""
    rules = {found.name: found for family in pack().FAMILIES for found in _rules_in(family)}
    contracts = _contracts_in(pack())
    failures = []
    plugins: list[tuple[str, Any]] = [*_entry_points(installed), *((str(path), path) for path in files)]
    for name, plugin in plugins:
        try:
            loaded = _load_file(plugin.resolve()) if isinstance(plugin, Path) else plugin.load()
            added, supplied = list(_rules_in(loaded)), _contracts_in(loaded)
        except (Exception, SystemExit) as error:
            failures.append(f"plugin {name} failed to load: {type(error).__name__}: {error}")
            continue
        if not (added or supplied):
            failures.append(f"plugin {name} declares no rule or contract")
        for contract, path in supplied.items():
            if contracts.setdefault(contract, path) != path:
                failures.append(f'plugin {name} supplies the contract "{contract}", which exists already')
        for found in added:
            if rules.setdefault(found.name, found) is not found:
                failures.append(f'plugin {name} declares the rule "{found.name}", which exists already')
    return Registry(rules, contracts, tuple(failures))


def _entry_points(names: Sequence[str]) -> Iterator[tuple[str, Any]]:
    if not names:
        return
    from importlib.metadata import entry_points  # slow to list, so only on request

    installed = {entry.name: entry for entry in entry_points(group=ENTRY_POINT_GROUP)}
    for name in names:
        if name not in installed:
            raise BrieflintError(f'plugins: "{name}" is not an installed plugin{did_you_mean(name, installed)}')
        yield name, installed[name]


@cache
def _load_file(path: Path) -> ModuleType:
    module = ModuleType(f"brieflint_plugin_{len(sys.modules)}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return module


def _contracts_in(plugin: object) -> dict[str, Path]:
    """A module's `CONTRACTS` is a folder with a TOML file for each."""
    folder = getattr(plugin, "CONTRACTS", None)
    return {path.stem: path for path in Path(folder).iterdir() if path.suffix == ".toml"} if folder else {}


def _rules_in(plugin: object) -> Iterator[Rule]:
    """A plugin is a rule, a list of rules, or a module that holds them, in itself or in its submodules."""
    if isinstance(plugin, Rule):
        yield plugin
    elif isinstance(plugin, ModuleType):
        for value in list(vars(plugin).values()):
            is_submodule = isinstance(value, ModuleType) and value.__name__.startswith(f"{plugin.__name__}.")
            if is_submodule or isinstance(value, Rule):
                yield from _rules_in(value)
    elif isinstance(plugin, list | tuple):
        yield from (item for item in plugin if isinstance(item, Rule))
