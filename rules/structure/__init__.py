"""A dispatch brief has its sections, and each does its job."""

from . import bolt_ons, checklist, content, length, scope, sections, syntax

__all__ = ["bolt_ons", "checklist", "content", "length", "scope", "sections", "syntax"]
