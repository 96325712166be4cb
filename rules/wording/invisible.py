"""Characters that a worker reads and a reviewer cannot see."""

from collections.abc import Iterator
from re import Match

from brieflint import BlockKind, Document, Example, Problem, Span, pattern, rule

from ..reading.blocks import block_at

_SELECTORS = r"\ufe00-\ufe0f\U000e0100-\U000e01ef"
_INVISIBLE = pattern(
    rf"[\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\u3164\ufeff\U000e0000-\U000e007f{_SELECTORS}]++"
)
_EMOJI = r"[\u2190-\u2bff\U0001f000-\U0001faff]"
_JOINING_SCRIPTS = r"[\u0590-\u0dff\u0f00-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]"
_RIGHT_TO_LEFT = r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_UNSPACED_SCRIPTS = r"[\u0e00-\u109f\u1780-\u17ff]"
_ZERO_WIDTH = pattern(r"[\u200b-\u200d\u2060\ufeff]++")
_SPEAKS_OF_THEM = ("zero-width", "zwsp", "byte order mark")
_NEEDED = pattern(
    rf"(?<={_EMOJI})\ufe0f?\u200d(?={_EMOJI})"
    rf"|(?<=[^\sA-Za-z])[{_SELECTORS}]"  # picks how one symbol is drawn
    r"|(?<=\U0001f3f4)[\U000e0030-\U000e007a]{3,7}\U000e007f"  # the flag of a region, such as Wales
    rf"|(?<={_JOINING_SCRIPTS})[\u200c\u200d]"
    rf"|(?<={_RIGHT_TO_LEFT})[\u061c\u200e\u200f]|[\u061c\u200e\u200f](?={_RIGHT_TO_LEFT})"
    rf"|(?<={_UNSPACED_SCRIPTS})\u200b"
    r"|(?<=\n)\ufeff"  # the start of a file that was pasted in
    r"|(?<=[\^`])\ufeff(?=[/`])"  # shown alone as code, or in a pattern that strips it
    r"|(?<=\s)\u200b(?=```)"  # keeps a fence from closing the one that it stands in
)


@rule(
    "invisible-character",
    "the text holds a character that does not show",
    example=Example("A zero-width space hides in ex\u200bport.\n", "Nothing hides in export.\n"),
)
def invisible_character(document: Document) -> Iterator[Problem]:
    """A worker reads every character, so hidden or reordered text can give it orders that no reviewer saw."""
    text = document.source.text
    if text.isascii():
        return
    line_end = 0
    for run in _INVISIBLE.finditer(text, *document.span):
        needed = _NEEDED.match(text, run.start())
        if run.start() >= line_end and not (needed and needed.end() == run.end()) and not _is_a_sample(document, run):
            from unicodedata import name

            first = run[0][0]
            more = f" and {len(run[0]) - 1} more" if len(run[0]) > 1 else ""
            message = f"hidden in this line: U+{ord(first):04X} {name(first, 'tag').lower()}{more}"
            hint = "retype the line, or delete every invisible character in it"
            yield Problem(Span(*run.span()), message, hint)
            line_end = document.source.line_at(run.start()).end


def _is_a_sample(document: Document, run: Match[str]) -> bool:
    """A brief about such characters shows them in its code."""
    block = block_at(document, run.start())
    if not (block and _ZERO_WIDTH.fullmatch(run[0]) and any(map(document.source.mentions, _SPEAKS_OF_THEM))):
        return False
    return block.kind is BlockKind.CODE or block.prose.startswith("`", run.start() - block.start)
