"""Places stay true, however a file is saved or typed; and bad input names its cause."""

import pytest
from support import FIXTURES, brief, found, spans, specified, write

from brieflint import BrieflintError, lint_paths, lint_text

SAMPLES = [*sorted((FIXTURES / "bad").iterdir()), *sorted((FIXTURES / "good").iterdir())]
HABITS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: "\ufeff" + text,
    "two boms": lambda text: "\ufeff\ufeff" + text,
    "no final newline": lambda text: text.rstrip("\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "no-break spaces": lambda text: text.replace("## ", "##\xa0").replace(": ", ":\xa0").replace("\n  ", "\n\xa0\xa0"),
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_file_as_people_save_it_gives_the_same_findings(sample, habit):
    def places(text):
        return [(found.rule, found.field, found.line, found.column) for found in lint_text(text, sample.name)]

    text = sample.read_text(encoding="utf-8")
    assert places(HABITS[habit](text)) == places(text)


def test_columns_count_code_points():
    text = "\ufeff" + brief(done="é😀 Keep it clean").replace("\n", "\r\n")
    [finding] = lint_text(text)
    assert (finding.line, finding.column, finding.end_column) == (32, 12, 17)


@pytest.mark.parametrize(
    ("scalar", "line", "column"),
    [
        (">\n  One é\n  two\n  be fast", 4, 6),
        ("| # note\n  One\n\n  be fast", 4, 6),
        ('"say \\"a\\" \\u00e9 and be fast"', 1, 37),
        ("'it''s\n  fast'", 2, 3),
        ("&name be fast", 1, 21),
    ],
)
def test_a_term_inside_a_yaml_scalar_has_its_true_place(scalar, line, column):
    [finding] = lint_text(f"done_when: {scalar}\n", "a.yaml", select=["vague-term"])
    assert (finding.line, finding.column) == (line, column)


@pytest.mark.parametrize("character", ["\u2028", "\x0c", "\x85"])
@pytest.mark.parametrize(
    ("name", "text"), [("a.md", "## Goal\nA{}b.\n## Done when\nfast"), ("a.yaml", "\ngoal: A{}b.\ndone_when:\n fast")]
)
def test_only_cr_and_lf_end_a_line(character, name, text):
    assert [
        finding.line for finding in lint_text(text.format(character), name, select=["vague-term", "syntax-error"])
    ] == [4]


def test_a_url_in_a_flow_list_is_valid_yaml():
    assert found(specified() + "  links: [http://x/y]\n", "a.yaml") == []


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("goal: a\ngoal: b\n", 2, "repeated"),
        ("non_goals: a\nNon-Goals: b\n", 2, "repeated"),
        ("a: 1\nb:\n\tc: 2\n", 3, "tab"),
        ("```yaml\na: 1\n```\n", 1, "code fence"),
        ("a: 1\nb: one: two\n", 2, 'holds ": "'),
        ('a: 1\nb: "open\nc: 2\n', 2, "end of stream"),
        ("a: *bold* text\n", 1, "does not parse"),
        ("- a\n- b\n", 1, "not a mapping"),
    ],
)
def test_broken_yaml_names_its_cause(text, line, cause):
    [finding] = lint_text(text, "a.yaml", select=["syntax-error"])
    assert finding.line == line
    assert cause in finding.message


def test_the_body_is_checked_despite_broken_front_matter():
    assert [rule for rule, _, _ in found(brief("a: [", done="- `x` is fast"), ignore=["too-short"])] == [
        "syntax-error",
        "vague-term",
    ]
    assert spans("syntax-error", "---\ntitle: a\n# Title\n") == ["---"]


