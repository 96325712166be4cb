"""What a template's slot looks like: `<one sentence>`, `[Project name]`, `{{goal}}` or TBD."""

from functools import cached_property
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

_NO_PHRASE = pattern(r"\w++-\d|(?!TODO|TBD)[^:]{0,12}:|.{0,40}/|(?s:.*)[=`@|]|[A-Z]++[a-z]++[A-Z]")
_ATTACHED_BEFORE = pattern(r"[\w/\\.@=$#!\[\]>-]$|\w:$")
_ATTACHED_AFTER = pattern(r"[\w/\\(\[<@-]|[.:]\w")
_CODE = pattern(r"""=>|\w=["{]|\);|\)\}|</\w|\\`""")
_OPEN_QUOTE = pattern(r""": (?:'[^']*+|"[^"]*+)$|(?:^"|\s"\w)[^"]*+$|«[^»]*+$""")
_VARIABLE = pattern(r" ?(?!(?:end|else) ?$)[A-Za-z_][\w.-]*+(?: [A-Za-z]++){0,2} ?")
_JOINED = pattern(r"[,.]| of | - ")
_FULL_STOP = pattern(r"(?<!e\.g)\. ")
_EDGE = "*_ \t\n.\"'"
_BEFORE_A_VALUE = (":", "|", "—", "–", " -", "·")
_AFTER_A_VALUE = ("|", "·", "—", "(")
_LONGEST_NAME = 6
_REACH = 120


class Candidate:
    """A match of `SLOT`: how it stands in its block, and how it is worded."""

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
        """As in `agent-<id>`, `List<T>` or a link."""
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
    def sentence_before(self) -> Words:
        return words(SLOT.sub(" ", _FULL_STOP.split(self.before)[-1]))

    @property
    def rest_of_sentence(self) -> Words:
        return self.sentence_before + words(SLOT.sub(" ", _FULL_STOP.split(self.after)[0]))

    @property
    def is_a_variable(self) -> bool:
        """`{{goal}}`, as against a template language's loops and filters."""
        return self.form == "braces" and bool(_VARIABLE.fullmatch(self.inner))

    @cached_property
    def said(self) -> Words:
        """Its words. It has none if it is markup, an address, a citation, a choice or an identifier."""
        if _NO_PHRASE.match(self.inner) and not self.written.startswith("<say "):
            return ()
        return tuple(word for word in words(self.inner.replace("_", " ").replace("-", " ")) if not word.isdigit())

    @property
    def is_from_a_skeleton(self) -> bool:
        """As `brieflint new` words its slots."""
        return self.written.startswith("<say ") or (self.written.startswith("<name of the ") and len(self.said) == 4)

    @property
    def is_for_an_author(self) -> bool:
        """It asks for an insertion, or for a name that only the author knows: `[insert date]`, `[Project name]`."""
        said = self.said
        if not self.is_a_phrase or self.form == "brace":
            return False
        is_a_name = said[-1] in ("name", "title") and said[-2] in CUES["subjects"]
        return is_a_name or said[0] in ("insert", "todo", "tbd") or (said[-1] == "here" and _asks_or_names(said[:-1]))

    @property
    def is_a_short_name(self) -> bool:
        """`<path>`, `[Due date]`, or a few words in angle brackets, which no tag has."""
        if not self.said or len(self.said) > _LONGEST_NAME or "from" in self.said or self.form == "brace":
            return False
        if self.form == "angle" and " " in self.inner:
            return len(self.said) > 2 or self.said[0] == "a" or self.said[0] not in CUES["html-elements"]
        return len(self.said) <= 3 and self.said[-1] in CUES["slot-nouns"] and not _JOINED.search(self.inner)

    @property
    def is_a_plain_order(self) -> bool:
        return self.is_from_a_skeleton or self.said[:1] in (("insert",), ("describe",))

    @property
    def names_a_value(self) -> bool:
        """By its name, or by an order such as `[List the risks]` or `[link to the design]`."""
        if self.is_from_a_skeleton or self.is_for_an_author or self.is_a_short_name:
            return True
        if self.form != "square" or not self.is_a_phrase or not (len(self.said) > 2 or self.inner.islower()):
            return False
        return self.said[0] in CUES["slot-verbs"] or self.said[:2] in (("link", "to"), ("path", "to"))

    @property
    def is_a_phrase(self) -> bool:
        """Words that neither refer to something, nor say that somebody will write this later."""
        return len(self.said) > 1 and not (self.said[0] in CUES["cites"] or CUES["fills-later"].found_in(self.said))

    @property
    def describes_content(self) -> bool:
        """`[Describe the bug]`, `[Brief summary of it]`: it says what belongs in its place."""
        if self.form == "angle":
            return bool(self.said)
        return (self.is_a_phrase or len(self.said) == 1) and (self.is_a_short_name or _asks_or_names(self.said))


def _asks_or_names(said: Words) -> bool:
    return said[0] in CUES["slot-verbs"] or CUES["slot-nouns"].found_in(said[:3])
