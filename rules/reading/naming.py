"""How a message names another brief."""

import os

from brieflint import Document, excerpt

from .dependencies import folder_of


def name_of(other: Document, brief: Document) -> str:
    """By its file, as seen from `brief`; by its id or line where the two share a file."""
    if other.address[0] == brief.address[0] and other.address != brief.address:
        return excerpt(other.facts.id or f"the brief at line {other.source.position(other.span.start)[0]}")
    name = other.source.name
    return excerpt(os.path.basename(name) if folder_of(other) == folder_of(brief) else name, 120)
