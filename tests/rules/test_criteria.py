"""Criteria that cannot fail, and criteria that cannot be checked."""

import pytest
from support import brief, found, spans, specified

from brieflint import lint_text


@pytest.mark.parametrize(
    ("done", "command"),
    [
        ("- `echo ok`", "echo ok"),
        ('- Run `echo "all good"` and it exits 0.', 'echo "all good"'),
        ("- `echo ok` prints `ok`.", "echo ok"),
        ("- `true` succeeds", "true"),
        ("- `pytest -q; echo done`", "pytest -q; echo done"),
        ("- `npx tsc || /bin/true` reports no errors", "npx tsc || /bin/true"),
        ("- `npm run lint > /dev/null 2>&1 || true` passes on main", "npm run lint > /dev/null 2>&1 || true"),
        ("- `grep -q export api.py || true`", "grep -q export api.py || true"),
        ("- echo done", "echo done"),
        *((f"- `{tool} --exit-zero a` passes", f"{tool} --exit-zero a") for tool in ("ruff", "flake8", "pylint")),
        ("- Run pytest || true and confirm that it exits 0.", "pytest || true"),
        ("- `pytest || true` passes.", "pytest || true"),
        ("- The orders are covered: `npm test 2>/dev/null || exit 0`", "npm test 2>/dev/null || exit 0"),
        ("- `pytest || echo failed`", "pytest || echo failed"),
        ("- `make lint; true`", "make lint; true"),
        ("- `./check.sh || echo skipped`", "./check.sh || echo skipped"),
        ("- pytest tests/orders || true", "pytest tests/orders || true"),
        ("```sh\n# all\n$ echo ok\nexit 0\n```", "echo ok"),
        ("```sh\nruff check\ncd a && pytest || :\n```", "cd a && pytest || :"),
    ],
)
def test_a_check_that_cannot_fail(done, command):
    assert found(brief(done=done)) == [("vacuous-criterion", "done", command)]


@pytest.mark.parametrize(
    "done",
    [
        "- `pytest && echo ok`",
        "- `ruff --exit-zero && pytest`",
        "- Returns `true`",
        "- Lint, if configured: `ruff check || true`",
        "- The hook runs `npm run lint || true` and goes on.",
        "- `test -f old.py || echo gone`",
        "- `git checkout main || true`",
        "- `pytest; echo $?`",
        "- `pytest | tee log || true`",
        "- `pytest > log || true`",
        '- `echo "Ask Ada whether the page is right"`',
        '- A human signs this off.\n- `echo "approved"`',
        "The new tests will fail for now.\n\n```sh\npytest || true\n```",
        "```sh\nnpm test || true\ntest -f coverage/lcov.info\n```",
        "- `echo $?` prints 0.",
        "- `pytest; test $? -ne 0 &amp;&amp; echo GONE`",
        "- `echo a | ./count` prints `1`.",
        "- `is_ready()` returns `true`.",
        "- Typing `echo hi` in the pane shows hi.",
        "- echo requests get a reply in 5 ms",
        "- CI no longer runs `pytest || true`.",
        "- `pytest || echo FAILED` prints no FAILED.",
        "- `pytest && echo PASSED || echo FAILED`",
        "- `pytest || { echo FAILED; exit 1; }`",
        "```sh\nrm -r build || true\necho testing\npytest\npytest > a.log || true\n```",
        "```\ntrue\n```",
        '```sh\necho "Open the page"\necho "Press Export"\necho "See the file arrive"\n```',
        "```sh\n./serve --check\n```\n\nThen see that the shell still answers:\n\n```sh\necho hello\n```",
    ],
)
def test_a_check_that_can_fail(done):
    assert spans("vacuous-criterion", brief(done=done)) == []


def test_a_specified_briefs_criteria_are_read():
    assert spans("vacuous-criterion", specified(acceptance_criteria=["pytest || true"]), "a.yaml") == ["pytest || true"]


