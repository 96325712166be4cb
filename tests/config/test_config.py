import tomllib

import jsonschema
import pytest
from support import brief, found, write

from brieflint import lint_text

WARNED = brief(done="- `a` is fast.")
ROLLBACK = (
    '[contract]\nsections = [{ role = "rollback", heading = "Rollback plan", aliases = ["Undo"], after = "done" }]'
)
SHAPE_MISTAKES = [
    ('inclde = ["a"]', 'unknown key "inclde"; did you mean "include"?'),
    ('bar = "strcit"', 'did you mean "strict"?'),
    ('include = "a"', "include: must be a list"),
    ("rules = 3", "rules: must be a table"),
    ('rules.vague-trem = "off"', 'did you mean "vague-term"?'),
    ('rules.too-short = "warn"', 'did you mean "warning"?'),
    ("rules.too-short.min_lines = 3", 'did you mean "min-lines"?'),
    ("rules.too-short.min-lines = true", "must be a whole number"),
    ("rules.too-short.min-lines = -1", "0 or more"),
    ('rules.stale-fact.max-age = "soon"', "rules.stale-fact.max-age"),
    ('contract.sections = [{ heading = "A" }]', '"role" is missing'),
    ('contract.bolt-ons = [{ name = "a", section = "goal", requires = [] }]', "must not be empty"),
]
OTHER_MISTAKES = [
    ("bar = ", "not valid TOML"),
    ('plugins = ["os"]', "not an installed plugin"),
    ('contract.extends = "none"', "one section at least"),
    ('contract.sections = [{ role = "trace", required = false }]', "cannot relax"),
    ('contract.sections = [{ role = "undo" }]', "heading"),
    ('contract.sections = [{ role = "undo", heading = "Undo", after = "don" }]', 'did you mean "done"?'),
    ('contract.bolt-ons = [{ name = "a", section = "gaol", requires = ["b"] }]', 'did you mean "goal"?'),
]


@pytest.mark.parametrize(("text", "cause"), SHAPE_MISTAKES + OTHER_MISTAKES)
def test_a_mistake_names_its_file_and_key(cli, text, cause):
    write("brieflint.toml", text)
    result = cli("check", write("a.md", brief()), write("b.md", brief()))
    assert (result.code, result.err.count("\n")) == (2, 1)
    assert result.err.startswith("brieflint: brieflint.toml: ")
    assert cause in result.err


def test_the_published_schema_agrees_with_the_check(cli):
    validator = jsonschema.Draft202012Validator(cli("schema", "config").json)
    assert validator.is_valid(tomllib.loads(f'bar = "strict"\nrules.too-short = {{ min-lines = 3 }}\n{ROLLBACK}'))
    assert not any(validator.is_valid(tomllib.loads(text)) for text, _ in SHAPE_MISTAKES)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("brieflint.toml", '\ufeffbar = "strict"\r\n'),
        (".brieflint.toml", 'bar = "strict"'),
        ("pyproject.toml", '[tool.brieflint]\nbar = "strict"'),
    ],
)
def test_the_nearest_config_wins_and_none_merge(check, name, text):
    write("brieflint.toml", 'rules.vague-term = "off"')
    write(f"team/{name}", text)
    write("team/sub/pyproject.toml", "[project]\nname = 'other'")
    outer, inner = write("a.md", WARNED), write("team/sub/a.md", WARNED)
    assert [(found["path"], found["severity"]) for found in check(outer, inner).json["findings"]] == [
        (str(inner), "error")
    ]
    assert check(inner, "--no-config").code == 0
    assert check(inner, "--config", "brieflint.toml").rules == []


def test_an_extension_adds_a_section_in_its_place():
    config = write("brieflint.toml", ROLLBACK)

    def with_section(heading):
        return brief(done=f"- `a` exits with 0.\n\n## {heading}\n\nRevert it.")

    assert found(brief(), config=config) == [("missing-section", "rollback", "")]
    assert found(with_section("Rollback plan"), config=config) == []
    assert found(with_section("Undo"), config=config) == [("section-name", "rollback", "## Undo")]
    assert [rule for rule, _, _ in found(brief() + "\n## Rollback plan\n\nRevert.\n", config=config)] == [
        "section-order"
    ]


def test_a_teams_heading_keeps_the_roles_aliases_and_rules():
    config = write("brieflint.toml", 'contract.sections = [{ role = "done", heading = "Ship list" }]')
    assert found(brief(headings={"done": "## Ship list"}, done="- `a` is fast."), config=config) == [
        ("vague-term", "technical", "fast")
    ]
    assert found(brief(), config=config) == [("section-name", "done", "## Done when")]


def test_a_teams_own_contract():
    sections = '[{ role = "done", heading = "Checks" }, { role = "goal", heading = "Aim", required = false }]'
    config = write("brieflint.toml", f'[contract]\nextends = "none"\nsections = {sections}')
    assert found("# T\n## Checks\n- `a` exits with 0.\n", config=config, ignore=["too-short"]) == []
    assert found("# T\n## Aim\nIt runs.\n", config=config, ignore=["too-short"]) == [("missing-section", "done", "")]


def test_a_bolt_on_needs_all_its_terms():
    bolt_on = 'name = "m", when-mentions = ["migration"], section = "boundaries", requires = ["backup", "dry run"]'
    config = write("brieflint.toml", f"contract.bolt-ons = [{{ {bolt_on}, hint = 'Back up' }}]")
    assert found(brief(), config=config) == []
    [finding] = lint_text(brief(context="Two migrations.", boundaries="Only after a backup."), config=config)
    assert (finding.rule, finding.field, finding.hint) == ("missing-bolt-on", "m", "Back up")
    assert found(brief(context="Two migrations.", boundaries="Only after backups and a dry-run."), config=config) == []


def test_a_bolt_on_term_with_punctuation_matches_as_written():
    config = write(
        "brieflint.toml", 'contract.bolt-ons = [{ name = "e", section = "boundaries", requires = [".env"] }]'
    )
    assert found(brief(boundaries="Never read `.env`."), config=config) == []
    assert found(brief(boundaries="Never change the env."), config=config) == [
        ("missing-bolt-on", "e", "## Boundaries")
    ]
