"""What makes wording checkable: a bound, a command, a path."""

from collections.abc import Sequence
from itertools import pairwise

from brieflint import QUOTED, Block, BlockKind, Document, pattern, words

from .cues import CUES

# A number that only points somewhere: "step 2", "#41", "FR-003", "v2", a date.
_REFERENCE = pattern(
    r"(?i)\b(?:steps?|phases?|tasks?|sections?|parts?|issues?|bugs?|tickets?|items?|pr|fig(?:ure)?|table"
    r"|sprint|week|day|wave|milestone|version|chapter|rule|option|stage|round|tier"
    r"|req(?:uirement)?s?|ac|python|node|java|react)"
    r":? #?\d[\d.]*+|[#§] ?\d++|\d{4}-\d\d-\d\d|\b[a-z]++[-_]?\d[\w.]*+|^\W*+\d++[.)] "
)
_COUNT_WORDS = r"(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|fifty|hundred|zero|half an?)\b"
_NUMBER = rf"(?:(?<![^\W_])(?<![,.])\d[\d,.]*+|\b{_COUNT_WORDS})"
_DIGIT = pattern(r"\d")
_ANY_NUMBER = pattern(rf"(?i)\d|\b(?!one\b){_COUNT_WORDS}")
_DURATION = pattern(
    rf"(?i)(?:{_NUMBER}|(?:within|under|than) an?)[ -]?(?:k|m)? ?"
    r"(?:[mµun]?s|(?:milli|micro)?sec(?:ond)?s?|min(?:ute)?s?|h|hrs?|hours?|days?|fps|hz|[rqt]ps"
    r"|frames?|\w{1,12}(?:/| per | an? )(?:s|sec|second|min|minute|hour))\b|\bO\([^()]{1,20}\)"
)
_LIMIT = pattern(
    r"(?i)(?:[<>≤≥=±]|\b(?:under|over|below|above|within|least|most|than|up to|max(?:imum)?|min(?:imum)?|exactly"
    rf"|between|exceeds?)(?: of)?\b)[ ~$]{{0,3}}{_NUMBER}|{_NUMBER} ?(?:%|\+|percent|or (?:more|less|fewer))"
)
_AMOUNT = pattern(
    rf"(?i){_NUMBER}[ -]?(?:[kmg]i?b|x|×|px|(?:\w{{1,12}} )?(?:bytes?|lines?|words?|pages?|sentences?|paragraphs?"
    r"|bullets?|char(?:acter)?s?|tokens?|tests?|cases?|rows?|items?|examples?|users?|records?|requests?))\b"
)
_PATH = pattern(r"(?<![\w.~/\\${}<>*@-])(?:[A-Za-z]:)?+[\w~${}<>*@-]*+[./\\][\w.~${}<>*@/\\-]*+")
_EXTENSION = pattern(r"[\w>}*]\.[A-Za-z][A-Za-z0-9]{0,7}$|^\.[a-z]{3,}$")
_NOT_FILES = frozenset({"e.g", "i.e", "a.m", "p.m", "u.s", "node.js", "next.js", "vue.js"})
_IDENTIFIER = pattern(r"[a-z][A-Z]|\w_\w|\w\(\)|(?<![\w-])--?[a-z]|\w::\w")


def without_references(text: str) -> str:
    return _REFERENCE.sub(" ", text)


def has_number(text: str) -> bool:
    return bool(_ANY_NUMBER.search(text) and _ANY_NUMBER.search(without_references(text)))


def may_hold_figure(text: str) -> bool:
    said = words(text)
    return bool(_DIGIT.search(text)) or CUES["figures"].found_in(said) or "O(" in text


def has_check_box(document: Document, item: Block, marks: str) -> bool:
    """Whether a box with one of the marks stands before it. The box is no part of the block."""
    return document.source.plain.endswith(tuple(f"[{mark}] " for mark in marks), 0, item.start)


def has_duration(text: str) -> bool:
    return bool(_DURATION.search(text))


def has_limit(text: str) -> bool:
    return bool(_LIMIT.search(text))


def has_amount(text: str) -> bool:
    return has_limit(text) or bool(_AMOUNT.search(without_references(text)))


def is_file(path: str) -> bool:
    """`result.status` is a field, where `notes.md` and `out/notes.markdown` are files."""
    ending = path.rpartition(".")[2]
    is_plausible = (
        "/" in path or "\\" in path or path.startswith(".") or len(ending) <= 5 or ending in CUES["file-endings"]
    )
    return is_plausible and bool(_EXTENSION.search(path)) and path.lower() not in _NOT_FILES


def paths_in(text: str) -> list[tuple[int, str]]:
    """Each path or file name, with its offset. "and/or" is neither."""
    found = []
    for match in _PATH.finditer(text):
        at, path = match.start(), match[0].rstrip(".")
        if path.startswith("**") and path.endswith("**"):
            at, path = at + 2, path[2:-2]
        if _is_path(path, text[max(0, at - 6) : at]):
            found.append((at, path))
    return found


def _is_path(path: str, before: str) -> bool:
    if path.startswith("//") and before.endswith(("http:", "https:")):
        return False
    slashes = path.count("/") + path.count("\\")
    is_marked = before.endswith("`") or path.startswith(("/", "./", "../", "~/", ".", "$")) or path.endswith("/")
    return is_file(path) or (len(path) > 1 and (slashes > 1 or (slashes == 1 and is_marked)))


def has_command(text: str) -> bool:
    """`text` is as written, code and all."""
    spans = text.split("`")[1::2]
    return any(" " in span.strip() or span.startswith("./") for span in spans) or CUES["runners"].found_in(words(text))


def is_concrete(text: str) -> bool:
    """Whether text names code, a number, a path, an exact string or a command."""
    return bool(
        "`" in text
        or has_number(text)
        or _IDENTIFIER.search(text)
        or paths_in(text)
        or QUOTED.search(text)
        or CUES["runners"].found_in(words(text))
    )


def details_of(blocks: Sequence[Block], index: int, most: int = 12) -> list[Block]:
    """What spells a block out: the items nested in it, a fence after it, or the list that its colon opens."""
    block, details = blocks[index], []
    for following in blocks[index + 1 : index + 1 + most]:
        is_listed = following.depth > block.depth and (block.depth or block.leads_in)
        is_shown = following.kind is BlockKind.CODE or (block.leads_in and following.kind is BlockKind.ROW)
        if not (is_listed or is_shown or (block.depth and following.kind is BlockKind.PARAGRAPH and following.depth)):
            break
        details.append(following)
    return details


def expected_results(blocks: Sequence[Block]) -> set[Block]:
    """What follows "Expected:" is what the command before it gives, and no check by itself."""
    return {
        block for label, block in pairwise(blocks) if label.kind is BlockKind.LABEL and label.words == ("expected",)
    }
