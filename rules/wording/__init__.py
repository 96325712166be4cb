"""The words leave the worker nothing to guess."""

from . import criteria, filler, invisible, placeholders, unseen, vague

__all__ = ["criteria", "filler", "invisible", "placeholders", "unseen", "vague"]
