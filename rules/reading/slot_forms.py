"""What a template's slot looks like: `<one sentence>`, `[Project name]`, `{{goal}}` or TBD."""

from re import Match

from brieflint import QUOTED, Block, Words, pattern, words

from .cues import CUES

SLOT = pattern(
    r"(?P<question>\[(?i:needs[ _]clarification)[^\[\]]{0,800}+\])"
    r"|(?P<leftover>\[object Object\]|\$\{[A-Za-z_][\w.]{1,80}+\}|\$ARGUMENTS\b"
    r"|\$\{\{ ?(?!secrets)[a-z]++\.[\w.-]{1,80}+ ?\}\}"
    r"|\b(?:(?:REPLACE|CHANGE|FILL)[_-]?ME(?:_IN)?|(?:YOUR|INSERT)_[A-Z_]{1,40}_HERE)\b)"
    r"|(?P<angle><[A-Za-z][^<>]{0,800}+>)|(?P<square>\[[A-Za-z][^\[\]]{1,300}+\])|(?P<braces>\{\{[^{}]{1,80}+\}\})"
    r"|(?P<brace>\{[A-Za-z_][A-Za-z_ ]{2,39}+\})|"
    r"(?P<word>(?<![^\W_])(?:T[Bb][DdCc]|tbd|TODO|FIXME|[Tt]o be (?:determined|defined|decided|written))(?![^\W_]))"
)
SLOT_START = pattern(r"[<\[{TF$MH](?:(?<=[<\[])[A-Za-z]|(?<=\{)|[Bb][DdCc]|ODO|IXME|o be [dw]|ARGU|E\b|E_IN|ERE\b)")
"""Finds every `SLOT` but a lower-case one, and some more, much faster."""

_MARKUP = pattern(r"=[\"'{]|://|@|/>$|[ =-]>$|\w=\w")
_ATTACHED_BEFORE = pattern(r"[\w/\\.@=$#!\[\]>-]$|\w:$")
_ATTACHED_AFTER = pattern(r"[\w/\\(\[<@-]|[.:]\w")
_CODE = pattern(r"""=>|\w=["{]|\);|\)\}|</\w|\\`""")
_OPEN_QUOTE = pattern(r""": (?:'[^']*+|"[^"]*+)$|^"[^"]*+$|«[^»]*+$""")
_FLAG = pattern(r" --?[a-z][\w-]* $")
_COMPONENT = pattern(r"(?!Your|Insert)[A-Z]++[a-z]++[A-Z]")
_IDENTIFIER = pattern(r"[A-Za-z]++-\d++")
_PROJECTS_NAME = pattern(r"(?i)\[(?:your )?project[ _]name\]")
_FULL_STOP = pattern(r"(?<!e\.g)\. ")
_EDGE = "*_ \t\n.\"'"
_BEFORE_A_VALUE = (":", "=", "|", "—", "–", " -", "·")
_AFTER_A_VALUE = ("|", "·", "—", "(", ": ")
_PLAIN_WORDS = pattern(r"(?!(?:end|else)$)\w[^,;:|?—\"=()`]*+")
_LONGEST_NAME = 6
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
    def is_among_code(self) -> bool:
        """As in source code with no fence around it, or in a code span that holds backticks."""
        line = self.before.rpartition("\n")[2] + " " + self.after.partition("\n")[0]
        return self.before.endswith("`") or self.after.startswith("`") or bool(_CODE.search(line))

    @property
    def is_quoted(self) -> bool:
        quotes = QUOTED.finditer(f"{self.before}{self.written}{self.after}")
        is_in_a_long_quote = bool(_OPEN_QUOTE.search(self.before))
        return is_in_a_long_quote or any(quote.start() < len(self.before) < quote.end() for quote in quotes)

    @property
    def rest_of_sentence(self) -> Words:
        return words(SLOT.sub(" ", f"{_FULL_STOP.split(self.before)[-1]} {_FULL_STOP.split(self.after)[0]}"))

    @property
    def words_that_may_frame_it(self) -> Words:
        """The project has one name, which its author knows. Only plain talk of a format makes a pattern of that."""
        said = self.rest_of_sentence
        if not _PROJECTS_NAME.fullmatch(self.written) or "project" in said or "projects" in said:
            return said
        lead = len(words(SLOT.sub(" ", _FULL_STOP.split(self.before)[-1])))
        kept = (*said[:lead], *(word for word in said[lead:] if word not in CUES["shows-a-format"]))
        return tuple(word for word in kept if word not in CUES["hints-at-a-format"])

    def looks_like_a_slot(self, *, in_a_section: bool) -> bool:
        if not words(self.inner):
            return False
        if self.form == "angle":
            return self._is_no_tag()
        if self.form == "square":
            return self._is_no_label_or_citation(in_a_section)
        # `{children}` on a line of its own is as often JSX.
        return self.form == "braces" or (self.is_value and (self.is_whole_block or bool(self.line_before)))

    @property
    def is_plainly_a_slot(self) -> bool:
        """A few plain words that name a value or ask for one. Longer or mixed text in brackets has many other uses."""
        if self.form in ("question", "leftover", "word"):
            return True
        if not _PLAIN_WORDS.fullmatch(self.inner.strip()):
            return False
        said = tuple(word for word in words(self.inner.replace("_", " ")) if not word.isdigit())
        if not self.is_value and self.line_before.endswith((">", "→")):  # a trail through an interface
            return False
        if self.form == "angle" and "-" in self.inner and not self.is_value:  # as likely an element's name
            return said[-1] in CUES["slot-nouns"] or said[-1] in CUES["value-nouns"]
        if self.form == "square":
            return len(said) <= 2 or said[0] in CUES["slot-verbs"] or said[-1] in CUES["slot-nouns"]
        return len(said) <= (_LONGEST_NAME if self.form == "angle" else 3) or said[0] in CUES["slot-verbs"]

    def _is_no_tag(self) -> bool:
        name = self.inner.lower()
        if _MARKUP.search(self.written) or _COMPONENT.match(self.inner):
            return False
        if name in CUES["keys"] or " from " in name:  # the worker is told where to get it
            return False
        if len(name.split()) > 1:
            return True
        names_a_value = name in CUES["slot-nouns"] or name in CUES["value-nouns"]
        if name in CUES["html-elements"]:
            return self.is_value and names_a_value
        is_custom_element = "-" in name and self.previous in ("a", "an")
        is_component = is_custom_element or (self.inner[0].isupper() and not self.inner.isupper() and not names_a_value)
        return not is_component and (self.is_value or self.previous in CUES["leads-to-a-value"])

    def _is_no_label_or_citation(self, in_a_section: bool) -> bool:
        said = [word for word in words(self.inner.replace("_", " ")) if not word.isdigit()]
        if "`" in self.inner or ": " in self.inner[:12] or "/" in self.inner[:40] or said[0] in CUES["cites"]:
            return False
        if _IDENTIFIER.fullmatch(self.inner) or CUES["fills-later"].found_in(tuple(said[:5])):
            return False
        if len(said) > 1 and said[0] in CUES["slot-verbs"]:
            return in_a_section or said[0] not in ("what", "why", "how")
        if len(said) > 1 and said[-1] in CUES["slot-nouns"]:
            return self.is_value or not self.inner.islower() or self.previous in CUES["leads-to-a-value"]
        # Elsewhere, a phrase in brackets is as often a stage direction or a choice for a reviewer.
        is_a_description = in_a_section and len(said) > 2 + 2 * self.inner.count(",") and "|" not in self.inner
        return self.is_value and (is_a_description or said[-1] in CUES["slot-nouns"] or said[-1] in CUES["value-nouns"])