@pytest.mark.parametrize("name", ["a.md", "a.yaml"])
@pytest.mark.parametrize("text", ["", " \n\n", "\ufeff"])
def test_an_empty_file_fails(check, name, text):
    result = check(write(name, text))
    assert (result.code, result.rules.count("missing-section")) == (1, 8)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.md", b"one\r\ntwo\r\ncaf\xe9\r\n", "a.md:3: not UTF-8"),
        ("a.md", "# Title".encode("utf-16"), "a.md:1: not UTF-8"),
        ("a.md", "# Title".encode("utf-16-le"), "UTF-16"),
        ("a.md", b"Join the keys with `\0`.", "write the byte as"),
        ("a.md", b"x" * 5_000_001, "5,000,000 bytes"),
        ("a.yaml", "a: " + "[" * 100 + "]" * 100, "100 levels"),
        ("a.md", "---\na: " + "[" * 50_000 + "\n---\n", "100 levels"),
        ("a.md", "```yaml\nSNAPSHOT: " + "{a: " * 200 + "\n```\n", "100 levels"),
        ("a.yaml", "a: &a [*a]", "100,000 nodes"),
        ("a.yaml", f"a: &a {'x' * 300_000}\nb: [{'*a, ' * 100}]", "100,000 nodes"),
        (
            "a.yaml",
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)),
            "100,000 nodes",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_limits_are_exit_2_and_the_other_files_are_still_checked(check, name, content, cause):
    result = check(write(name, content), write("good.md", brief()))
    assert (result.code, result.paths, result.json["summary"]["passed"]) == (2, ["good.md"], False)
    assert cause in result.err
    assert result.err.count("\n") == 1
    with pytest.raises(BrieflintError, match=cause):
        lint_paths([name])


def test_yaml_at_the_depth_limit_is_read(check):
    assert check(write("a.yaml", "goal: " + "[" * 99 + "x" + "]" * 99)).code == 1


@pytest.mark.parametrize(
    "text", ["%YAML 1.3\n---\na: 1", "%YAML 2.0\n---\na: 1", 'a: "\\UFFFFFFFF"', "SNAPSHOT:\ngaps: []"]
)
def test_yaml_that_trips_the_parser_is_a_syntax_error(text):
    assert "syntax-error" in [finding.rule for finding in lint_text(text, "a.yaml")]


def test_text_that_yaml_takes_for_a_tag_stays_text():
    text = "criteria:\n  - name: a\n    comparator: !=\n    threshold: 0.5\n    hint: b\n"
    assert found(text, "a.yaml") == [("invalid-field", "comparator", "!=")]


def test_prose_indented_under_a_heading_is_read_and_a_command_is_not():
    assert spans("vague-term", "## Done when\n\n    - It is fast.\n\n## Output\n\n    make clean output\n") == ["fast"]
    assert spans("placeholder", "## Goal\n    <one sentence>\n") == ["<one sentence>"]


def test_a_mistyped_fact_is_reported_and_another_tools_value_is_not():
    assert found(brief("dispatch: inline\nisolation: worktre")) == [("invalid-field", "isolation", "worktre")]
    assert found(brief("dispatch: by hand"), ignore=["too-short"]) == []


def test_no_span_ends_inside_a_crlf():
    [finding] = lint_text("Specify:\r\nlater", select=["specify-record"])
    assert finding.end_column == 9


@pytest.mark.parametrize("unit", ["word ", "> ", "- ", "[", "<a ", ". "])
def test_a_line_of_a_megabyte_is_read_to_its_end(unit):
    [finding] = lint_text(
        f"## Done when\n{unit * (1_000_000 // len(unit))}\n## Goal\nIt is fast.", select=["vague-term"]
    )
    assert finding.line == 4


@pytest.mark.parametrize("indent", ["  ", "    "])
def test_a_brief_indented_as_a_whole_keeps_its_front_matter(indent):
    text = brief("dispatch: inline\nnote: |\n  a\n  ---\n  b", done="- It is fast.")
    indented = "".join(indent + line for line in text.splitlines(keepends=True))
    assert found(indented) == found(text) == [("vague-term", "technical", "fast")]
