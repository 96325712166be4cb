"""The settings in force in a folder: its config, under the caller's request."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from brieflint.config.catalogue import PROJECT, Catalogue, Terms, rule_tables
from brieflint.config.files import Table, config_in, display_name, git_root, read_config
from brieflint.config.frameworks import Frameworks
from brieflint.config.registry import STANDARD, Registry, load_registry
from brieflint.config.selection import Selection
from brieflint.errors import BrieflintError
from brieflint.model.contract import Contract
from brieflint.model.document import Facts, Kind
from brieflint.model.rule import Rule, Severity
from brieflint.text.source import Source


class Bar(StrEnum):
    LENIENT = "lenient"
    NORMAL = "normal"
    STRICT = "strict"


class Request(NamedTuple):
    """What the caller asks for. It wins over any config."""

    select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    config: Path | None = None
    no_config: bool = False
    kind: Kind | None = None
    bar: Bar | None = None
    facts: Facts = Facts()
    plugins: tuple[Path, ...] = ()
    force_exclude: bool = False
    suppress: bool = True
    fix: bool = False
    diff: bool = False
    baseline: Path | None = None
    no_baseline: bool = False
    parallel: tuple[str, ...] = ()
    """The files whose briefs run at the same time."""
    contract: str | None = None
    agent: str | None = None
    """The type of the agent that will get the brief."""
    unsaved_config: tuple[Path, Table] | None = None
    """A config to take as if it stood at this absolute path."""

    def leaves_out(self, rule: str) -> bool:
        return rule in self.ignore or bool(self.select and rule not in self.select)


class ActiveRule(NamedTuple):
    rule: Rule
    severity: Severity | None
    """As set in the config."""
    options: Mapping[str, Any]
    """By parameter name."""


class Settings(NamedTuple):
    root: Path | None
    registry: Registry
    rules: tuple[ActiveRule, ...]
    contract: Contract
    bar: Bar
    selection: Selection
    baseline: Path | None
    skip_agents: tuple[str, ...]
    hook_contract: str | None
    frameworks: Frameworks
    under: Callable[[str], "Settings"] | None = None
    """The same settings under another contract. None where a flag or the config has named one."""
    is_recognised: bool = False
    """Whether a file's path and marks chose the contract."""

    def for_file(self, source: Source) -> "Settings":
        if self.under and (name := self.frameworks.contract_for(source)):
            return self.under(name)
        return self

    def is_beside_briefs(self, absolute: str) -> bool:
        """Whether it is one of a framework's other files. One that is called a brief is not."""
        return self.frameworks.is_other_file(absolute) and not self.selection.is_called_a_brief(absolute)

    def severity(self, active: ActiveRule, default: Severity | None = None) -> Severity:
        severity = default or active.rule.severity
        if active.severity:
            return active.severity
        if self.bar is Bar.STRICT and severity is Severity.WARNING:
            return Severity.ERROR
        if self.bar is Bar.LENIENT and severity is Severity.ERROR and active.rule.lenient:
            return Severity.WARNING
        return severity


class SettingsFinder:
    """Gives each folder its settings, reading each config once."""

    def __init__(self, request: Request, working_folder: str = ".") -> None:
        """`working_folder` stands for the project root where there is no config and no git root."""
        if request.config and request.no_config:
            raise BrieflintError("--config and --no-config do not go together")
        if request.baseline and request.no_baseline:
            raise BrieflintError("--baseline and --no-baseline do not go together")
        self._request, self._working_folder = request, Path(os.path.abspath(working_folder))
        self._configs: dict[str, tuple[Path, Table] | None] = {}
        if request.unsaved_config:
            self._configs[str(request.unsaved_config[0].parent)] = request.unsaved_config
        self._by_folder: dict[str, Settings] = {}
        self._by_root: dict[Path | None, Settings] = {}

    def in_folder(self, folder: str) -> Settings:
        """`folder` is absolute."""
        if folder not in self._by_folder:
            root, path, table = self._project_of(folder)
            if root not in self._by_root:
                self._by_root[root] = _build(self._request, root, path, table, self._selection)
            self._by_folder[folder] = self._by_root[root]
        return self._by_folder[folder]

    @property
    def known_rules(self) -> dict[str, Rule]:
        """The rules of every config read so far."""
        return {name: rule for found in self._by_root.values() for name, rule in found.registry.rules.items()}

    @property
    def known_baselines(self) -> list[Path]:
        """The baseline in force under each config read so far."""
        return sorted({found.baseline for found in self._by_root.values() if found.baseline})

    def _project_of(self, folder: str) -> tuple[Path | None, Path | None, Table]:
        """Its root, its config and that config's table."""
        path, table = self._config_for(folder) or (None, {})
        return path.parent if path else git_root(Path(folder)), path, table

    def _selection(self, root: Path | None, table: Table) -> Selection:
        include, exclude = table.get("include"), table.get("exclude", ())
        return Selection(root or self._working_folder, include, exclude, lambda: self._selection_around(root))

    def _selection_around(self, root: Path | None) -> Selection | None:
        if root is None or root == root.parent or self._request.config:
            return None
        outer_root, path, table = self._project_of(str(root.parent))
        if path:  # nothing else of that config applies here
            from brieflint.config.schema import config_schema, validate

            with _blaming(path):
                validate({key: table[key] for key in ("include", "exclude") if key in table}, config_schema(()))
        is_around = outer_root or root.parent.is_relative_to(self._working_folder)
        return self._selection(outer_root, table) if is_around else None

    def _config_for(self, folder: str) -> tuple[Path, Table] | None:
        named = self._request.config
        if named:
            if "" not in self._configs:
                table = read_config(named)
                if table is None:
                    raise BrieflintError(f"{named}: has no [tool.brieflint] table")
                self._configs[""] = Path(os.path.abspath(named)), table
            return self._configs[""]
        if self._request.no_config:
            return None
        if folder not in self._configs:
            above = os.path.dirname(folder)
            self._configs[folder] = config_in(folder) or (self._config_for(above) if above != folder else None)
        return self._configs[folder]


