"""Globs as `.gitignore` has them."""

from collections.abc import Callable, Iterable
from functools import cache


def glob_matcher(globs: Iterable[str]) -> Callable[[str], bool]:
    """Tells whether a path with `/` between its names fits the globs. That raises `ValueError` if one is invalid."""
    lines = list(globs)
    literals = [_literal_parts(glob) for glob in lines if glob.strip() and not glob.startswith("#")]

    @cache
    def exact() -> Callable[[str], bool]:
        from pathspec import GitIgnoreSpec

        return GitIgnoreSpec.from_lines(lines).match_file

    # pathspec adds a fifth to a short run, and most paths lack some literal part of every glob.
    return lambda path: any(all(map(path.__contains__, parts)) for parts in literals) and exact()(path)


def _literal_parts(glob: str) -> list[str]:
    """What any path that the glob matches must hold."""
    if "\\" in glob:
        return []
    return glob.removeprefix("!").partition("[")[0].replace("*", " ").replace("?", " ").replace("/", " ").split()
