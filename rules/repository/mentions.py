"""The paths that a brief names, in prose, code, links and front matter."""

from collections.abc import Iterator
from re import Match
from typing import NamedTuple

from brieflint import Document, Project, Span, pattern

from ..reading.evidence import is_file

# A folder may be a route's parameter or group, such as [id] or (admin).
_STEP = r"(?:[\w.@+-]++|(?<=/)(?:\[{1,2}+[\w.-]++\]{1,2}+|\([\w-]++\))[\w.-]*+)"
_PATH = pattern(
    rf"(?<![\w./\\@+$~%}}:)\]-])(?P<path>/?(?:{_STEP}/)++{_STEP}?+|[\w.-]++(?=:\d|#L\d)|(?<=\]\()[\w.-]++(?=[)#]))"
    r"(?![/\\{$?%…]|(?<=/)\*|\*(?!\*(?![/.]))|<(?!/|br)|\[|\(\))(?:(?::|#L)(?P<line>\d{1,7}+)\b)?"
)
_MARK = pattern(r"[/:#(](?:(?<=/)|(?<=:)\d|L\d|(?<=\]\())\S*+")
_LINKS_OUT = pattern(r"`?\]\(\w++://")
_STAND_IN = pattern(
    r"\.\.\.|\b(?:foo|bar|baz|xyz|path/to|v?X|N)\b|/x\.|[-_]name\.|\bmy-|XX|NN+(?![A-Za-z])|YYYY|xxx|\.[A-Z][a-z]++$"
)
_TEST = pattern(r"(?i:(?<![a-z])(?:test|spec)s?(?![a-z]))|Tests?\.")


class Mention(NamedTuple):
    path: str
    """As written, but from the project's root where it was absolute."""
    span: Span
    line: int | None
    line_span: Span
    is_link: bool

    @property
    def is_folder(self) -> bool:
        return self.path.endswith("/")


def mentions_in(brief: Document, project: Project) -> Iterator[Mention]:
    text, root = brief.source.plain, f"{project.root.as_posix()}/"
    for found in _matches(text, brief.span):
        written = found["path"].rstrip(".")
        start = found.start() + written.startswith("@")
        path, is_link = written.removeprefix("@").removeprefix(root), text.startswith("](", max(0, start - 2))
        # A link may start at the repository's root. Any other absolute path is some machine's.
        if path.startswith("/") and not (is_link and project.has(path[1:].partition("/")[0])):
            continue
        if len(path) < 256 and (is_file(path) or path.endswith("/")) and not _LINKS_OUT.match(text, found.end()):
            span = Span(start, found.start() + len(written))
            line = int(found["line"]) if found["line"] else None
            yield Mention(path.lstrip("/"), span, line, Span(start, found.end()), is_link)


def _matches(text: str, within: Span) -> Iterator[Match[str]]:
    """Trying `_PATH` at every word is slow, so it sees only those with a slash, a line number or a link."""
    done = within.start
    for mark in _MARK.finditer(text, *within):
        start = max(done, text.rfind(" ", done, mark.start()), text.rfind("\n", done, mark.start()))
        done = mark.end()
        yield from _PATH.finditer(text, start, done)


def is_stand_in(path: str) -> bool:
    """Such as `src/foo.py` or `tasks/task-NN.md`; or no file at all, as the Go function `pkg/cart.Total`."""
    return bool(_STAND_IN.search(path))


def is_often_new(path: str) -> bool:
    """A test, or the next of a numbered series such as migrations: a brief lists these without saying "create"."""
    name = path.rpartition("/")[2]
    return bool(_TEST.search(name)) or name[:1].isdigit()
