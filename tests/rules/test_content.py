"""The rules about what a dispatch brief's sections say."""

import pytest
from support import HEADINGS, brief, found, spans, write

from brieflint import lint_paths, lint_text

PAYLOAD = "The banner is shown based on the `indicator` and `impact` fields of the API response."
FRAMED = "A settings page in `ui/settings.tsx`, rendered in the workspace shell's iframe."


@pytest.mark.parametrize(
    ("rule", "role", "front", "bad", "near_miss"),
    [
        (
            "goal-length",
            "goal",
            "",
            "Orders export. Finance is glad.",
            "Orders export (e.g. May's) in v2.1, as `a. B` shows.",
        ),
        ("goal-not-outcome", "goal", "", "Implement the exporter.", "Make the export deterministic."),
        ("goal-not-outcome", "goal", "", "Your task is to rewrite the parser.", "Build times drop by half."),
        ("goal-not-outcome", "goal", "", "Add export.", "Add export so that admins get a CSV."),
        ("thin-trace", "trace", "", "Finance asked for it.", "- Finance lost rows\n- XLSX is ruled out"),
        (
            "thin-trace",
            "trace",
            "",
            "Admins need to download orders. We want orders as CSV.",
            "Rows got lost. XLSX is out.",
        ),
        ("open-boundaries", "boundaries", "", "Use your best judgement.", "Leave the schema alone."),
        ("open-boundaries", "boundaries", "", "There are no restrictions.", "No new dependencies."),
        ("open-boundaries", "boundaries", "", "Never write outside your worktree.", "Work in `orders/`."),
        ("unspecified-output", "output", "", "Tell me how it went.", "A Markdown table."),
        ("missing-report-path", "output", "dispatch: detached", "A table in `reports/`.", "A table in reports/a.md."),
        ("missing-context-store", "escalation", "workers: 2", "Stop if src/a.py changes.", "Coordinate via `ctx/`."),
        ("effective-value", "context", "", PAYLOAD, f"{PAYLOAD} If they disagree, `impact` wins."),
        ("effective-value", "context", "", PAYLOAD, "The banner is shown based on the response's `impact`."),
    ],
)
def test_fires_at_the_heading_and_not_on_a_near_miss(rule, role, front, bad, near_miss):
    assert found(brief(front, **{role: bad}), ignore=["too-short"]) == [(rule, role, f"## {HEADINGS[role]}")]
    assert found(brief(front, **{role: near_miss}), ignore=["too-short"]) == []


def test_goal_length_spares_a_synonym():
    assert spans("goal-length", brief(headings={"goal": "## Objective"}, goal="One thing. Another.")) == []


def test_facts_decide_and_flags_override(check):
    write("a.md", brief("dispatch: inline\nworkers: 1", output="A table."))
    assert check("a.md").rules == []
    assert set(check("a.md", "--dispatch", "detached", "--workers", "2", "--agents", "2").rules) == {
        "too-short",
        "missing-report-path",
        "missing-context-store",
        "empty-delegated",
    }


def test_shell_path_test():
    assert found(brief(output=FRAMED)) == [("shell-path-test", "done", "## Done when")]
    assert found(brief(output=FRAMED, done="- `e2e/a.spec.ts` passes: an e2e test through the shell.")) == []
    assert found(brief(output="A page in `ui/a.tsx`, not in the shell's iframe.")) == []


@pytest.mark.parametrize(("lines", "rules"), [(49, ["too-short"]), (50, []), (300, []), (301, ["too-long"])])
def test_length_limits_ignore_blank_lines_at_the_end(lines, rules):
    text = brief("")
    text += "more\n" * (lines - text.count("\n")) + "\n \n\n"
    assert [finding.rule for finding in lint_text(text)] == rules


@pytest.mark.parametrize(("trace", "names_trace"), [(None, True), ("We need it.", True), ("One. Two things.", False)])
def test_too_short_points_at_the_trace_first(trace, names_trace):
    [finding] = lint_text(brief("", trace=trace), select=["too-short"])
    assert ("Trace" in finding.hint) == names_trace


@pytest.mark.parametrize(
    "criterion", ["Tests pass.", "All existing tests still pass", "It works.", "The team is happy.", "Logging verified"]
)
def test_unverifiable_criterion(criterion):
    assert found(brief(done=f"- [ ] {criterion}")) == [("unverifiable-criterion", "done", criterion)]


