"""The words leave the worker nothing to guess."""

from . import criteria, invisible, placeholders, vague

__all__ = ["criteria", "invisible", "placeholders", "vague"]
