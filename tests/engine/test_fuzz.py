"""Whatever the text, no reader, rule or fix crashes, and every span lies within its file."""

import re
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st
from support import FIXTURES, HEADINGS

from brieflint import BrieflintError, Source
from brieflint.config.settings import Request
from brieflint.engine.findings import Report
from brieflint.engine.linter import Linter
from brieflint.report import text as text_format
from brieflint.report.look import Look

PIECES = [
    *(f"\n## {heading}\n" for heading in HEADINGS.values()),
    *"\n\n\n\r \t\x0c\x85\u2028\xa0\ufeff\x1b#>-*_`|:<>[]{}()&!?\"'\\=.,/İé😀語",
    *["\r\n", "\n---\n", "\n```\n", "\n```yaml\n", "    ", "\n- ", "\n1. ", "\n  ", "<!--", "-->", "**", ": ", "|-|\n"],
    *[
        "<objective>",
        "</objective>",
        "<task>",
        "Objective",
        "Do NOT",
        "Step 1",
        "STOP CONDITIONS",
        "fast",
        "high quality",
    ],
    *[
        "TBD",
        "{{a}}",
        "<a b>",
        "worktree",
        "isolation: worktree",
        "pwd",
        "Specify:",
        "a/b.md",
        "&a ",
        "*a",
        "<<: ",
        "!!str ",
    ],
    *["SPECIFIED_BRIEF:", "_AGENT_CONTEXT:", "AcceptSpec:", "SNAPSHOT:", "goal: ", "delegated: ", "? ", "~", "1e999"],
    *["<!-- brieflint: ignore[vague-term] -->", "# brieflint: ignore-file[placeholder]"],
]
SAMPLES = [(path.name, path.read_text(encoding="utf-8")) for path in sorted(FIXTURES.rglob("*.*"))]
scraps = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
LINTER = Linter(Request(no_config=True, fix=True))


@st.composite
def damaged_samples(draw):
    name, text = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(st.sampled_from(["", *PIECES])) + text[at + draw(st.integers(0, 30)) :]
    return name, text


def assert_sound(name, text):
    source = Source(text, name)
    with suppress(BrieflintError):
        for document in LINTER.read(source).documents:
            assert all(
                len(block.text) == len(block.prose) and block.span.end <= len(source.text) for block in document.blocks
            )
    result = LINTER.lint_source(source)
    assert all("limit" in failure for failure in result.failures)
    lines = re.split(r"\r\n|\r|\n", result.output.lstrip("\ufeff"))
    for found, *_ in result.diagnostics:
        assert (1, 1) <= (found.line, found.column) <= (found.end_line, found.end_column)
        assert found.end_column <= len(lines[found.end_line - 1]) + 1
    assert "\x1b" not in "".join(text_format.render(Report([result], []), Look(columns=40)))
    if not result.failures:
        assert LINTER.lint_source(Source(result.output, name)).output == result.output


@given(st.sampled_from(["a.md", "a.yaml"]), scraps)
def test_scraps_of_syntax(name, text):
    assert_sound(name, text)


@given(damaged_samples())
def test_damaged_fixtures(sample):
    assert_sound(*sample)
