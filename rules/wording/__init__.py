"""The words leave the worker nothing to guess."""

from . import criteria, placeholders, vague

__all__ = ["criteria", "placeholders", "vague"]
