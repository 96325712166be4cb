"""When one path takes in another: it is the same, a folder around it, or a glob that fits it."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from brieflint import pattern

# Brackets are plain, as in `app/[id]`.
_WILD = pattern(r"(\*\*/?|[*?]|\{[^{},]*+,[^{}]*+\})")


def area(path: str) -> str:
    """The form in which paths compare. `src/`, `src/*` and `src/**` are all `src`."""
    names = posixpath.normpath(path).split("/")
    while len(names) > 1 and not names[-1].strip("*"):
        names.pop()
    return "/".join(names)


def folders_around(path: str) -> list[str]:
    """From the outermost, which is `""`."""
    return ["", *(path[:at] for at, letter in enumerate(path) if letter == "/" and at)]


def is_glob(path: str) -> bool:
    return bool(_WILD.search(path))


def glob_matches(among: Iterable[str], areas: Collection[str]) -> Iterator[tuple[str, str]]:
    """Each glob `among` these, with each area that it takes in. It is tried only on those with its start and end."""
    globs: dict[tuple[int, int], list[str]] = defaultdict(list)
    for path in among:
        if len(pieces := _WILD.split(path)) > 1:
            globs[len(pieces[0]), len(pieces[-1])].append(path)
    for (head, tail), alike in globs.items():
        by_ends: dict[tuple[str, str], list[str]] = defaultdict(list)
        for path in areas:
            by_ends[path[:head], path[len(path) - tail :]].append(path)
        for glob in alike:
            for path in filter(_glob(glob).fullmatch, by_ends[glob[:head], glob[len(glob) - tail :]]):
                yield glob, path


def takes_in(outer: str, inner: str) -> bool:
    """Both are areas."""
    if not is_glob(outer):
        return inner == outer or inner.startswith(f"{outer}/")
    return inner == outer or bool(_glob(outer).fullmatch(inner))


@lru_cache(maxsize=256)
def _glob(glob: str) -> re.Pattern[str]:
    if glob.count("*") + glob.count("{") > 6:  # each one more multiplies the time of a failed match
        return re.compile(re.escape(glob))
    return re.compile("".join(map(_expression, _WILD.split(glob))))


def _expression(piece: str) -> str:
    if piece.startswith("{") and _WILD.fullmatch(piece):
        return f"(?:{'|'.join(re.escape(choice.strip()) for choice in piece[1:-1].split(','))})"
    return {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}.get(piece) or re.escape(piece)
