"""The briefs of a task group fit together: in their `order`, and in the `writes` of those that run at once."""

from . import order, writes

__all__ = ["order", "writes"]
