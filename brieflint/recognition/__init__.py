"""Which part fills which role. `file` is the way in, through `from_markdown` or `from_yaml`.

`outline` turns labels into parts, by `nesting` them and granting the roles that are certain: by listed `names`, or by
the `exact` names of a framework and their `stand_ins`. A model judges the other `roles` from their `features`, and
`reasons` says why.
`facts`, `isolation` and `job` read how the brief is dispatched.
"""
