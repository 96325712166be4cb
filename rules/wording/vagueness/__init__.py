"""The judgement behind `vague-term`: which text binds, which words may be vague, and whether they are here."""
