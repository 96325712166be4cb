"""The YAML documents of a chain: specified briefs, contexts, acceptance contracts and snapshots."""

from . import acceptance, inheritance, shapes, snapshot, specified

__all__ = ["acceptance", "inheritance", "shapes", "snapshot", "specified"]
