"""Whatever the text, no reader, rule or fix crashes, and every span lies within its file."""

import json
import os
import re
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st
from support import FIXTURES, HEADINGS, write

from brieflint import BrieflintError, Source
from brieflint.config.settings import Request
from brieflint.engine.findings import Report
from brieflint.engine.linter import Linter
from brieflint.integrations.hook import answer
from brieflint.integrations.hosts import HOSTS
from brieflint.integrations.reasons import MAX_REPLY
from brieflint.report import text as text_format
from brieflint.report.look import Look
from brieflint.report.structure import structure, structure_text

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
PROJECT = {
    "src/app.py": "",
    "web/package.json": "{}",
    "package.json": '{"scripts": {"test": "node test"}, "workspaces": ["web"]}',
    "Makefile": "test:\n",
    "justfile": "test:\n",
    ".gitignore": "out/\n",
}
PLACES = [
    *["briefs/{}.md", "backlog/tasks/task-{} - a.md", "docs/stories/1.{}.story.md", "docs/superpowers/plans/{}.md"],
    *[".planning/phases/01-a/01-0{}-PLAN.md", ".kiro/specs/{}/tasks.md", "openspec/changes/{}/tasks.md"],
    "specs/00{}-a/tasks.md",
]
PATHS = [
    *[
        "src/app.py",
        "src/ap.py",
        "src/",
        "src/*.py",
        "src/[a",
        "src/[z-a].py",
        "src/{a,b}.py",
        "**",
        ".",
        "..",
        "/",
        "",
    ],
    *["../src/app.py", "src/app.py:9", "src/app.py/a.py", "out/a.md", "web", "~/a.py", "C:\\a.py", "src/%00.py"],
    f"src/{'a' * 300}.py",
]
COMMANDS = [
    "npm run",
    "npm run tset",
    "pnpm --filter",
    "yarn",
    "make",
    "make -C",
    "just",
    "cd",
    "git -C",
    "python",
    "&&",
]
ORDERS = [
    "Read",
    "Edit",
    "Create",
    "Run",
    "Do not touch",
    "Work only in",
    "See",
    "as we discussed",
    "the main checkout",
]
FACTS = ["wave: 1", "wave: 2", "group: a", "id: 1", "isolation: worktree", "depends_on: [0]", "depends_on: [1, 2]"]
SAMPLES = [(path.name, path.read_text(encoding="utf-8")) for path in sorted(FIXTURES.rglob("*.*"))]
scraps = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
paths = st.sampled_from(PATHS)
code = st.lists(st.sampled_from(COMMANDS) | paths, min_size=1, max_size=4).map(" ".join)
orders = st.builds("{}{} `{}`".format, st.sampled_from(["\n\n", "\n- ", ", "]), st.sampled_from(ORDERS), paths | code)
tasks = st.builds(
    "---\n{}\nwrites: {}\n---\n{}".format,
    st.lists(st.sampled_from(FACTS), unique_by=lambda fact: fact.partition(":")[0]).map("\n".join),
    st.lists(paths, max_size=3).map(json.dumps),
    st.lists(orders | st.sampled_from(PIECES), max_size=20).map("".join),
)
LINTER = Linter(Request(no_config=True, fix=True))


@st.composite
def damaged_samples(draw):
    name, text = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(st.sampled_from(["", *PIECES])) + text[at + draw(st.integers(0, 30)) :]
    return name, text


def assert_sound(source, linter=LINTER):
    with suppress(BrieflintError):
        file = linter.read(source)
        for document in file.documents:
            assert all(
                len(block.text) == len(block.prose) and block.span.end <= len(source.text) for block in document.blocks
            )
        assert "\x1b" not in structure_text(structure(file, linter.settings(source).rules))
    result = linter.lint_source(source)
    assert not [failure for failure in result.failures if "limit" not in failure]
    lines = re.split(r"\r\n|\r|\n", result.output.lstrip("\ufeff"))
    for found, *_ in result.diagnostics:
        assert (1, 1) <= (found.line, found.column) <= (found.end_line, found.end_column)
        assert found.end_column <= len(lines[found.end_line - 1]) + 1
    assert "\x1b" not in "".join(text_format.render(Report([result], []), Look(columns=40)))
    if not result.failures:
        assert linter.lint_source(Source(result.output, source.name, path=source.path)).output == result.output


def assert_sound_in_a_project(place, contract, texts):
    """The texts are the briefs of one folder, in a repository with files and commands for them to name."""
    for name, text in PROJECT.items():
        write(name, text)
    names = [place.format(number) for number in range(len(texts))]
    for name, text in zip(names, texts, strict=True):
        write(name, text)
    linter = Linter(Request(no_config=True, fix=True, contract=contract))
    for name in names:
        assert_sound(Source.read(name), linter)
    for name in names:
        os.remove(name)


def assert_answered(host, prompt, isolation):
    call = {"prompt": prompt, "isolation": isolation, host.agent_field: "worker"}
    event = {"hook_event_name": host.event, "tool_name": host.tools[0], "tool_input": call}
    reply = answer(json.dumps(event).encode(), Request(no_config=True)).reply
    assert len(reply) <= MAX_REPLY
    assert not reply or json.loads(reply)


@given(st.sampled_from(["a.md", "a.yaml"]), scraps)
def test_scraps_of_syntax(name, text):
    assert_sound(Source(text, name))


@given(damaged_samples())
def test_damaged_fixtures(sample):
    name, text = sample
    assert_sound(Source(text, name))


@given(st.sampled_from(PLACES), st.sampled_from([None, "essentials"]), st.lists(tasks, min_size=1, max_size=3))
def test_tasks_in_a_project(place, contract, texts):
    assert_sound_in_a_project(place, contract, texts)


@given(st.sampled_from(list(HOSTS.values())), scraps | tasks, st.sampled_from([None, "worktree"]))
def test_prompts_at_dispatch(host, prompt, isolation):
    assert_answered(host, prompt, isolation)
