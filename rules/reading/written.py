"""The files that a brief says it will change or create."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from brieflint import Block, BlockKind, Document, Span, Words, pattern, words

from .cues import CUES
from .evidence import is_file, paths_in

_ASIDE = pattern(r"\([^()]*\)")
_FIELD = pattern(r"[\W\d]{0,8}+(?P<name>[A-Za-z][A-Za-z /&,()-]{1,50}?)[*_]{0,2}:[*_]{0,2}(?:\s|$)")
_TOKEN = pattern(r"[*_]{0,2}(?:`(?P<code>[^`\n]{1,300})`|\[?(?P<bare>[^\s`,;|]{1,300}+))[*_]{0,2}")
_JOINT = pattern(r"(?:[ \t]*+\([^()\n]{0,80}\))?(?:[ \t]*+(?:[,;+&\n]|and\b))++\s*+(?:[-*] )?")
_OPENING = pattern(r"(?:[\s|]|\d++[.)] |[-*] )*+")
_VERB = pattern(r"[*_]{0,2}([A-Za-z]++)(?: (?:the|a|new|file|files)\b)*+[*_:]*+\s++")
_LINES = pattern(r"(?:[:#]L?\d[\dL,:-]*+|::\w.*)$")
_NAME = pattern(r"[\w.@*/\\{}\[\]()$+~-]+")


class Written(NamedTuple):
    path: str
    """With `/` between its parts and no `./` before them. A folder keeps its last `/`, and a glob its `*`."""
    span: Span


@lru_cache(maxsize=8)
def written_files(brief: Document) -> tuple[Written, ...]:
    """Each file or folder once: those of the `writes` fact, or else those that the text gives."""
    if brief.facts.writes:
        stated = [(_first_path(text), span) for text, span in brief.listed("writes")]
        return _distinct(Written(path, span) for path, span in stated if path)
    return _distinct(written_in_text(brief))


def written_in_text(brief: Document) -> Iterator[Written]:
    """The paths that open the lines under a name like "Files to change", or follow an order like "Modify"."""
    names = {part.span.start: part for part in brief.parts}
    starts = sorted(names, reverse=True)
    scopes: list[tuple[int, bool | None]] = []
    lead_in: tuple[int, bool | None] | None = None
    for block in brief.blocks:
        while starts and starts[-1] <= block.start:
            part, lead_in = names[starts.pop()], None
            scopes.append((part.extent.end, _lists_writes(part.name)))
        scopes = [scope for scope in scopes if block.start < scope[0]]
        if lead_in and block.depth <= lead_in[0] and block.kind not in (BlockKind.CODE, BlockKind.ROW):
            lead_in = None
        if "." in block.text or "/" in block.text:
            verdicts = [lead_in[1] if lead_in else None, *(verdict for _, verdict in reversed(scopes))]
            yield from _written_in(block, next((verdict for verdict in verdicts if verdict is not None), None))
        if block.leads_in and block.kind is not BlockKind.CODE:
            lead_in = block.depth, _lists_writes(block.prose.rpartition("\n")[2].rpartition(". ")[2])


def _lists_writes(name: str) -> bool | None:
    """Whether what stands under a name is written. None where the name does not say."""
    said = words(name[:200])
    if CUES["negations"].found_in(said) or CUES["only-read"].found_in(said):
        return False
    said = words(_ASIDE.sub("", name[:200]))
    if said == ("files",) or (said and all(word in CUES["changes"] or word in CUES["list-words"] for word in said)):
        return said == ("files",) or CUES["changes"].found_in(said) or None
    return None


def _written_in(block: Block, is_listed: bool | None) -> Iterator[Written]:
    if is_listed is False or (block.kind is BlockKind.CODE and not is_listed):
        return
    text, done = block.text, 0
    for line in _line_starts(block):
        if line < done:
            continue
        at = _past_marks(text, line)
        listed: bool | None = is_listed
        if field := _FIELD.match(text, at):
            listed = _lists_writes(field["name"])
            listed = is_listed and words(field["name"])[0] in ("test", "tests") if listed is None else listed
            at = field.end()
        elif (verb := _VERB.match(text, at)) and verb[1].lower() in CUES["orders-a-change"]:
            at, listed = verb.end(), True
        if listed:
            found, done = paths_from(block, at)
            if not _is_only_read(words(text[done : done + 80].partition("\n")[0])):
                yield from found


def _line_starts(block: Block) -> list[int]:
    """A line within a paragraph starts something only after a full line; else it is a wrapped sentence."""
    starts, at, is_new = [], 0, True
    for line in block.text.split("\n"):
        if is_new or not line.lstrip()[:1].islower() or block.kind is BlockKind.CODE:
            starts.append(at)
        at += len(line) + 1
        is_new = not line.rstrip()[-1:].isalpha()
    return starts


def _is_only_read(remark: Words) -> bool:
    return CUES["left-as-it-is"].found_in(remark[:6])


def _past_marks(text: str, at: int) -> int:
    match = _OPENING.match(text, at)
    return match.end() if match else at


def paths_from(block: Block, at: int) -> tuple[list[Written], int]:
    """The run of paths that starts at an offset, such as "`a.py`, `b.py` (new) and c.py", and where it ends."""
    found, end = [], at
    while token := _TOKEN.match(block.text, at):
        group = "code" if token["code"] else "bare"
        written = token[group] if token["code"] else token[group].partition("](")[0].rstrip(".:").removesuffix("**")
        if not (path := _as_path(written, is_code=bool(token["code"]))):
            break
        found.append(Written(path, block.span_at(token.start(group), token.start(group) + len(written))))
        end = token.end()
        if not (joint := _JOINT.match(block.text, end)):
            break
        at = joint.end()
    return found, end


def _as_path(text: str, *, is_code: bool) -> str | None:
    path = _LINES.sub("", text)
    if not _NAME.fullmatch(path) or path.endswith((")", "(")) or path.rpartition("/")[2].isdigit():
        return None
    is_path = is_file(path) or (is_code and "/" in path) or path.endswith(("/", "/*", "/**")) or paths_in(path)
    return _tidy(path) if is_path else None


def _first_path(entry: str) -> str:
    """An entry of `writes`, less a remark after it."""
    return _tidy(_LINES.sub("", entry.partition(" (")[0].strip("` ")))


def _tidy(path: str) -> str:
    path = path.replace("\\", "/")
    return (
        "/" * path.startswith("/")
        + "/".join(p for p in path.split("/") if p not in ("", "."))
        + "/" * (path.endswith("/") and bool(path.strip("./")))
    )


def _distinct(found: Iterator[Written]) -> tuple[Written, ...]:
    first: dict[str, Written] = {}
    for written in found:
        if written.path.strip("/"):
            first.setdefault(written.path, written)
    return tuple(first.values())
