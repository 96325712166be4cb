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
        "The payment code needs refactoring.",
        "The totals need a second look.",
        *(f"The code {due} be refactored." for due in ("must", "should", "shall", "ought to", "has to", "is to")),
        *(f"The totals {due} be rounded." for due in ("have to", "are to")),
        "The refund job requires a retry.",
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
        *(
            f"The {it} must stay as it is."
            for it in ("snapshot", "spec", "YAML", "block", "file", "facts", "text below")
        ),
        "Nothing needs doing. It must not change. It should never change. It needs no review.",
    ],
)
def test_text_that_only_introduces_the_yaml_leaves_a_carrier(text):
    assert found(f"{text}\n\n{SNAPSHOT}") == []


def test_a_prompt_is_never_a_carrier():
    call = {"description": "Refunds", "prompt": f"Deadline: TBD\n\n{SNAPSHOT}"}
    event = {"hook_event_name": "PreToolUse", "tool_name": "Agent", "tool_input": call}
    assert found(call["prompt"]) == []
    assert "[placeholder]" in answer(json.dumps(event).encode(), Request()).reply


def test_a_passive_order_with_an_open_date():
    assert ("placeholder", None, "TBD") in found(f"The payment code must be refactored by TBD.\n\n{SNAPSHOT}")
