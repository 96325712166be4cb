"""The commands among a brief's criteria, and those of them that cannot fail."""

from collections.abc import Iterator

from brieflint import Block, BlockKind, Section, Span, pattern, words

from .cues import CUES
from .evidence import expected_results

_CODE_SPAN = pattern(r"`++([^`]++)`")
_LINE = pattern(r"(?m)^[ \t]*+(?:\$ )?([^#\s][^\n]*+)")
_DOES_NOTHING = pattern(r"""(?:echo|printf) [^|&;<>$`]++|(?:/bin/)?true|exit 0""")
_HIDES_FAILURE = pattern(r"(?:\|\| *+(?:true|:|exit 0|(echo\b[^|&;]*+))|; *+(?:true|exit 0))(?=\s*+(?:#|$))")
_STILL_WORKS = pattern(r"\b(?:rm|kill|pkill|stop|down|clean|install|mkdir|grep|rg)\b|\$\(|>")
_LONGEST_NO_OP = 2  # a longer script prints steps for a person to take
_CHECK = pattern(r"(?i)test|lint|check|verify|validate|build")
_BARE_COMMAND = pattern(r"(?:[Rr]un:? )?([a-z./][^\n]{0,300}?)(?: (?:passes|succeeds|exits (?:with )?0))?\.?")


def checks_that_cannot_fail(done: Section) -> Iterator[Span]:
    results = expected_results(done.blocks)
    is_the_only_script = sum(block.kind is BlockKind.CODE for block in done.content) == 1
    for block in done.content:
        if block in results or not any(sign in block.text for sign in ("||", "echo", "printf", "true", "exit 0")):
            continue
        if block.kind is BlockKind.CODE:
            yield from _in_a_script(block, stands_alone=is_the_only_script)
        elif "`" in block.text:
            yield from _in_a_sentence(block)
        elif (bare := _BARE_COMMAND.fullmatch(block.text)) and (_hides_failure(bare[1]) or _is_bare_no_op(bare[1])):
            yield block.span_at(*bare.span(1))


def _in_a_script(block: Block, *, stands_alone: bool) -> Iterator[Span]:
    """An `echo` among real commands only labels their output."""
    lines = list(_LINE.finditer(block.text))
    does_nothing = 0 < len(lines) <= _LONGEST_NO_OP and all(_DOES_NOTHING.fullmatch(line[1].strip()) for line in lines)
    if stands_alone and does_nothing and lines[0][1].strip() != "true":
        yield block.span_at(*lines[0].span(1))
    yield from (block.span_at(*line.span(1)) for line in lines if _hides_failure(line[1]))


def _in_a_sentence(block: Block) -> Iterator[Span]:
    spans = list(_CODE_SPAN.finditer(block.text))
    is_only_run = all(word in CUES["runs-a-check"] for word in block.words)
    if is_only_run and spans and _DOES_NOTHING.fullmatch(spans[0][1].strip()):
        if not any(" " in span[1] and not _DOES_NOTHING.fullmatch(span[1]) for span in spans):
            yield block.span_at(*spans[0].span(1))
        return
    for span in spans:
        if _hides_failure(span[1]) and not CUES["looks-past-the-status"].found_in(block.words):
            yield block.span_at(*span.span(1))


def _is_bare_no_op(text: str) -> bool:
    """Outside backticks, "echo requests are answered" is a sentence."""
    return bool(_DOES_NOTHING.fullmatch(text)) and (len(text.split()) <= 2 or text.endswith(('"', "'")))


def _hides_failure(command: str) -> bool:
    """Not so in a step that tidies up or keeps its output, or one that prints either outcome for someone to read."""
    fallback = _HIDES_FAILURE.search(command)
    if not fallback or (fallback[1] and "&& echo" in command):
        return False
    check = command[: fallback.start()].rpartition("&&")[2].replace("2>", "").replace(">/dev/null", "")
    return not _STILL_WORKS.search(check) and bool(_CHECK.search(check) or CUES["runners"].found_in(words(check)))
