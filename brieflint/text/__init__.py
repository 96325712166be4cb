"""Text and places in it: `source` holds a file, `words` cuts prose, and `phrases` finds listed wording in it."""
