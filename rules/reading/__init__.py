"""No rules, but what the families read a brief with.

Its `slots` and `leftovers`, whether a section is `filled`, its `evidence`, `commands` and `opinions`, and the files
that are `written`. Between briefs: their `dependencies`, the `overlaps` of their paths, and a context's `origins`.
"""
