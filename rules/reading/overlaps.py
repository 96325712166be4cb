"""When one path takes in another: it is the same, a folder around it, or a glob that fits it."""

import re
from functools import lru_cache


def area(path: str) -> str:
    """The form in which paths compare. `src/`, `src/*` and `src/**` are all `src`."""
    names = path.rstrip("/").split("/")
    while len(names) > 1 and not names[-1].strip("*"):
        names.pop()
    return "/".join(names)


def folders_around(path: str) -> list[str]:
    """From the outermost, which is `""`."""
    return ["", *(path[:at] for at, letter in enumerate(path) if letter == "/" and at)]


def glob_folder(path: str) -> str | None:
    """The folder before a glob's first `*`; None for a plain path. Brackets are plain, as in `app/[id]`."""
    head, star, _ = path.partition("*")
    return head.rpartition("/")[0] if star else None


def takes_in(outer: str, inner: str) -> bool:
    """Both are areas."""
    if "*" not in outer:
        return inner == outer or inner.startswith(f"{outer}/")
    return inner == outer or bool(_glob(outer).fullmatch(inner))


@lru_cache(maxsize=256)
def _glob(glob: str) -> re.Pattern[str]:
    if glob.count("*") > 6:  # each one more multiplies the time of a failed match
        return re.compile(re.escape(glob))
    marks = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*"}
    return re.compile("".join(marks.get(piece) or re.escape(piece) for piece in re.split(r"(\*\*/?|\*)", glob)))
