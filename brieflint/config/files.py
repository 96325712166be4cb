"""Find and read config files."""

import os
from pathlib import Path
from typing import Any

from brieflint.errors import BrieflintError
from brieflint.text.source import Source

CONFIG_NAMES = ("brieflint.toml", ".brieflint.toml", "pyproject.toml")
Table = dict[str, Any]


def config_in(folder: str) -> tuple[Path, Table] | None:
    for name in CONFIG_NAMES:
        path = os.path.join(folder, name)
        if os.path.isfile(path) and (table := read_config(Path(path))) is not None:
            return Path(path), table
    return None


def read_config(path: Path) -> Table | None:
    """The config's table; None for a `pyproject.toml` that has none."""
    is_shared = path.name == "pyproject.toml"
    if is_shared and not _mentions_brieflint(path):
        return None  # whatever is wrong with it is another tool's concern
    import tomllib

    try:
        table = tomllib.loads(Source.read(display_name(path)).text.replace("\xa0", " "))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BrieflintError(f"{display_name(path)}: not valid TOML: {error}") from error
    tool = table.get("tool")
    nested: Table | None = tool.get("brieflint") if isinstance(tool, dict) else None
    return nested if is_shared or (nested is not None and len(table) == 1) else table


def _mentions_brieflint(path: Path) -> bool:
    try:
        return b"brieflint" in path.read_bytes()
    except OSError as error:
        raise BrieflintError(f"{display_name(path)}: {error.strerror}") from error


def git_root(folder: Path) -> Path | None:
    return next((above for above in (folder, *folder.parents) if os.path.exists(above / ".git")), None)


def display_name(path: Path) -> str:
    """A path from the working folder when it lies within it, else as it is."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
