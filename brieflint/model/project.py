"""The files around a brief, as one run sees them."""

import os
import stat
from collections.abc import Callable, Hashable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from brieflint.errors import BrieflintError
from brieflint.text.source import Source

T = TypeVar("T")


class Project:
    """Looks at each path once, and lasts for one run. Paths start at `root`, which is itself `""`."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._mode = cache(self._read_mode)
        self._answers: dict[Hashable, Any] = {}

    def has(self, path: str) -> bool:
        return bool(self._mode(path))

    def has_folder(self, path: str) -> bool:
        return stat.S_ISDIR(self._mode(path))

    def names_in(self, folder: str) -> list[str]:
        """What a folder holds, sorted; nothing if it cannot be listed."""
        return self.once(_list, folder)

    def text_of(self, path: str) -> str | None:
        """A file's text with `\\n` for each line end; None unless it is a regular file that brieflint can read."""
        if not stat.S_ISREG(self._mode(path)):
            return None
        try:
            return Source.read(os.path.join(self.root, path)).text.replace("\r\n", "\n").replace("\r", "\n")
        except BrieflintError:
            return None

    def once(self, ask: Callable[["Project", str], T], path: str) -> T:
        """`ask(project, path)`, worked out once for the whole run."""
        if (ask, path) not in self._answers:
            self._answers[ask, path] = ask(self, path)
        answer: T = self._answers[ask, path]
        return answer

    def _read_mode(self, path: str) -> int:
        try:
            return os.stat(f"{self.root}/{path}").st_mode
        except (OSError, ValueError):
            return 0


def _list(project: Project, folder: str) -> list[str]:
    try:
        return sorted(os.listdir(project.root / folder))
    except (OSError, ValueError):
        return []
