"""Fixtures mark what they expect, and each rule's example is run."""

import re

import pytest
from support import FIXTURES, write

from brieflint import lint_paths
from brieflint.config.registry import load_registry

RULES = load_registry().rules
BRIEFS = sorted(path for path in FIXTURES.glob("*/*.*") if path.name != "package.json")


def expected_in(path):
    """`expect: rule[field]` marks its own line. Alone on a line, it marks the whole file."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        for marks in re.findall(r"expect: (.*?)(?:-->|$)", line):
            for rule, field in re.findall(r"([a-z-]+)(?:\[(.*?)\])?", marks):
                yield 1 if line.startswith("# expect") else number, rule, field


@pytest.mark.parametrize("path", BRIEFS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_fixture_has_exactly_the_marked_findings(path):
    findings = [finding for finding in lint_paths([path]) if finding.path == str(path)]
    assert sorted((found.line, found.rule, found.field or "") for found in findings) == sorted(expected_in(path))
    assert bool(findings) == (path.parent.name not in ("good", "chain"))


@pytest.mark.parametrize("rule", RULES.values(), ids=list(RULES))
def test_example_fires_its_rule_and_its_twin_does_not(rule):
    for name, text in rule.example.files:
        write(name, text)

    def fires(text):
        return rule.name in [finding.rule for finding in lint_paths([write(rule.example.filename, text)])]

    assert fires(rule.example.bad)
    assert not fires(rule.example.good)
