"""Markdown: `front_matter` comes off, `layout` finds the blocks, `embedded` the YAML, `tags` and `labels` the parts."""
