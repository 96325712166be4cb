"""A run of paths in a block, such as "`a.py`, `b.py` (new) and c.py"."""

from collections.abc import Iterator
from typing import NamedTuple

from brieflint import Block, BlockKind, Span, pattern

from .evidence import is_file, paths_in

_TOKEN = pattern(
    r"[*_]{0,2}\[?`(?P<code>[^`\n]{1,300})`(?:\]\([^()\s]*+\))?[*_]{0,2}|(?:\*\*(?=\w))?(?P<bare>[^\s`,;|]{1,300}+)"
)
_JOINT = pattern(r"(?:[ \t]*+\([^()\n]{0,80}\))?(?:[ \t]*+(?:[,;+&\n]|(?:and|or|nor)\b))++\s*+(?:[-*] )?")
_MARKS = pattern(r"(?:[\s|❌✅🚫⛔]|\d++[.)] |[-*] )*+")
_LINES = pattern(r"(?:[:#]L?\d[\dL,:-]*+|::\w.*)$")
_NAME = pattern(r"[\w.@*/\\{}\[\]()$+~-]+")


class Place(NamedTuple):
    path: str
    """With `/` between its parts and no `./` before them. A folder keeps its last `/`, and a glob its `*`."""
    span: Span


def paths_from(block: Block, at: int) -> tuple[list[Place], int]:
    """The run that starts at an offset, and where it ends."""
    found, end = [], at
    while token := _TOKEN.match(block.text, at):
        written = token["code"] or _bare(token["bare"])
        if not (path := _as_path(written, is_code=bool(token["code"]))):
            break
        start = block.text.index(written, at)
        found.append(Place(path, block.span_at(start, start + len(written))))
        end = token.end() if token["code"] else start + len(written)
        if not (joint := _JOINT.match(block.text, token.end())) or token[0].endswith("."):
            break
        at = joint.end()
    return found, end


def line_starts(block: Block) -> Iterator[int]:
    """Where the text of each line starts, past any bullet or number. A wrapped sentence starts nothing."""
    at, is_new = 0, True
    for line in block.text.split("\n")[: 1 if block.kind is BlockKind.ITEM else None]:
        marks = _MARKS.match(line)
        if marks and (is_new or line[marks.end() :][:1].isupper() or block.kind is BlockKind.CODE):
            yield at + marks.end()
        at += len(line) + 1
        is_new = not line.rstrip()[-1:].isalpha() or is_file(line.strip())


def tidy_path(path: str) -> str:
    """Less a line number after it."""
    names = _LINES.sub("", path).replace("\\", "/").split("/")
    return "/".join(name for at, name in enumerate(names) if name != "." and (name or at in (0, len(names) - 1)))


def _bare(token: str) -> str:
    """Less the link, quotes, emphasis or full stop around it."""
    token = token[1:].partition("](")[0] if token.startswith("[") and "](" in token else token
    token = token.rstrip(".:!").strip("\"'")
    return token if token.endswith("/**") else token.removesuffix("**").rstrip(".:")


def _as_path(text: str, *, is_code: bool) -> str | None:
    path = _LINES.sub("", text)
    # Neither a call, nor a date or a function's arity.
    if (
        not _NAME.fullmatch(path)
        or path.startswith("...")
        or path.endswith((")", "("))
        or path.rpartition("/")[2].isdigit()
    ):
        return None
    is_folder = path.endswith(("/", "/*", "/**")) or (is_code and "/" in path)
    return tidy_path(path) if (is_folder or paths_in(path)) and path.strip("./*\\") else None
