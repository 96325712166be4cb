"""Which part fills which role. `file` is the way in, through `from_markdown` or `from_yaml`.

`outline` then turns labels into parts, by `nesting` them and granting `roles`, and `facts` reads the dispatch's facts.
"""
