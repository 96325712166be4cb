"""Render the context that each agent of a chain inherits."""

import os
from io import StringIO
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import DoubleQuotedScalarString as Quoted

from brieflint.engine.writing import write_atomically
from brieflint.errors import BrieflintError, did_you_mean
from brieflint.model.chain import inheritance
from brieflint.model.document import Document, Kind
from brieflint.model.node import Node, Shape, key_name
from brieflint.readers.yaml.kinds import ROOT_KEYS
from brieflint.recognition.file import read
from brieflint.report.escaping import break_inline_commands
from brieflint.text.patterns import pattern
from brieflint.text.source import Source

MARK = "# Written by `brieflint inject`, which will overwrite it. Make changes in the brief.\n"
_FILE_NAME = pattern(r"\w(?:[\w .+#@-]{0,100}[\w+#])?")


def agents_of(brief: Document, only: str | None = None) -> list[str]:
    """The agents of the chain or, where none is stated, the owners of the delegated decisions."""
    owners = [item.get("owner").text.strip() for item in brief.data.get("delegated").items]
    agents: dict[str, str] = {}
    for agent in brief.facts.chain or filter(None, owners):
        agents.setdefault(key_name(agent), agent)
    if not agents:
        raise BrieflintError(f'{brief.source.name}: names no agent; state a "chain"')
    if only is not None and key_name(only) not in agents:
        known = ", ".join(agents.values())
        raise BrieflintError(f'unknown agent "{only}" (the brief has {known}){did_you_mean(only, agents.values())}')
    return list(agents.values()) if only is None else [agents[key_name(only)]]


def render_context(brief: Document, agent: str, brief_path: str | None = None) -> str:
    context = {"Role": Quoted(agent), **({"brief": Quoted(brief_path)} if brief_path else {})}
    for key, node in inheritance(brief, agent).items():
        if key == "delegated" or not node.is_empty:
            context[key] = _copy(node)
    yaml, stream = YAML(pure=True), StringIO()
    yaml.width = 1 << 30
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump({ROOT_KEYS[Kind.CONTEXT]: context}, stream)
    # Text stands in double quotes, where an escape keeps the value and hides it from a CI runner.
    return break_inline_commands(stream.getvalue(), "\\x23")


def _copy(node: Node) -> Any:
    if node.shape is Shape.MAPPING:
        fields = [(key.text, value) for key, value in node.entries.values()]
        return {key if key.isidentifier() else Quoted(key): _copy(value) for key, value in fields}
    if node.shape is Shape.LIST:
        return [_copy(item) for item in node.items]
    # A number stays one only if it would be written back the same: 3.10 must not become 3.1.
    is_exact = not isinstance(node.value, str) and node.text in ("", str(node.value).lower())
    return node.value if is_exact else Quoted(node.text)


def write_contexts(brief: Document, agents: list[str], folder: Path) -> list[Path]:
    """Write `folder/<agent>.yaml` for each agent. If any of them is refused, none is written."""
    if folder.exists() and not folder.is_dir():
        raise BrieflintError(f"{folder}: is no folder")
    paths = [folder / f"{agent}.yaml" for agent in agents]
    for agent, path in zip(agents, paths, strict=True):
        if not _FILE_NAME.fullmatch(agent):
            raise BrieflintError(f'the agent "{agent}" cannot name a file; use letters, digits, "-" and "_"')
        if os.path.lexists(path) and not _is_ours(path):
            raise BrieflintError(f"{path}: was not written by inject, so it stays; move it or choose another --out")
        if path.exists() and (other := _other_brief(path, brief)):
            raise BrieflintError(f"{path}: is a context of {other}, so it stays; remove it or choose another --out")
    origin = brief.source.path
    brief_path = os.path.relpath(origin.resolve(), folder.resolve()).replace(os.sep, "/") if origin else None
    for agent, path in zip(agents, paths, strict=True):
        write_atomically(path, MARK + render_context(brief, agent, brief_path))
    return paths


def _is_ours(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open(encoding="utf-8-sig", errors="replace") as stream:
        return stream.readline(len(MARK)) == MARK


def _other_brief(path: Path, brief: Document) -> str | None:
    """The brief that a context was written from, unless that is this one or is gone."""
    context = read(Source.read(str(path)), brief.contract).documents[0]
    link = context.field("brief").text
    if not link:  # it came from standard input, so only its goal tells
        return None if context.field("goal").text == brief.field("goal").text else "a brief with another goal"
    origin = path.parent.resolve() / link
    is_this_one = brief.source.path and origin.exists() and origin.samefile(brief.source.path)
    return None if is_this_one or not origin.exists() else os.path.relpath(origin)
