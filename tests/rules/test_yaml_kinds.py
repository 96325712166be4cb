"""Specified briefs, acceptance contracts and snapshots."""

import json

import jsonschema
import pytest
from ruamel.yaml import YAML
from support import FACT, FIXTURES, GAP, SPECIFIED, as_yaml, brief, found, specified, write

from brieflint import lint_text

PARAMETER = {"name": "N", "assumption": "50 rows", "surfaces_as": "DEC-1"}
CRITERION = {"name": "recall", "threshold": 0.9, "hint": "Widen the query"}


def spec(extra=None, **changes):
    return as_yaml(
        "AcceptSpec", {"criteria": [{k: v for k, v in (CRITERION | changes).items() if v is not ...}], **(extra or {})}
    )


def snapshot(fact=None, **fields):
    return as_yaml("SNAPSHOT", {"observed": [FACT | (fact or {})], "gaps": [], **fields})


def parameters(*changes):
    return specified(unresolved_parameters=[PARAMETER | change for change in changes])


@pytest.mark.parametrize(
    ("text", "rule", "field", "covered"),
    [
        (specified(goal=...), "missing-field", "goal", "SPECIFIED_BRIEF"),
        (specified(acceptance_criteria=[]), "missing-field", "acceptance_criteria", "acceptance_criteria"),
        (specified(constraints=[{"precedence": "last"}]), "missing-field", "rule", '"precedence"'),
        (specified(goal=["a"]), "invalid-field", "goal", '["a"]'),
        (specified(non_goals="Partial refunds"), "invalid-field", "non_goals", '"Partial refunds"'),
        (specified(delegated=[{"decision": "a", "owner": "b", "reason": "whim"}]), "invalid-field", "reason", '"whim"'),
        (parameters({"surfaces_as": "DEC-n"}), "invalid-field", "surfaces_as", '"DEC-n"'),
        (specified(prohibited_outcome=["x"]), "unknown-field", "prohibited_outcome", "prohibited_outcome"),
        (parameters({}, {"name": "M"}), "duplicate-id", "surfaces_as", '"DEC-1"'),
        (specified(non_goals=...), "empty-non-goals", "non_goals", "SPECIFIED_BRIEF"),
        (specified(non_goals=["None."]), "empty-non-goals", "non_goals", "non_goals"),
        (
            specified(prohibited_outcomes=["partial refunds."]),
            "non-goal-overlap",
            "prohibited_outcomes",
            '"partial refunds."',
        ),
        (specified(falsifier="Users disliked it"), "weak-falsifier", "falsifier", '"Users disliked it"'),
        (specified(falsifier="Nothing could"), "weak-falsifier", "falsifier", '"Nothing could"'),
        (specified(falsifier="TBD"), "placeholder", None, "TBD"),
        (parameters({"assumption": ""}), "open-question", "assumption", '"assumption"'),
        (parameters({"assumption": "TBD"}), "open-question", "assumption", '"TBD"'),
        (specified(chain=["scout", "coder"]), "unknown-owner", "owner", '"builder"'),
        (specified(specify="applied"), "specify-record", "specify", '"applied"'),
        (specified(goal="It posts. It logs."), "goal-length", "goal", "goal"),
        (spec(hint=...), "missing-hint", "hint", '"name"'),
        (spec(threshold=...), "missing-field", "threshold", '"name"'),
        (spec(threshold=1.5), "invalid-field", "threshold", "1.5"),
        (spec(threshold=True), "invalid-field", "threshold", "true"),
        (spec({"timeout": "soon"}), "invalid-field", "timeout", '"soon"'),
        (spec(threshold=0, comparator="<"), "unsatisfiable-criterion", "threshold", "0"),
        (spec(threshold=1, comparator="<="), "vacuous-criterion", "threshold", "1"),
        (spec(weight=2), "compensatory-scoring", "weight", '"weight"'),
        (spec({"scoring": "weighted average"}), "compensatory-scoring", "scoring", "scoring"),
        (snapshot({"observed-by": ""}), "inferred-fact", "observed-by", '"observed-by"'),
        (snapshot({"observed-by": "assumed from the docs"}), "inferred-fact", "observed-by", '"assumed from the docs"'),
        (snapshot({"claim": "Probably 16"}), "inferred-fact", "claim", '"Probably 16"'),
        (snapshot({"as-of": "2026-13-01"}), "invalid-field", "as-of", '"2026-13-01"'),
        (snapshot(**{"source-map": ["backups"]}), "unaccounted-fact", "source-map", '"backups"'),
        (snapshot(views=[{"name": "a"}]), "unmarked-view", "derived", '"name"'),
        (snapshot({"derived": True}), "unmarked-view", "derived", '"derived"'),
        ("SNAPSHOT:\n  observed: []\n", "missing-field", "observed", "observed"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_one_defect_gives_one_finding_at_its_place(text, rule, field, covered):
    assert found(text, "a.yaml") == [(rule, field, covered)]


@pytest.mark.parametrize(
    "text",
    [
        specified(),
        specified(delegated=..., chain=["builder"]),
        specified(owner_notes="anything"),
        specified(goal="Orders from the U.S. and the U.K. show tax by 6 a.m. UTC."),
        specified(non_goals=["Improving the look of the page"]),
        specified(falsifier="A user likes a post and the count stays the same"),
        parameters({"assumption": "Undecided voters are excluded"}),
        snapshot({"claim": "The options are yes, no and maybe"}),
        specified(chain=["scout", ["builder", "radar"]]),
        specified(chain="Scout(read) → Builder(write) + radar"),
        specified(falsifier="The happy path returns an error"),
        specified(falsifier="A foreign key constraint is not satisfied"),
        snapshot({"observed-by": "Sam, not inferred", "claim": "The docs say that clients should be on v2"}),
        specified(non_goals=["None of the mobile clients change"]),
        specified(delegated=[{"Decision": "a", "OWNER": "b", "reason": "Executor has_better-information"}]),
        specified().replace("non_goals", "Non-Goals").replace("SPECIFIED_BRIEF", "specified brief"),
        parameters({"assumption": "50 rows, to be confirmed with Finance"}),
        spec({"timeout": "PT5M", "criterion_bar": "STRICT", "aggregate": "all"}, hint=..., reframing_hint="Rethink"),
        spec(threshold=1, comparator="=="),
        snapshot(
            {"fact": "Version", "observed-by": "inference-gateway probe"},
            gaps=[GAP],
            **{"source-map": ["version", "rate limit", "It runs 16.2"]},
        ),
    ],
    ids=lambda text: text[:5],
)
def test_near_misses(text):
    assert found(text, "a.yaml") == []


@pytest.mark.parametrize("value", ["[] # none", "", "~", "none"])
def test_every_empty_delegated_is_the_same_finding(value):
    assert found(specified(delegated=...) + f"  delegated: {value}\n", "a.yaml") == [
        ("empty-delegated", "delegated", "delegated")
    ]


@pytest.mark.parametrize(("comparator", "rule"), [(">", "invalid-field"), (">=", "syntax-error")])
def test_an_unquoted_comparator_is_told_to_take_quotes(comparator, rule):
    [finding] = lint_text(
        f"criteria:\n  - name: a\n    comparator: {comparator}\n    threshold: 0.5\n    hint: b\n", "a.yaml"
    )
    assert (finding.rule, finding.line) == (rule, 3)
    assert "quote" in finding.hint


@pytest.mark.parametrize(("max_age", "expected"), [("1d", [("stale-fact", "as-of", '"2026-05-14"')]), ("P900Y", [])])
def test_stale_fact(max_age, expected):
    assert (
        found(snapshot(), "a.yaml", config=write("brieflint.toml", f'rules.stale-fact.max-age = "{max_age}"'))
        == expected
    )


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("goal: a\nfalsifier: b", "specified"),
        ("goal: a\ndelegated: []", "specified"),
        ("goal: a\ndelegated: []\ntrace: b", "dispatch"),
        ("criteria: []", "accept-spec"),
        ("goal: a\ncriteria: []", "dispatch"),
        ("gaps: []", "snapshot"),
        ("trace: a\n_AGENT_CONTEXT: {}", "context"),
        ("snapshot:\n  name_template: next", "dispatch"),
        ("a: [", None),
    ],
)
def test_kind(check, text, kind):
    assert check(write("a.yaml", text)).json["files"][0]["kind"] == kind


def test_kind_can_be_named(check):
    assert "missing-field" in check(write("a.txt", "goal: a\n"), "--kind", "specified").rules


def test_json_and_several_documents():
    assert found(json.dumps({"SPECIFIED_BRIEF": SPECIFIED}, indent="\t"), "a.JSON") == []
    [finding] = lint_text(f"{specified()}---\n{spec(hint=...)}---\n", "a.yaml")
    assert (finding.rule, finding.line) == ("missing-hint", 9)


@pytest.mark.parametrize("wrap", ["```yaml\n{}```\n", "{}\nThat is all.\n", "- item\n\n  ```yml\n{}  ```\n"])
def test_yaml_in_markdown_is_checked_at_its_true_place(check, wrap):
    inner = specified(non_goals=[])
    text = wrap.format("".join(f"  {line}\n" for line in inner.splitlines()) if "item" in wrap else inner)
    assert found(f"# Plan\n\n{text}") == [("empty-non-goals", "non_goals", "non_goals")]
    assert check(write("carrier.md", text)).json["files"][0]["kind"] == "specified"
    assert found(f"{brief(goal=None)}\n{text}") == [
        ("missing-section", "goal", ""),
        ("empty-non-goals", "non_goals", "non_goals"),
    ]


@pytest.mark.parametrize(
    ("kind", "name"),
    [("specified", "brief"), ("context", "scout"), ("accept-spec", "accept"), ("snapshot", "snapshot")],
)
def test_published_schema_takes_a_good_file_with_or_without_its_root_key(cli, kind, name):
    schema = cli("schema", kind).json
    jsonschema.Draft7Validator.check_schema(schema)
    loaded = YAML(typ="safe").load(FIXTURES / "chain" / f"{name}.yaml")
    document = json.loads(json.dumps(loaded, default=str))
    [(key, fields)] = document.items()
    validator = jsonschema.Draft7Validator(schema)
    assert validator.is_valid(document)
    assert validator.is_valid(fields)
    assert not validator.is_valid({key: dict.fromkeys(fields, 7)})
