"""Which files of a project are briefs: `include` and `exclude`."""

import os
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from brieflint.errors import BrieflintError
from brieflint.text.patterns import pattern

DEFAULT_INCLUDE = r"(?i)(^|/)(briefs/|([^/]*[^a-z/])?brief[^a-z/][^/]*$)"
_DEFAULT_INCLUDE = pattern(DEFAULT_INCLUDE)
_DEFAULT_EXCLUDE = pattern(
    r"(?:^|/)(?:(?:node_modules|\.?venv|site-packages)/"
    r"|(?:(?i:readme|changelog|licen[cs]e|contributing|code_of_conduct|pull_request_template)"
    r"|AGENTS|CLAUDE|GEMINI|SECURITY|NOTICE|AUTHORS|CHANGES|HISTORY|(?:LICEN[CS]E|README)[-_][\w-]+)(?:\.[^/]*)?$)"
)


class Selection:
    def __init__(self, root: Path | None, include: Sequence[str] | None = None, exclude: Sequence[str] = ()) -> None:
        self._root = str(root or Path.cwd()).rstrip(os.sep) + os.sep
        self._include, self._exclude = include, exclude

    def includes(self, absolute: str) -> bool:
        path = self._relative(absolute)
        if self._include is not None:
            return self._is_included(path)
        # The config may itself lie in the folder of briefs.
        return bool(_DEFAULT_INCLUDE.search(path)) or self._root.lower().endswith(f"{os.sep}briefs{os.sep}")

    def excludes(self, absolute: str) -> bool:
        path = self._relative(absolute)
        return bool(_DEFAULT_EXCLUDE.search(path)) or bool(self._exclude and self._is_excluded(path))

    def _relative(self, absolute: str) -> str:
        """A path from the root. Of a file outside the project, only its own folder and name count."""
        if absolute.startswith(self._root):
            return absolute[len(self._root) :].replace(os.sep, "/")
        return "/".join(absolute.split(os.sep)[-2:])

    @cached_property
    def _is_included(self) -> Callable[[str], bool]:
        return _matcher("include", self._include or ())

    @cached_property
    def _is_excluded(self) -> Callable[[str], bool]:
        return _matcher("exclude", self._exclude)


def _matcher(key: str, globs: Sequence[str]) -> Callable[[str], bool]:
    from pathspec import GitIgnoreSpec

    try:
        # People write "./tasks" for the folder at the root, which gitignore spells "/tasks".
        return GitIgnoreSpec.from_lines(glob[1:] if glob.startswith("./") else glob for glob in globs).match_file
    except ValueError as error:
        raise BrieflintError(f"the config's {key}: {error}") from error