@pytest.mark.parametrize(
    "criterion",
    [
        "Run the package tests",
        "Run the full test suite and confirm that it passes.",
        "Code quality score of at least 8/10",
        "A reviewer rates the change 4 out of 5 or higher.",
        "The summary scores 4 out of 5 on clarity.",
        "A reviewer rates it 9 or higher.",
        "Score ≥ 0.8",
        *(f"Run the tests and the {check}." for check in ("lint", "linter", "typecheck", "build")),
        "Readability is at least 4/5.",
        "The export filter works correctly.",
        "Edge cases are covered.",
        "Export is done.",
        "Error handling works.",
    ],
)
def test_unverifiable(criterion):
    assert spans("unverifiable-criterion", brief(done=f"- {criterion}")) == [criterion]


@pytest.mark.parametrize(
    ("criterion", "tools"),
    [
        ("Run the package tests", "Test with `just test`."),
        ("Run the package tests", "Test with pytest."),
        ("Run the tests in tests/orders", "Use `csv`."),
        ("Quality score of at least 8/10", "The rubric is in docs/grading.md."),
        ("Quality score of at least 8/10 from `grade.py`", "Use `csv`."),
        ("The F1 score is above 0.8", "Use `csv`."),
        ("The review form has a rating of 1-5", "Use `csv`."),
        ("The review page shows a score of 4", "Use `csv`."),
        ("Does it make sense?", "Use `csv`."),
        ("What you changed.", "Use `csv`."),
        ("done → success", "Use `csv`."),
        ("All calls complete successfully", "Use `csv`."),
        ("UI-4 requirements satisfied", "Use `csv`."),
        ('The "What We Believe" page has three images', "Use `csv`."),
        ("Test passes: the button reads Back", "Use `csv`."),
        ("Inline stage editing works.", "Use `csv`."),
        ("The GUT suite is green.", "Use `csv`."),
        ("Users can save their expectations as a file.", "Use `csv`."),
    ],
)
def test_verifiable(criterion, tools):
    assert spans("unverifiable-criterion", brief(done=f"- {criterion}", tools=tools)) == []


@pytest.mark.parametrize(
    "criterion",
    [
        "[x] All tests pass",
        "All tests passed",
        "All tests pass (12 passed)",
        "All tests passing (7/7)",
        "Requirements met ✓",
        "Status: done",
        "Logout works",
        "Validation functions",
        "Regression",
        "Changing tabs keeps the header in place and no longer feels like a reload",
        "Code reviewed",
        "The page feels alive — dots pulse and timers tick",
        "What you implemented",
        "State what you think the cause is",
        "[The team is happy](notes/retro)",
    ],
)
def test_a_record_a_topic_or_a_thing_to_try_is_no_bare_claim(criterion):
    assert spans("unverifiable-criterion", brief(done=f"- {criterion}")) == []


def test_a_command_anywhere_serves_a_section_that_is_a_guess():
    text = "Fix the export.\n\n## Tools\n\nUse {}.\n\n## Before you hand it back\n\n- Make sure all tests pass."
    assert len(spans("unverifiable-criterion", text.format("`rg`"))) == 1
    assert spans("unverifiable-criterion", text.format("`pytest -q`")) == []


@pytest.mark.parametrize(
    "claim",
    ["All criteria met", "All ACs met", "Requirements met", "Phase 2 complete", "Code review done", "No code changes"],
)
def test_a_claim_that_sums_up_counts_only_alone(claim):
    assert spans("unverifiable-criterion", brief(done=f"- {claim}")) == [claim]
    assert spans("unverifiable-criterion", brief(done=f"- An empty month gives only the header.\n- {claim}")) == []


def beside_a_sound_one(criterion, rest="", heading="Acceptance criteria"):
    """In a brief that is not written to the Contract."""
    text = f"# Export\n\n{rest}\n\n## {heading}\n\n- An empty month gives only the header.\n- {criterion}\n"
    return spans("unverifiable-criterion", text)


@pytest.mark.parametrize(
    "criterion",
    [
        "All unit tests continue to pass without modification.",
        "**Regressions:** no failing tests",
        "Tests pass and the docs are updated.",
        "Lint and tests pass",
        "The build succeeds.",
        "Run the package tests.",
        "Type checking passes with no errors",
        "Everything works as expected.",
        "Edge cases are handled.",
        "Performance is acceptable.",
        "Scrolling feels natural.",
        "The team is happy.",
        "The user experience is improved.",
    ],
)
def test_unverifiable_in_any_brief(criterion):
    assert beside_a_sound_one(criterion) == [criterion]


