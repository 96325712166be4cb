"""The commands among a brief's criteria, and those of them that cannot fail."""

from collections.abc import Iterator

from brieflint import Block, BlockKind, Document, Section, Span, pattern, words

from .blocks import CODE_SPAN
from .cues import CUES
from .evidence import expected_results

_LINE = pattern(r"(?m)^[ \t]*+(?:\$ )?([^#\s][^\n]*+)")
_DOES_NOTHING = pattern(r"(?:echo|printf)(?: [^\s|&;<>$`]++){1,4}|(?:/bin/)?true|exit 0")
_HIDES_FAILURE = pattern(
    r"(?:\|\||(?<!&amp);) *+(?:(?:/bin/)?true|:|exit 0|(echo\b[^|&;$]*+))(?=\s*+(?:#|$))|--exit-zero(?=[^|&;]*+$)"
)
_QUIETENS = pattern(r"[2&]?> ?(?:/dev/null|&1)")
_RUNS_A_CHECK = pattern(
    r"(?:(?:npm|npx|pnpm|yarn|bunx?|make|just|cargo|go|dotnet|mvn|gradle|\./gradlew|mix|swift|uv|poetry|bundle|python3?"
    r"|run|exec|-m|bash|sh) ++)++\S*?(?:test|lint|check|verify|validate|build|tsc|clippy|vet|rspec|jest|ruff|mypy)"
    r"|(?:pytest|tox|jest|vitest|mocha|rspec|phpunit|ctest|ruff|flake8|pylint|mypy|eslint|tsc)\b|\./\S*?(?:test|check|verify|validate)"
)
_ASSERTS = pattern(r"test -|grep -q")
_THEN_PASSES = pattern(r"\s++(?:passes|succeeds|exits (?:with )?0)\b")
_BARE_COMMAND = pattern(
    r"(?:[Rr]un:? )?([a-z./][^\n]{0,300}?)(?:(?: and \w++(?: that)? it)? (?:passes|succeeds|exits (?:with )?0))?\.?"
)
_GOES_ON = pattern(r"&& \\\n(?:\s*+#.*+\n)*+\s*+\Z")
_SIGNS = ("||", "echo", "printf", "true", "exit 0", "--exit-zero")
_LONGEST_NO_OP = 2  # a longer script prints steps for a person to take
_REACH = 300


def checks_that_cannot_fail(brief: Document, done: Section) -> Iterator[Span]:
    results = expected_results(done.blocks)
    is_the_only_script = sum(block.kind is BlockKind.CODE for block in done.content) == 1
    for block in done.content:
        if block in results or not any(sign in block.text for sign in _SIGNS):
            continue
        if block.kind is BlockKind.CODE:
            found = _in_a_script(block, stands_alone=is_the_only_script)
        else:
            found = _in_a_sentence(block) if "`" in block.text else _bare(block)
        if found and not (_is_meant(brief, block) or _ends_a_chain(brief, block)):
            yield found


def _is_meant(brief: Document, block: Block) -> bool:
    """The text around it expects a failure, makes the check optional, or leaves it to a person."""
    start, end = block.span
    return CUES["expects-no-verdict"].found_in(words(brief.source.plain[max(0, start - _REACH) : end + _REACH]))


def _ends_a_chain(brief: Document, block: Block) -> bool:
    """A script with no fence falls into blocks at its comments."""
    return bool(_GOES_ON.search(brief.source.plain, max(0, block.start - _REACH), block.start))


def _in_a_script(block: Block, *, stands_alone: bool) -> Span | None:
    """Only the last line gives a script its status, and an `echo` among real commands labels their output."""
    lines = list(_LINE.finditer(block.text))
    does_nothing = 0 < len(lines) <= _LONGEST_NO_OP and all(_DOES_NOTHING.fullmatch(line[1].strip()) for line in lines)
    if stands_alone and does_nothing and lines[0][1].strip() != "true":
        return block.span_at(*lines[0].span(1))
    return block.span_at(*lines[-1].span(1)) if lines and _hides_failure(lines[-1][1]) else None


def _in_a_sentence(block: Block) -> Span | None:
    """The command must be what is run. A sentence that says more may only be talking about it."""
    spans = list(CODE_SPAN.finditer(block.text))
    for span in spans:
        before, after = block.prose[: span.start()], block.prose[span.end() :]
        if _hides_failure(span[1]):
            is_run = _only_runs(before.rpartition(":")[2]) and (_only_runs(after) or _THEN_PASSES.match(after))
        else:
            is_run = span is spans[0] and _DOES_NOTHING.fullmatch(span[1].strip()) and _only_runs(block.prose)
            is_run = is_run and not CUES["gives-a-value"].found_in(words(before))
            is_run = is_run and all(" " not in other[1] or _DOES_NOTHING.fullmatch(other[1]) for other in spans)
        if is_run:
            return block.span_at(*span.span(1))
    return None


def _only_runs(prose: str) -> bool:
    return all(word in CUES["runs-a-check"] for word in words(prose))


def _bare(block: Block) -> Span | None:
    """Outside backticks, "echo requests are answered" is a sentence."""
    if not (bare := _BARE_COMMAND.fullmatch(block.text)):
        return None
    is_no_op = _DOES_NOTHING.fullmatch(bare[1]) and (len(bare[1].split()) <= 2 or bare[1].endswith(('"', "'")))
    return block.span_at(*bare.span(1)) if is_no_op or _hides_failure(bare[1]) else None


def _hides_failure(command: str) -> bool:
    """Not so in a step that keeps its output, or one that prints the outcome for someone to read."""
    fallback = _HIDES_FAILURE.search(command)
    if not fallback or (fallback[1] and "&& echo" in command):
        return False
    check = _QUIETENS.sub("", command[: fallback.start()].rpartition("&&")[2]).strip()
    is_a_check = _RUNS_A_CHECK.match(check) or (_ASSERTS.match(check) and not fallback[1])
    return bool(is_a_check) and ">" not in check and "|" not in check
