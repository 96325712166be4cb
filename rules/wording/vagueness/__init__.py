"""The judgement behind `vague-term`, which `judgement` makes in this order.

The `lexicon` proposes terms, and `load_bearing` says which text binds the worker. A model weighs the `features` of
each term's `setting`. What it accepts stands, unless one of the `exemptions` or `pins` certainly holds.
"""