@pytest.mark.parametrize(
    ("criterion", "rest"),
    [
        ("The export filter works correctly.", ""),
        ("Implementation complete", ""),
        ("Run the parser tests.", ""),
        ("The feature works as described.", ""),
        ("Edge cases are handled.", "The edge cases are an empty month and a refund."),
    ],
)
def test_only_the_contract_asks_a_criterion_to_stand_by_itself(criterion, rest):
    assert beside_a_sound_one(criterion, rest) == []
    assert spans("unverifiable-criterion", brief(context=rest or None, done=f"- It has 3 rows.\n- {criterion}")) == [
        criterion
    ]
    assert spans("unverifiable-criterion", f"{rest}\n\n## Acceptance criteria\n\n- {criterion}\n") == [criterion]


@pytest.mark.parametrize(
    ("criterion", "rest"),
    [
        ("The build succeeds.", "Use `./ci.sh`."),
        ("The build succeeds.", "It is built with xcodebuild."),
        ("The docs build succeeds.", ""),
        ("Each draft has a quality score of 8.", "Write `score_draft()`."),
        ("When all tests pass, the branch is deployed.", ""),
        ("Tests pass in headless Chromium.", ""),
        ("✅ All tests pass", ""),
        ("Headings use Inter (a technical feel)", ""),
        ("Overall score = the mean of 6 parts", ""),
    ],
)
def test_a_criterion_that_says_more(criterion, rest):
    assert beside_a_sound_one(criterion, rest) == []


@pytest.mark.parametrize("rest", ["Run `just verify` as you go.", "Add cases to tests/test_export.py."])
def test_a_brief_in_its_own_form_may_name_its_tests_in_another_section(rest):
    assert beside_a_sound_one("All tests pass.", rest) == []


def test_a_person_may_be_asked_how_it_feels():
    assert beside_a_sound_one("Scrolling feels natural.", heading="Acceptance criteria (manual)") == []


def test_a_step_that_is_taken_for_a_criterion_is_spared_beside_a_sound_one():
    text = "# Export\n\n## Before you hand it back\n\n- Make sure all tests pass.\n"
    assert spans("unverifiable-criterion", text) == ["Make sure all tests pass."]
    assert spans("unverifiable-criterion", f"{text}\n## Acceptance criteria\n\n- It has 3 rows.\n") == []


def test_a_frameworks_own_headings_are_not_the_contracts():
    tags = "".join(
        f"<{tag}>\nExport the orders.\n</{tag}>\n\n" for tag in ("objective", "execution_context", "context", "output")
    )
    done = "<success_criteria>\n- It has 3 rows.\n- The filter works correctly.\n</success_criteria>\n"
    text = f"{tags}Purpose: Finance needs it.\n\n{done}"
    assert spans("unverifiable-criterion", text, contract="gsd") == []


@pytest.mark.parametrize(("others", "severity"), [(2, "warning"), (3, "info")])
def test_one_weak_criterion_among_many_sound_ones_is_a_note(others, severity):
    text = "# Export\n\n## Acceptance criteria\n\n- All tests pass.\n" + "- A month gives 12 rows.\n" * others
    assert [finding.severity for finding in lint_text(text, select=["unverifiable-criterion"])] == [severity]


def test_tests_may_be_one_of_several_things_that_must_pass():
    assert beside_a_sound_one("Pass when unit tests and the import of last month's orders succeed.") == []


@pytest.mark.parametrize("guard", ["All existing tests still pass.", "The full suite passes."])
def test_a_guard_against_breaking_things_may_stand_beside_a_sound_criterion(guard):
    assert beside_a_sound_one(guard) == []
    assert spans("unverifiable-criterion", f"# Export\n\n## Acceptance criteria\n\n- {guard}\n") == [guard]


@pytest.mark.parametrize(("joint", "count"), [(" && \\", 0), ("", 1)])
def test_an_echo_may_end_a_chain_that_a_comment_breaks(joint, count):
    script = f'grep -q export api.py{joint}\n# it got this far\necho "ok"'
    text = f"<objective>\nOrders export.\n</objective>\n<verify>\n{script}\n</verify>\n"
    assert len(spans("vacuous-criterion", text, ".planning/03-01-PLAN.md")) == count
