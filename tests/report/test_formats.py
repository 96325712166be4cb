import os
import re

import pytest
from support import brief, process, write

from brieflint import Finding, lint_paths

FAST = brief(done="- é😀 `a` is fast.")
HOSTILE_NAME = "::a,[b]%\x1b[2J##[error].md"
HOSTILE = brief(done="::error::x [/bold] \x1b[31m ##[error]y \u202e is fast.", goal="<a \x1b]0;b\x07 ##[c] d>")


def test_text_shows_the_line_an_underline_and_a_hint(cli):
    assert cli("check", write("a.md", FAST)).out.splitlines() == [
        'warning[vague-term]: "fast" sets no bound',
        "  --> a.md:32:13",
        "   |",
        "32 | - é😀 `a` is fast.",
        "   |              ^^^^ in Done when",
        '   = hint: give a latency, and at what load, such as "p95 under 300 ms with 40 users at once"',
        "",
        "Passed: 1 warning (1 file checked)",
    ]


def test_text_groups_section_findings_and_concise_lists_each(cli):
    path = write(
        "a.md",
        brief(
            headings={"goal": "## Objective", "done": "## Checks to pass"},
            tools=None,
            trace=None,
            done=None,
            output=None,
        )
        + "## Deliverables\n`a.md`\n",
    )
    text, concise = cli("check", path).out, cli("check", path, "--format", "concise").out
    assert (text.count("[missing-section]"), text.count("[section-name]")) == (1, 1)
    assert (concise.count("[missing-section]"), concise.count("[section-name]")) == (3, 2)
    assert all(re.match(r"a\.md:\d+:\d+: error\[", line) for line in concise.splitlines())


def test_a_long_line_is_cut_around_its_finding(cli):
    lines = cli("check", write("a.md", brief(done=f"- `a` {'語 ' * 300}is fast. {'b ' * 300}"))).out.splitlines()
    shown, underline = lines[3], lines[4]
    assert len(shown) < 125
    assert underline.index("^") == shown.index("fast") + shown.count("語")


def test_colour(cli):
    path = write("a.md", FAST)
    assert "\x1b[" in cli("check", path, "--color", "always").out
    assert "\x1b[" not in cli("check", path).out


def test_json_has_the_keys_of_the_python_api(check):
    report = check(write("a.md", FAST)).json
    assert report["version"] == 1
    assert report["files"] == [{"path": "a.md", "kind": "dispatch", "contract": "briefing"}]
    assert report["summary"] == {"files": 1, "skipped": 0, "errors": 0, "warnings": 1, "passed": True}
    assert [Finding(**finding) for finding in report["findings"]] == lint_paths(["a.md"])


def test_statistics(cli):
    rows = cli(
        "check", "--statistics", write("a.md", brief(tools=None, trace=None, done="- `a` is fast"))
    ).out.splitlines()
    assert [row.split()[:2] for row in rows[:2]] == [["2", "missing-section"], ["1", "vague-term"]]


def test_sarif_has_each_field_that_github_requires(cli, monkeypatch):
    write("my briefs/é.md", brief(goal="{{goal}}", tools=None))
    monkeypatch.chdir("my briefs")
    log = cli("check", "é.md", "--format", "sarif").json
    [run] = log["runs"]
    rules = run["tool"]["driver"]["rules"]
    assert log["$schema"]
    assert (log["version"], run["tool"]["driver"]["name"], run["columnKind"]) == (
        "2.1.0",
        "brieflint",
        "unicodeCodePoints",
    )
    for rule in rules:
        assert rule["help"]["text"]
        assert all(0 < len(rule[key]["text"]) <= 1024 for key in ("shortDescription", "fullDescription"))
    assert [result["ruleId"] for result in run["results"]] == ["missing-section", "placeholder"]
    for result in run["results"]:
        place = result["locations"][0]["physicalLocation"]
        assert rules[result["ruleIndex"]]["id"] == result["ruleId"]
        assert place["artifactLocation"]["uri"] == "my%20briefs/%C3%A9.md"
        assert all(place["region"][key] >= 1 for key in ("startLine", "startColumn", "endLine", "endColumn"))
        assert list(result["partialFingerprints"]) == ["brieflint/v1"]
    assert run["results"][1]["message"]["text"].startswith('"{{{{goal}}}}"')


def test_gitlab_fingerprints_are_unique_and_survive_moved_lines(cli):
    def report(text):
        return cli("check", "./" + str(write("a.md", text)), "--format", "gitlab").json

    text = brief(done="- `a` is fast.\n- `a` is fast.", tools=None)
    before, after = report(text), report(text.replace("# Export", "\n\n# Export"))
    assert len({item["fingerprint"] for item in before}) == 3
    assert [item["fingerprint"] for item in before] == [item["fingerprint"] for item in after]
    assert (after[1]["check_name"], after[1]["severity"]) == ("vague-term", "minor")
    assert after[1]["location"] == {"path": "a.md", "lines": {"begin": 30, "end": 30}}


def test_github_escapes_and_leaves_columns_off_a_span_of_several_lines(cli):
    one, two = cli(
        "check", write("a,b:%.md", brief(done="- `a` is fast, high\n  quality")), "--format", "github"
    ).out.splitlines()
    assert one.startswith(
        "::warning file=a%2Cb%3A%25.md,line=32,endLine=32,col=10,endColumn=14,title=brieflint (vague-term)::"
    )
    assert "%0Ahint: " in one
    assert "line=32,endLine=33,title" in two


@pytest.mark.parametrize(
    "arguments",
    [
        *(["check", "--format", name] for name in ("text", "concise", "json", "sarif", "github", "gitlab")),
        ["check", "--diff"],
        ["parse"],
        ["gate", "freeze"],
    ],
    ids=" ".join,
)
def test_users_text_stays_text(cli, arguments):
    result = cli(*arguments, write(HOSTILE_NAME, HOSTILE.replace("## Done when", "## Acceptance")))
    output = result.out + result.err
    assert output
    assert not re.search(r"[\x1b\x07\u202e]|##\[", output)
    assert not re.search(r"(?m)^\s*::(?!(error|warning) file=)", output)


def test_markup_is_printed_and_json_reads_back_unchanged(cli, check):
    write(HOSTILE_NAME, HOSTILE)
    assert "[/bold]" in cli("check", HOSTILE_NAME, "--color", "always").out
    assert check(HOSTILE_NAME).paths == [HOSTILE_NAME]


def test_an_ascii_locale():
    environment = os.environ | {
        "LC_ALL": "C",
        "PYTHONIOENCODING": "ascii",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
    }
    result = process("check", write("é.md", FAST), env=environment)
    assert (result.code, result.err) == (0, "")
    assert "é😀" in result.out
