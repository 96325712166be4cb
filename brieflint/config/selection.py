"""Which files of a project are briefs: `include` and `exclude`."""

import os
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from pathlib import Path

from brieflint.errors import BrieflintError
from brieflint.text.globs import glob_matcher
from brieflint.text.patterns import pattern

DEFAULT_INCLUDE = r"(?i)(^|/)(briefs/|([^/]*[^a-z/])?brief[^a-z/][^/]*$)"
_DEFAULT_INCLUDE = pattern(DEFAULT_INCLUDE)
_DEFAULT_EXCLUDE = pattern(
    r"(?:^|/)(?:(?:node_modules|\.?venv|site-packages)/"
    r"|\._[^/]*$"  # what macOS leaves beside each file in an archive or on a shared drive
    r"|(?:(?i:readme|changelog|licen[cs]e|contributing|code_of_conduct|pull_request_template)"
    r"|AGENTS|CLAUDE|GEMINI|SECURITY|NOTICE|AUTHORS|CHANGES|HISTORY|(?:LICEN[CS]E|README)[-_][\w-]+)(?:\.[^/]*)?$)"
)


class Selection:
    def __init__(
        self,
        root: Path,
        include: Sequence[str] | None = None,
        exclude: Sequence[str] = (),
        around: Callable[[], "Selection | None"] = lambda: None,
    ) -> None:
        """`around` gives the selection of the project that this one lies within."""
        self._root = str(root).rstrip(os.sep) + os.sep
        self._include, self._exclude, self._around = include, exclude, cache(around)

    def includes(self, absolute: str) -> bool:
        return self._has_the_name(absolute) or self._is_where_briefs_are(absolute)

    def picks_only_by_name(self, absolute: str) -> bool:
        return self._has_the_name(absolute) and not self._is_where_briefs_are(absolute)

    def is_called_a_brief(self, absolute: str) -> bool:
        return bool(_DEFAULT_INCLUDE.search(self._relative(absolute)))

    def _has_the_name(self, absolute: str) -> bool:
        return self._include is None and bool(_DEFAULT_INCLUDE.search(os.path.basename(absolute)))

    def _is_where_briefs_are(self, absolute: str) -> bool:
        path = self._relative(absolute)
        if self._include is not None:
            return self._is_included(path)
        # A config or a submodule may itself lie among the briefs.
        if "/briefs/" in f"/{os.path.basename(self._root[:-1])}/{path}".lower():
            return True
        around = self._around()
        return around is not None and around._is_where_briefs_are(absolute) and not around.excludes(absolute)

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
    # People write "./tasks" for the folder at the root, which gitignore spells "/tasks".
    fits = glob_matcher(glob[1:] if glob.startswith("./") else glob for glob in globs)

    def matches(path: str) -> bool:
        try:
            return fits(path)
        except ValueError as error:
            raise BrieflintError(f"the config's {key}: {error}") from error

    return matches
