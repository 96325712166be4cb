"""What a template's slot looks like: `<one sentence>`, `[Project name]`, `{{goal}}` or TBD."""

from re import Match

from brieflint import QUOTED, Block, Words, pattern, words

from .cues import CUES

SLOT = pattern(
    r"(?P<angle><[A-Za-z][^<>]{0,800}+>)|(?P<square>\[[A-Za-z][^\[\]]{1,300}+\])|(?P<braces>\{\{[^{}]{1,80}+\}\})"
    r"|(?P<brace>\{[A-Za-z_ ]{3,40}+\})|"
    r"(?P<word>(?<![^\W_])(?:T[Bb][DdCc]|tbd|TODO|FIXME|[Tt]o be (?:determined|written))(?![^\W_]))"
)
SLOT_START = pattern(r"[<\[{TF](?:(?<=[<\[])[A-Za-z]|(?<=\{)|[Bb][DdCc]|ODO|IXME|o be [dw])")
"""Finds every `SLOT` but a lower-case one, and some more, much faster."""

_MARKUP = pattern(r"=[\"'{]|://|@|/>$|[ =-]>$|\w=\w")
_ATTACHED_BEFORE = pattern(r"[\w/\\.@=$#!\]>-]$|\w:$")
_ATTACHED_AFTER = pattern(r"[\w/\\(\[<@-]|[.:]\w")
_FLAG = pattern(r" --?[a-z][\w-]* $")
_EDGE = "*_ \t\n.\"'"
_BEFORE_A_VALUE = (":", "=", "|", "—", "–", " -", "·")
_AFTER_A_VALUE = ("|", "·", "—", "(", ": ")
_REACH = 120


class Candidate:
    """A match of `SLOT`, and how it stands in its block."""

    def __init__(self, match: Match[str], block: Block) -> None:
        self.form, self.written = match.lastgroup, match[0]
        self.inner = match[0].strip("<>[]{}")
        self.before = block.prose[max(0, match.start() - _REACH) : match.start()]
        self.after = block.prose[match.end() : match.end() + _REACH]
        self.line_before = self.before.rpartition("\n")[2].rstrip(_EDGE)
        self.line_after = self.after.partition("\n")[0].lstrip(_EDGE)

    @property
    def previous(self) -> str:
        return words(self.before)[-1] if self.before[-2:-1].isalpha() else ""

    @property
    def is_whole_block(self) -> bool:
        return not self.before.strip(f"{_EDGE}(") and not self.after.strip(f"{_EDGE})")

    @property
    def is_value(self) -> bool:
        """Whether it is all of a line, of a cell, or of what follows a label."""
        opens = not self.line_before or self.line_before.endswith(_BEFORE_A_VALUE)
        return self.is_whole_block or (opens and (not self.line_after or self.line_after.startswith(_AFTER_A_VALUE)))

    @property
    def is_attached(self) -> bool:
        """As in `agent-<id>`, `List<T>`, a link, or the argument of a command's flag."""
        if _FLAG.search(self.before[-24:]):
            return True
        return bool(
            _ATTACHED_BEFORE.search(self.before.rstrip("_")[-2:]) or _ATTACHED_AFTER.match(self.after.lstrip("_"))
        )

    @property
    def is_quoted(self) -> bool:
        quotes = QUOTED.finditer(f"{self.before}{self.written}{self.after}")
        return not self.is_whole_block and any(quote.start() < len(self.before) < quote.end() for quote in quotes)

    @property
    def rest_of_sentence(self) -> Words:
        return words(SLOT.sub(" ", f"{self.before.rpartition('. ')[2]} {self.after.partition('. ')[0]}"))

    def looks_like_a_slot(self) -> bool:
        if not words(self.inner):
            return False
        if self.form == "angle":
            return self._is_no_tag()
        if self.form == "square":
            return self._is_no_label_or_citation()
        return self.form == "braces" or self.is_value

    def _is_no_tag(self) -> bool:
        name = self.inner.lower()
        if _MARKUP.search(self.written):
            return False
        if len(name.split()) > 1:
            return True
        names_a_value = name in CUES["slot-nouns"] or name in CUES["value-nouns"]
        if name in CUES["html-elements"]:
            return self.is_value and names_a_value
        is_component = self.inner[0].isupper() and not self.inner.isupper() and not names_a_value
        return self.is_value or (self.previous in CUES["leads-to-a-value"] and not is_component)

    def _is_no_label_or_citation(self) -> bool:
        said = [word for word in words(self.inner.replace("_", " ")) if not word.isdigit()]
        if "`" in self.inner or ": " in self.inner[:12] or "/" in self.inner[:40] or said[0] in CUES["cites"]:
            return False
        if len(said) > 1 and (said[0] in CUES["slot-verbs"] or said[-1] in CUES["slot-nouns"]):
            return True
        is_a_description = len(said) > 2 + 2 * self.inner.count(",")  # and no list of tags
        return self.is_value and (is_a_description or said[-1] in CUES["slot-nouns"] or said[-1] in CUES["value-nouns"])
