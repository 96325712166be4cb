"""Whether the work of a brief is behind it."""

import os

from brieflint import Document


def has_run(brief: Document) -> bool:
    """GSD marks no plan as done, but leaves a summary beside it."""
    path = brief.address[0]
    return path.endswith("-PLAN.md") and os.path.exists(path.removesuffix("PLAN.md") + "SUMMARY.md")


def is_over(brief: Document) -> bool:
    is_of_a_past_milestone = os.path.join(".planning", "milestones", "") in brief.address[0]
    return brief.facts.finished or is_of_a_past_milestone or has_run(brief)