@pytest.mark.parametrize(
    "done",
    [
        "- Tests pass.\n- Run them with `pytest tests/orders`.",
        "- Tests pass:\n\n```\nmake test\n```",
        "- The parser tests pass.",
        "- An expired token is rejected.",
        "- The changelog is complete.",
        "- Export works when the month has no orders.",
    ],
)
def test_verifiable_criteria(done):
    assert found(brief(done=done)) == []


@pytest.mark.parametrize(
    "slot", ["<one sentence>", "[Project name]", "{{goal}}", "TBD", "TODO", "<say why; keep it\nclean and brief.>"]
)
@pytest.mark.parametrize("role", ["goal", "trace", "boundaries", "output", "done"])
def test_a_placeholder_is_the_only_finding_about_its_section(role, slot):
    assert found(brief(**{role: slot})) == [("placeholder", None, slot)]


@pytest.mark.parametrize(
    ("line", "slot"),
    [
        ("Owner: TBD", "TBD"),
        ("Owner: _TBD_", "TBD"),
        ("The store is at <path>.", "<path>"),
        ("Ask [insert team lead] first.", "[insert team lead]"),
    ],
)
def test_a_placeholder_within_text(line, slot):
    assert spans("placeholder", brief(context=f"Orders are in `a`.\n\n{line}")) == [slot]


@pytest.mark.parametrize(
    "line",
    [
        "Work in agent-<id>, on a List<T>, when a < b and c > d.",
        "Wrap it in <thinking> tags<br>and <b>bold</b> it; see <https://example.com>.",
        "See [the guide](a.md), [the spec][1] and [Project name].\n\n[Project name]: b.md\n[1]: c.md",
        "- [ ] one\n- [x] two [WIP]\n- [TASK] three\n- [Step 4] press the [Save file] button\n- [see the table below]",
        "Use `<one sentence>` and `{{goal}}`, and ${{ secrets.TOKEN }}.",
        "Remove each TODO comment.\n\nStatus: TODO",
        "Open items:\n\n- TODO: remove the shim",
        "Commit messages have the format fix: <what changed>.",
    ],
)
def test_not_placeholders(line):
    assert spans("placeholder", brief(context=f"Orders are in `a`.\n\n{line}")) == []


def test_an_output_section_of_nothing_but_slots_is_unfilled():
    assert spans("placeholder", brief(output="- <the path>\n- <the length>")) == ["<the path>", "<the length>"]


def test_slots_in_the_output_format_are_the_workers_to_fill():
    assert found(brief(output="Reply with:\n\n- Verdict: <pass or fail>\n- Reason: [one line here]")) == []


def test_a_template_for_the_reply_may_have_headings_and_stand_in_the_escalation_rule():
    output = "Write `r.md` with these headings:\n\n## Findings\n\n<one sentence>"
    assert found(brief(output=output, escalation="If blocked, write NEEDS_INPUT: [your question] and stop.")) == []


def test_broken_path():
    write("docs/orders.md", "x")
    context = "Read `docs/order.md`, docs/orders.md:1, `docs/*.md`, https://a.b/docs/c.md and `lib/x.py`."
    context += " Create `docs/new.md`."
    [finding] = lint_paths([write("briefs/a.md", brief(context=context))])
    assert (finding.rule, finding.column, finding.end_column) == ("broken-path", 7, 20)
    assert finding.hint == "did you mean docs/orders.md?"


def test_a_dispatch_brief_on_a_chain_delegates():
    front = "dispatch: inline\nchain: scout → builder"
    assert found(brief(front)) == [("empty-delegated", "delegated", "")]
    assert found(brief(front) + "\n## Delegated\n\n- Naming, to the builder\n") == []
    assert found(brief(f"{front}\ndelegated: [naming]")) == []
    assert found(brief("dispatch: inline\nchain: [builder]")) == []


@pytest.mark.parametrize(
    ("record", "is_sound"),
    [
        ("Specify: applied (trigger: rework signal)", True),
        ("**Specify:** skipped (reason: single\nagent)", True),
        ("Specify: skipped", False),
        ("Specify: applied (reason: why not)", False),
        ("Specify: applied (trigger: )", False),
    ],
)
def test_specify_record(record, is_sound):
    assert spans("specify-record", f"{record}\n") == ([] if is_sound else [record])
