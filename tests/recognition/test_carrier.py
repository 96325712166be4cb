"""Markdown around a YAML document is checked as a brief as soon as it gives an order."""

import json

import pytest
from support import FACT, as_yaml, found

from brieflint.config.settings import Request
from brieflint.integrations.hook import answer

SNAPSHOT = f"```yaml\n{as_yaml('SNAPSHOT', {'observed': [FACT], 'gaps': []})}```\n"


@pytest.mark.parametrize(
    "order",
    [
        "Refactor the payment code.",
        "Untangle the payment code.",
        "Speed up refunds.",
        "Harden `refunds.py`.",
        "Fix refunds.",
        "Update refund totals.",
        "Using these facts, untangle the refunds.",
        "The facts are below. Now untangle the refunds.",
        "I need the refunds untangled.",
        "- Address the lost refunds",
    ],
)
def test_an_order_is_checked_as_a_brief(order):
    findings = found(f"{order}\n\nDeadline: TBD\n\n{SNAPSHOT}")
    assert ("placeholder", None, "TBD") in findings


@pytest.mark.parametrize(
    "text",
    [
        "# Refactor the payment code",
        "Here is the snapshot. It was taken on Monday.",
        "Frozen this morning. After the outage, nothing changed.",
        "Holds the facts. Covering all services, checked this week.",
        "See the block below. Do not edit it by hand.",
        "Review of the payment facts",
    ],
)
def test_text_that_only_introduces_the_yaml_leaves_a_carrier(text):
    assert found(f"{text}\n\n{SNAPSHOT}") == []


def test_a_prompt_is_never_a_carrier():
    call = {"description": "Refunds", "prompt": f"Deadline: TBD\n\n{SNAPSHOT}"}
    event = {"hook_event_name": "PreToolUse", "tool_name": "Agent", "tool_input": call}
    assert found(call["prompt"]) == []
    assert "[placeholder]" in answer(json.dumps(event).encode(), Request()).reply
