"""Whether the work of a brief is behind it."""

import os

from brieflint import Document


def has_run(brief: Document) -> bool:
    """GSD marks no plan as done, but leaves a summary beside it."""
    path = brief.address[0]
    return path.endswith("-PLAN.md") and os.path.exists(path.removesuffix("PLAN.md") + "SUMMARY.md")


def is_over(brief: Document) -> bool:
    return brief.facts.finished or has_run(brief)