@contextmanager
def _blaming(config: Path | None) -> Iterator[None]:
    try:
        yield
    except BrieflintError as error:
        raise BrieflintError(f"{display_name(config or Path())}: {error}") from error


def _build(
    request: Request,
    root: Path | None,
    path: Path | None,
    table: Table,
    select: Callable[[Path | None, Table], Selection],
) -> Settings:
    with _blaming(path):
        registry = _checked_registry(table, request) if path else load_registry((), request.plugins)
        catalogue = Catalogue(registry)
        own = catalogue.extended(table["contract"]) if "contract" in table else catalogue.named(STANDARD)
        if (for_hook := table.get("hook", {}).get("contract", PROJECT)) != PROJECT:
            catalogue.named(for_hook)
    if not registry.failures:  # else the name may be that of a rule which did not load
        for name in (*request.select, *request.ignore):
            registry.named(name)
    terms = own if request.contract in (None, PROJECT, own.contract.name) else catalogue.named(request.contract)
    rules = active_rules(registry.rules.values(), rule_tables(table), terms, request, is_own=terms is own)
    if not rules and not registry.failures:
        raise BrieflintError("every rule is ignored or off, so there is nothing to check")
    yields_to_frameworks = "contract" not in table or table["contract"].get("frameworks", False)
    is_named = not yields_to_frameworks or request.contract not in (None, PROJECT)
    settings = Settings(
        root,
        registry,
        rules,
        terms.contract,
        request.bar or Bar(table.get("bar", "normal")),
        select(root, table),
        None if request.no_baseline else request.baseline or _configured_baseline(root, table),
        tuple(table.get("hook", {}).get("skip-agents", ())),
        table.get("hook", {}).get("contract"),
        Frameworks(catalogue, terms.contract if is_named else None, root),
    )

    @cache
    def under(name: str) -> Settings:
        if name == terms.contract.name:  # the config extends it
            return settings
        other = catalogue.named(name)
        active = active_rules(registry.rules.values(), rule_tables(table), other, request, is_own=False)
        return settings._replace(contract=other.contract, rules=active, is_recognised=True)

    return settings if is_named else settings._replace(under=under)


def _configured_baseline(root: Path | None, table: Table) -> Path | None:
    return Path(os.path.normpath(root / table["baseline"])) if root and "baseline" in table else None


def _checked_registry(table: Table, request: Request) -> Registry:
    from brieflint.config.schema import config_schema, validate

    # The rules are known only once the plugins have loaded, so everything else is checked first.
    rules = table.get("rules") if isinstance(table, dict) else None
    validate(table | {"rules": {}} if isinstance(rules, dict) else table, config_schema(()))
    registry = load_registry(table.get("plugins", ()), request.plugins)
    if rules:
        checked = {name: value for name, value in rules.items() if name in registry.rules or not registry.failures}
        validate({"rules": checked}, config_schema(registry.rules.values()))
    return registry


def active_rules(
    rules: Iterable[Rule], configured: Mapping[str, Table], terms: Terms, request: Request, *, is_own: bool
) -> tuple[ActiveRule, ...]:
    """A contract sets a rule's defaults for dispatch briefs. A config turns on no rule that another's has off."""
    active = []
    for rule in rules:
        table, agreed = configured.get(rule.name, {}), terms.rules.get(rule.name)
        kinds = (*Kind, None) if rule.kinds is None else rule.kinds
        if agreed is None or Kind.DISPATCH not in kinds:
            active.append(_activate(rule, table, request))
            continue
        if others := tuple(kind for kind in kinds if kind is not Kind.DISPATCH):
            active.append(_activate(rule._replace(kinds=others), table, request))
        options = {name: value for name, value in agreed.items() if name != "severity"}
        severity = agreed.get("severity", rule.severity)
        if severity != "off":
            rule = rule._replace(severity=Severity(severity))
        elif not (is_own and "severity" in table):
            table = table | {"severity": "off"}
        active.append(_activate(rule._replace(kinds=(Kind.DISPATCH,)), options | table, request))
    return tuple(filter(None, active))


def _activate(rule: Rule, table: Table, request: Request) -> ActiveRule | None:
    is_off = table.get("severity") == "off"
    if request.leaves_out(rule.name) or (is_off and rule.name not in request.select):
        return None
    options = {name.replace("-", "_"): table.get(name, option.default) for name, option in rule.options.items()}
    return ActiveRule(rule, Severity(table["severity"]) if "severity" in table and not is_off else None, options)
