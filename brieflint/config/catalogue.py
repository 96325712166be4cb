"""The named contracts. Each is a TOML file with a config's `[contract]` table, and perhaps its `[rules]`."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from brieflint.config.contracts import build_contract, folders_of
from brieflint.config.files import Table, read_config
from brieflint.config.registry import STANDARD, Registry
from brieflint.errors import BrieflintError, did_you_mean
from brieflint.model.contract import Contract

PROJECT = "project"
"""Names whichever contract the config chooses."""


class Terms(NamedTuple):
    """A contract, with the severities and options that it gives the rules unless a config sets them."""

    contract: Contract
    rules: Mapping[str, Table]


class Catalogue:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._built: dict[str, Terms] = {}
        self._started: set[str] = set()

    def named(self, name: str) -> Terms:
        if name not in self._built:
            files = self._registry.contracts
            if name not in files:
                choices = f"; the contracts are {', '.join(sorted(files))}"
                raise BrieflintError(f'unknown contract "{name}"{did_you_mean(name, files) or choices}')
            if name in self._started:
                raise BrieflintError(f'the contract "{name}" extends itself')
            self._started.add(name)
            try:
                table = self._read(files[name])
                terms = self.extended(table.get("contract", {}), name)
            except BrieflintError as error:
                raise BrieflintError(f"{files[name]}: {error}") from error
            finally:
                self._started.remove(name)
            self._built[name] = terms._replace(rules={**terms.rules, **rule_tables(table)})
        return self._built[name]

    def extended(self, table: Table, name: str | None = None) -> Terms:
        """A `[contract]` table's contract. With no name of its own, it has that of the one it extends."""
        extends = table.get("extends", STANDARD)
        base = None if extends == "none" else self.named(extends)
        standard = {} if name == STANDARD else self.named(STANDARD).contract.sections
        name = name or (base.contract.name if base else PROJECT)
        return Terms(build_contract(name, table, base and base.contract, standard), base.rules if base else {})

    def home_folders(self) -> dict[str, list[str]]:
        """Each contract's `files.folder` globs. Every run asks, so the pack's own files are not parsed for it."""
        return {
            name: _built_in_folders(path) if self._is_built_in(path) else self._plugin_folders(name)
            for name, path in sorted(self._registry.contracts.items())
        }

    def _plugin_folders(self, name: str) -> list[str]:
        """Less those that it inherits, which stay with the contract that it extends."""
        homes = self.named(name).contract.format.homes
        entries = self._read(self._registry.contracts[name])["contract"].get("files", ())
        count = sum(len(folders_of(entry)) for entry in entries)
        return [home.folder for home in homes[len(homes) - count :]]

    def _is_built_in(self, path: Path) -> bool:
        return path.parent == self._registry.contracts[STANDARD].parent

    def _read(self, path: Path) -> Table:
        table = read_config(path) or {}
        if not self._is_built_in(path):  # the tests vouch for the pack's own
            from brieflint.config.schema import contract_file_schema, validate

            validate(table, contract_file_schema(self._registry.rules.values()))
        return table


def rule_tables(config: Table) -> dict[str, Table]:
    """The `[rules]` of a config, with each bare severity spelled out as a table."""
    entries = config.get("rules", {}).items()
    return {name: {"severity": entry} if isinstance(entry, str) else entry for name, entry in entries}


def _built_in_folders(path: Path) -> list[str]:
    lines = (rest.partition("\n")[0] for rest in path.read_text("utf-8").split("\nfolder = ")[1:])
    return [folder for line in lines for folder in line.split('"')[1::2]]
