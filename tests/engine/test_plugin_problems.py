"""What a plugin's rule yields, and when it runs."""

import pytest
from support import brief, specified, write


def plugin(arguments="", declaration=""):
    lines = [
        "from brieflint import *",
        f'@rule("mine", {declaration})',
        "def mine(document):",
        f'    yield Problem(document.start, "No", "Yes", {arguments})',
    ]
    return write("mine.py", "\n".join(lines))


@pytest.mark.parametrize(
    "arguments",
    [
        'related=Related(document.source, Span(10**6, 10**6 + 1), "here")',
        'related=Related(Source("short"), Span(20, 30), "here")',
        'related=Related(document.source, Span(0.5, 1), "here")',
        "related=Related(document.source, Span(0, 1), None)",
        'fix=[Edit(Span(5, 2), "")]',
        "note=None",
        "field=3",
        'severity="fatal"',
    ],
)
def test_a_malformed_problem_costs_only_its_own_rule(check, arguments):
    result = check(write("a.md", brief(tools=None)), "--plugin", plugin(arguments))
    assert (result.code, result.rules) == (2, ["missing-section"])
    assert "the rule mine crashed" in result.err


def test_a_rule_that_runs_last_needs_no_suppression_and_sees_each_document(check):
    path = write("a.yaml", f"{specified()}---\n{specified()}")
    assert check(path, "--plugin", plugin(declaration="runs_last=True")).rules == ["mine", "mine"]
