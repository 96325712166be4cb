"""Cut Markdown into blocks, and find the headings and labels among them."""

from typing import NamedTuple

from brieflint.model.document import CODE, ITEM, LABEL, PARAGRAPH, Block, BlockKind, Style
from brieflint.model.vocabulary import STEP, Meaning, Vocabulary
from brieflint.readers.markdown.layout import Layout, Run
from brieflint.text.patterns import pattern
from brieflint.text.source import Span

_CHECK_BOX = pattern(r"\[[ xX]\]\s*")
_BOLD = pattern(
    r"[^\w*`\"]{0,4}(?:\d+[.)] )?(\*\*|__)(?P<name>[^*\n]{1,120}?)(?P<mark>[:.]?) ?\1"
    r"(?: \([^()]{1,60}\))?(?P<after> ?:| [-–—] |\s*$)?[ *_]*"
)
_PLAIN = pattern(r"(?P<name>[^:\"|]{1,70}):[*_]*(?:\s+|$)")
_HEADING = Style.HEADING
_MOST_WORDS = 8
_SENTENCE_WORDS = 4


class Label(NamedTuple):
    name: str
    style: Style
    span: Span
    meaning: Meaning
    level: int = 0
    end: int | None = None
    """Where its part ends, when the syntax says so."""
    alone: bool = True
    """Whether it has its line to itself."""
    name_start: int = 0


class BlockCutter:
    """Collects the blocks and labels of a layout that stands at offset `base` of its file."""

    def __init__(self, layout: Layout, base: int, vocabulary: Vocabulary) -> None:
        self._text, self._prose, self._base = layout.text, layout.prose, base
        self._meaning = vocabulary.meaning
        self.blocks: list[Block] = []
        self.labels: list[Label] = []
        for run in layout.runs:
            kind, start, end, depth, level, _, _ = run
            if level:
                self._heading(run)
            elif kind is PARAGRAPH or (kind is ITEM and _may_hold_label(self._prose[start:end], depth)):
                self._lines(run)
            else:
                self._emit(kind, start, end, depth)

    def _emit(self, kind: BlockKind, start: int, end: int, depth: int = 0) -> None:
        written = self._text[start:end].rstrip()
        text = written.lstrip()
        if text:
            start += len(written) - len(text)
            prose = "`" * len(text) if kind is CODE else self._prose[start : start + len(text)]
            self.blocks.append(Block(kind, self._base + start, text, prose, depth))

    def _heading(self, run: Run) -> None:
        assert run.outer
        name = self._text[run.start : run.end].rstrip()
        meaning = self._meaning(name)
        end = run.outer.start + len(self._text[run.outer.start : run.outer.end].partition("\n")[0].rstrip())
        span = Span(self._base + run.outer.start, self._base + end)
        self.labels.append(Label(name, _HEADING, span, meaning, run.level, None, True, self._base + run.start))
        says_more = meaning.tail and meaning.topics and run.level > 1
        cut = run.start + (meaning.tail or 0) if says_more else run.end
        self._emit(LABEL, run.start, cut)
        if says_more:
            self._emit(PARAGRAPH, cut, run.end)

    def _lines(self, run: Run) -> None:
        kind, start, depth = run.kind, run.start, run.depth
        box = self._text[start] == "[" and kind is ITEM and _CHECK_BOX.match(self._text, start, run.end)
        if box:
            start = box.end()
        at, prose = start, self._prose[start : run.end]
        if box and "\n" not in prose:
            self._emit(kind, start, run.end, depth)
            return
        indent = len(self._text[max(0, start - 40) : start].rpartition("\n")[2])
        for index, line in enumerate(prose.split("\n")):
            line_start, at = at, at + len(line) + 1
            if index == 0:
                # Deeper items, and further paragraphs of an item, speak only of that item.
                may_label = not depth or (depth == 1 and kind is ITEM and not box)
                content = line
            else:
                content = line.lstrip(" \t>")
                # A line that is indented under the first is a detail of it.
                may_label = len(line) - len(content) <= (0 if depth else indent)
            if not may_label or (index and ":" not in line and "**" not in line and not line[:12].isupper()):
                continue
            name_start = at - 1 - len(content)
            in_item = run.outer if index == 0 else None
            found = self._label(content.rstrip(), name_start, in_item, is_first=index == 0)
            if found is None:
                continue
            label, body_start = found
            if index:
                self._emit(kind, start, line_start, depth)
                kind, start, depth = PARAGRAPH, name_start, 0
            self.labels.append(label)
            if _is_only_a_name(label):
                self._emit(LABEL, name_start, body_start, depth)
                start = body_start
        self._emit(kind, start, run.end, depth)

    def _label(self, line: str, at: int, item: Span | None, *, is_first: bool) -> tuple[Label, int] | None:
        found = _match_label(line)
        if found:
            style, name_span, body = found
        elif is_first and not item and len(line) < 30 and line[-1:].isalpha() and not line[0].islower():
            style, name_span, body = Style.PLAIN, (0, len(line)), len(line)
        else:
            return None
        name = self._text[at + name_span[0] : at + name_span[1]]
        meaning = self._meaning(name)
        if not found and not meaning.topics:
            return None  # a bare line is a label only when it is a section's very name
        if item and (not meaning.topics or STEP in meaning.topics):
            return None
        if style is Style.PLAIN and not is_first and name[0].islower():
            return None  # a wrapped sentence
        span = Span(self._base + at, self._base + at + len(line[:body].rstrip()))
        end = self._base + item.end if item else None
        alone = body >= len(line)
        return Label(name, Style.ITEM if item else style, span, meaning, 0, end, alone), at + body


def _may_hold_label(item: str, depth: int) -> bool:
    """Most list items are one line with no label or check box, and need no closer look."""
    return "\n" in item or item[0] == "[" or (depth == 1 and (":" in item or "**" in item))


def _match_label(line: str) -> tuple[Style, tuple[int, int], int] | None:
    """A label's style, where its name lies, and where the text after it starts."""
    bold = ("**" in line or "__" in line) and _BOLD.match(line)
    if bold and (bold["mark"] or bold["after"] is not None):
        return Style.BOLD, bold.span("name"), bold.end()
    plain = ":" in line and _PLAIN.match(line)
    if plain and plain["name"].count(" ") < _MOST_WORDS and ". " not in plain["name"][4:]:
        return (
            Style.CAPITALS if plain["name"].isupper() and "-" not in plain["name"] else Style.PLAIN,
            plain.span("name"),
            plain.end(),
        )
    if len(line) < 80 and not line.endswith((".", "!", ",")) and line.partition("(")[0].isupper():
        return Style.CAPITALS, (0, len(line)), len(line)
    return None


def _is_only_a_name(label: Label) -> bool:
    """Whether a label only names its part. One like "**Do not touch the API**" is content too."""
    topics = label.meaning.topics
    is_sentence = len(label.name.partition("(")[0].split()) >= _SENTENCE_WORDS and not label.meaning.own
    return bool(topics) and STEP not in topics and not is_sentence and label.meaning.tail is None
