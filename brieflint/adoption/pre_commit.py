"""The entry for a project's pre-commit config, and what it needs to work."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path, PurePosixPath
from textwrap import indent

from brieflint.adoption.places import Place
from brieflint.config.files import git_root
from brieflint.config.selection import DEFAULT_INCLUDE

_NAME = ".pre-commit-config.yaml"
_FETCHED = """\
- repo: {url}
  rev: {commit}
  hooks:
    - id: brieflint
      files: {files}
"""
_LOCAL = """\
- repo: local
  hooks:
    - id: brieflint
      name: brieflint
      entry: brieflint check --force-exclude
      language: system
      types_or: [markdown, yaml, json]
      files: {files}
      require_serial: true
      verbose: true
"""
_LOCAL_NEEDS = (
    "The entry below runs the `brieflint` on the PATH. pre-commit will not install it, so each teammate and CI",
    'must, or their commits of briefs stop with "Executable `brieflint` not found".',
)


def instructions(places: Sequence[Place]) -> Iterator[str]:
    """Lines, with the entry last so that it can be pasted."""
    root = git_root(Path.cwd()) or Path.cwd()
    # pre-commit gives paths from the git root.
    project = PurePosixPath(Path.cwd().relative_to(root).as_posix())
    regex = "|".join(place._replace(folder=project / place.folder).regex for place in places) or DEFAULT_INCLUDE
    if origin := _origin():
        entry = _FETCHED.format(url=_quoted(origin[0]), commit=_quoted(origin[1]), files=_quoted(regex))
    else:
        entry = _LOCAL.format(files=_quoted(regex))
        yield from _LOCAL_NEEDS
    name = os.path.relpath(root / _NAME)
    if (margin := _margin(root / _NAME)) is None:
        yield from (f"Put this in {name}, then run `pre-commit install`:", "", "repos:")
    else:
        yield from (f"Add this to {name}, under repos:", "")
    yield from indent(entry, margin or "").splitlines()


def _origin() -> tuple[str, str] | None:
    """The remote git repository and the commit from which this copy was installed."""
    try:
        record = json.loads(metadata.distribution("brieflint").read_text("direct_url.json") or "{}")
    except (metadata.PackageNotFoundError, ValueError):
        return None
    url, source = record.get("url", ""), record.get("vcs_info", {})
    is_shared = source.get("vcs") == "git" and not url.startswith("file:") and "subdirectory" not in record
    return (url, source["commit_id"]) if is_shared else None


def _margin(config: Path) -> str | None:
    """How far the entries of an existing config are indented, since YAML refuses a list with two margins."""
    try:
        entry = re.search(r"(?m)^( *)- +repo:", config.read_text("utf-8", "replace"))
    except OSError:
        return None
    return entry[1] if entry else None


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
